package capture

import (
	"bufio"
	"cmp"
	"errors"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

var (
	// jsonArray is a trace, or a list in brackets as a console or a script prints it.
	jsonArray = jsonFormat('[', (*Capture).readArray)
	// jsonObject is a trace or a CapFrameX capture. The key that tells which may come last.
	jsonObject = jsonFormat('{', (*Capture).readObject)
)

// jsonFormat returns a format whose files are one JSON value that opens with the bracket.
func jsonFormat(bracket byte, read func(*Capture, *jsonReader) error) format {
	return format{
		matches: func(head string) bool { return opensWith(head, bracket) },
		readFile: func(c *Capture, in *bufio.Reader) error {
			j := newJSONReader(in)
			err := cmp.Or(c.refuseColumn(words.New("unreadable.json")), c.refuseDecimalCommas())
			if err == nil {
				err = read(c, j)
			}
			if err != nil {
				return err
			}
			return j.end()
		},
	}
}

// opensWith looks past blank lines, comments and a Markdown fence for the bracket.
func opensWith(head string, bracket byte) bool {
	for {
		head = strings.TrimSpace(head)
		if !strings.HasPrefix(head, "//") && !strings.HasPrefix(head, "```") {
			break
		}
		_, head, _ = strings.Cut(head, "\n")
	}
	if head == "" || head[0] != bracket {
		return false
	}
	// A log whose lines start with the time, as in "[10:00:01] 16.7", is not JSON.
	first, _, _ := strings.Cut(head, "\n")
	inside, after, _ := strings.Cut(first, "] ")
	if !strings.ContainsAny(inside, `{"`) && (isTimeOfDay(inside) || after != "" && isLetter(after[0])) {
		return false
	}
	// Nor is a title such as "[Benchmark]".
	rest := strings.TrimSpace(head[1:])
	return rest == "" || !isLetter(rest[0]) || strings.HasPrefix(rest, "null") || strings.HasPrefix(rest, "NaN")
}

func (c *Capture) readArray(j *jsonReader) error {
	l := listReader{c: c, h: newHeader(0, 0, nil)}
	c.Format, c.skips.of = l.h.format, skippedValues
	t := newTrace(j)
	err := j.array(func() error {
		if t.events > 0 || len(l.values) == 0 && j.peek() == '{' {
			return t.readEvent()
		}
		text, err := j.scalar()
		if err != nil {
			return err
		}
		return l.addEntry(text, j.line())
	})
	// A tracer that is stopped need not close its array.
	isOpenTrace := t.events > 0 && errors.Is(err, errCutOff) && j.peek() == 0
	switch {
	case err != nil && !isOpenTrace:
		return err
	case t.events > 0:
		return t.finish(c)
	}
	return l.finish()
}

func (c *Capture) readObject(j *jsonReader) error {
	s, t := session{j: j, c: c}, newTrace(j)
	j.peek()
	start := j.line()
	err := j.object(members{
		"info":        func() error { return j.decode(&s.info) },
		"runs":        func() error { return j.array(s.readRun) },
		"traceevents": func() error { return j.array(t.readEvent) },
	})
	switch {
	case err != nil:
		return err
	case s.frames > 0:
		return s.finish()
	case t.events > 0:
		return t.finish(c)
	}
	return atLine(start, words.Error("unreadable.jsonNoFrames"))
}

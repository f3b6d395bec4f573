package format

import (
	"bufio"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

var (
	// jsonArray is a trace, or a list in brackets as a console or a script prints it.
	jsonArray = jsonFormat('[', (*file).readArray)
	// jsonObject is a trace or a CapFrameX capture. The key that tells which may come last.
	jsonObject = jsonFormat('{', (*file).readObject)
)

// jsonFormat returns a format whose files are one JSON value that opens with the bracket.
func jsonFormat(bracket byte, read func(*file, *scan.JSON) error) format {
	return format{
		matches: func(head string) bool { return opensWith(head, bracket) },
		readFile: func(c *file, in *bufio.Reader) error {
			j := scan.NewJSON(in)
			err := cmp.Or(c.RefuseColumn(words.New("unreadable.json")), c.RefuseDecimalCommas())
			if err == nil {
				err = read(c, j)
			}
			if err != nil {
				return err
			}
			return j.End()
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
	if !strings.ContainsAny(inside, `{"`) && (scan.IsTimeOfDay(inside) || after != "" && scan.IsLetter(after[0])) {
		return false
	}
	// Nor is a title such as "[Benchmark]".
	rest := strings.TrimSpace(head[1:])
	return rest == "" || !scan.IsLetter(rest[0]) || slices.ContainsFunc([]string{"null", "NaN", "Infinity"}, func(word string) bool {
		return strings.HasPrefix(rest, word)
	})
}

func (c *file) readArray(j *scan.JSON) error {
	l := listReader{c: c, h: newHeader(0, 0, nil)}
	c.Format, c.Skips.Of = l.h.format, capture.SkippedValues
	t := newTrace(j)
	err := j.Array(func() error {
		if t.events > 0 || len(l.Values) == 0 && j.Peek() == '{' {
			return t.readEvent()
		}
		text, err := j.Scalar()
		if err != nil {
			return err
		}
		// Python writes these where it has no number.
		if text == "Infinity" || text == "-Infinity" {
			l.skip(j.Line(), text)
			return nil
		}
		return l.addEntry(text, j.Line())
	})
	// A tracer that is stopped need not close its array.
	isOpenTrace := t.events > 0 && errors.Is(err, scan.ErrCutOff) && j.Peek() == 0
	switch {
	case err != nil && !isOpenTrace:
		return err
	case t.events > 0:
		return t.finish(c)
	}
	return l.finish()
}

func (c *file) readObject(j *scan.JSON) error {
	s, t := session{j: j, c: c}, newTrace(j)
	j.Peek()
	start := j.Line()
	err := j.Object(scan.Members{
		"info":        func() error { return j.Decode(&s.info) },
		"runs":        func() error { return j.Array(s.readRun) },
		"traceevents": func() error { return j.Array(t.readEvent) },
	})
	switch {
	case err != nil:
		return err
	case s.frames > 0:
		return s.finish()
	case t.events > 0:
		return t.finish(c)
	}
	return scan.AtLine(start, words.Error("unreadable.jsonNoFrames"))
}

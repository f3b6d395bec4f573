package capture

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
)

// session is a CapFrameX JSON file, while it is read.
type session struct {
	j      *jsonReader
	c      *Capture
	info   struct{ ProcessName, GameName string }
	runs   []Stream
	frames int
	marks  marks
}

func (s *session) finish() error {
	c := s.c
	c.Format, c.skips.of = "CapFrameX JSON", skippedValues
	process := cmp.Or(processName(strings.TrimSpace(s.info.ProcessName)), processName(strings.TrimSpace(s.info.GameName)))
	var streams []Stream
	for i, run := range s.runs {
		run.Name, run.Process = process, process
		if len(s.runs) > 1 {
			run.Name += " run " + strconv.Itoa(i+1)
		}
		if len(run.Frames) > 0 {
			streams = append(streams, run)
		}
	}
	if len(streams) < len(s.runs) {
		c.note(words.New("reader.emptyRuns", "count", len(s.runs)-len(streams)))
	}
	c.joinInstantFrames(streams)
	c.setStreams(streams, WorstRun)
	return cmp.Or(c.fix(Milliseconds, milliseconds), s.marks.finish(c))
}

func (s *session) readRun() error {
	if len(s.runs) == maxStreams {
		return atLine(s.j.line(), errTooManyStreams)
	}
	var run Stream
	var total time.Duration
	position := 0
	readFrame := func() error {
		text, err := s.j.scalar()
		if err != nil {
			return err
		}
		position++
		n, err := parseNumber(strings.TrimSpace(text))
		if errors.Is(err, errNotNumber) {
			s.c.skips.add(s.j.line(), text)
			return nil
		}
		frame, fits := n.in(milliseconds)
		if !fits {
			err = errAbsurd
		}
		err = cmp.Or(err, addFrame(&total, frame))
		if err != nil {
			// The whole file is usually one line.
			return atLine(s.j.line(), words.Error("unreadable.inRun", "text", quote(text), "cause", err, "run", len(s.runs)+1, "frame", position))
		}
		s.frames++
		if s.frames > MaxFrames {
			return errTooManyFrames
		}
		s.marks.see(n, s.j.line(), text)
		run.write(text)
		run.Frames = append(run.Frames, frame)
		return nil
	}
	err := s.j.object(members{"capturedata": func() error {
		return s.j.object(members{"msbetweenpresents": func() error { return s.j.array(readFrame) }})
	}})
	s.runs = append(s.runs, run)
	return err
}

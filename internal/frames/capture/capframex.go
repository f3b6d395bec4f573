package capture

import (
	"bytes"
	"cmp"
	"errors"
	"strconv"
	"time"
)

// session is a CapFrameX JSON file, while it is read.
type session struct {
	*jsonReader
	c             *Capture
	process, game []byte
	runs          []Stream
	frames        int
	marks         marks
}

func (s *session) members() []member {
	return []member{
		{"Info", func() error { return s.object(s.text("ProcessName", &s.process), s.text("GameName", &s.game)) }},
		{"Runs", func() error { return s.array(s.readRun) }},
	}
}

func (s *session) finish() error {
	c := s.c
	c.Format, c.skips.noun = "CapFrameX JSON", "value"
	process := cmp.Or(processName(bytes.TrimSpace(s.process)), processName(bytes.TrimSpace(s.game)))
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
		c.notef("Left out %s with no frames.", count(len(s.runs)-len(streams), "run"))
	}
	c.joinInstantFrames(streams)
	c.setStreams(streams, WorstRun)
	return cmp.Or(c.fix(Milliseconds, milliseconds), s.marks.finish(c))
}

func (s *session) readRun() error {
	if len(s.runs) == maxStreams {
		return lineErrorf(s.line, "%w", errTooManyStreams)
	}
	var run Stream
	var total time.Duration
	position := 0
	readFrame := func() error {
		text, err := s.scalar()
		if err != nil {
			return err
		}
		position++
		n, err := parseNumber(bytes.TrimSpace(text))
		if errors.Is(err, errNotNumber) {
			s.c.skips.add(s.line, text)
			return nil
		}
		frame, fits := n.in(milliseconds)
		if !fits {
			err = errAbsurd
		}
		err = cmp.Or(err, addFrame(&total, frame))
		if err != nil {
			// The whole file is usually one line.
			return lineErrorf(s.line, "%s %w (run %d, frame %d)", quote(text), err, len(s.runs)+1, position)
		}
		s.frames++
		if s.frames > MaxFrames {
			return errTooManyFrames
		}
		s.marks.see(n, s.line, text)
		run.write(text)
		run.Frames = append(run.Frames, frame)
		return nil
	}
	err := s.object(member{"CaptureData", func() error {
		return s.object(member{"MsBetweenPresents", func() error { return s.array(readFrame) }})
	}})
	s.runs = append(s.runs, run)
	return err
}

package capture

import (
	"bytes"
	"cmp"
	"errors"
	"strconv"
	"time"
)

var capFrameXJSON = jsonFormat('{', (*Capture).readCapFrameX)

// session is a CapFrameX JSON file, while it is read.
type session struct {
	*jsonReader
	process, game string
	runs          [][]time.Duration
	frames        int
	skips         skips
	marks         marks
}

func (c *Capture) readCapFrameX(j *jsonReader) error {
	s := session{jsonReader: j}
	start := j.line
	err := j.object(
		member{"Info", func() error {
			return j.object(s.name("ProcessName", &s.process), s.name("GameName", &s.game))
		}},
		member{"Runs", func() error { return j.array(s.readRun) }},
	)
	if err != nil {
		return err
	}
	if s.frames == 0 {
		return lineErrorf(start, "the JSON holds no frames: a CapFrameX capture has them in Runs[].CaptureData.MsBetweenPresents")
	}
	c.Format = "CapFrameX JSON"
	process := cmp.Or(s.process, s.game)
	var streams []Stream
	for i, frames := range s.runs {
		name := process
		if len(s.runs) > 1 {
			name += " run " + strconv.Itoa(i+1)
		}
		if len(frames) > 0 {
			streams = append(streams, Stream{Name: name, Process: process, Frames: frames})
		}
	}
	if empty := len(s.runs) - len(streams); empty > 0 {
		c.notef("Left out %s with no frames.", count(empty, "run"))
	}
	s.skips.finish(c, "value")
	c.setStreams(streams)
	return s.marks.finish(c)
}

func (s *session) name(key string, into *string) member {
	return member{key, func() error {
		if s.peek() != '"' {
			return s.skip()
		}
		text, err := s.scalar()
		*into = processName(bytes.TrimSpace(text))
		return err
	}}
}

func (s *session) readRun() error {
	if len(s.runs) == maxStreams {
		return lineErrorf(s.line, "%w", errTooManyStreams)
	}
	var frames []time.Duration
	var total time.Duration
	position := 0
	readFrame := func() error {
		text, err := s.scalar()
		if err != nil {
			return err
		}
		position++
		n, err := parseNumber(bytes.TrimSpace(text), milliseconds)
		if errors.Is(err, errNotNumber) {
			s.skips.add(s.line, text)
			return nil
		}
		err = cmp.Or(err, addFrame(&total, n.value))
		if err != nil {
			// The whole file is usually one line.
			return lineErrorf(s.line, "%s %w (run %d, frame %d)", quote(text), err, len(s.runs)+1, position)
		}
		s.frames++
		if s.frames > MaxFrames {
			return errTooManyFrames
		}
		s.marks.see(n, s.line, text)
		frames = append(frames, n.value)
		return nil
	}
	err := s.object(member{"CaptureData", func() error {
		return s.object(member{"MsBetweenPresents", func() error { return s.array(readFrame) }})
	}})
	s.runs = append(s.runs, frames)
	return err
}

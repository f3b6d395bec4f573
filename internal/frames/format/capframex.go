package format

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// session is a CapFrameX JSON file, while it is read.
type session struct {
	j      *scan.JSON
	c      *file
	info   struct{ ProcessName, GameName string }
	runs   []capture.Stream
	frames int
	marks  capture.Marks
}

func (s *session) finish() error {
	c := s.c
	c.Format, c.Skips.Of = "CapFrameX JSON", capture.SkippedValues
	process := cmp.Or(capture.ProcessName(strings.TrimSpace(s.info.ProcessName)), capture.ProcessName(strings.TrimSpace(s.info.GameName)))
	var streams []capture.Stream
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
		c.Note(words.New("reader.emptyRuns", "count", len(s.runs)-len(streams)))
	}
	c.JoinGenerated(streams, true)
	c.SetStreams(streams, capture.WorstRun)
	return cmp.Or(c.Fix(capture.Milliseconds, scan.Milliseconds), s.marks.Finish(c.Builder))
}

func (s *session) readRun() error {
	if len(s.runs) == capture.MaxStreams {
		return scan.AtLine(s.j.Line(), capture.ErrTooManyStreams)
	}
	var run capture.Stream
	var total time.Duration
	position := 0
	readFrame := func() error {
		text, err := s.j.Scalar()
		if err != nil {
			return err
		}
		position++
		n, err := scan.ParseNumber(strings.TrimSpace(text))
		if errors.Is(err, scan.ErrNotNumber) {
			s.c.Skips.Add(s.j.Line(), text)
			return nil
		}
		frame, fits := n.In(scan.Milliseconds)
		if !fits {
			err = capture.ErrAbsurd
		}
		err = cmp.Or(err, capture.AddFrame(&total, frame))
		if err != nil {
			// The whole file is usually one line.
			return scan.AtLine(s.j.Line(), words.Error("unreadable.inRun", "text", scan.Quote(text), "cause", err, "run", len(s.runs)+1, "frame", position))
		}
		s.frames++
		if s.frames > capture.MaxFrames {
			return capture.ErrTooManyFrames
		}
		s.marks.See(n, s.j.Line(), text)
		run.Write(text)
		run.Frames = append(run.Frames, frame)
		return nil
	}
	err := s.j.Object(scan.Members{"capturedata": func() error {
		return s.j.Object(scan.Members{"msbetweenpresents": func() error { return s.j.Array(readFrame) }})
	}})
	s.runs = append(s.runs, run)
	return err
}

package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/steplab/steplab/internal/capture"
	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/setting"
	"github.com/steplab/steplab/internal/words"
)

// A frameFile is a capture and the stream that was picked from it.
type frameFile struct {
	capture *capture.Capture
	stream  *capture.Stream
}

func readFrames(path, stream string, stdin io.Reader) (*frameFile, error) {
	if path == "" || strings.HasPrefix(path, "--") {
		return nil, errors.New("no value given for --frames; it takes a file, or - for standard input")
	}
	c, err := openCapture(path, stdin)
	if err != nil {
		if cause := new(fs.PathError); errors.As(err, &cause) {
			err = cause.Err
		}
		return nil, fmt.Errorf("--frames %s: %w", path, err)
	}
	picked, err := c.Pick(stream)
	if err != nil {
		return nil, fmt.Errorf("--stream: %w", err)
	}
	return &frameFile{c, picked}, nil
}

func openCapture(path string, stdin io.Reader) (*capture.Capture, error) {
	if path == "-" {
		return capture.Read(stdin, capture.Choices{})
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil {
		if err := capture.CheckSize(info.Size()); err != nil {
			return nil, err
		}
	}
	return capture.Read(file, capture.Choices{})
}

// hasRemarks reports whether reading the file took any decision.
func (f *frameFile) hasRemarks() bool {
	return len(f.capture.Streams) > 1 || f.capture.Skipped > 0 || len(f.capture.Notes) > 0
}

// describe prints what was read, and what was left out.
func (f *frameFile) describe(out io.Writer) {
	const listed = 8
	c := f.capture
	fmt.Fprintf(out, "Capture: %s, stream \"%s\"\n", c.Format, f.stream.Name)
	var others []string
	for i := range c.Streams {
		if s := &c.Streams[i]; s != f.stream && len(others) < listed {
			kind := ""
			if s.Compositor {
				kind = ", the compositor"
			}
			others = append(others, fmt.Sprintf(`"%s" (%s%s)`, s.Name, words.Format("frames", len(s.Frames)), kind))
		}
	}
	if more := len(c.Streams) - 1 - listed; more > 0 {
		others = append(others, words.Fill("and {more} more", "more", more))
	}
	if others != nil {
		fmt.Fprintf(out, "   Other streams, for --stream:\n     %s\n", strings.Join(others, "\n     "))
	}
	if c.Skipped > 0 {
		fmt.Fprintf(out, "   %s\n", words.New("file.skipped", "count", c.Skipped))
	}
	for _, note := range c.Notes {
		fmt.Fprintf(out, "   %s\n", wrap(note, 3))
	}
}

// warnIfSlow speaks up before a wait for physics that the timing does not need.
func (f *frameFile) warnIfSlow(out io.Writer, s setting.Settings) {
	const slowSteps = 100_000 // several seconds of Box2D
	rehearsal, err := s.With(setting.AllLanes, "scene", "none")
	if err != nil || rehearsal.Scene == s.Scene {
		return
	}
	var steps int64
	for _, l := range lab.Run(rehearsal, lab.Frames(f.stream.Frames), nil).Lanes {
		steps += l.Last().StepCount
	}
	if steps > slowSteps {
		fmt.Fprintln(out, words.Fill("steplab: this will run about {steps} Box2D steps; --scene none gives the same timing much sooner", "steps", steps))
	}
}

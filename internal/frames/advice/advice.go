// Package advice answers the question that a capture asks: what these frames
// are like, what every loop makes of them, and which loop to use.
package advice

import (
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
)

// Advice is what a report says about a capture, besides the lanes.
// docs/command.md describes its fields.
type Advice struct {
	Capture    File
	Comparison Comparison
	// Recommendation is nil for frames that are unfit for one.
	Recommendation *Recommendation
}

// A File is a capture, and the summary of the stream that was picked from it.
type File struct {
	Format, Stream string
	Streams        []Stream
	Skipped        int
	Notes          []words.Message
	Reading        Reading
	Summary
}

// A Reading says how the file's numbers were taken.
type Reading struct {
	Column   string
	As, Unit capture.As
	// First holds the first few as they are written.
	First []string
	// Doubt is set if there are other plausible readings. Possible then has them all, and this one first.
	Doubt    words.Message
	Possible []Possible
}

// Possible is one reading of a file that is in doubt.
type Possible struct {
	// Flag chooses it in the command. It is empty for one that gives no frames.
	Flag        string
	Name, Means words.Message
}

// ReadingOf says how a stream was read.
func ReadingOf(c *capture.Capture, picked *capture.Stream) Reading {
	r := Reading{Column: c.Reading.Column, As: c.Reading.As, Unit: c.Reading.Unit, First: picked.Written, Doubt: c.Doubt.Message()}
	if c.Doubt == nil {
		return r
	}
	for _, p := range c.Doubt.Readings {
		flag := ""
		if p.Value != "" {
			flag = "--" + c.Doubt.About + " " + p.Value
		}
		r.Possible = append(r.Possible, Possible{flag, p.Name, p.Means})
	}
	return r
}

// A Stream is one of those that a file holds.
type Stream struct {
	Name       string
	Frames     int
	Compositor bool
}

// A Progress is told the share of a long call that is done, from above 0 to 1.
// Calls never overlap. It may be nil.
type Progress func(done float64)

// Part returns the progress of the stage that covers the given shares of the whole.
func (p Progress) Part(from, to float64) Progress {
	if p == nil {
		return nil
	}
	return func(done float64) { p(from + (to-from)*done) }
}

// Frames returns a watcher of a run, which reports progress now and then as so many frames go by.
func (p Progress) Frames(all int) func(int, *lane.Frame) {
	// The page's worker reads its messages only when it is told of progress.
	const every = 1 << 14
	done := 0
	return func(int, *lane.Frame) {
		done++
		if p != nil && (done%every == 0 || done == all) {
			p(float64(done) / float64(all))
		}
	}
}

// Advise runs a stream through every loop, and through the one that it recommends. A reading that is in doubt goes through none.
func Advise(c *capture.Capture, picked *capture.Stream, sum Summary, s setting.Settings, progress Progress) Advice {
	file := File{Format: c.Format, Stream: picked.Name, Skipped: c.Skipped, Notes: c.Notes, Summary: sum, Reading: ReadingOf(c, picked)}
	for _, stream := range c.Streams {
		file.Streams = append(file.Streams, Stream{stream.Name, len(stream.Frames), stream.Compositor})
	}
	if c.Doubt != nil {
		return Advice{Capture: file, Comparison: Comparison{Cost: s.Lanes[0].Lag}}
	}
	comparing := float64(len(loop.Kinds)) / float64(len(loop.Kinds)+2)
	a := Advice{Capture: file, Comparison: Compare(picked.Frames, s, progress.Part(0, comparing))}
	if sum.Advisable() {
		rest := progress.Part(comparing, 1)
		a.Recommendation = Recommend(picked.Frames, sum, s, rest.Part(0, 0.5))
		a.Recommendation.Reasons = a.Recommendation.Explain(picked.Frames, sum, s, rest.Part(0.5, 1))
	}
	return a
}

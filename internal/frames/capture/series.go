package capture

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// MaxFrame is the longest frame that is believed.
const MaxFrame = 365 * 24 * time.Hour

// These complete a sentence that begins with the offending text.
var (
	errEarlier  = words.Error("unreadable.earlier")
	ErrAbsurd   = words.Error("unreadable.absurd")
	errOverflow = words.Error("unreadable.overflow")
)

// Series collects one stream of numbers, whose meaning may be unknown until the last.
type Series struct {
	Stream
	Values []Value
	Gap    bool // the next value follows a missing one
	// OpenEnd is set if the file ends in the last value, which may then be cut short.
	OpenEnd bool
}

// A Value is a number and its place in the file.
type Value struct {
	scan.Number
	Line     int32
	AfterGap bool
}

func (v Value) fail(cause error) error { return scan.ValueError(int(v.Line), v.String(), cause) }

// Add takes a number, and where and how it was written.
func (s *Series) Add(n scan.Number, line int, text string) error {
	// Timestamps need one more than frames.
	if len(s.Values) > MaxFrames {
		return ErrTooManyFrames
	}
	// append grows a long slice by a quarter at a time, and would copy it many times over.
	if len(s.Values) == cap(s.Values) {
		s.Values = slices.Grow(s.Values, min(len(s.Values), MaxFrames+1-len(s.Values)))
	}
	s.Values = append(s.Values, Value{n, int32(line), s.Gap})
	s.Gap = false
	s.Write(text)
	return nil
}

// WithoutCutOff leaves out a last timestamp that has lost some digits.
func (s *Series) WithoutCutOff() []Value {
	n := len(s.Values)
	if s.OpenEnd && n > 1 && s.Values[n-1].Float() < s.Values[n-2].Float() {
		return s.Values[:n-1]
	}
	return s.Values
}

// dropSum leaves out the total that a spreadsheet adds below a column, and the few other figures that may follow it.
func (c *Builder) dropSum(s *Series) {
	const footer = 4
	var sum, longest float64
	for i, v := range s.Values {
		// The rows may have been rounded, and their total not.
		if i >= max(frametime.Few, len(s.Values)-footer) && v.Float() > 5*longest && math.Abs(v.Float()-sum) <= sum/500 {
			c.Skips.AddBecause(len(s.Values)-i, int(v.Line), words.New("reader.total"))
			s.Values = s.Values[:i]
			return
		}
		sum, longest = sum+v.Float(), max(longest, v.Float())
	}
}

// FinishSeries decides what the numbers are, and makes a stream of each series that has a frame.
func (c *Builder) FinishSeries(col *Column, k *Clock, rule Rule, all ...*Series) error {
	longest := slices.MaxFunc(all, func(a, b *Series) int { return len(a.Values) - len(b.Values) })
	if col.Meaning != Timestamp {
		c.dropSum(longest)
	}
	m, u, err := c.interpret(col, longest, k)
	if err != nil {
		return err
	}
	var streams []Stream
	for _, s := range all {
		s.Frames, err = c.convert(s, m, u)
		if err != nil {
			return err
		}
		if len(s.Frames) > 0 {
			streams = append(streams, s.Stream)
		}
	}
	switch {
	case len(streams) > 0:
		if m != Rate && !col.Chosen && !col.Fixed {
			c.JoinGenerated(streams, false)
		}
		c.SetStreams(streams, rule)
		return nil
	case m == Rate:
		return scan.AtLine(max(col.Line, 1), words.Error("unreadable.zeroRates"))
	}
	return scan.AtLine(max(col.Line, 1), words.Error("unreadable.oneTimestamp"))
}

func (c *Builder) convert(s *Series, m Meaning, u scan.Unit) ([]time.Duration, error) {
	values := s.Values
	if m == Timestamp && len(s.WithoutCutOff()) < len(values) {
		c.Skips.CutOffLine, values = int(values[len(values)-1].Line), s.WithoutCutOff()
	}
	frames := make([]time.Duration, 0, len(values))
	var total, previous time.Duration
	for i, v := range values {
		frame, fits := v.In(u)
		switch {
		case m == Rate && v.Float() == 0:
			c.Skips.Add(int(v.Line), "0")
			continue
		case m == Rate:
			frame = time.Duration(math.Round(min(1e9/v.Float(), 2*float64(MaxFrame))))
		case !fits:
			return nil, v.fail(ErrAbsurd)
		case m == Timestamp:
			frame, previous = frame-previous, frame
			if frame < 0 {
				return nil, v.fail(errEarlier)
			}
			// The time across a missing timestamp would pass for a hitch.
			if i == 0 || v.AfterGap {
				continue
			}
		}
		err := AddFrame(&total, frame)
		if err != nil {
			return nil, v.fail(err)
		}
		frames = append(frames, frame)
	}
	return frames, nil
}

// AddFrame adds a frame to a stream's total, refusing what no replay could hold.
func AddFrame(total *time.Duration, frame time.Duration) error {
	if frame > MaxFrame {
		return ErrAbsurd
	}
	if *total > math.MaxInt64-frame {
		return errOverflow
	}
	*total += frame
	return nil
}

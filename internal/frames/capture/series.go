package capture

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/words"
)

// maxFrame is the longest frame that is believed.
const maxFrame = 365 * 24 * time.Hour

// These complete a sentence that begins with the offending text.
var (
	errEarlier  = words.Error("unreadable.earlier")
	errAbsurd   = words.Error("unreadable.absurd")
	errOverflow = words.Error("unreadable.overflow")
)

// series collects one stream of numbers, whose meaning may be unknown until the last.
type series struct {
	Stream
	values []value
	gap    bool // the next value follows a missing one
	// openEnd is set if the file ends in the last value, which may then be cut short.
	openEnd bool
}

// A value is a number and its place in the file.
type value struct {
	number
	line     int32
	afterGap bool
}

func (v value) fail(cause error) error { return valueError(int(v.line), v.String(), cause) }

func (s *series) add(n number, line int, text string) error {
	// Timestamps need one more than frames.
	if len(s.values) > MaxFrames {
		return errTooManyFrames
	}
	// append grows a long slice by a quarter at a time, and would copy it many times over.
	if len(s.values) == cap(s.values) {
		s.values = slices.Grow(s.values, min(len(s.values), MaxFrames+1-len(s.values)))
	}
	s.values = append(s.values, value{n, int32(line), s.gap})
	s.gap = false
	s.write(text)
	return nil
}

// withoutCutOff leaves out a last timestamp that has lost some digits.
func (s *series) withoutCutOff() []value {
	n := len(s.values)
	if s.openEnd && n > 1 && s.values[n-1].float() < s.values[n-2].float() {
		return s.values[:n-1]
	}
	return s.values
}

// finishSeries decides what the numbers are, and makes a stream of each series that has a frame.
func (c *Capture) finishSeries(h *header, k *clock, rule Rule, all ...*series) error {
	longest := slices.MaxFunc(all, func(a, b *series) int { return len(a.values) - len(b.values) })
	m, u, err := c.interpret(h, longest, k)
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
		c.setStreams(streams, rule)
		return nil
	case m == rates:
		return atLine(max(h.line, 1), words.Error("unreadable.zeroRates"))
	}
	return atLine(max(h.line, 1), words.Error("unreadable.oneTimestamp"))
}

func (c *Capture) convert(s *series, m meaning, u unit) ([]time.Duration, error) {
	values := s.values
	if m == timestamps && len(s.withoutCutOff()) < len(values) {
		c.skips.cutOffLine, values = int(values[len(values)-1].line), s.withoutCutOff()
	}
	frames := make([]time.Duration, 0, len(values))
	var total, previous time.Duration
	for i, v := range values {
		frame, fits := v.in(u)
		switch {
		case m == rates && v.float() == 0:
			c.skips.add(int(v.line), "0")
			continue
		case m == rates:
			frame = time.Duration(math.Round(min(1e9/v.float(), 2*float64(maxFrame))))
		case !fits:
			return nil, v.fail(errAbsurd)
		case m == timestamps:
			frame, previous = frame-previous, frame
			if frame < 0 {
				return nil, v.fail(errEarlier)
			}
			// The time across a missing timestamp would pass for a hitch.
			if i == 0 || v.afterGap {
				continue
			}
		}
		err := addFrame(&total, frame)
		if err != nil {
			return nil, v.fail(err)
		}
		frames = append(frames, frame)
	}
	return frames, nil
}

// addFrame adds a frame to a stream's total, refusing what no replay could hold.
func addFrame(total *time.Duration, frame time.Duration) error {
	if frame > maxFrame {
		return errAbsurd
	}
	if *total > math.MaxInt64-frame {
		return errOverflow
	}
	*total += frame
	return nil
}

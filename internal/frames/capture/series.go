package capture

import (
	"math"
	"slices"
	"time"
)

// series collects one stream of numbers, whose meaning may be unknown until the last.
type series struct {
	Stream
	values []value
	gap    bool // the next value follows a missing one
	// openEnd is set if the file ends in the last value, which may then be cut short.
	openEnd bool
}

// value is a decimal and its place in the file, packed into 16 bytes.
type value struct {
	digits   uint64
	line     int32
	exponent int16
	roundUp  bool
	afterGap bool
}

func (v value) decimal() decimal { return decimal{v.digits, v.exponent, v.roundUp} }
func (v value) float() float64   { return v.decimal().float() }

func (v value) fail(cause error) error { return valueError(int(v.line), v.decimal().String(), cause) }

func (s *series) add(d decimal, line int, text []byte) error {
	// Timestamps need one more than frames.
	if len(s.values) > MaxFrames {
		return errTooManyFrames
	}
	// append grows a long slice by a quarter at a time, and would copy it many times over.
	if len(s.values) == cap(s.values) {
		s.values = slices.Grow(s.values, min(len(s.values), MaxFrames+1-len(s.values)))
	}
	s.values = append(s.values, value{d.digits, int32(line), d.exponent, d.roundUp, s.gap})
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
		return lineErrorf(max(h.line, 1), "every frame rate is 0, so there are no frames")
	}
	return lineErrorf(max(h.line, 1), "it takes two timestamps in a row to make a frame, and the file has only one")
}

func (c *Capture) convert(s *series, m meaning, u unit) ([]time.Duration, error) {
	values := s.values
	if m == timestamps && len(s.withoutCutOff()) < len(values) {
		c.skips.cutOffLine, values = int(values[len(values)-1].line), s.withoutCutOff()
	}
	frames := make([]time.Duration, 0, len(values))
	var total, previous time.Duration
	for i, v := range values {
		frame, fits := v.decimal().in(u)
		switch {
		case m == rates && v.digits == 0:
			c.skips.add(int(v.line), []byte("0"))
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

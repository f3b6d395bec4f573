package capture

import (
	"slices"
	"time"
)

// series collects one stream of numbers that may turn out to be frame times or
// timestamps, keeping the first objection to each reading until it is known.
type series struct {
	h      *header
	values []time.Duration
	total  time.Duration
	span   time.Duration
	gaps   []int // the values that follow a missing one

	notFrames, notStamps error
}

func (s *series) add(value time.Duration, line int, text []byte) error {
	if s.notFrames == nil {
		if err := addFrame(&s.total, value); err != nil {
			s.notFrames = valueError(line, text, err)
		}
	}
	if n := len(s.values); n > 0 && s.notStamps == nil {
		if value < s.values[n-1] {
			s.notStamps = lineErrorf(line, "%s is earlier than the timestamp before it, which makes a negative time", quote(text))
		} else if err := addFrame(&s.span, value-s.values[n-1]); err != nil {
			s.notStamps = valueError(line, text, err)
		}
	}
	switch {
	case s.notStamps != nil && s.h.meaning == timestamps:
		return s.notStamps
	case s.notFrames != nil && (s.notStamps != nil || s.h.meaning == durations):
		return s.notFrames
	case len(s.values) > MaxFrames: // timestamps need one more than frames
		return errTooManyFrames
	}
	s.values = append(s.values, value)
	return nil
}

func (s *series) finish(c *Capture) error {
	c.Format = s.h.format
	if s.h.unit != milliseconds {
		c.notef("The times are in %v, as the header says.", s.h.unit)
	}
	shape := noRise
	if s.notStamps == nil && s.h.meaning <= either {
		shape = judgeRise(s.values)
	}
	switch {
	case s.h.meaning == timestamps:
		c.notef("The times are timestamps, as the header says, so each frame is the difference between two of them.")
		s.difference()
	case shape == clock:
		c.notef(`The numbers rise steadily, so they were read as timestamps, and each frame is the difference between two of them. A first line of "frametime" prevents that.`)
		s.difference()
	case s.notFrames != nil:
		return s.notFrames
	case shape == clockInSeconds && !s.h.hasUnit:
		return lineErrorf(max(s.h.line, 1), `the numbers rise like timestamps in seconds: head them "timestamp (s)", or "frametime" if they are frames in ms`)
	case shape != noRise && s.h.isTable() && !isUnitWord(s.h.names[s.h.time]):
		return lineErrorf(s.h.line, `the column %s only rises, like a clock: name it "timestamp" with its unit, or name the frames' own column "frametime"`, quote(s.h.labels[s.h.time]))
	case shape != noRise:
		c.notef(`The numbers only rise, but were read as frame times. If they are timestamps, add a first line of "timestamp (ms)" or "timestamp (s)".`)
	}
	switch {
	case len(s.values) == 0:
		return lineErrorf(s.h.line, "it takes two timestamps in a row to make a frame, and the file has only one")
	case len(s.values) > MaxFrames:
		return errTooManyFrames
	case !s.h.hasUnit && slices.Max(s.values) > 0 && slices.Max(s.values) < time.Millisecond:
		c.notef(`Read as milliseconds, these frames are very short. If they are in seconds, put "(s)" at the end of a header.`)
	}
	c.setStreams([]Stream{{Frames: s.values}})
	return nil
}

// difference turns timestamps into frames. The time across a missing timestamp
// is left out, since it would pass for a hitch.
func (s *series) difference() {
	frames := s.values[:0]
	previous := s.values[0]
	for i, value := range s.values[1:] {
		if len(s.gaps) > 0 && s.gaps[0] == i+1 {
			s.gaps = s.gaps[1:]
		} else {
			frames = append(frames, value-previous)
		}
		previous = value
	}
	s.values = frames
}

// readColumn reads the one column of times in a table, such as FRAPS writes.
func (c *Capture) readColumn(in *lines, h *header) error {
	t, s := newTable(in, h), series{h: h}
	skipped := 0
	for t.next() {
		value, ok := t.time()
		if !ok {
			continue
		}
		n := len(s.values)
		if n > 0 && !in.ended && h.meaning == timestamps && value < s.values[n-1] {
			t.cutOff, t.lastLine = true, cutOffNote
			break
		}
		if n > 0 && t.skips.rows > skipped {
			s.gaps = append(s.gaps, n)
		}
		skipped = t.skips.rows
		t.err = s.add(value, t.line, t.cell(h.time))
	}
	if err := t.finish(c); err != nil {
		return err
	}
	if h.tool == nil {
		c.notef("The times come from the column %s.", quote(h.labels[h.time]))
	}
	return s.finish(c)
}

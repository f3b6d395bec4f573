package judge

import (
	"time"

	"github.com/steplab/steplab/internal/core/lane"
)

// A clock looks for the signs of a coarse clock: frame times that are all
// multiples of one grain, and that flicker by that grain.
type clock struct {
	grain, last time.Duration
	// fine is set once the grain is too small to matter.
	fine bool
	// misread is set if a frame's time is known to be wrong.
	misread         bool
	flickers, jumps int64
}

func (c *clock) add(f *lane.Frame) {
	if c.fine {
		return
	}
	for rest := f.Elapsed; rest != 0; {
		c.grain, rest = rest, c.grain%rest
	}
	c.fine = c.grain > 0 && c.grain < 500*time.Microsecond
	c.misread = c.misread || f.Elapsed != f.Length
	switch change := (f.Elapsed - c.last).Abs(); {
	case change > c.grain:
		c.jumps++
	case change > 0:
		c.flickers++
	}
	c.last = f.Elapsed
}

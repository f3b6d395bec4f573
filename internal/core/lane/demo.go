package lane

import (
	"time"

	"github.com/steplab/steplab/sim"
)

// A demoPlayer is a place in a scene's demo. With no Demo it gives nothing.
type demoPlayer struct {
	*sim.Demo
	// start is when the present round began, and next the index of its next cue.
	start time.Duration
	next  int
	held  sim.Input
}

// advance plays on to a real time. It returns the input there, with any press on the way and
// when that was made, and whether a new round has begun.
func (d *demoPlayer) advance(to time.Duration) (in sim.Input, pressedAt time.Duration, rewound bool) {
	// A step can end just at a cue, and which side it falls on must not be left to the rounding of a nanosecond.
	to -= time.Microsecond / 2
	for d.held.Action = false; d.Demo != nil; {
		if d.next == len(d.Cues) && d.start+d.Length <= to {
			d.start, d.next, d.held, rewound = d.start+d.Length, 0, sim.Input{}, true
		}
		if d.next == len(d.Cues) || d.start+d.Cues[d.next].At > to {
			break
		}
		cue, pressed := d.Cues[d.next], d.held.Action
		d.next++
		d.held = cue.Input
		d.held.Action = d.held.Action || pressed
		if cue.Input.Action {
			pressedAt = d.start + cue.At
		}
	}
	return d.held, pressedAt, rewound
}

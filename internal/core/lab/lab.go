// Package lab runs one to four lanes side by side, on one scene and one input.
// Run does so with no browser, and a Player does so on real timestamps.
package lab

import (
	"time"

	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

// A Lab is a running experiment.
type Lab struct {
	Settings setting.Settings
	Lanes    []*lane.Lane
	// SyncChecks holds the comparisons of lanes that have the same step.
	SyncChecks []*SyncCheck

	now time.Duration
	// stepChanged is set once a step size has changed in mid-run.
	stepChanged bool
}

func newLab(s setting.Settings, use lane.Use) Lab {
	l := Lab{Settings: s}
	for i := range s.Lanes {
		l.Lanes = append(l.Lanes, lane.New(s, i, 0, use, nil))
	}
	l.pairLanes()
	return l
}

// Now returns the lab's time.
func (l *Lab) Now() time.Duration { return l.now }

// Letter names the lane with the given index.
func Letter(index int) string { return "ABCD"[index : index+1] }

// earliest returns the lane whose work is due first, and when.
func (l *Lab) earliest(tick time.Duration) (first *lane.Lane, due time.Duration) {
	due = lane.Never
	for _, ln := range l.Lanes {
		if at := ln.Due(tick); at < due {
			first, due = ln, at
		}
	}
	return first, due
}

// send gives the player's input to every lane. Lanes with the same step get it
// at the same step number, unless one is too far behind to wait for.
func (l *Lab) send(in sim.Input) {
	const patience = 500 * time.Millisecond
	for _, ln := range l.Lanes {
		if ln.World.Inputs.Replaying() {
			continue
		}
		step := ln.World.Steps
		for _, other := range l.Lanes {
			even := !ln.Spec.Loop.Uneven && !other.Spec.Loop.Uneven
			if even && other.Spec.Step == ln.Spec.Step && ln.Spec.Step.Times(other.World.Steps-ln.World.Steps) <= patience {
				step = max(step, other.World.Steps)
			}
		}
		ln.World.Inputs.Queue(step, in)
	}
}

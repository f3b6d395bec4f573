package timestep

import (
	"iter"
	"time"
)

// A batch is the steps of one frame. It has its own copy of what dates them,
// because Configure may change that before they have all run.
type batch struct {
	step  Step
	count int64
	// before is how many steps of this size came earlier, starting at game time from.
	before int64
	from   time.Duration
}

// EachStep ranges over the steps of the latest frame, in place of Frame.Steps.
// It gives each step's number, counted from 1 since New or Reset, and the game
// time at that step's end. The last of them match [Accumulator.Steps] and the
// ledger's Simulated.
func (a *Accumulator) EachStep() iter.Seq2[int64, time.Duration] {
	b, earlier := a.latest, a.steps-a.latest.count
	return func(yield func(int64, time.Duration) bool) {
		for i := int64(1); i <= b.count; i++ {
			ns, _ := mulDiv(b.before+i, b.step.num, 0, b.step.den)
			if !yield(earlier+i, b.from+time.Duration(ns)) {
				return
			}
		}
	}
}

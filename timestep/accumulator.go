package timestep

import (
	"math"
	"time"
)

// maxCounted, about 73 years, is the most that is counted from one frame or left
// waiting. It leaves room to add up totals without overflow.
const maxCounted = 1 << 61

// almostOne keeps rounding from making alpha 1 when a step has over 53 bits.
const almostOne = 1 - 0x1p-53

// A Frame is the work that one frame has to do.
type Frame struct {
	// Steps is how many physics steps to run now. It may be zero.
	Steps int
	// Alpha is the fraction of a step still waiting, from 0 up to but not
	// including 1. Draw that far from the previous state to the current one.
	Alpha float64
	// Dropped is the time that a guard threw away in this frame.
	Dropped time.Duration
}

// A Ledger accounts for all the time given to an Accumulator since it was made
// or reset. Real is always exactly Simulated + Waiting + Dropped.
type Ledger struct {
	Real, Simulated, Waiting, Dropped time.Duration
}

// An Accumulator collects elapsed time and pays it out in whole steps. Make one
// with [New]. The zero Accumulator ignores time and runs no steps until it has
// been through [Accumulator.Configure].
type Accumulator struct {
	config Config
	// Time waits as owed whole steps plus a remainder in units of 1/den ns.
	owed, remainder int64

	real  time.Duration
	steps int64
	// Steps before the latest change of step size are settled into simulated.
	settledSteps int64
	simulated    time.Duration
	dropped      time.Duration
	// droppedPart is the dropped time under a nanosecond, in 1/den ns.
	droppedPart int64

	latest batch
}

// New returns an empty Accumulator, or an error that says what is wrong with c.
func New(c Config) (*Accumulator, error) {
	a := new(Accumulator)
	if err := a.Configure(c); err != nil {
		return nil, err
	}
	return a, nil
}

// Advance adds the time since the previous frame and returns this frame's work.
// A negative time, from a clock that went back, counts as none. Any length is
// safe: Steps never exceeds [math.MaxInt32].
func (a *Accumulator) Advance(elapsed time.Duration) Frame {
	c := a.config
	if c.Step.num == 0 {
		return Frame{}
	}
	if a.real > maxCounted {
		a.settle()
		a.real -= a.simulated + a.dropped
		a.simulated, a.dropped = 0, 0
	}
	elapsed = max(elapsed, 0)
	counted := min(elapsed, maxCounted)
	added := counted
	if c.MaxElapsed > 0 {
		added = min(added, c.MaxElapsed)
	}
	whole, remainder := mulDiv(int64(added), c.Step.den, a.remainder, c.Step.num)
	due := a.owed + whole

	steps := min(due, math.MaxInt32)
	if c.MaxSteps > 0 {
		steps = min(steps, int64(c.MaxSteps))
	}
	a.owed, a.remainder = 0, remainder
	if due > steps && (c.MaxSteps == 0 || c.Excess == Keep) {
		a.owed = min(due-steps, c.Step.Count(maxCounted))
	}
	unrun, part := mulDiv(due-steps-a.owed, c.Step.num, a.droppedPart, c.Step.den)
	dropped := counted - added + time.Duration(unrun)

	a.latest = batch{step: c.Step, count: steps, before: a.steps - a.settledSteps, from: a.simulated}
	a.real += counted
	a.steps += steps
	a.dropped += dropped
	a.droppedPart = part
	return Frame{
		Steps:   int(steps),
		Alpha:   min(float64(remainder)/float64(c.Step.num), almostOne),
		Dropped: dropped + min(elapsed-counted, math.MaxInt64-dropped),
	}
}

// Config returns the configuration in use.
func (a *Accumulator) Config() Config { return a.config }

// Configure changes the step or the guards in mid-run. The time that is waiting
// stays, and is paid out in steps of the new size. After an error nothing has
// changed.
func (a *Accumulator) Configure(c Config) error {
	if err := c.validate(); err != nil {
		return err
	}
	if c.Step != a.config.Step {
		waiting := a.Ledger().Waiting
		a.settle()
		a.owed, a.remainder = mulDiv(int64(waiting), c.Step.den, 0, c.Step.num)
	}
	a.config = c
	return nil
}

// settle brings the totals to a whole nanosecond. The parts of a nanosecond held
// by the simulated and dropped time go back to the remainder.
func (a *Accumulator) settle() {
	simulated, part := a.simulatedTime()
	a.remainder += part + a.droppedPart
	a.simulated, a.settledSteps, a.droppedPart = simulated, a.steps, 0
}

func (a *Accumulator) simulatedTime() (whole time.Duration, part int64) {
	step := a.config.Step
	if step.den == 0 {
		return 0, 0
	}
	ns, part := mulDiv(a.steps-a.settledSteps, step.num, 0, step.den)
	return a.simulated + time.Duration(ns), part
}

// Reset forgets the waiting time and the totals, and keeps the configuration.
// Call it after loading a level, so that the game does not jump.
func (a *Accumulator) Reset() {
	*a = Accumulator{config: a.config}
}

// DropBacklog throws away the whole steps that are owed, as [Keep] leaves them
// after a stall, and returns their time. The totals stay, and count that time as
// dropped. The fraction of a step stays too, so that steps keep their rhythm.
func (a *Accumulator) DropBacklog() time.Duration {
	if a.owed == 0 {
		return 0
	}
	step := a.config.Step
	dropped, part := mulDiv(a.owed, step.num, a.droppedPart, step.den)
	a.owed, a.droppedPart = 0, part
	a.dropped += time.Duration(dropped)
	return time.Duration(dropped)
}

// UntilNextStep returns the least time that must be added for another step to be
// due, or 0 if one is owed already. It counts from the latest Advance, so a loop
// that sleeps should take off the time that its steps have used since.
func (a *Accumulator) UntilNextStep() time.Duration {
	step := a.config.Step
	if a.owed > 0 || step.den == 0 {
		return 0
	}
	return time.Duration((step.num - a.remainder + step.den - 1) / step.den)
}

// Steps returns how many steps have been paid out since New or Reset. That
// includes all of the latest frame's; [Accumulator.EachStep] numbers those.
func (a *Accumulator) Steps() int64 { return a.steps }

// Ledger returns the totals. Simulated is the game time, whatever sizes the steps
// have had. It and Dropped are rounded down to a nanosecond, and what that cuts
// off counts as Waiting. Once Real passes 73 years the totals start over from the
// time that is waiting.
func (a *Accumulator) Ledger() Ledger {
	step := a.config.Step
	if step.den == 0 {
		return Ledger{}
	}
	simulated, part := a.simulatedTime()
	waiting, _ := mulDiv(a.owed, step.num, a.remainder+part+a.droppedPart, step.den)
	return Ledger{Real: a.real, Simulated: simulated, Waiting: time.Duration(waiting), Dropped: a.dropped}
}

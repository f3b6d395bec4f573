package check

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
)

// A tapeWriter turns a loop's turns into a lane's frames. The loop's own accumulator is
// out of sight, so what it dropped and what it has waiting are worked out from its model.
type tapeWriter struct {
	lane.Tape
	model *model
	spec  setting.Lane
	// draws is set if a frame ends with a draw. Otherwise every turn is one.
	draws bool

	// open adds up the turns of the next frame, and its Sum and Last are in milliseconds.
	open, before trace.Turn
	started      bool
	waiting      time.Duration
}

// add takes turns that end with a whole frame.
func (t *tapeWriter) add(turns []trace.Turn) {
	for i := range turns {
		turn := &turns[i]
		if all, last := t.model.simulated(turn); turn.Steps > 0 {
			t.open.Steps, t.open.Sum, t.open.Last = t.open.Steps+turn.Steps, t.open.Sum+all, last
		}
		if turn.Drew > 0 {
			t.open.Drew, t.open.Alpha = 1, turn.Alpha
		}
		t.open.At, t.open.Away, t.open.Lag = max(turn.At, t.before.At), turn.Away, turn.Lag
		sameMoment := i+1 < len(turns) && turns[i+1].At <= turn.At
		hangs := fromMs(t.open.Steps*turn.Lag) > lane.HangLimit
		if !sameMoment && (t.open.Drew > 0 || !t.draws || hangs) {
			t.close()
		}
	}
}

func (t *tapeWriter) close() {
	open, before, first := t.open, t.before, !t.started
	t.open, t.before, t.started = trace.Turn{}, open, true
	f := lane.Taped{
		At: fromMs(open.At - open.Away), Length: fromMs(open.At) - fromMs(before.At), Elapsed: t.clock(open.At) - t.clock(before.At),
		Lag: fromMs(open.Lag), Plan: t.steps(&open),
	}
	if open.Away > before.Away {
		f.Given = f.Length
	}
	if first { // Its clock began when it chose.
		f.Elapsed = f.Plan.Simulated + t.shownWaiting(&f.Plan, 0)
		f.Length, f.Given = f.Elapsed, f.Elapsed
	}
	t.account(&f.Plan, f.Elapsed)
	if !first || f.Elapsed > 0 {
		t.Frames = append(t.Frames, f)
	}
}

func (t *tapeWriter) clock(ms float64) time.Duration { return fromMs(ms).Truncate(t.spec.Timer) }

func (t *tapeWriter) steps(open *trace.Turn) loop.Plan {
	const wildest = 1000
	step := t.spec.Step.Seconds()
	// Box2D must get the very same number as in the other lane, whatever arithmetic made it.
	exact := func(ms float64) float64 {
		if math.Abs(ms/1000/step-1) < 1e-6 {
			return step
		}
		return ms / 1000
	}
	p := loop.Plan{Steps: int(open.Steps), Dt: step, LastDt: step, Simulated: fromMs(open.Sum)}
	if open.Steps > 0 {
		p.Dt, p.LastDt = exact(open.Last), exact(open.Last)
	}
	if open.Steps > 1 {
		p.Dt = exact((open.Sum - open.Last) / (open.Steps - 1))
	}
	p.Alpha = trace.Within(open.Alpha*t.model.alphaScale+wildest, 2*wildest) - wildest
	if !trace.Finite(open.Alpha) {
		p.Alpha = 0
	}
	return p
}

// shownWaiting returns the waiting time that a plan's alpha shows, or else a guess.
func (t *tapeWriter) shownWaiting(p *loop.Plan, guess time.Duration) time.Duration {
	if t.model.trueAlpha && (t.model.keep || p.Alpha <= 1) {
		return fromMs(p.Alpha * t.model.stepMs)
	}
	return guess
}

// account fills in what a plan dropped, and how much of the rest is not debt.
func (t *tapeWriter) account(p *loop.Plan, elapsed time.Duration) {
	// The loop may read a coarser clock than the device has, as Date is.
	const slack = 2 * time.Millisecond
	m, step := t.model, max(fromMs(t.model.stepMs), 1)
	if m.kind.IgnoresClock {
		return
	}
	due := t.waiting + elapsed - p.Simulated
	left := due
	if m.clampMs > 0 {
		left -= max(elapsed-fromMs(m.clampMs), 0)
	}
	switch {
	case m.kind.Uneven:
		if due > slack {
			left = 0
		}
	case m.zeroes && p.Steps > 0:
		left = 0
	case left > step+slack && m.keep:
		left = min(t.shownWaiting(p, left), left)
	case left > step+slack || left < due:
		left = t.shownWaiting(p, max(left, 0)%step)
	}
	p.Dropped = max(due-left, 0)
	if m.keep && p.Dropped <= slack {
		p.Dropped = 0
	}
	t.waiting = due - p.Dropped
	switch {
	case t.waiting > step+slack:
		p.Remainder = t.waiting % step
	case t.waiting > -step-slack:
		p.Remainder = t.waiting
	}
	if m.alphaScale == 0 && !m.kind.Uneven {
		p.Alpha = trace.Within(float64(p.Remainder)/float64(step), 1)
	}
}

package loop

import "time"

var ebitengineKind = &Kind{
	ID: "ebitengine", Listing: "Go",
	New: func() Loop { return new(ebitengine) },
	Code: code("acc = min(acc+elapsed, 5*step)\nn := round(acc / step)\nif frameRateIsSteady { n = usualCount }\n" +
		"for range n {\n  update(step)\n}\nacc -= n * step\ndraw()"),
	Engine: &Settings{Step: sixtieth, Cap: 5, Blend: NoBlend},
}

const (
	tick          = time.Second / 60 // rounded down, as the engine has it
	tickLimit     = 5 * time.Second / 60
	lockTolerance = tick / 16
)

type ebitengine struct {
	configured
	pace pace
	// balance is negative after a step that was run early.
	balance time.Duration
	idle    time.Duration // frames since the last step
	steps   stepCount
}

func (l *ebitengine) Frame(elapsed, _ time.Duration) Plan {
	l.pace.observe(elapsed)
	over := max(l.balance+elapsed-tickLimit, 0)
	l.balance += elapsed - over

	n, locked := l.lockedCount(elapsed)
	if !locked {
		n = max(nearest(l.balance, tick), 0)
		l.pace.upset = l.pace.upset && n == 0
	}
	l.balance -= n * tick
	l.idle++
	if n > 0 {
		l.idle = 0
	}

	p := l.steps.plan(int(n), sixtieth)
	p.Dropped, p.Remainder = over, l.balance
	return p
}

// lockedCount gives the steps that a steady frame rate calls for, as long as
// running them keeps the game close to real time.
func (l *ebitengine) lockedCount(elapsed time.Duration) (n time.Duration, ok bool) {
	usual := l.pace.mean
	if l.pace.samples < 3 {
		return 0, false
	}
	n = nearest(elapsed, tick)
	if span := n * tick; n > 0 && span <= tickLimit && (usual-span).Abs() < lockTolerance && (l.balance-span).Abs() < tick {
		return n, true
	}
	if l.pace.upset || usual <= 0 {
		return 0, false
	}
	every := nearest(tick, usual)
	if every < 2 || every > 4 || (every*usual-tick).Abs() >= lockTolerance {
		return 0, false
	}
	n = min((l.idle+1)/every, 1)
	return n, (l.balance - n*tick).Abs() < tick/2+tick/(2*every)
}

func nearest(d, unit time.Duration) time.Duration { return (d + unit/2) / unit }

// pace is a running estimate of the usual frame time that ignores short bursts
// of odd frames.
type pace struct {
	mean, spread time.Duration
	samples      time.Duration
	// patience is how many more odd frames in a row will be ignored.
	patience int
	// upset is set by an ignored frame, which may have shifted the phase.
	upset bool
}

const paceWindow = 8

func (p *pace) observe(frame time.Duration) {
	miss, short := (frame - p.mean).Abs(), 2*frame < p.mean
	odd := miss > max(p.mean/4, 6*p.spread) || (short && p.patience < paceWindow)
	switch {
	case p.samples < paceWindow:
		if short || frame > 2*p.mean {
			p.samples = 0
		}
	case !odd:
		p.patience = paceWindow
	case p.patience > 0:
		p.patience--
		p.upset = true
		return
	}
	p.samples = min(p.samples+1, paceWindow)
	p.mean += (frame - p.mean) / p.samples
	p.spread += (miss - p.spread) / p.samples
}

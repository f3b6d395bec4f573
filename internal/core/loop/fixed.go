package loop

import (
	"time"

	"github.com/steplab/steplab/timestep"
)

var unguardedKind = &Kind{
	ID:  "unguarded",
	New: newFixed, Code: fixedCode,
	Uses:    []string{"step", "blend", "smooth"},
	Replans: true, ShowsNoGuard: true,
}

// Fixed is the loop that cures and recommendations use.
var Fixed = &Kind{
	ID:  "fixed",
	New: newFixed, Code: fixedCode,
	Uses:    []string{"step", "cap", "excess", "clamp", "blend", "smooth"},
	Replans: true, NamedByGuards: true,
}

type fixed struct {
	timestep.Accumulator
	dt      float64
	waiting time.Duration
}

func newFixed() Loop { return new(fixed) }

func (l *fixed) Configure(c timestep.Config) {
	if err := l.Accumulator.Configure(c); err != nil {
		panic(err) // The settings table admits no such configuration.
	}
	l.dt = c.Step.Seconds()
}

func (l *fixed) Frame(elapsed, _ time.Duration) Plan {
	frame, before := l.Advance(elapsed), l.waiting
	l.waiting = l.Ledger().Waiting
	return Plan{
		Steps: frame.Steps, Dt: l.dt, LastDt: l.dt, Alpha: frame.Alpha,
		Simulated: before + elapsed - frame.Dropped - l.waiting, Dropped: frame.Dropped, Remainder: time.Duration(frame.Alpha * l.dt * 1e9),
	}
}

func fixedCode(s Settings) string {
	head, excess := "for acc >= step {\n", ""
	if s.Cap > 0 {
		head = "for n := 0; n < cap && acc >= step; n++ {\n"
		if !s.Keep {
			excess = "acc %= step // drop the excess\n"
		}
	}
	save, draw := "  previous = current\n", "draw(alpha: acc / step)"
	switch {
	case s.Blend == NoBlend:
		save, draw = "", "draw()"
	case s.Keep:
		draw = "draw(alpha: acc % step / step)"
	}
	return clampLine(s) + "acc += elapsed\n" + head + save + "  update(step)\n  acc -= step\n}\n" + excess + draw
}

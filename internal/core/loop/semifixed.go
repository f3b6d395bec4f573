package loop

import (
	"time"

	"github.com/steplab/steplab/timestep"
)

// SemiFixed runs whole steps, and then what is left as a short one.
var SemiFixed = &Kind{
	ID:  "semi-fixed",
	New: func() Loop { return new(semiFixed) },
	Code: func(s Settings) string {
		head := "for elapsed > 0 {\n"
		if s.Cap > 0 {
			head = "for n := 0; n < cap && elapsed > 0; n++ {\n"
		}
		return clampLine(s) + head + "  dt := min(elapsed, step)\n  update(dt)\n  elapsed -= dt\n}\ndraw()"
	},
	Uses:   []string{"step", "cap", "excess", "clamp", "smooth"},
	Uneven: true,
}

type semiFixed struct {
	configured
	owed time.Duration
}

func (l *semiFixed) Frame(elapsed, _ time.Duration) Plan {
	step, due := l.config.Step.Duration(), l.owed+l.clamp(elapsed)
	p := Plan{Simulated: due, Dropped: elapsed - l.clamp(elapsed)}
	if l.config.MaxSteps > 0 {
		p.Simulated = min(due, time.Duration(l.config.MaxSteps)*step)
	}
	l.owed = due - p.Simulated
	if l.config.Excess == timestep.Drop {
		p.Dropped, l.owed = p.Dropped+l.owed, 0
	}
	if p.Simulated > 0 {
		whole := (p.Simulated - 1) / step
		p.Steps, p.Dt, p.LastDt = int(whole)+1, step.Seconds(), (p.Simulated - whole*step).Seconds()
	}
	return p
}

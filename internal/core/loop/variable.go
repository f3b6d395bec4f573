package loop

import "time"

// Variable runs one step as long as its frame.
var Variable = &Kind{
	ID:     "variable",
	New:    func() Loop { return new(variable) },
	Code:   func(s Settings) string { return clampLine(s) + "update(elapsed)\ndraw()" },
	Uses:   []string{"clamp", "smooth"},
	Uneven: true, StepIsFrame: true,
}

type variable struct{ configured }

func (l *variable) Frame(elapsed, _ time.Duration) Plan {
	dt := l.clamp(elapsed)
	return Plan{Steps: 1, Dt: dt.Seconds(), LastDt: dt.Seconds(), Simulated: dt, Dropped: elapsed - dt}
}

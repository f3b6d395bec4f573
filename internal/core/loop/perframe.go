package loop

import "time"

// PerFrame runs one step in each frame, however long that took.
var PerFrame = &Kind{
	ID:           "per-frame",
	New:          func() Loop { return new(perFrame) },
	Code:         code("update(step)\ndraw()"),
	Uses:         []string{"step"},
	IgnoresClock: true,
}

type perFrame struct {
	configured
	steps stepCount
}

func (l *perFrame) Frame(_, _ time.Duration) Plan { return l.steps.plan(1, l.config.Step) }

package loop

import (
	"time"

	"github.com/steplab/steplab/timestep"
)

// unrealDefaultKind has no step of its own. The one here is what a cure gives it.
var unrealDefaultKind = &Kind{
	ID: "unreal-default", Listing: "Unreal",
	New: Variable.New, Code: Variable.Code,
	Engine: &Settings{Step: sixtieth, Clamp: timestep.Hz(30).Duration(), Blend: NoBlend},
	Uneven: true, StepIsFrame: true,
}

// unrealKind has substepping turned on.
var unrealKind = &Kind{
	ID: "unreal", Listing: "Unreal",
	New:    func() Loop { return new(substeps) },
	Code:   code("t := min(elapsed, 6*step)\nn := ceil(t / step)\nfor range n {\n  update(t / n)\n}\ndraw()"),
	Uneven: true,
	Engine: &Settings{Step: sixtieth, Cap: 6, Clamp: 100 * time.Millisecond, Blend: NoBlend},
}

type substeps struct{ configured }

func (l *substeps) Frame(elapsed, _ time.Duration) Plan {
	total := l.clamp(elapsed)
	if total == 0 {
		return Plan{}
	}
	// The step is rounded up, so that a 60 Hz frame is not split for the sake of a nanosecond.
	n := int((total-1)/l.config.Step.Duration()) + 1
	dt := total.Seconds() / float64(n)
	return Plan{Steps: n, Dt: dt, LastDt: dt, Simulated: total, Dropped: elapsed - total}
}

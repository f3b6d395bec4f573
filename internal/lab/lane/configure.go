package lane

import (
	"time"

	"github.com/steplab/steplab/internal/setting"
	"github.com/steplab/steplab/timestep"
)

func resolved(l setting.Lane) setting.Lane {
	l.Settings = l.Loop.Resolve(l.Settings)
	return l
}

// Configure applies new settings for the same loop at the given lab time. They
// count for the steps that the frame in progress has still to run.
func (l *Lane) Configure(settings setting.Lane, now time.Duration) {
	was := l.Spec
	l.Spec = resolved(settings)
	if l.Spec == was {
		return
	}
	l.Changed, l.device.notBefore = l.Frames.Count(), now
	if l.unfinished {
		l.Changed++
	}
	if !l.Spec.Smooth {
		l.smoothing.reset()
	}
	config := l.Spec.Config()
	if config != was.Config() && l.left > 0 && l.Spec.Loop.Replans {
		l.replan(config, was.Clamp)
	}
	l.loop.Configure(config)
	l.checkHang()
}

// replan gives the time of the steps not yet run back to the loop, to be planned
// again with a new step and new guards.
func (l *Lane) replan(config timestep.Config, oldClamp time.Duration) {
	if config.MaxSteps > 0 {
		config.MaxSteps = max(config.MaxSteps-l.open.Steps, 1)
	}
	if config.MaxElapsed == oldClamp {
		config.MaxElapsed = 0 // This time has been through that clamp already.
	}
	unrun := span(l.left, l.open.Dt, l.open.LastDt)
	l.open.Simulated -= unrun
	l.loop.Configure(config)
	l.plan(unrun)
}

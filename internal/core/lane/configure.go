package lane

import (
	"time"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/timestep"
)

// A Setup is the settings that a lane has had since some frame. It never changes once it is made.
type Setup struct {
	Spec setting.Lane
	// From is the number of the first frame whose length and steps both came from these settings.
	From int64
	// Others are the lanes that burn on the same thread.
	Others []setting.Lane
}

// renewSetup follows a change, which the frame in progress is too late for.
func (l *Lane) renewSetup(others []setting.Lane) {
	l.setup = &Setup{l.Spec, l.Frames.Count() + 1, others}
	if l.unfinished {
		l.setup.From++
	}
}

func resolved(l setting.Lane) setting.Lane {
	l.Settings = l.Loop.Resolve(l.Settings)
	return l
}

// Configure applies new settings for the same loop at the given lab time. They
// count for the steps that the frame in progress has still to run.
func (l *Lane) Configure(settings setting.Lane, now time.Duration) {
	was := l.Spec
	settings.Lag = l.driver.lag(was.Lag, settings.Lag)
	l.Spec = resolved(settings)
	if l.Spec == was {
		return
	}
	l.renewSetup(l.setup.Others)
	l.device.notBefore = now
	l.World.forgetGame()
	if l.Spec.Step != was.Step || l.Spec.Loop.Uneven {
		l.World.watch.stepsChanged(l.Spec.Loop.Uneven || l.Spec.StepMs() < was.StepMs())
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

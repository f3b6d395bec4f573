package lab

import (
	"cmp"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/timestep"
)

// A Limit says where a run ends. Make one with For, Steps, Frames or Again.
type Limit struct {
	time    time.Duration
	steps   int64
	frames  []time.Duration
	refresh timestep.Step
	again   func(*lane.Lane)
	while   func(*Lab) bool
}

// For runs the frames that begin within d.
func For(d time.Duration) Limit { return Limit{time: d, steps: -1} }

// Steps stops each lane after exactly n steps.
func Steps(n int64) Limit { return Limit{time: lane.Never, steps: max(n, 0)} }

// Frames plays the given frame times, once, in place of the display.
func Frames(frames []time.Duration) Limit {
	if len(frames) == 0 {
		return Steps(0)
	}
	return Limit{time: lane.Never, steps: -1, frames: frames, refresh: frametime.DisplayOf(frames).Refresh}
}

// Again runs for d on the device that a live lane has had since the frame with the given number.
func Again(ln *lane.Lane, first int64, d time.Duration) Limit {
	return Limit{time: d, steps: -1, again: ln.Again(first)}
}

// While returns a limit that also ends a lab's Run as soon as goOn returns false.
// That is asked every few frames, when all lanes have reached the same time.
func (l Limit) While(goOn func(*Lab) bool) Limit {
	earlier := l.while
	l.while = func(running *Lab) bool { return (earlier == nil || earlier(running)) && goOn(running) }
	return l
}

// Share returns how much of its run a lane has behind it, from 0 to 1.
func (l Limit) Share(ln *lane.Lane) float64 {
	switch {
	case ln.Hung:
		return 1
	case l.frames != nil:
		return float64(ln.Frames.Count()) / float64(len(l.frames))
	case l.steps >= 0:
		return float64(ln.Last().StepCount) / float64(max(l.steps, 1))
	}
	return float64(ln.Last().Start) / float64(max(l.time, 1))
}

// connect gives a new lane its frames, and its last step.
func (l Limit) connect(ln *lane.Lane) {
	ln.StepLimit = l.steps
	switch {
	case l.again != nil:
		l.again(ln)
	case l.frames != nil:
		ln.Connect(&lane.Capture{Frames: l.frames, Refresh: l.refresh}, lane.Imagined{})
	default:
		ln.Connect(lane.Modelled{Refresh: cmp.Or(ln.Spec.Display, timestep.Hz(60))}, lane.Imagined{})
	}
}

// Run runs a new lane by itself.
func (l Limit) Run(ln *lane.Lane) {
	l.connect(ln)
	ln.RunUntil(l.time)
}

// Run runs an experiment with no browser, on a real display of 60 Hz. watch, if
// it is not nil, sees each frame of each lane.
func Run(s setting.Settings, limit Limit, watch func(index int, f *lane.Frame)) *Lab {
	l := newLab(s, lane.Headless)
	for i, ln := range l.Lanes {
		limit.connect(ln)
		if watch != nil {
			ln.OnFrame = func(f *lane.Frame) { watch(i, f) }
		}
	}
	// Lanes are compared every second, while both still remember a step. A second
	// of a heavy scene takes several to run, so the lanes' turns are shorter.
	const turn = 100 * time.Millisecond
	for next := time.Duration(0); next <= limit.time && next != lane.Never; {
		end := next + min(time.Second, limit.time-next)
		for next <= end && next != lane.Never {
			if limit.while != nil && !limit.while(&l) {
				l.checkSync()
				return &l
			}
			l.now, next = next+min(turn, end-next), lane.Never
			for _, ln := range l.Lanes {
				next = min(next, ln.RunUntil(l.now))
			}
		}
		l.now = end
		l.checkSync()
	}
	return &l
}

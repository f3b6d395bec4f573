package lab

import (
	"cmp"
	"time"

	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/setting"
)

// A Limit says where a run ends. Make one with For, Steps, Frames or Again.
type Limit struct {
	time   time.Duration
	steps  int64
	frames []time.Duration
	again  func(*lane.Lane)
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
	return Limit{time: lane.Never, steps: -1, frames: frames}
}

// Again runs for d on the device that a live lane has had since the frame with the given number.
func Again(ln *lane.Lane, first int64, d time.Duration) Limit {
	return Limit{time: d, steps: -1, again: ln.Again(first)}
}

// Captured returns how many frames a limit from Frames has.
func (l Limit) Captured() int { return len(l.frames) }

// connect gives a new lane its frames, and its last step.
func (l Limit) connect(ln *lane.Lane) {
	ln.StepLimit = l.steps
	switch refresh, _ := RefreshOf(l.frames); {
	case l.again != nil:
		l.again(ln)
	case l.frames != nil:
		ln.Connect(&lane.Capture{Frames: l.frames, Refresh: refresh}, nil)
	default:
		ln.Connect(lane.Modelled{Refresh: cmp.Or(ln.Spec.Display, refresh)}, nil)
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
	// Lanes take turns of a second, so that twins are compared while both still
	// remember a step.
	for next := time.Duration(0); next <= limit.time && next != lane.Never; {
		l.now, next = next+min(time.Second, limit.time-next), lane.Never
		for _, ln := range l.Lanes {
			next = min(next, ln.RunUntil(l.now))
		}
		l.compareTwins()
	}
	return &l
}

package lab

import (
	"cmp"
	"time"

	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/setting"
)

// A Limit says where a run ends. Make one with For, Steps or Frames.
type Limit struct {
	time   time.Duration
	steps  int64
	frames []time.Duration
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

// Captured returns how many frames a limit from Frames has.
func (l Limit) Captured() int { return len(l.frames) }

// Run runs an experiment with no browser, on a real display of 60 Hz. watch, if
// it is not nil, sees each frame of each lane.
func Run(s setting.Settings, limit Limit, watch func(index int, f *lane.Frame)) *Lab {
	l := newLab(s, false)
	refresh, _ := RefreshOf(limit.frames)
	for i, ln := range l.Lanes {
		ln.StepLimit = limit.steps
		if limit.frames != nil {
			ln.Connect(&lane.Capture{Frames: limit.frames, Refresh: refresh}, nil)
		} else {
			ln.Connect(lane.Modelled{Refresh: cmp.Or(ln.Spec.Display, refresh)}, nil)
		}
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

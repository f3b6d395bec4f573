package lane

import (
	"math"
	"time"

	"github.com/steplab/steplab/timestep"
)

// Never is the due time of a lane that has nothing to do.
const Never = time.Duration(math.MaxInt64)

// A Source decides when a lane's frames begin. It is a Screen, a Modelled
// display or a Capture.
type Source interface {
	// next returns when the frame after the given one begins, or Never, and how
	// many refreshes of a modelled display lie between them.
	next(after frameEnd) (at time.Duration, periods int64)
	// timing returns the display's refresh period, and how far ahead of lab time it runs.
	timing() (refresh timestep.Step, lead time.Duration)
}

// A frameEnd is what a source needs to know of the latest frame.
type frameEnd struct {
	*device
	// cost is the frame's work, and extra its jitter and hitch.
	start, cost, extra time.Duration
	// tick is the time of the real screen's latest refresh.
	tick time.Duration
}

// after returns when the next frame begins, if this one lasts the given time.
func (f frameEnd) after(length time.Duration) time.Duration {
	return max(f.start+length+f.extra, f.notBefore)
}

// Screen begins frames on the browser's own timestamps.
type Screen struct{ Refresh timestep.Step }

func (s Screen) timing() (timestep.Step, time.Duration) { return s.Refresh, 0 }

func (s Screen) next(f frameEnd) (time.Duration, int64) {
	// The slack allows for rounded timestamps, which would make a frame that
	// costs exactly nine refreshes wait for a tenth.
	const slack = time.Millisecond
	cost := f.cost
	if f.extra > 0 {
		cost = max(cost, s.Refresh.Duration()) + f.extra
	}
	tooSoon := max(cost-slack, 0)
	// The slack must not let a cost of 17 ms into a refresh of 16.7.
	if missed := s.Refresh.Count(cost - 1); missed > 0 {
		tooSoon = max(tooSoon, s.Refresh.Times(missed)+slack)
	}
	if f.tick <= f.start+tooSoon {
		return Never, 0
	}
	return f.tick, 0
}

// Modelled begins frames on the refreshes of an imagined display.
type Modelled struct {
	Refresh timestep.Step
	Lead    time.Duration
}

func (m Modelled) timing() (timestep.Step, time.Duration) { return m.Refresh, m.Lead }

func (m Modelled) next(f frameEnd) (time.Duration, int64) {
	periods := m.Refresh.Count(f.cost-1) + 1
	return f.after(m.Refresh.Times(f.periods+periods) - m.Refresh.Times(f.periods)), periods
}

// Capture plays recorded frame times: once, or with Repeat over and over.
type Capture struct {
	Frames  []time.Duration
	Repeat  bool
	Refresh timestep.Step
	Lead    time.Duration
}

func (c Capture) timing() (timestep.Step, time.Duration) { return c.Refresh, c.Lead }

func (c Capture) next(f frameEnd) (time.Duration, int64) {
	count := int64(len(c.Frames))
	if f.frames >= count && !c.Repeat {
		return Never, 0
	}
	// A captured frame already includes the game's own work.
	return f.after(max(c.Frames[f.frames%count], f.cost)), 0
}

package lane

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/timestep"
)

// Never is the due time of a lane that has nothing to do.
const Never = time.Duration(math.MaxInt64)

// A Source decides when a lane's frames begin. It is a Screen, a Modelled
// display or a Capture, or it plays one of those again.
type Source interface {
	// next returns when the frame after the device's latest begins, or Never. cost
	// is the latest frame's work, and tick the time of the real screen's latest refresh.
	next(d *device, cost, tick time.Duration) time.Duration
	// own returns the length that the source itself gave a frame that turned out
	// to have the given length, or 0 if a display and the cost explain it.
	own(d *device, cost, length time.Duration) time.Duration
	// leeway is how far short of its step a loop that waits may wake, given its clock's resolution. A real
	// one would wait out a rounding error and still be in time for its refresh, so a frame must not miss one for that.
	leeway(timer time.Duration) time.Duration
	display() display
	// again returns a source for a trial, which has the frames that a lane has had since the given one.
	again(l *Lane, first int64) Source
}

// A display is what a source's frames are shown on.
type display struct {
	refresh timestep.Step
	// lead is how far ahead of lab time it runs.
	lead time.Duration
	// captured frames were shown as they came, and are not rounded to a refresh.
	captured bool
}

// after returns when the next frame begins, if the latest lasts the given time.
func (d *device) after(length time.Duration) time.Duration {
	return max(d.start+length+d.extra, d.notBefore)
}

// vsync returns how long work takes, up to the refresh that shows it.
func vsync(refresh timestep.Step, cost time.Duration) time.Duration {
	return refresh.Times(refresh.Count(cost-1) + 1)
}

// Screen begins frames on the browser's own timestamps.
type Screen struct{ Refresh timestep.Step }

func (s Screen) display() display { return display{refresh: s.Refresh} }

func (Screen) leeway(time.Duration) time.Duration { return frametime.BrowserGrain }

func (Screen) again(l *Lane, first int64) Source { return l.replayFrom(first) }

func (s Screen) own(_ *device, cost, length time.Duration) time.Duration {
	if period := s.Refresh.Duration(); cost > period && length < vsync(s.Refresh, cost)+period/2 {
		return 0
	}
	return max(length, 0)
}

func (s Screen) next(d *device, cost, tick time.Duration) time.Duration {
	// The slack allows for rounded timestamps, which would make a frame that
	// costs exactly nine refreshes wait for a tenth.
	const slack = time.Millisecond
	if d.extra > 0 {
		cost = max(cost, s.Refresh.Duration()) + d.extra
	}
	tooSoon := max(cost-slack, 0)
	// The slack must not let a cost of 17 ms into a refresh of 16.7.
	if missed := s.Refresh.Count(cost - 1); missed > 0 {
		tooSoon = max(tooSoon, s.Refresh.Times(missed)+slack)
	}
	if tick <= d.start+tooSoon {
		return Never
	}
	return tick
}

// Modelled begins frames on the refreshes of an imagined display.
type Modelled struct {
	Refresh timestep.Step
	Lead    time.Duration
}

func (m Modelled) display() display { return display{refresh: m.Refresh, lead: m.Lead} }

func (Modelled) leeway(timer time.Duration) time.Duration {
	if timer > 0 {
		return frametime.BrowserGrain
	}
	return time.Microsecond
}

func (Modelled) again(l *Lane, first int64) Source { return l.replayFrom(first) }

func (Modelled) own(*device, time.Duration, time.Duration) time.Duration { return 0 }

func (m Modelled) next(d *device, cost, _ time.Duration) time.Duration {
	d.nextPeriods = m.Refresh.Count(cost-1) + 1
	return d.after(m.Refresh.Times(d.periods+d.nextPeriods) - m.Refresh.Times(d.periods))
}

// Capture plays recorded frame times: once, or with Repeat over and over.
type Capture struct {
	Frames  []time.Duration
	Repeat  bool
	Refresh timestep.Step
	Lead    time.Duration
}

func (c *Capture) display() display { return display{c.Refresh, c.Lead, true} }

func (*Capture) leeway(time.Duration) time.Duration { return 0 }

func (c *Capture) again(*Lane, int64) Source { return new(*c) }

func (c *Capture) own(d *device, _, _ time.Duration) time.Duration {
	return c.Frames[d.frames%int64(len(c.Frames))]
}

func (c *Capture) next(d *device, cost, _ time.Duration) time.Duration {
	count := int64(len(c.Frames))
	if d.frames >= count && !c.Repeat {
		return Never
	}
	// A captured frame already includes the game's own work.
	return d.after(max(c.Frames[d.frames%count], cost))
}

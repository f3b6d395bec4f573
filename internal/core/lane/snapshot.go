package lane

import (
	"time"

	"github.com/steplab/steplab/internal/core/ring"
	"github.com/steplab/steplab/timestep"
)

// A Snapshot is a lane as it is, or as it was when one of its frames was the
// latest. It is only good until the lane runs again.
type Snapshot struct {
	*Setup
	// Last is the latest finished frame, or an empty one before the first.
	Last *Frame
	// Newest is the frame in progress, with all its steps and their work, or else Last.
	Newest Frame
	// First and Count bound the numbers of the finished frames.
	First, Count int64
	Hung         bool
	Harm         *Harm
	Game         Game
	Mismatch     *Mismatch
	// Captured frames are not rounded to the Refresh.
	Captured bool
	Refresh  timestep.Step
	// Taped is set for somebody else's loop, which may do what no setting explains.
	Taped bool

	frames *ring.Ring[Frame]
}

// Now returns the present moment. With running set, it includes the frame in progress.
func (l *Lane) Now(running bool) *Snapshot {
	m := l.snapshot(l.last, l.Frames.Count())
	m.Setup, m.Harm, m.Hung = l.setup, l.World.watch.harm, l.Hung
	m.Game = l.World.Game(l.World.code.Mistake)
	if l.Hung || (running && l.unfinished) {
		m.Newest = l.open
		m.Newest.Steps += l.left
		m.Newest.Work += time.Duration(l.left) * l.Spec.Lag
	}
	return m
}

// Then returns the moment at which a finished frame was shown.
func (l *Lane) Then(f *Frame) *Snapshot { return l.snapshot(f, min(f.Number+1, l.Frames.Count())) }

func (l *Lane) snapshot(last *Frame, count int64) *Snapshot {
	m := &Snapshot{Setup: last.Setup, Last: last, Newest: *last, First: l.Frames.First(), Count: count, Harm: last.Harm, Game: last.Game, frames: &l.Frames}
	m.Refresh, m.Taped, m.Mismatch = l.Refresh(), l.driver.external(), l.World.Mismatch()
	m.Captured = l.source.display().captured
	return m
}

// Refresh returns the period of the lane's display.
func (l *Lane) Refresh() timestep.Step { return l.source.display().refresh }

// At returns the finished frame with the given number.
func (m *Snapshot) At(number int64) *Frame { return m.frames.At(number) }

// Back returns the frame that came n before the Newest, or the oldest that there is.
func (m *Snapshot) Back(n int64) *Frame {
	if number := max(m.Newest.Number-n, m.First); number < m.Newest.Number {
		return m.At(number)
	}
	return &m.Newest
}

// Noise returns the time that jitter and hitches add to a frame: on average, and at most.
func (m *Snapshot) Noise() (mean, most time.Duration) {
	mean, most = m.Spec.Jitter/2+time.Duration(m.Spec.Hitch*float64(hitchLength)), m.Spec.Jitter
	if m.Spec.Hitch > 0 {
		most += hitchLength
	}
	return mean, most
}

// Shown returns how long the device takes to show a frame with the given cost.
func (m *Snapshot) Shown(cost time.Duration) time.Duration {
	if m.Captured {
		return cost
	}
	return vsync(m.Refresh, cost)
}

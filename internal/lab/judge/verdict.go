// Package judge says what a lane is doing, from its frames: a verdict, a caption,
// and findings with their cures. It deals in ids and numbers, never in sentences.
package judge

import (
	"time"

	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/setting"
	"github.com/steplab/steplab/internal/words"
)

// A Verdict says how a lane's recent frames kept time.
type Verdict string

// The verdicts.
const (
	Steady Verdict = "steady"
	Slow   Verdict = "slow"
	Spiral Verdict = "spiral"
)

const (
	// The verdict looks back over recentLong, but only as far as the latest
	// change of settings once recentShort has passed since.
	recentLong, recentShort = 2 * time.Second, 500 * time.Millisecond
	// Frames shorter than spiralLength may be growing towards a steady size.
	spiralLength = 200 * time.Millisecond
	// A guard that holds frames to boundedLength has prevented the spiral.
	boundedLength = time.Second
	// A loss under leastLoss may be the rounding of two timestamps.
	leastLoss = 2 * time.Millisecond
	// Speeds within speedSlack of 1 are full speed.
	speedSlack = 0.005
)

// State is how a lane's recent frames went.
type State struct {
	Verdict Verdict
	// Speed is game time over real time.
	Speed float64
	// Frames, Steps and the durations are totals.
	Frames, Steps                    int
	Length, Work, Simulated, Dropped time.Duration

	burst   int
	longest time.Duration
}

// FrameMs returns the mean length of the frames.
func (s *State) FrameMs() float64 { return words.Ms(s.Length) / float64(max(s.Frames, 1)) }

// Assess judges a lane's recent frames.
func Assess(l *lane.Lane) State {
	s := State{Verdict: Steady, Speed: 1}
	var elapsed, gained time.Duration
	for i := l.Frames.Count() - 1; i >= l.Frames.First(); i-- {
		if s.Frames > 1 && (s.Length >= recentLong || (i < l.Changed && s.Length >= recentShort)) {
			break
		}
		f := l.Frames.At(i)
		s.Frames++
		s.Steps += f.Steps
		s.Length += f.Length
		s.Work += f.Work
		s.Simulated += f.Simulated
		s.Dropped += f.Dropped
		s.burst, s.longest = max(s.burst, f.Steps), max(s.longest, f.Elapsed)
		elapsed += f.Elapsed
		gained += f.Gained
	}
	if l.Spec.Loop.IgnoresClock {
		elapsed = s.Length // A coarse clock that it never reads must not sway the verdict.
	}
	if elapsed > 0 {
		s.Speed = max(float64(gained)/float64(elapsed), 0)
	}
	switch pace, doomed := runaway(l); {
	case l.Hung:
		s.Verdict, s.Speed = Spiral, 0
	case doomed:
		s.Verdict, s.Speed = Spiral, pace
	case spiralling(l):
		s.Verdict = Spiral
	case losesTime(gained, elapsed):
		s.Verdict = Slow
	}
	// A loop in a spiral accepts all the time that it is given, ever later. The
	// steps that it really completes come no faster than their cost allows.
	if s.Work > 0 && s.Verdict == Spiral {
		s.Speed = min(s.Speed, float64(s.Simulated)/float64(s.Work))
	}
	return s
}

func losesTime(gained, elapsed time.Duration) bool {
	return float64(gained) < (1-speedSlack)*float64(elapsed) && elapsed-gained > leastLoss
}

// runaway reports whether the newest frame, finished or not, is long, has more
// steps than the one before, and costs more than it covers. Then the next will
// be longer still. A steep spiral has too few frames to show any other sign.
func runaway(l *lane.Lane) (speed float64, doomed bool) {
	n := l.Frames.Count()
	f, left, running := l.Progress()
	if !running {
		f, left, n = l.Last(), 0, n-1
	}
	steps, cost := f.Steps+left, f.Work+time.Duration(left)*l.Spec.Lag
	if n < 1 || cost < spiralLength || steps <= max(l.Frames.At(n-1).Steps, 1) || bounded(&l.Spec, lane.HangLimit/2) {
		return 0, false
	}
	if steps == l.Spec.Cap || f.Dropped > time.Millisecond {
		return 0, false
	}
	speed = float64(steps) * f.Dt / cost.Seconds()
	return speed, speed < 1-speedSlack && l.Spec.Lag > l.Spec.Step.Duration()
}

// spiralling reports whether frames are long and still growing, with no guard
// at work.
func spiralling(l *lane.Lane) bool {
	held := l.Frames.Count() - l.Frames.First()
	back := func(n int64) *lane.Frame { return l.Frames.At(l.Frames.Count() - 1 - min(n, held-1)) }
	if held < 3 || max(back(0).Length, back(0).Work) < spiralLength {
		return false
	}
	overloaded := true
	for n := range int64(3) {
		f := back(n)
		if f.Dropped > time.Millisecond || f.Debt() > time.Millisecond {
			return false
		}
		overloaded = overloaded && f.Work > 0 && f.Work.Seconds() >= float64(f.Steps)*f.Dt-1e-9
	}
	if overloaded {
		return !bounded(&l.Spec, boundedLength) && back(0).Steps >= back(1).Steps && back(0).Steps > back(8).Steps
	}
	// Frames from a capture show no cost, but a spiral has a shape of its own:
	// each rise is at least as large as the one before.
	for n := range int64(3) {
		if rise := back(n+1).Steps - back(n+2).Steps; rise <= 0 || back(n).Steps-back(n+1).Steps < rise {
			return false
		}
	}
	return l.Captured() && back(0).Work == 0 && back(0).Steps-back(1).Steps > back(3).Steps-back(4).Steps
}

// bounded reports whether a guard will stop growing frames by the given length.
func bounded(s *setting.Lane, length time.Duration) bool {
	fits := func(steps int64) bool { return time.Duration(steps)*s.Lag <= length }
	return (s.Cap > 0 && fits(int64(s.Cap))) || (s.Clamp > 0 && fits(s.Step.Count(s.Clamp)))
}

// guards reports which guards can have dropped time from frames with at most
// burst steps and the given longest time. Smoothing drops some too.
func guards(s *setting.Lane, burst int, longest time.Duration) (capped, clamped bool) {
	return s.Cap > 0 && !s.Keep && burst >= s.Cap, s.Clamp > 0 && longest > s.Clamp
}

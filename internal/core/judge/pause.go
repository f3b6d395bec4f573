package judge

import (
	"time"

	"github.com/steplab/steplab/internal/core/lane"
)

// A Share sums up some of a tally's frames.
type Share struct {
	// Losing counts the frames that dropped time, and Bound those of them that had
	// to, as chance played no part in their length.
	Frames, Losing, Bound   int64
	Elapsed, Dropped, Given time.Duration
	// WarmingUp is the part of Dropped that a loop's warm-up cost.
	WarmingUp time.Duration
	// Longest is by the loop's clock.
	Longest, LongestGiven time.Duration
	Burst                 int
}

func (s *Share) add(f *lane.Frame) {
	s.Frames++
	s.Elapsed += f.Elapsed
	s.Given += f.Given
	s.Longest, s.LongestGiven, s.Burst = max(s.Longest, f.Elapsed), max(s.LongestGiven, f.Given), max(s.Burst, f.Steps)
	if f.Dropped > 0 {
		s.Losing++
		s.Dropped += f.Dropped
		spec := &f.Setup.Spec
		if f.Given == 0 && spec.Jitter == 0 && spec.Hitch == 0 {
			s.Bound++
		}
		if warmingUp(f) {
			s.WarmingUp += f.Dropped
		}
	}
}

// warmingUp reports whether a frame lost time to a warm-up, and not for being too long.
func warmingUp(f *lane.Frame) bool {
	spec := &f.Setup.Spec
	return spec.Loop.WarmUp > 0 && f.Dropped > 0 && f.Elapsed <= spec.Clamp
}

func (s Share) plus(o Share) Share {
	return Share{
		s.Frames + o.Frames, s.Losing + o.Losing, s.Bound + o.Bound, s.Elapsed + o.Elapsed, s.Dropped + o.Dropped, s.Given + o.Given,
		s.WarmingUp + o.WarmingUp, max(s.Longest, o.Longest), max(s.LongestGiven, o.LongestGiven), max(s.Burst, o.Burst),
	}
}

// lost returns the part of the time that was dropped.
func (s Share) lost() float64 { return min(float64(s.Dropped)/float64(max(s.Elapsed, 1)), 1) }

// mostlyWarmUp reports whether a warm-up is the main reason for the dropped time.
func (s Share) mostlyWarmUp() bool { return 2*s.WarmingUp > s.Dropped }

// LongestRun is how many long frames in a row can still be a pause. More are a slowdown.
const LongestRun = 3

// pauses sets apart the frames in which the device went away for a while.
type pauses struct {
	// run holds the latest frames, while it is too soon to say which they are.
	ordinary, paused, run Share
	usual                 time.Duration
	// tail counts the frames that smoothing has still to spread a pause over.
	tail int
}

func (p *pauses) classify(f *lane.Frame) {
	if f.Given > max(lane.PauseLength, 2*p.usual) {
		p.run.add(f)
		p.tail = LongestRun
		if p.run.Frames > LongestRun {
			p.ordinary, p.run, p.usual, p.tail = p.ordinary.plus(p.run), Share{}, f.Given, 0
		}
		return
	}
	if p.run.Frames > 0 {
		p.paused, p.run = p.paused.plus(p.run), Share{}
	}
	p.usual, p.tail = f.Given, p.tail-1
	if p.tail >= 0 && f.Setup.Spec.Smooth {
		p.paused.Dropped += f.Dropped
		return
	}
	p.ordinary.add(f)
}

// Split returns the ordinary frames, and the pauses.
func (p *pauses) Split() (ordinary, paused Share) {
	if p.ordinary.Frames+p.paused.Frames == 0 {
		return p.run, Share{}
	}
	return p.ordinary, p.paused.plus(p.run)
}

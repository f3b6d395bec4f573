package check

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/check/trace"
)

// A Unit is what a loop gives its steps' time in.
type Unit string

// The units. With NoUnit, steps are given no time at all.
const (
	Seconds Unit = "s"
	Millis  Unit = "ms"
	Frames  Unit = "frames"
	NoUnit  Unit = "none"
)

// Units lists them.
var Units = []Unit{Seconds, Millis, Frames, NoUnit}

const (
	sixtiethMs = 1000.0 / 60
	// A run holds too few steps that are longer than this.
	longestStepMs = 5000
)

func (u Unit) ms() float64 {
	return map[Unit]float64{Seconds: 1000, Millis: 1, Frames: sixtiethMs}[u]
}

// units turn a loop's numbers into milliseconds.
type units struct {
	Unit Unit
	// StepMs is the length of a step that is given no time. learnt is set if that comes from how often the loop steps.
	StepMs float64
	learnt bool
	// Alpha is set if draw takes a number that may be alpha, and Waiting if that is the waiting time, which draw divides itself.
	Alpha, Waiting bool
	// follows is set if each frame has one step, which is given that frame's time.
	follows bool
}

// readUnits completes what the reader has said, from the turns of a run at 60 Hz.
func readUnits(given *Given, s *trace.Survey, turns []trace.Turn) units {
	u := units{Unit: given.Unit, StepMs: cmp.Or(trace.Within(given.StepMs, longestStepMs), sixtiethMs)}
	u.Alpha, u.Waiting = s.Alpha != trace.None, given.DrawTakes == "waiting"
	u.follows = s.Timed && !s.Paced && s.Growing == trace.None
	switch {
	case !s.Timed:
		u.Unit = NoUnit
	case slices.Contains(Units, u.Unit):
	case s.Growing != trace.None: // Its numbers add up to no likely speed, but the last is about the time that has passed.
		u.Unit = Seconds
		if len(turns) > 0 && turns[len(turns)-1].Last > turns[len(turns)-1].At/30 {
			u.Unit = Millis
		}
	default:
		u.Unit = likelyUnit(turns)
	}
	return u
}

// likelyUnit returns the unit that brings the game nearest to full speed.
func likelyUnit(turns []trace.Turn) Unit {
	var rates []float64
	before := 0.0
	for _, t := range turns {
		if t.Valid() && t.Sum > 0 && t.At > before {
			rates, before = append(rates, t.Sum/(t.At-before)), t.At
		}
	}
	distance := func(u Unit) float64 { return math.Abs(math.Log(trace.Median(rates) * u.ms())) }
	return slices.MinFunc(Units[:3], func(a, b Unit) int { return cmp.Compare(distance(a), distance(b)) })
}

// simulated returns the game time of a turn's steps, and of the last of them.
func (r units) simulated(t *trace.Turn) (all, last float64) {
	const longest = 1e7 // This keeps the sums of a run inside a time.Duration.
	switch {
	case t.Steps == 0:
		return 0, 0
	case r.Unit == NoUnit:
		return t.Steps * r.StepMs, r.StepMs
	case !t.Valid():
		return 0, 0
	}
	all = trace.Within(t.Sum*r.Unit.ms(), longest)
	return all, trace.Within(t.Last*r.Unit.ms(), all)
}

// usualStep returns the middle one of the steps' lengths.
func (r units) usualStep(turns []trace.Turn) float64 {
	var lengths []float64
	for i := range turns {
		if all, last := r.simulated(&turns[i]); all > 0 {
			lengths = append(lengths, max(last, (all-last)/max(turns[i].Steps-1, 1)))
		}
	}
	return cmp.Or(trace.Median(lengths), r.StepMs)
}

func fromMs(ms float64) time.Duration { return time.Duration(math.Round(ms * 1e6)) }

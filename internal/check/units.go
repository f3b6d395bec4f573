package check

import (
	"cmp"
	"math"
	"slices"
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

// Given says what a loop's update and draw take. The sandbox finds out the first
// three, and the reader may set the rest.
type Given struct {
	// Timed is set if update takes a time, and Alpha if draw takes a number that may be alpha.
	Timed, Alpha bool
	// ReadsClock is set if the code looks at the time at all.
	ReadsClock bool
	// Unit is empty, and StepMs 0, unless the reader has chosen.
	Unit   Unit    `json:",omitzero"`
	StepMs float64 `json:",omitzero"`
	// Waiting says that draw takes the waiting time, and divides it by the step itself.
	Waiting bool `json:",omitzero"`
}

// units turn a loop's numbers into milliseconds.
type units struct {
	Given
	// learnt is set if StepMs comes from how often the loop steps.
	learnt bool
}

// read completes what was given, from the turns of a run at 60 Hz.
func read(given Given, turns []Turn) units {
	given.StepMs = cmp.Or(within(given.StepMs, longestStepMs), sixtiethMs)
	if !given.Timed {
		given.Unit = NoUnit
	} else if !slices.Contains(Units, given.Unit) {
		given.Unit = likelyUnit(turns)
	}
	return units{Given: given}
}

// likelyUnit returns the unit that brings the game nearest to full speed.
func likelyUnit(turns []Turn) Unit {
	var sum, from, to float64
	for _, t := range turns[len(turns)/4:] {
		from, to = cmp.Or(from, t.At), t.At
		if t.valid() {
			sum += t.Sum
		}
	}
	distance := func(u Unit) float64 { return math.Abs(math.Log(sum * u.ms() / (to - from))) }
	return slices.MinFunc(Units[:3], func(a, b Unit) int { return cmp.Compare(distance(a), distance(b)) })
}

// simulated returns the game time of a turn's steps, and of the last of them.
func (r units) simulated(t *Turn) (all, last float64) {
	const longest = 1e7 // This keeps the sums of a run inside a time.Duration.
	switch {
	case t.Steps == 0:
		return 0, 0
	case r.Unit == NoUnit:
		return t.Steps * r.StepMs, r.StepMs
	case !t.valid():
		return 0, 0
	}
	all = within(t.Sum*r.Unit.ms(), longest)
	return all, within(t.Last*r.Unit.ms(), all)
}

// usualStep returns the middle one of the steps' lengths.
func (r units) usualStep(turns []Turn) float64 {
	var lengths []float64
	for i := range turns {
		if all, last := r.simulated(&turns[i]); all > 0 {
			lengths = append(lengths, max(last, (all-last)/max(turns[i].Steps-1, 1)))
		}
	}
	return cmp.Or(median(lengths), r.StepMs)
}

func median(numbers []float64) float64 {
	if len(numbers) == 0 {
		return 0
	}
	slices.Sort(numbers)
	return numbers[len(numbers)/2]
}

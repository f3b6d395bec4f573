package trace

import (
	"math"
	"slices"
)

// This file says what the numbers that pass a point stand for, by how they change over uneven frames.

// fewest is the number of visits that it takes to tell.
const fewest = 8

// A Time is a number that holds each frame's time.
type Time struct {
	Point, Slot int
	// Ms is how many milliseconds 1 stands for in it.
	Ms float64
}

// unitsMs has the usual units: seconds, milliseconds and sixtieths of a second.
var unitsMs = []float64{1000, 1, 1000.0 / 60}

// unitOf returns the unit in which an amount a second is real time, give or take a factor, or 0.
func unitOf(perSecond, factor float64) float64 {
	for _, ms := range unitsMs {
		if speed := perSecond * ms / 1000; speed > 1/factor && speed < factor {
			return ms
		}
	}
	return 0
}

// slots returns the numbers of a point that may be a time.
func slots(p *Point) []int {
	switch p.Kind {
	case Call:
		return []int{0, 1, 2}
	case Value, Gap:
		return []int{0}
	}
	return nil
}

// frameTime returns the unit of a number that is each frame's time, or 0. That may be clamped, or smoothed.
func (v Visits) frameTime(of func(*Visit) float64) float64 {
	if len(v) < fewest || v.constant(of) {
		return 0
	}
	if !v.follows(of) {
		// A first frame is often given no time, or all the time since the page opened.
		settled := v[len(v)/4:]
		if !settled.mostly(func(before, after *Visit) bool { return Near(of(before), of(after), 0.5) }) {
			return 0
		}
		return unitOf(settled.PerSecond(of), 1.02)
	}
	var rates []float64
	v.pairs(func(before, after *Visit) { rates = append(rates, 1000*of(after)/(after.At-before.At)) })
	return unitOf(Median(slices.DeleteFunc(rates, math.IsNaN)), 1.07)
}

// counts reports whether a number is a running total of the time, as a timestamp is.
func (v Visits) counts(of func(*Visit) float64) bool {
	if len(v) < fewest || !v.mostly(func(before, after *Visit) bool { return of(after) > of(before) }) {
		return false
	}
	rest := v[len(v)/4:]
	first, last := &rest[0], &rest[len(rest)-1]
	isCounter := v.mostly(func(before, after *Visit) bool { return of(after) == of(before)+1 })
	return !isCounter && unitOf(1000*(of(last)-of(first))/(last.At-first.At), 3) != 0
}

// inStep reports whether one number keeps in proportion to another, which grows.
func inStep(v Visits, of func(*Visit) float64, gaps Visits) bool {
	var ratios Visits
	for i := range v {
		if n, found := slices.BinarySearchFunc(gaps, v[i].At, func(g Visit, at float64) int { return int(math.Ceil(g.At - at)) }); found && gaps[n].At == v[i].At {
			ratios = append(ratios, Visit{At: v[i].At, Sample: Sample{Numbers: [3]float64{of(&v[i]) / gaps[n].Numbers[0]}}})
		}
	}
	return len(ratios) >= fewest && ratios[len(ratios)-1].Numbers[0] != 0 && ratios.constant(Size)
}

// stepTime returns the number that a step function is given its time in, and how sure that is, from 0 to 2.
// A bare loop may give the wrong time. In a real game, many numbers would pass for that.
func (v Visits) stepTime(p *Point, bare bool) (number int, counts bool, sure int) {
	factor := 3.0
	if !bare {
		factor = 1.07
	}
	for _, n := range slots(p) {
		of := slot(n)
		given := v.PerSecond(func(visit *Visit) float64 { return of(visit) * visit.Count })
		// A constant such as a speed can pass for sixtieths of a second, unless that constant is 1.
		unit := unitOf(given, factor)
		plausible := unit != 0 && (unit != unitsMs[2] || !v.constant(of) || of(&v[len(v)-1]) == 1)
		plausible = plausible && (bare || v.constant(of) || p.StepRank > 1)
		switch total := v.counts(of); {
		case !total && (plausible || v.frameTime(of) != 0):
			return n, false, 2
		case total && sure == 0:
			number, counts, sure = n, true, 1
		}
	}
	return number, counts, sure
}

// alphaIn returns the number that is likeliest to be alpha: one that is not a time, a count or a constant.
func (v Visits) alphaIn(p *Point) (number int, found bool) {
	for _, n := range slots(p) {
		of := slot(n)
		isNumber := slices.ContainsFunc(v, func(visit Visit) bool { return !math.IsNaN(of(&visit)) })
		isCounter := v.mostly(func(before, after *Visit) bool { return of(after) == of(before)+1 })
		if !isNumber || isCounter || v.constant(of) || v.counts(of) || v.isEachFrames(of) {
			continue
		}
		if fraction := v.mostly(func(_, after *Visit) bool { return of(after) >= 0 && of(after) <= 1 }); fraction || !found {
			number, found = n, true
		}
	}
	return number, found
}

// zigzags reports whether a number often turns round, as what is left over in an accumulator does.
func (v Visits) zigzags(of func(*Visit) float64) bool {
	turns := 0
	for i := 2; i < len(v); i++ {
		if (of(&v[i])-of(&v[i-1]))*(of(&v[i-1])-of(&v[i-2])) < 0 {
			turns++
		}
	}
	return 10*turns >= len(v)
}

// isEachFrames is stricter than frameTime, as what is left in an accumulator also adds up to about the time that passed.
func (v Visits) isEachFrames(of func(*Visit) float64) bool {
	unit := v.frameTime(of)
	return unit != 0 && v.mostly(func(before, after *Visit) bool { return Near(of(after)*unit, after.At-before.At, 0.25) })
}

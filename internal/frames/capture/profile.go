package capture

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/frames/scan"
)

// Profile sums up a series in its own numbers, whatever their unit.
type Profile struct {
	N           int
	First, last float64
	// lowMedian and median leave out zeros. They differ if a short series has two values in the middle.
	lowMedian, median float64
	falls             int
	// These are the quartiles of the differences, and the median of those that are above zero.
	LowStep, step, highStep, rise float64
}

// Spread estimates from up to a thousand of n items. It returns them sorted.
func Spread(n int, item func(int) float64) []float64 {
	const (
		most = 1001
		// A fixed stride could see only the long frames of a game that has them in a pattern.
		prime = 2654435761
	)
	items := make([]float64, min(max(n, 0), most))
	for i := range items {
		items[i] = item(int(uint64(i) * prime % uint64(n)))
	}
	slices.Sort(items)
	return items
}

func aboveZero(sorted []float64) []float64 {
	for len(sorted) > 1 && sorted[0] <= 0 {
		sorted = sorted[1:]
	}
	return sorted
}

// ProfileOf needs at least one value.
func ProfileOf(values []Value) Profile {
	n := len(values)
	p := Profile{N: n, First: values[0].Float(), last: values[n-1].Float()}
	sorted := aboveZero(Spread(n, func(i int) float64 { return values[i].Float() }))
	p.lowMedian, p.median = sorted[(len(sorted)-1)/2], sorted[len(sorted)/2]
	if n == 1 {
		return p
	}
	steps := Spread(n-1, func(i int) float64 { return values[i+1].Float() - values[i].Float() })
	rises := aboveZero(steps)
	p.LowStep, p.step, p.highStep, p.rise = steps[len(steps)/4], steps[len(steps)/2], steps[len(steps)*3/4], rises[(len(rises)-1)/2]
	for i := 1; i < n && !p.OftenFalls(); i++ {
		if values[i].Float() < values[i-1].Float() {
			p.falls++
		}
	}
	return p
}

// OftenFalls allows for a clock that was started again now and then.
func (p Profile) OftenFalls() bool { return p.falls > p.N/20 }

// IsClock asks for strong evidence, because a ramp or a spiral typed by hand
// rises too: the steps must be as long as frames are, and the values must be
// unlikely frames themselves.
func (p Profile) IsClock(u scan.Unit) bool {
	const fastFrame, slowFrame = 0.5, 100
	ms := u.Ns() / 1e6
	first, middle, step := p.First*ms, p.median*ms, p.step*ms
	likeFrames := p.LowStep*ms >= fastFrame && p.highStep <= 4*p.LowStep && math.Round(step) <= slowFrame
	switch {
	case p.N < 3 || p.OftenFalls():
		return false
	case likeFrames && first >= 1000,
		likeFrames && p.N >= 5 && p.First < 0.5, // from about 0, in whichever unit
		likeFrames && p.N >= 10 && middle > slowFrame:
		return true
	}
	// However uneven the steps, no game slows down fifty times in a row and goes on.
	return p.N >= 50 && step >= fastFrame && middle > 10*step && middle > 4*slowFrame
}

// isRamp reports a rise that is too long and steady to pass without a word.
func (p Profile) isRamp() bool {
	return p.falls == 0 && p.N >= 4 && (p.LowStep > 0 || p.N >= 10 && p.step > 0)
}

func plausibleIn(number float64, u scan.Unit) bool {
	return Plausible(time.Duration(min(number*u.Ns(), 1e18)))
}

// likelyUnit returns the most common unit in which a typical frame is that of a game.
func likelyUnit(typical float64) scan.Unit {
	for _, u := range scan.Units {
		if plausibleIn(typical, u) {
			return u
		}
	}
	return scan.Milliseconds
}

// frameUnit is the likely unit if the numbers are frame times. A single one has no median to go by.
func (p Profile) frameUnit() scan.Unit {
	if plausibleIn(p.median, scan.Milliseconds) || p.N == 1 && p.median > 1 {
		return scan.Milliseconds
	}
	return likelyUnit(p.lowMedian)
}

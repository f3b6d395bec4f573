package capture

import (
	"math"
	"slices"
	"time"
)

// profile sums up a series in its own numbers, whatever their unit.
type profile struct {
	n           int
	first, last float64
	// lowMedian and median leave out zeros. They differ if a short series has two values in the middle.
	lowMedian, median float64
	falls             int
	// These are the quartiles of the differences, and the median of those that are above zero.
	lowStep, step, highStep, rise float64
}

// spread estimates from up to a thousand of n items. It returns them sorted.
func spread(n int, item func(int) float64) []float64 {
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

func profileOf(values []value) profile {
	n := len(values)
	p := profile{n: n, first: values[0].float(), last: values[n-1].float()}
	sorted := aboveZero(spread(n, func(i int) float64 { return values[i].float() }))
	p.lowMedian, p.median = sorted[(len(sorted)-1)/2], sorted[len(sorted)/2]
	if n == 1 {
		return p
	}
	steps := spread(n-1, func(i int) float64 { return values[i+1].float() - values[i].float() })
	rises := aboveZero(steps)
	p.lowStep, p.step, p.highStep, p.rise = steps[len(steps)/4], steps[len(steps)/2], steps[len(steps)*3/4], rises[(len(rises)-1)/2]
	for i := 1; i < n && !p.oftenFalls(); i++ {
		if values[i].float() < values[i-1].float() {
			p.falls++
		}
	}
	return p
}

// oftenFalls allows for a clock that was started again now and then.
func (p profile) oftenFalls() bool { return p.falls > p.n/20 }

// isClock asks for strong evidence, because a ramp or a spiral typed by hand
// rises too: the steps must be as long as frames are, and the values must be
// unlikely frames themselves.
func (p profile) isClock(u unit) bool {
	const fastFrame, slowFrame = 0.5, 100
	ms := u.ns() / 1e6
	first, middle, step := p.first*ms, p.median*ms, p.step*ms
	likeFrames := p.lowStep*ms >= fastFrame && p.highStep <= 4*p.lowStep && math.Round(step) <= slowFrame
	switch {
	case p.n < 3 || p.oftenFalls():
		return false
	case likeFrames && first >= 1000,
		likeFrames && p.n >= 5 && p.first < 0.5, // from about 0, in whichever unit
		likeFrames && p.n >= 10 && middle > slowFrame:
		return true
	}
	// However uneven the steps, no game slows down fifty times in a row and goes on.
	return p.n >= 50 && step >= fastFrame && middle > 10*step && middle > 4*slowFrame
}

// isRamp reports a rise that is too long and steady to pass without a word.
func (p profile) isRamp() bool {
	return p.falls == 0 && p.n >= 4 && (p.lowStep > 0 || p.n >= 10 && p.step > 0)
}

func plausibleIn(number float64, u unit) bool {
	return Plausible(time.Duration(min(number*u.ns(), 1e18)))
}

// likelyUnit returns the most common unit in which a typical frame is that of a game.
func likelyUnit(typical float64) unit {
	for _, u := range units {
		if plausibleIn(typical, u) {
			return u
		}
	}
	return milliseconds
}

// frameUnit is the likely unit if the numbers are frame times. A single one has no median to go by.
func (p profile) frameUnit() unit {
	if plausibleIn(p.median, milliseconds) || p.n == 1 && p.median > 1 {
		return milliseconds
	}
	return likelyUnit(p.lowMedian)
}

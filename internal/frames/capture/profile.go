package capture

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/frames/scan"
)

// Profile sums up a series in its own numbers, whatever their unit.
type Profile struct {
	N           int
	First, last float64
	// lowMedian and median leave out zeros. They differ if a short series has two values in the middle.
	lowMedian, median float64
	low, high         float64 // the quartiles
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
	p.low, p.high = sorted[len(sorted)/4], sorted[len(sorted)*3/4]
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

// Ticks reports numbers that always rise, and mostly by the same.
func (p Profile) Ticks() bool { return p.falls == 0 && p.LowStep > 0 && p.highStep <= 1.5*p.LowStep }

// isRamp reports a rise that is too long and steady to pass without a question.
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

// slowestFPS is 30 with room for noise. Few games aim lower.
const slowestFPS = 28

// readingsOf returns all that the numbers could be, if they are not timestamps. The first is a unit: that
// of the column if it has one, and otherwise the most common in which they are a game's frames.
func (p Profile) readingsOf(col *Column) (all []As) {
	fits := func(u scan.Unit) bool {
		// Someone may type a few very long frames, to see what they do.
		isTyped := u == scan.Milliseconds && p.N < frametime.Few && p.lowMedian >= 1 && (p.N == 1 || p.lowMedian <= 10_000)
		return isTyped || plausibleIn(p.median, u) || plausibleIn(p.lowMedian, u)
	}
	switch {
	case col.HasUnit && fits(col.Unit), !col.HasUnit && p.isPlainlyMs():
		return []As{asOf(col.Unit)}
	case col.HasUnit:
		all = append(all, asOf(col.Unit))
	}
	for _, u := range scan.Units {
		// A rival to the first has to fit most of the numbers, and not only the middle one.
		if fits(u) && (len(all) == 0 || col.HasUnit || plausibleIn(p.low, u) && plausibleIn(p.high, u)) {
			all = append(all, asOf(u))
		}
	}
	if all == nil {
		return []As{Milliseconds}
	}
	if col.Meaning == Unnamed && !col.HasUnit && p.N >= 3 && p.median >= slowestFPS && plausibleIn(1/p.median, scan.Seconds) {
		all = append(all, Rates)
	}
	return all
}

// isPlainlyMs reports numbers that are a game which runs well in ms, and a poor one in any other reading. So
// are those that keep to the refreshes of a 60 Hz display, as no rate does.
func (p Profile) isPlainlyMs() bool {
	const refresh = 1000.0 / 60
	isOnRefresh := func(ms float64) bool { return ms > 1 && math.Abs(math.Remainder(ms, refresh)) < 0.7 }
	return p.median >= 1 && p.median < slowestFPS || p.low < 2.5*refresh && isOnRefresh(p.low) && isOnRefresh(p.high)
}

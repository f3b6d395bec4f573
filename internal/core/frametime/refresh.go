package frametime

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/timestep"
)

const (
	// MostRefreshes is how long a frame can be and still tell one period from another.
	MostRefreshes = 8
	// ShortestPeriod is that of the fastest displays.
	ShortestPeriod = time.Millisecond
)

// commonRates lists the rates that displays and frame limits usually have, in rising order.
var commonRates = [...]int{24, 30, 48, 50, 60, 72, 75, 85, 90, 100, 120, 144, 165, 180, 200, 240, 360, 480}

// A Display is what frames show of the one that they were drawn on.
type Display struct {
	// Refresh is its period if the frames are Locked to it, and otherwise only their usual rate.
	Refresh timestep.Step
	// Loose frames keep to it only over many of them.
	Locked, Loose bool
}

// DisplayOf looks at frames, none of which may be negative.
func DisplayOf(frames []time.Duration) Display {
	if clock := ClockOf(frames); len(frames) >= Few && !clock.Blind {
		if refresh, found := gridOf(frames, clock.Grain); found {
			return Display{Refresh: refresh, Locked: true}
		}
		if refresh, found := paceOf(frames); found {
			return Display{Refresh: refresh, Locked: true, Loose: true}
		}
	}
	usual, _ := usualRate(frames)
	return Display{Refresh: usual}
}

// A fit says how well frames lie on the multiples of a period.
type fit struct {
	period time.Duration
	// share is that of the frames that do, and miss how far off their mean is, as a share too.
	share, miss float64
	// first and second are the lowest multiples that more than a stray frame has, or 0.
	first, second int
}

func fitOf(sample []time.Duration, period, grain time.Duration) fit {
	slack := min(period/8, 1500*time.Microsecond)
	if grain > BrowserGrain {
		grain = 0
	}
	slack = max(slack, grain)
	var counts [MostRefreshes + 1]int
	var short, on, periods int
	var sum time.Duration
	for _, frame := range sample {
		n := Refreshes(frame, period)
		if n > MostRefreshes {
			break
		}
		short++
		if n > 0 && (frame-time.Duration(n)*period).Abs() <= slack {
			counts[n]++
			on, periods, sum = on+1, periods+n, sum+frame
		}
	}
	// With much more slack than that, any frames would fit.
	if on == 0 || 4*slack > period || 5*short < len(sample) {
		return fit{}
	}
	exact := float64(periods) * float64(period)
	f := fit{period: period, share: float64(on) / float64(short), miss: math.Abs(float64(sum)/exact - 1)}
	// A log that cuts off each fraction writes 16.7 as 16.
	if f.miss > 0.015+float64(on)*float64(grain)/2/exact {
		return fit{}
	}
	for n, count := range counts {
		switch {
		case count < 2 || 50*count < on:
		case f.first == 0:
			f.first = n
		case f.second == 0:
			f.second = n
		}
	}
	return f
}

// locks reports whether a fit shows a display. Frames of one length are
// multiples of many periods, so they count only for their own.
func (f fit) locks(isDisplayRate bool) bool {
	switch {
	case f.share < 0.9 || f.first == 0:
		return false
	case f.second == 0:
		return f.first == 1 && isDisplayRate
	}
	return f.first == 1 || (f.first <= 4 && f.second == f.first+1)
}

// beats compares a fit with that of a longer period. Half of a period fits whatever
// that does, so it must explain more. A rate next to it need only be nearer.
func (f fit) beats(longer fit) bool {
	return f.share > longer.share+0.02 || (f.share > longer.share-0.02 && f.first == longer.first && f.miss < longer.miss)
}

// gridOf returns the period whose multiples the frames lie on, if there is one.
func gridOf(frames []time.Duration, grain time.Duration) (refresh timestep.Step, found bool) {
	sample := sampleInto(make([]time.Duration, 0, 32), frames)
	var best fit
	for _, hz := range commonRates {
		if f := fitOf(sample, timestep.Hz(hz).Duration(), grain); f.locks(true) && f.beats(best) {
			best, refresh = f, timestep.Hz(hz)
		}
	}
	if best.period > 0 {
		return refresh, true
	}
	// Noisy timestamps fit no grid closely, though most frames are about one refresh.
	if usual, locked := usualRate(frames); locked {
		return usual, true
	}
	own := shortestCommon(sample)
	return timestep.Every(own), own >= ShortestPeriod && fitOf(sample, own, grain).locks(false)
}

// paceOf returns the period of a common display that stretches of frames add up to,
// if any. A frame that is timed late makes the next one look short by as much, as in a
// trace of a busy machine. The frames of a game that runs free drift off instead.
func paceOf(frames []time.Duration) (_ timestep.Step, found bool) {
	const size = 25
	var whole, kept [len(commonRates)]int
	for stretch := range slices.Chunk(frames[:len(frames)/size*size], size) {
		// The first is left out of the mean, as it may follow a hitch, and so begin between two refreshes.
		longest, mean := slices.Max(stretch), Mean(stretch[1:])
		for i, hz := range commonRates {
			period := time.Second / time.Duration(hz)
			if longest > period*7/4 {
				break
			}
			whole[i]++
			if (mean - period).Abs() <= period/64 {
				kept[i]++
			}
		}
	}
	for i, hz := range commonRates {
		if kept[i] >= max(3, len(frames)/size/4) && 4*kept[i] >= 3*whole[i] {
			return timestep.Hz(hz), true
		}
	}
	return timestep.Step{}, false
}

// shortestCommon returns the mean of the shortest frames that are not strays.
func shortestCommon(sample []time.Duration) time.Duration {
	from := len(sample) / 50
	to, _ := slices.BinarySearch(sample, sample[from]+sample[from]/4+1)
	return Mean(sample[from:to])
}

package pacing

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
)

const (
	// mostRefreshes is how long a frame can be and still tell one period from another.
	mostRefreshes = 8
	// shortestPeriod is that of the fastest displays.
	shortestPeriod = time.Millisecond
)

// sampleOf returns at most a few thousand frames, sorted. It takes them in short
// runs, as an even stride could fall in step with a pattern in the frames.
func sampleOf(frames []time.Duration) []time.Duration {
	const runs, run = 256, 24
	var sample []time.Duration
	if len(frames) <= runs*run {
		sample = slices.Clone(frames)
	} else {
		for i := range runs {
			sample = append(sample, frames[i*(len(frames)/runs):][:run]...)
		}
	}
	slices.Sort(sample)
	return sample
}

// refreshes returns how many periods a frame lasts, to the nearest.
func refreshes(frame, period time.Duration) int { return int((frame + period/2) / period) }

// A fit says how well frames lie on the multiples of a period.
type fit struct {
	period time.Duration
	// share is that of the frames that do, and miss how far off their mean is, as a share too.
	share, miss float64
	// common lists the multiples that more than a stray frame has, in rising order.
	common []int
}

func fitOf(sample []time.Duration, period, grain time.Duration) fit {
	slack := min(period/8, 1500*time.Microsecond)
	if grain > judge.BrowserGrain {
		grain = 0
	}
	slack = max(slack, grain)
	var counts [mostRefreshes + 1]int
	var short, on, periods int
	var sum time.Duration
	for _, frame := range sample {
		n := refreshes(frame, period)
		if n > mostRefreshes {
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
		if count >= 2 && 50*count >= on {
			f.common = append(f.common, n)
		}
	}
	return f
}

// locks reports whether a fit shows a display. Frames of one length are
// multiples of many periods, so they count only for their own.
func (f fit) locks(isDisplayRate bool) bool {
	switch {
	case f.share < 0.9 || f.common == nil:
		return false
	case len(f.common) == 1:
		return f.common[0] == 1 && isDisplayRate
	}
	return f.common[0] == 1 || (f.common[0] <= 4 && f.common[1] == f.common[0]+1)
}

// beats compares a fit with that of a longer period. Half of a period fits whatever
// that does, so it must explain more. A rate next to it need only be nearer.
func (f fit) beats(longer fit) bool {
	return f.share > longer.share+0.02 || (f.share > longer.share-0.02 && f.common[0] == longer.common[0] && f.miss < longer.miss)
}

// refreshOf returns the period whose multiples the frames lie on, or 0.
func refreshOf(frames []time.Duration, grain time.Duration) time.Duration {
	sample := sampleOf(frames)
	var best fit
	for _, hz := range lab.CommonRates {
		f := fitOf(sample, time.Second/time.Duration(hz), grain)
		if f.locks(true) && f.beats(best) {
			best = f
		}
	}
	if best.period > 0 {
		return best.period
	}
	// Noisy timestamps fit no grid closely, though most frames are about one refresh.
	refresh, locked := lab.RefreshOf(frames)
	if locked {
		return refresh.Duration()
	}
	own := shortestCommon(sample)
	if own >= shortestPeriod && fitOf(sample, own, grain).locks(false) {
		return own
	}
	return 0
}

// paceOf returns the period of a common display that stretches of frames add up to,
// or 0. A frame that is timed late makes the next one look short by as much, as in a
// trace of a busy machine. The frames of a game that runs free drift off instead.
func paceOf(frames []time.Duration) time.Duration {
	const size = 25
	for _, hz := range lab.CommonRates {
		period := time.Second / time.Duration(hz)
		var whole, kept int
		for stretch := range slices.Chunk(frames, size) {
			if len(stretch) < size || slices.Max(stretch) > period*7/4 {
				continue
			}
			whole++
			// The first is left out, as it may follow a hitch, and so begin between two refreshes.
			if (mean(stretch[1:]) - period).Abs() <= period/64 {
				kept++
			}
		}
		if kept >= max(3, len(frames)/size/4) && 4*kept >= 3*whole {
			return period
		}
	}
	return 0
}

// shortestCommon returns the mean of the shortest frames that are not strays.
func shortestCommon(sample []time.Duration) time.Duration {
	from := len(sample) / 50
	to, _ := slices.BinarySearch(sample, sample[from]+sample[from]/4+1)
	return mean(sample[from:to])
}

func sumOf(frames []time.Duration) (sum time.Duration) {
	for _, frame := range frames {
		sum += frame
	}
	return sum
}

func mean(frames []time.Duration) time.Duration { return sumOf(frames) / time.Duration(len(frames)) }

// usualOf returns the frame time of the capture's faster stretches, so that it
// is the same whether a slowdown is short or takes most of the capture.
func usualOf(frames []time.Duration, c clock) time.Duration {
	// Twelve frames hold a whole number of most repeating patterns.
	size, trim := 12, 2
	if c.blind { // Only the sum of many frames is known.
		size, trim = 60, 0
	}
	size = min(size, len(frames))
	var levels []time.Duration
	block := make([]time.Duration, size)
	for from := 0; from+size <= len(frames); from += size {
		copy(block, frames[from:])
		slices.Sort(block)
		levels = append(levels, mean(block[trim:size-trim]))
	}
	slices.Sort(levels)
	// Short frames are many, so a moment of them, as in a menu, is judged by its time.
	total := sumOf(levels)
	var passed time.Duration
	for i, level := range levels {
		passed += level
		if 10*(i+1) > len(levels) && passed >= min(total/50, time.Second/time.Duration(size)) {
			return level
		}
	}
	return 0
}

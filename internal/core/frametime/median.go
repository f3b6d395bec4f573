package frametime

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/timestep"
)

// usualRate returns the rate of the frames around the median. locked is set if most last
// about that long, and it is a rate that displays have. With no frames it returns 60 Hz.
func usualRate(frames []time.Duration) (refresh timestep.Step, locked bool) {
	var memory [512]time.Duration
	sample := memory[:min(len(frames), len(memory))]
	for i := range sample {
		sample[i] = frames[int64(i)*int64(len(frames))/int64(len(sample))]
	}
	slices.Sort(sample)
	if len(sample) == 0 || sample[len(sample)/2] == 0 {
		return timestep.Hz(60), false
	}
	// The mean around the median sees through a clock that rounds to 1 ms.
	median, sum, near := sample[len(sample)/2], 0.0, 0
	for _, d := range sample {
		if (d - median).Abs() <= max(median/12, min(time.Millisecond, median/3)) {
			sum += d.Seconds()
			near++
		}
	}
	hz := float64(near) / sum
	for _, rate := range commonRates {
		if math.Abs(hz/float64(rate)-1) < 0.015 {
			return timestep.Hz(rate), 3*near >= 2*len(sample)
		}
	}
	return timestep.Hz(int(min(max(math.Round(hz), 1), 1000))), false
}

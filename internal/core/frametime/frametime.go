// Package frametime finds what frame times show by themselves: their display's
// refresh rate, a coarse clock, and a spiral. A lane's judge and the diagnosis
// of a capture both ask here, so they cannot disagree.
package frametime

import (
	"slices"
	"time"
)

// Few frames are too few to show a pattern.
const Few = 10

// A Span is the frames from one index up to another.
type Span struct{ From, To int }

// Sample returns at most a few thousand frames, sorted. It takes them in short
// runs, as an even stride could fall in step with a pattern in the frames.
func Sample(frames []time.Duration) []time.Duration { return sampleInto(nil, frames) }

// sampleInto lets a running lab, which asks about a few frames twice a second, allocate nothing.
func sampleInto(sample, frames []time.Duration) []time.Duration {
	const runs, run = 256, 24
	if len(frames) <= runs*run {
		sample = append(sample, frames...)
	} else {
		for i := range runs {
			sample = append(sample, frames[i*(len(frames)/runs):][:run]...)
		}
	}
	slices.Sort(sample)
	return sample
}

// Refreshes returns how many periods a frame lasts, to the nearest.
func Refreshes(frame, period time.Duration) int { return int((frame + period/2) / period) }

// Sum adds frames up.
func Sum(frames []time.Duration) (sum time.Duration) {
	for _, frame := range frames {
		sum += frame
	}
	return sum
}

// Mean needs at least one frame.
func Mean(frames []time.Duration) time.Duration { return Sum(frames) / time.Duration(len(frames)) }

// PerSecond returns a frame rate, with a fraction only where it is small.
func PerSecond(frame time.Duration) float64 {
	if frame > 100*time.Millisecond {
		return 1 / frame.Seconds()
	}
	return float64((time.Second + frame/2) / max(frame, 1))
}

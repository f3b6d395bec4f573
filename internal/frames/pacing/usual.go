package pacing

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
)

// usualOf returns the frame time of the capture's faster stretches, so that it
// is the same whether a slowdown is short or takes most of the capture.
func usualOf(frames []time.Duration, c frametime.Clock) time.Duration {
	// Twelve frames hold a whole number of most repeating patterns.
	size, trim := 12, 2
	if c.Blind { // Only the sum of many frames is known.
		size, trim = 60, 0
	}
	size = min(size, len(frames))
	var levels []time.Duration
	block := make([]time.Duration, size)
	for from := 0; from+size <= len(frames); from += size {
		copy(block, frames[from:])
		slices.Sort(block)
		levels = append(levels, frametime.Mean(block[trim:size-trim]))
	}
	slices.Sort(levels)
	// Short frames are many, so a moment of them, as in a menu, is judged by its time.
	total := frametime.Sum(levels)
	var passed time.Duration
	for i, level := range levels {
		passed += level
		if 10*(i+1) > len(levels) && passed >= min(total/50, time.Second/time.Duration(size)) {
			return level
		}
	}
	return 0
}

package capture

import (
	"slices"
	"time"
)

// rise is what numbers that never fall are likely to be, where no header says.
type rise int

const (
	noRise         rise = iota // too few, or too level, to be worth a word
	ramp                       // frames that grow longer
	clock                      // timestamps in the unit that they were read in
	clockInSeconds             // timestamps, if they were seconds and not ms
)

// judgeRise asks for strong evidence of a clock, because a ramp or a spiral
// typed by hand rises too: the steps must be as long as frames are, and the
// values must be unlikely frames themselves.
func judgeRise(values []time.Duration) rise {
	const (
		fastFrame = time.Millisecond / 2
		slowFrame = 100 * time.Millisecond
	)
	n := len(values)
	if n < 3 {
		return noRise
	}
	low, median, high := stepQuartiles(values)
	first, middle := values[0], values[n/2]
	even := low > 0 && high <= 4*low
	likeFrames := even && low >= fastFrame && median <= slowFrame
	switch {
	case likeFrames && first >= time.Second,
		likeFrames && n >= 5 && first == 0,
		likeFrames && n >= 10 && middle > slowFrame,
		// However uneven the steps, no game slows down fifty times in a row and goes on.
		n >= 50 && median >= fastFrame && middle > 10*median && middle > 4*slowFrame:
		return clock
	case even && n >= 5 && first < fastFrame && median <= slowFrame/1000:
		return clockInSeconds
	case n >= 4 && (low > 0 || n >= 10 && median > 0):
		return ramp
	}
	return noRise
}

// stepQuartiles estimates from about a thousand differences, evenly spread.
func stepQuartiles(values []time.Duration) (low, median, high time.Duration) {
	var steps []time.Duration
	// An odd stride sees both the long and the short frames of a game that alternates them.
	for i := 1; i < len(values); i += len(values)/1000 | 1 {
		steps = append(steps, values[i]-values[i-1])
	}
	slices.Sort(steps)
	n := len(steps)
	return steps[n/4], steps[n/2], steps[n*3/4]
}

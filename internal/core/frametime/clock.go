package frametime

import (
	"slices"
	"time"
)

const (
	// BrowserGrain is the coarsest that browsers make their clocks by default.
	BrowserGrain = 2 * time.Millisecond
	// A clock that moves by less than leastGrain is as good as exact.
	leastGrain = time.Millisecond / 2
	// windowsTick is how often GetTickCount and its kind change.
	windowsTick = 15625 * time.Microsecond
)

// Ticks follows frames, one at a time, for the signs of a coarse clock: lengths
// that are all multiples of one grain, and that flicker by that grain.
type Ticks struct {
	// Grain is the largest time that divides every frame so far.
	Grain time.Duration
	// Flickers counts the frames that differ from the one before by a grain, and Jumps those that differ by more.
	Frames, Flickers, Jumps int64

	last time.Duration
}

// Add takes the next frame.
func (t *Ticks) Add(frame time.Duration) {
	if t.fine() {
		return
	}
	for rest := frame; rest != 0; {
		t.Grain, rest = rest, t.Grain%rest
	}
	if Flickers(t.last, frame, t.Grain) {
		t.Flickers++
	} else if frame != t.last {
		t.Jumps++
	}
	t.Frames, t.last = t.Frames+1, frame
}

func ticksOf(frames []time.Duration) *Ticks {
	var t Ticks
	for _, frame := range frames {
		t.Add(frame)
	}
	return &t
}

func (t *Ticks) fine() bool { return t.Grain > 0 && t.Grain < leastGrain }

// Coarse reports whether the frames so far show a coarse clock.
func (t *Ticks) Coarse() bool { return !t.fine() && t.Flickers >= max(3, t.Frames/30) }

// Flickers reports whether a frame differs from the one before by a single tick.
func Flickers(before, frame, grain time.Duration) bool {
	return grain > 0 && Refreshes((frame-before).Abs(), grain) == 1
}

// A Clock is what a whole capture shows of the one that timed it.
type Clock struct {
	// Grain is how far it moves at a time, or 0 if that is too little to matter.
	Grain time.Duration
	// Blind is set if the grain is about a frame long, or longer.
	Blind bool
}

// ClockOf also knows a clock whose ticks were rounded when they were written down.
func ClockOf(frames []time.Duration) Clock {
	sample := sampleInto(make([]time.Duration, 0, 32), frames)
	zeros, _ := slices.BinarySearch(sample, 1)
	if zeros == len(sample) {
		return Clock{}
	}
	tick := shortestCommon(sample[zeros:])
	// No real frame takes no time, and no display has Windows' rate.
	stands := 30*zeros >= len(sample) && tick >= leastGrain
	isWindows := (tick-windowsTick).Abs() < 100*time.Microsecond && sample[len(sample)*98/100] > tick*3/2
	if (stands || isWindows) && onMultiples(sample, tick) {
		return Clock{tick, true}
	}
	sampled := ticksOf(sample)
	grain := sampled.Grain
	switch {
	case sampled.fine():
		return Clock{}
	case grain <= BrowserGrain:
		return Clock{Grain: grain}
	case tick < 2*grain || isRefresh(grain) || !ticksOf(frames).Coarse():
		// Frames of 10 and 20 ms are one and two refreshes, not a clock's ticks.
		return Clock{}
	}
	return Clock{grain, true}
}

func isRefresh(period time.Duration) bool {
	return period%time.Millisecond != 0 && slices.Contains(commonRates[:], int(PerSecond(period)))
}

func onMultiples(sample []time.Duration, tick time.Duration) bool {
	on := 0
	for _, frame := range sample {
		if (frame - time.Duration(Refreshes(frame, tick))*tick).Abs() <= tick/10 {
			on++
		}
	}
	return 10*on >= 9*len(sample)
}

package pacing

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/words"
)

// windowsTick is how often GetTickCount and its kind change.
const windowsTick = 15625 * time.Microsecond

// A clock is what the frames show of the one that timed them.
type clock struct {
	// grain is how far it moves at a time, or 0 if that is too little to matter.
	grain time.Duration
	// blind is set if the grain is about a frame long, or longer.
	blind bool
}

func clockOf(frames []time.Duration) clock {
	sample := sampleOf(frames)
	zeros, _ := slices.BinarySearch(sample, 1)
	if zeros == len(sample) {
		return clock{}
	}
	tick := shortestCommon(sample[zeros:])
	// No real frame takes no time, and no display has Windows' rate.
	stands := 30*zeros >= len(sample) && tick >= time.Millisecond/2
	isWindows := (tick-windowsTick).Abs() < 100*time.Microsecond && sample[len(sample)*98/100] > tick*3/2
	if (stands || isWindows) && onMultiples(sample, tick) {
		return clock{tick, true}
	}
	var grain time.Duration
	for _, frame := range sample {
		for frame != 0 {
			grain, frame = frame, grain%frame
		}
	}
	switch {
	case grain < time.Millisecond/2:
		return clock{}
	case grain <= judge.BrowserGrain:
		return clock{grain: grain}
	case tick < 2*grain || isRefresh(grain) || flickers(frames, grain, func(int) bool { return true }) == nil:
		// Frames of 10 and 20 ms are one and two refreshes, not a clock's ticks.
		return clock{}
	}
	return clock{grain, true}
}

func isRefresh(period time.Duration) bool {
	return period%time.Millisecond != 0 && slices.Contains(lab.CommonRates[:], int(PerSecond(period)))
}

func onMultiples(sample []time.Duration, tick time.Duration) bool {
	on := 0
	for _, frame := range sample {
		if (frame - time.Duration(refreshes(frame, tick))*tick).Abs() <= tick/10 {
			on++
		}
	}
	return 10*on >= 9*len(sample)
}

// flickers returns the frames that differ from the one before by a single tick, unless they are few among those that count.
func flickers(frames []time.Duration, grain time.Duration, counts func(index int) bool) (found []span) {
	counted := 0
	for i := 1; i < len(frames) && grain > 0; i++ {
		if !counts(i) {
			continue
		}
		counted++
		if refreshes((frames[i]-frames[i-1]).Abs(), grain) == 1 {
			found = append(found, span{i, i + 1})
		}
	}
	if len(found) < max(3, counted/30) {
		return nil
	}
	return found
}

func (d *Diagnosis) coarseClock(c clock) {
	found := flickers(d.frames, c.grain, d.free)
	if found == nil {
		return
	}
	f := d.claim(CoarseClock, found)
	f.Text = words.New("pacing.rounded", "grain", c.grain)
	if c.blind {
		f.Severity, f.Text = judge.Poor, words.New("pacing.blind", "grain", c.grain, "frame", d.Usual)
	}
}

package pacing

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
)

// This file finds the patterns in single late frames.

// onTime returns how long a locked frame lasts when it misses no refresh. That
// is more than one period in a game that runs at half the display's rate, say.
func (d *Diagnosis) onTime() time.Duration {
	var counts [frametime.MostRefreshes + 1]int
	for _, frame := range d.frames {
		counts[min(frametime.Refreshes(frame, d.Refresh), frametime.MostRefreshes)]++
	}
	n := 1
	for n < frametime.MostRefreshes && 50*counts[n] < len(d.frames) && time.Duration(n+1)*d.Refresh <= d.Usual+d.Refresh/2 {
		n++
	}
	return time.Duration(n) * d.Refresh
}

// lateLimit returns the length above which a frame stands out.
func (d *Diagnosis) lateLimit() time.Duration {
	if d.onGrid() {
		return d.onTime() + d.Refresh/2
	}
	var free []time.Duration
	for i, frame := range d.frames {
		if d.free(i) {
			free = append(free, frame)
		}
	}
	if free == nil {
		return d.Usual
	}
	sample := frametime.Sample(free)
	median, high := sample[len(sample)/2], sample[len(sample)*3/4]
	return max(median*7/4, median+3*(high-median), high*5/4, median+5*time.Millisecond)
}

// periodicSpikes tries ever higher limits, as smaller hitches between the spikes hide their rhythm.
func (d *Diagnosis) periodicSpikes() {
	for limit := max(d.lateLimit(), frametime.ShortestPeriod); ; limit += limit / 3 {
		spikes := d.runsOver(limit)
		if len(spikes) < 4 {
			return
		}
		every, regular := d.rhythmOf(spikes)
		if !regular {
			continue
		}
		var peaks []time.Duration
		for _, s := range spikes {
			peaks = append(peaks, slices.Max(d.frames[s.From:s.To]))
		}
		slices.Sort(peaks)
		f := d.claim(PeriodicSpikes, spikes)
		f.Severity = finding.Poor
		f.Text = words.New("pacing.every", "every", every, "length", peaks[len(peaks)/2], "usual", d.Usual, "times", len(spikes))
		return
	}
}

// rhythmOf returns the usual time from one spike to the next, and whether nearly all keep to it.
func (d *Diagnosis) rhythmOf(spikes []span) (every time.Duration, regular bool) {
	gaps := make([]time.Duration, len(spikes)-1)
	for i := range gaps {
		gaps[i] = d.length(span{From: spikes[i].From, To: spikes[i+1].From})
	}
	slices.Sort(gaps)
	every = gaps[len(gaps)/2]
	// A timer's work lands in the frame before or after, but a short gap must not fit by chance.
	slack := min(max(every/16, d.Usual*3/2), every/8)
	kept := 0
	for _, gap := range gaps {
		if (gap - every).Abs() <= slack {
			kept++
		}
	}
	return every, 4*kept >= 3*len(gaps) && every >= 4*d.Usual
}

// lateFrames takes those that are left, which keep to no pattern.
func (d *Diagnosis) lateFrames() {
	runs := d.runsOver(d.lateLimit())
	if runs == nil {
		return
	}
	id := Hitches
	if d.Refresh > 0 {
		id = MissedRefreshes
	}
	f := d.claim(id, runs)
	share := float64(f.Frames) / float64(len(d.frames))
	// A rare one is hard to see, unless it is long. So is any at a very high frame rate.
	f.Severity = poorIf(d.worst(f) >= 75*time.Millisecond || (share >= 0.01 && f.Frames > 1 && d.worst(f) > time.Second/80))
	f.Text = words.New("pacing.hitched", "count", f.Frames, "share", share, "usual", d.Usual)
	if d.Refresh > 0 {
		f.Text = words.New("pacing.missed", "count", f.Frames, "share", share, "hz", frametime.PerSecond(d.Refresh))
		// A throttle that reads another clock than the log does leaves no sign but this.
		if share >= 0.2 && !d.mostly(capture.Working, d.framesOf(f)) {
			f.Remedy, d.MayBeLoop = words.Sentences(f.Remedy, words.New("pacing.orThrottle")), true
		}
	}
	f.Text = words.Sentences(f.Text, words.New("pacing.longest", "number", f.WorstFrame, "length", d.worst(f)))
}

// uneven finds frames that differ much from one to the next, by no number of refreshes.
func (d *Diagnosis) uneven() {
	if d.onGrid() {
		return
	}
	var jumps []span
	var free int
	var change time.Duration
	for i := 1; i < len(d.frames); i++ {
		if !d.free(i) || !d.free(i-1) {
			continue
		}
		jump := (d.frames[i] - d.frames[i-1]).Abs()
		free, change = free+1, change+jump
		if jump > max(d.Usual/4, 2*time.Millisecond) {
			jumps = append(jumps, span{From: i, To: i + 1})
		}
	}
	if len(jumps) < max(3, free/4) {
		return
	}
	f := d.claim(Uneven, jumps)
	change /= time.Duration(free)
	f.Severity, f.LoopHelps = poorIf(!d.Display.Loose || change > d.Refresh/3), true
	f.Text = words.New("pacing.jumpy", "change", change)
	if d.Display.Loose {
		f.Text = words.New("pacing.wobbly", "fps", frametime.PerSecond(d.Refresh), "change", change)
		f.Remedy = words.New("pacing.lateClock")
	}
}

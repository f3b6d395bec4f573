package pacing

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// This file finds the stretches of long frames: spirals, slowdowns and pauses.

const (
	// unplayable frames make a slide show.
	unplayable = 100 * time.Millisecond
	// slowest is a frame at 30 fps, with room for noise. Few games aim lower.
	slowest = 36 * time.Millisecond
)

func (d *Diagnosis) longest(spans []span) span {
	return slices.MaxFunc(spans, func(a, b span) int { return cmp.Compare(d.length(a), d.length(b)) })
}

// climb returns the frames that keep growing from an index on. Refreshes make a
// slow spiral repeat a length, so three in a row may be level.
func (d *Diagnosis) climb(from int) span {
	to, top := from+1, from
	for ; to < len(d.frames) && to-top <= 3 && d.frames[to] >= d.frames[to-1]-d.frames[to-1]/30; to++ {
		if d.frames[to] > d.frames[top]+d.frames[top]/50 {
			top = to
		}
	}
	// A spiral begins with the last ordinary frame.
	for from < top && d.frames[from+1] < d.frames[from]+d.frames[from]/8 {
		from++
	}
	return span{from, top + 1}
}

func (d *Diagnosis) isSpiral(s span) bool {
	first, last := float64(max(d.frames[s.from], 1)), float64(d.frames[s.to-1])
	rises, steepest := 0, 0.0
	for i := s.from + 1; i < s.to; i++ {
		ratio := float64(d.frames[i]) / float64(max(d.frames[i-1], 1))
		steepest = max(steepest, ratio)
		if ratio > 1.05 && d.frames[i] > 25*time.Millisecond {
			rises++
		}
	}
	// One hitch after a few noisy frames is not growth.
	grew := (rises >= 4 && last >= 4*first) || (rises == 3 && last >= 25*first)
	return grew && last >= float64(unplayable) && steepest <= math.Sqrt(last/first)
}

func (d *Diagnosis) spirals() {
	var climbs, whole []span
	for i := 0; i < len(d.frames); {
		s := d.climb(i)
		i = s.to
		if !d.isSpiral(s) {
			continue
		}
		// A guard may hold the frames at their length from there on.
		for i < len(d.frames) && d.frames[i] >= d.frames[s.to-1]*3/4 {
			i++
		}
		climbs, whole = append(climbs, s), append(whole, span{s.from + 1, i})
	}
	if climbs == nil {
		return
	}
	f := d.claim(Spiral, whole)
	first, held := climbs[0], whole[0].to-climbs[0].to
	f.Severity, f.LoopHelps = judge.Broken, true
	f.Text = words.Sentences(
		words.New("pacing.grows", "number", first.from+1, "from", d.frames[first.from], "to", d.frames[first.to-1], "frames", first.to-first.from),
		words.New("pacing.held", "frames", held).If(held > judge.LongestRun),
		words.New("pacing.again", "times", len(climbs)).If(len(climbs) > 1),
	)
}

// stretchesOf joins runs of long frames into stretches, in which they are at least the given share.
func (d *Diagnosis) stretchesOf(runs []span, share float64, widestGap int) (stretches []span) {
	for i := 0; i < len(runs); {
		s, gaps := runs[i], 0
		for i++; i < len(runs); i++ {
			gap := runs[i].from - s.to
			if gap > widestGap || float64(gaps+gap) > (1-share)*float64(runs[i].to-s.from) {
				break
			}
			s.to, gaps = runs[i].to, gaps+gap
		}
		// One pause must not make the few frames around it a slowdown.
		if s.to-s.from > judge.LongestRun && d.length(s)-slices.Max(d.frames[s.from:s.to]) >= 750*time.Millisecond {
			stretches = append(stretches, s)
		}
	}
	return stretches
}

// slowStretches returns where nearly every frame is over a limit. On a display, a
// lesser slowdown makes only some frames late, so those count too if they crowd into a small part of the capture.
func (d *Diagnosis) slowStretches(limit time.Duration) []span {
	runs := d.runsOver(limit)
	crowded := d.stretchesOf(runs, 1.0/3, 4)
	if 3*countOf(crowded) < len(d.frames) && 2*countWithin(runs, crowded) > countOf(runs) {
		return crowded
	}
	return d.stretchesOf(runs, 5.0/6, 2)
}

func countOf(spans []span) (frames int) {
	for _, s := range spans {
		frames += s.to - s.from
	}
	return frames
}

// countWithin counts the frames of the runs that lie in some stretches. Both are in order.
func countWithin(runs, stretches []span) (frames int) {
	for _, run := range runs {
		for len(stretches) > 0 && stretches[0].to <= run.from {
			stretches = stretches[1:]
		}
		if len(stretches) > 0 && stretches[0].from <= run.from {
			frames += run.to - run.from
		}
	}
	return frames
}

func (d *Diagnosis) slowdowns() {
	limit := d.Usual * 7 / 5
	always := d.Usual > slowest && (d.Refresh == 0 || d.Usual > d.Refresh*9/8)
	if always {
		limit = slowest
	}
	stretches := d.slowStretches(limit)
	if stretches == nil {
		return
	}
	longest := d.longest(stretches)
	sample := sampleOf(d.frames[longest.from:longest.to])
	frame := mean(sample[len(sample)/4 : len(sample)-len(sample)/4])
	f := d.claim(Slowdown, stretches)
	f.Severity = poorIf(frame > time.Second/55)
	if frame >= unplayable {
		f.Severity = judge.Broken
	}
	f.Text = words.Sentences(
		words.New("pacing.slow", "number", longest.from+1, "length", d.length(longest), "frame", frame, "fps", PerSecond(frame)),
		words.New("pacing.elsewhere", "frame", d.Usual).If(!always),
		words.New("pacing.again", "times", len(stretches)).If(len(stretches) > 1),
	)
}

func (d *Diagnosis) pauses() {
	runs := d.runsOver(max(lane.PauseLength, 2*d.Usual))
	if runs == nil {
		return
	}
	f := d.claim(Pause, runs)
	// One or two are most likely a loading screen or a hidden window.
	f.Severity = poorIf(len(runs) > 2)
	f.Text = words.New("pacing.paused", "count", len(runs), "number", f.WorstFrame, "length", d.worst(f))
}

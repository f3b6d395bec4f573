package pacing

import (
	"cmp"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// This file finds the stretches of long frames: spirals, slowdowns and pauses.

// slowest is a frame at 30 fps, with room for noise. Few games aim lower.
const slowest = 36 * time.Millisecond

func (d *Diagnosis) longest(spans []span) span {
	return slices.MaxFunc(spans, func(a, b span) int { return cmp.Compare(d.length(a), d.length(b)) })
}

func (d *Diagnosis) spirals() {
	climbs := frametime.Spirals(d.frames)
	if climbs == nil {
		return
	}
	var whole []span
	for _, s := range climbs {
		// A guard may hold the frames at their length from there on.
		to := s.To
		for to < len(d.frames) && d.frames[to] >= d.frames[s.To-1]*3/4 {
			to++
		}
		whole = append(whole, span{From: s.From + 1, To: to})
	}
	f := d.claim(Spiral, whole)
	first, held := climbs[0], whole[0].To-climbs[0].To
	f.Severity, f.LoopHelps = finding.Broken, true
	f.Text = words.Sentences(
		words.New("pacing.grows", "number", first.From+1, "from", d.frames[first.From], "to", d.frames[first.To-1], "frames", first.To-first.From),
		words.New("pacing.held", "frames", held).If(held > judge.LongestRun),
		words.New("pacing.again", "times", len(climbs)).If(len(climbs) > 1),
	)
}

// stretchesOf joins runs of long frames into stretches, in which they are at least the given share.
func (d *Diagnosis) stretchesOf(runs []span, share float64, widestGap int) (stretches []span) {
	for i := 0; i < len(runs); {
		s, gaps := runs[i], 0
		for i++; i < len(runs); i++ {
			gap := runs[i].From - s.To
			if gap > widestGap || float64(gaps+gap) > (1-share)*float64(runs[i].To-s.From) {
				break
			}
			s.To, gaps = runs[i].To, gaps+gap
		}
		// One pause must not make the few frames around it a slowdown.
		if s.To-s.From > judge.LongestRun && d.length(s)-slices.Max(d.frames[s.From:s.To]) >= 750*time.Millisecond {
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
		frames += s.To - s.From
	}
	return frames
}

// countWithin counts the frames of the runs that lie in some stretches. Both are in order.
func countWithin(runs, stretches []span) (frames int) {
	for _, run := range runs {
		for len(stretches) > 0 && stretches[0].To <= run.From {
			stretches = stretches[1:]
		}
		if len(stretches) > 0 && stretches[0].From <= run.From {
			frames += run.To - run.From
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
	sample := frametime.Sample(d.frames[longest.From:longest.To])
	frame := frametime.Mean(sample[len(sample)/4 : len(sample)-len(sample)/4])
	f := d.claim(Slowdown, stretches)
	f.Severity = poorIf(frame > time.Second/55)
	if frame >= frametime.Unplayable {
		f.Severity = finding.Broken
	}
	f.Text = words.Sentences(
		words.New("pacing.slow", "number", longest.From+1, "length", d.length(longest), "frame", frame, "fps", frametime.PerSecond(frame)),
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

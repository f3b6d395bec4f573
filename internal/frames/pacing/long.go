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

// spirals takes the frames that grow and never recover, and returns the growth that does.
func (d *Diagnosis) spirals() (passing []span) {
	var climbs, whole []span
	for _, s := range frametime.Spirals(d.frames) {
		// A guard may hold the frames at their length from there on.
		to := s.To
		for to < len(d.frames) && d.frames[to] >= d.frames[s.To-1]*3/4 {
			to++
		}
		switch {
		case !d.free(s.To - 1):
		case to == len(d.frames) || to-s.To > judge.LongestRun:
			climbs, whole = append(climbs, s), append(whole, span{From: s.From + 1, To: to})
		default:
			passing = append(passing, s)
		}
	}
	if climbs == nil {
		return passing
	}
	f := d.claim(Spiral, whole)
	held := whole[0].To - climbs[0].To
	f.Title, f.Severity, f.LoopHelps = likely(f.Title), finding.Broken, true
	f.Text = words.Sentences(
		d.growth(climbs[0]),
		words.New("pacing.held", "frames", held).If(held > judge.LongestRun),
		words.New("pacing.again", "times", len(climbs)).If(len(climbs) > 1),
	)
	return passing
}

func (d *Diagnosis) growth(s span) words.Message {
	return words.New("pacing.grows", "number", s.From+1, "from", d.frames[s.From], "to", d.frames[s.To-1], "frames", s.To-s.From)
}

// mentionGrowth tells the finding that has the longest of some passing growth that it may be more.
func (d *Diagnosis) mentionGrowth(passing []span) {
	if passing == nil {
		return
	}
	if s := d.longest(passing); !d.free(s.To - 1) {
		f := d.claimed[d.marks[s.To-1]-1]
		f.Text, f.Remedy = words.Sentences(f.Text, d.growth(s)), words.Sentences(f.Remedy, words.New("pacing.orSpiral"))
		d.MayBeLoop = d.MayBeLoop || f.IsFault()
	}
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
	// Work that is just over a refresh makes few frames late, so only their mean shows it.
	stretches, typicalOf := d.overloaded(), frametime.Mean
	overloaded := len(stretches) > 0
	if !overloaded {
		stretches, typicalOf = d.slowStretches(limit), middleMean
	}
	if stretches == nil {
		return
	}
	longest := d.longest(stretches)
	frame := typicalOf(d.frames[longest.From:longest.To])
	worstAt, worst := d.slowestMoment(stretches, frame)
	f := d.claim(Slowdown, stretches)
	f.Severity = poorIf(overloaded || max(frame, worst) > time.Second/55)
	if frame >= frametime.Unplayable {
		f.Severity = finding.Broken
	}
	f.Text = words.Sentences(
		words.New("pacing.slow", "number", longest.From+1, "length", d.length(longest), "frame", frame, "fps", frametime.PerSecond(frame)),
		words.New("pacing.slowest", "number", worstAt+1, "fps", frametime.PerSecond(max(worst, 1))).If(worst > frame*6/5),
		words.New("pacing.elsewhere", "frame", d.Usual).If(!always && d.Usual < frame*9/10 && f.Frames < len(d.frames)*9/10),
		words.New("pacing.again", "times", len(stretches)).If(len(stretches) > 1),
	)
	if !overloaded {
		f.Remedy = words.Sentences(words.New("pacing.likelyWork"), f.Remedy)
	}
}

// middleMean leaves out the longest and the shortest quarter.
func middleMean(frames []time.Duration) time.Duration {
	sample := frametime.Sample(frames)
	return frametime.Mean(sample[len(sample)/4 : len(sample)-len(sample)/4])
}

// slowestMoment returns where in some stretches the frames are longest, and how long. A moment is about a quarter of a second.
func (d *Diagnosis) slowestMoment(stretches []span, typical time.Duration) (at int, frame time.Duration) {
	size := max(12, int(time.Second/4/max(typical, frametime.ShortestPeriod)))
	for _, s := range stretches {
		for from := s.From; from < s.To; from += size {
			start := max(min(from, s.To-size), s.From)
			if level := middleMean(d.frames[start:min(start+size, s.To)]); level > frame {
				at, frame = start, level
			}
		}
	}
	return at, frame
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

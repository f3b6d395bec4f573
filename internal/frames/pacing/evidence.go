package pacing

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
)

// This file uses what a trace or Android knows besides the frames' lengths. Only that can prove a cause.

const (
	// shortestRest is longer than any frame limit makes a frame.
	shortestRest = 150 * time.Millisecond
	fewestGaps   = 4
)

// mostly reports whether the game did one thing in nearly all of some frames.
func (d *Diagnosis) mostly(activity capture.Activity, indexes []int) bool {
	count := 0
	for _, i := range indexes {
		if d.known.Activities != nil && d.known.Activities[i] == activity {
			count++
		}
	}
	return count > 0 && 5*count >= 4*len(indexes)
}

// undrawn takes the frames that are long because the game chose to draw nothing: a throttle if it keeps doing so, and otherwise rests.
func (d *Diagnosis) undrawn() {
	var rests, gaps, waits []int
	for i, activity := range d.known.Activities {
		isShort := d.frames[i] < shortestRest
		switch {
		case activity == capture.Waiting && isShort:
			waits = append(waits, i)
		case activity != capture.Skipping && activity != capture.Sleeping:
		case isShort:
			gaps = append(gaps, i)
		default:
			rests = append(rests, i)
		}
	}
	// Chrome sees a sleep only once it has lasted, so most of a timer's look like waits.
	limited := gaps
	if len(gaps) >= fewestGaps && d.mostly(capture.Sleeping, gaps) {
		limited = slices.Concat(gaps, waits)
	}
	isThrottle := d.keepsToALimit(limited)
	if !isThrottle {
		rests = append(rests, gaps...)
	}
	if rests != nil {
		f := d.claim(Rest, asSpans(rests))
		f.Text = words.New("pacing.rested", "count", f.Frames, "number", f.WorstFrame, "length", d.worst(f))
	}
	if isThrottle {
		d.seenThrottle(limited)
	}
}

// keepsToALimit reports gaps that are alike, and many. A game that sleeps may just have had nothing to show, so it takes more of those.
func (d *Diagnosis) keepsToALimit(gaps []int) bool {
	least := len(d.frames) / 5
	if d.mostly(capture.Skipping, gaps) {
		least = len(d.frames) / 100
	}
	if len(gaps) < max(least, fewestGaps) {
		return false
	}
	counts := d.byRefreshes(gaps)
	alike := 0
	for n := 1; n < len(counts); n++ {
		alike = max(alike, counts[n-1]+counts[n])
	}
	return 5*alike >= 4*len(gaps)
}

// byRefreshes counts some frames by how many refreshes they last.
func (d *Diagnosis) byRefreshes(indexes []int) (counts [2 * frametime.MostRefreshes]int) {
	for _, i := range indexes {
		counts[min(frametime.Refreshes(d.frames[i], max(d.known.Refresh, frametime.ShortestPeriod)), len(counts)-1)]++
	}
	return counts
}

func (d *Diagnosis) seenThrottle(gaps []int) {
	var drawing []int
	var total time.Duration
	for i, frame := range d.frames {
		if d.free(i) && frame < shortestRest {
			drawing, total = append(drawing, i), total+frame
		}
	}
	mean, counts := total/time.Duration(len(drawing)), d.byRefreshes(drawing)
	// A limit at half the display's rate is smooth, and may be meant.
	even := 20*slices.Max(counts[2:]) >= 19*len(drawing)
	f := d.claim(Throttle, asSpans(gaps))
	f.Severity, f.LoopHelps = poorIf(!even || mean > slowest), true
	how := words.New("pacing.woke")
	if !d.mostly(capture.Skipping, gaps) {
		f.Title, how = likely(f.Title), words.New("pacing.slept")
	}
	f.Text = words.Sentences(how,
		words.New("pacing.leaves", "fps", frametime.PerSecond(mean), "hz", frametime.PerSecond(d.known.Refresh)),
		words.New("pacing.evenly").If(even), words.New("pacing.unevenly").If(!even),
	)
}

// overloaded returns the stretches in which the game worked all the time, and still fell behind its display.
func (d *Diagnosis) overloaded() []span {
	runs := d.runsOf(func(i int) bool { return d.known.Activities != nil && d.known.Activities[i] == capture.Working })
	return slices.DeleteFunc(d.stretchesOf(runs, 5.0/6, 2), func(s span) bool {
		frames := d.frames[s.From:s.To]
		// One hitch among frames that are only just on time is no overload.
		return frametime.Sum(frames)-slices.Max(frames) < time.Duration(len(frames)-1)*d.known.Refresh*103/100
	})
}

// addCauses says of each fault's frames whether the game was at work in them.
func (d *Diagnosis) addCauses() {
	if d.known.Activities == nil {
		return
	}
	for _, f := range d.claimed {
		own := d.framesOf(f)
		switch {
		case f.ID == Throttle:
		case d.mostly(capture.Working, own):
			f.Text = words.Sentences(f.Text, words.New("pacing.working"))
		case d.mostly(capture.Waiting, own):
			f.Text = words.Sentences(f.Text, words.New("pacing.waiting"))
			d.MayBeLoop = d.MayBeLoop || f.IsFault() && f.Frames >= fewestGaps
		}
	}
}

func (d *Diagnosis) framesOf(f *finding.Finding) (indexes []int) {
	for i := range d.frames {
		if d.Shows(f, i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

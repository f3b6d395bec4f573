package view

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
	"github.com/steplab/steplab/timestep"
)

// These are in CSS pixels.
const (
	blockGap, blockRadius = 0.75, 4
	// Blocks that are narrower than this become one.
	finestBlock = 3
	// The room for a number, for a few words, and for the label of the waiting time.
	numberRoom, wordRoom, waitingRoom, alphaRoom = 29, 52, 100, 170
	// The label of a held picture gives way to any other that is this near its corner.
	heldRoom = 135
)

// A timing draws a lane's frames on one ruler and its steps on another. Both end
// at the present, because real time = simulated + dropped + waiting.
type timing struct {
	strip
	window
	// perMs is the scale. The newest frame ends at framesEnd, and its steps at stepsEnd.
	perMs, framesEnd, stepsEnd float64
	// The rulers are rulerHeight high, and their tops are at these heights.
	framesTop, stepsTop, rulerHeight float64
}

// timingSpan fits a few frames and a few steps, at a size that leaves room for their lengths.
func timingSpan(w window, width float64) float64 {
	cells, step := min(max(width/60, 3), 10), w.stepMs()
	longFrames := min(3.3*w.longest, words.Ms(w.newest.Ledger.Real)+w.pending)
	return roundUp(max(min(cells*max(step, 10), 18*w.typical), 2.5*step, longFrames), spans)
}

func drawTiming(s strip, p *lab.Player, ln *lane.Lane, before *window) {
	w := before.follow(p, present(p, ln, true), s.width, timingSpan).atPress(p)
	t := timing{strip: s, window: w, framesTop: lineHeight, rulerHeight: math.Round((s.height - 2*lineHeight) * 0.31)}
	t.stepsTop = s.height - lineHeight - t.rulerHeight
	// There is room past the present for the step that is being saved up for.
	step := min(ln.Spec.StepMs(), w.span/2)
	t.perMs = (s.width - 1) / (w.span + step)
	t.framesEnd = (w.now() - w.pending) * t.perMs
	// A debt can grow without end. Its block is then cut short, and its label has the truth.
	waiting := min(max(words.Ms(w.newest.Ledger.Waiting), -step), max(w.span/3, step))
	t.stepsEnd = t.framesEnd - waiting*t.perMs

	if w.now() < w.span {
		t.block(stretch{t.framesEnd, s.width}, t.framesTop, InkTrack, 0.45)
		t.block(stretch{t.stepsEnd, s.width}, t.stepsTop, InkTrack, 0.45)
	}
	dropped := t.frames()
	t.present(dropped)
	if namedAt := t.presses(); t.held && namedAt < s.width-heldRoom {
		s.above(s.width, fromRight, InkMuted, say("view.snapshot"))
	}
	s.above(0, fromLeft, InkMuted, say("view.frames"))
	s.below(0, fromLeft, InkMuted, say("view.steps"))
}

func (t *timing) onFrames(l timestep.Ledger) float64 {
	return t.framesEnd - words.Ms(t.newest.Ledger.Real-l.Real)*t.perMs
}

func (t *timing) onSteps(l timestep.Ledger) float64 {
	newest := t.newest.Ledger
	return t.stepsEnd - words.Ms(newest.Simulated+newest.Dropped-l.Simulated-l.Dropped)*t.perMs
}

// frames draws from the newest back. It returns a place where time was dropped,
// clear of the labels at the ends if there is one, or 0.
func (t *timing) frames() (droppedAt float64) {
	for n := t.newest.Number; n >= t.oldest(); n-- {
		f := *t.frame(n)
		// Frames that are too short to see are drawn as one.
		for ; n > t.oldest() && words.Ms(f.Elapsed)*t.perMs < finestBlock; n-- {
			before := t.frame(n - 1)
			f.Elapsed, f.Simulated, f.Dropped, f.Steps = f.Elapsed+before.Elapsed, f.Simulated+before.Simulated, f.Dropped+before.Dropped, f.Steps+before.Steps
		}
		end, paid := t.onFrames(f.Ledger), t.onSteps(f.Ledger)
		if max(end, paid) <= 0 {
			break
		}
		drop := stretch{paid - words.Ms(f.Dropped)*t.perMs, paid}
		steps := stretch{drop.from - words.Ms(f.Simulated)*t.perMs, drop.from}
		t.oneFrame(&f, stretch{end - words.Ms(f.Elapsed)*t.perMs, end}, steps, drop)
		if seen := t.seen(drop); seen.length() > 1 && (droppedAt == 0 || (!t.isClear(droppedAt) && t.isClear(seen.middle()))) {
			droppedAt = seen.middle()
		}
	}
	return droppedAt
}

// isClear reports whether a word fits under the steps there.
func (t *timing) isClear(x float64) bool { return x > 75 && x < t.width-t.waitingRoom()-35 }

func (t *timing) showsAlpha() bool {
	room := 1.6 * alphaRoom
	if t.newest.Dropped > 0 { // That has a label too.
		room *= 2
	}
	return !t.v.Plain && t.lane.Spec.Blend != loop.NoBlend && t.width > room && t.newest.Debt().Abs() < time.Microsecond
}

func (t *timing) waitingRoom() float64 {
	if t.showsAlpha() {
		return alphaRoom
	}
	return waitingRoom
}

func (t *timing) oneFrame(f *lane.Frame, length, steps, drop stretch) {
	// Neighbours differ in shade. Where frames are the more common, it is the steps that are neighbours.
	turn := f.Number
	if t.typical < t.stepMs() {
		turn = f.StepCount
	}
	ink, opacity, textInk := t.v.ink, 1.0, InkCard
	if turn%2 == 0 {
		opacity, textInk = 0.42, InkText
	}
	top, bottom := t.framesTop+t.rulerHeight+1, t.stepsTop-1
	if f.Steps == 0 {
		ink, opacity, textInk = InkMuted, 0.22, InkText
	}
	t.block(length, t.framesTop, ink, opacity)
	// One frame gives the scale. Those that run many steps are the story of a spiral.
	if !t.v.Plain || f.Number == t.newest.Number || f.Steps > 2 {
		t.measure(length, t.framesTop, textInk, words.Ms(f.Elapsed))
	}

	paid := stretch{steps.from, drop.to}
	if paid.length() > 0 {
		t.ribbon(inset(length), inset(paid), top, bottom, ink, 0.07+0.15*opacity)
	}
	t.steps(f, steps, opacity, textInk)
	t.dropped(drop)

	// A frame with no step has no ribbon, and is named over its neighbour's.
	band, y := t.seen(stretch{(length.from + paid.from) / 2, (length.to + paid.to) / 2}), (top+bottom)/2
	switch own := t.seen(length); {
	case t.pressedIn(length): // The press's lines would cross a label.
	case f.Steps == 0 && own.length() >= wordRoom-12:
		t.write(own.middle(), top+7, centred, InkMuted, say("view.noStep"))
	case t.v.Plain && f.Steps <= 2: // A healthy loop has these, and they can be counted at a glance.
	case f.Steps > 1 && band.length() >= wordRoom+10:
		t.write(band.middle(), y, centred, InkText, say("view.stepCount", float64(f.Steps)))
	case f.Steps > 1 && band.length() >= 8*math.Log10(float64(f.Steps))+12:
		t.write(band.middle(), y, centred, InkText, say("view.count", float64(f.Steps)))
	}
}

// steps draws a frame's steps. Those that it has yet to run are faint.
func (t *timing) steps(f *lane.Frame, all stretch, opacity float64, textInk sim.Tone) {
	const faint = 0.16
	run, each := f.Steps, 1000*f.Dt*t.perMs
	if f.Number == t.newest.Number {
		run -= t.unrun
	}
	if each < finestBlock {
		edge := all.from + all.length()*float64(run)/float64(max(f.Steps, 1))
		t.block(stretch{all.from, edge}, t.stepsTop, t.v.ink, opacity)
		t.block(stretch{edge, all.to}, t.stepsTop, t.v.ink, faint)
		return
	}
	for i := int(max(-all.from/each, 0)); i < f.Steps; i++ {
		from := all.from + float64(i)*each
		step := stretch{from, min(from+each, all.to)}
		if i == run {
			opacity, textInk = faint, InkMuted
		}
		t.block(step, t.stepsTop, t.v.ink, opacity)
		if !t.v.Plain || (f.StepCount == t.newest.StepCount && i == f.Steps-1) {
			t.measure(step, t.stepsTop, textInk, step.length()/t.perMs)
		}
	}
}

// dropped draws a thin bar for each step that was not run, so that it does not differ by colour alone.
func (t *timing) dropped(all stretch) {
	y, each := t.stepsTop+t.rulerHeight/2, t.stepMs()*t.perMs
	if each < 2*finestBlock {
		each = all.length()
	}
	for to := all.to; to > max(all.from+0.01, 0); to -= each {
		dash := inset(stretch{max(to-each, all.from), to})
		t.rect(dash.from, y-3, dash.to, y+3, sim.Alert, 1, 3)
	}
}

// present draws the time that is waiting, and the time that the next frame will add to it.
func (t *timing) present(droppedAt float64) {
	now, waiting := t.framesEnd+t.pending*t.perMs, words.Ms(t.newest.Ledger.Waiting)
	saves := !t.lane.Spec.Loop.Uneven && !t.lane.Spec.Loop.IgnoresClock
	if saves { // The share of this that is filled is alpha.
		t.block(stretch{t.stepsEnd, t.stepsEnd + t.stepMs()*t.perMs}, t.stepsTop, InkWaiting, 0.16)
	}
	t.block(stretch{t.framesEnd, now}, t.framesTop, InkWaiting, 0.45)
	t.block(stretch{t.stepsEnd, now}, t.stepsTop, InkWaiting, 0.38)
	t.block(stretch{t.stepsEnd, t.framesEnd}, t.stepsTop, InkWaiting, 1)
	t.rect(now-0.5, t.framesTop-3, now+0.5, t.stepsTop+t.rulerHeight+3, InkText, 0.7, 0)
	if now-t.framesEnd > 80 {
		t.write((t.framesEnd+now)/2, t.framesTop+t.rulerHeight/2, centred, InkText, say("view.next"))
	}
	if !t.held && now > 100 {
		t.above(min(now+12, t.width), fromRight, InkText, say("view.now"))
	}

	switch {
	case droppedAt > 0 && !t.isClear(droppedAt):
		t.below(min(max(droppedAt+25, 110), t.width), fromRight, InkBad, say("view.dropped"))
		return
	case droppedAt > 0:
		t.below(droppedAt, centred, InkBad, say("view.dropped"))
	}
	switch {
	case waiting < -0.005:
		t.below(t.width, fromRight, InkWarn, say("view.ahead", -waiting))
	case t.v.Plain && saves && waiting <= t.stepMs():
		t.below(t.width, fromRight, InkWarn, say("view.rest"))
	case t.showsAlpha():
		t.below(t.width, fromRight, InkWarn, say("view.alpha", waiting, t.newest.ShownAlpha()))
	case saves || waiting > 0.005:
		t.below(t.width, fromRight, InkWarn, say("view.waiting", waiting))
	}
}

// inset leaves a gap between neighbours, or less of one between narrow ones.
func inset(r stretch) stretch {
	gap := min(blockGap, r.length()/6)
	return stretch{r.from + gap, r.to - gap}
}

func (t *timing) block(r stretch, top float64, ink sim.Tone, opacity float64) {
	r = inset(r)
	t.rect(r.from, top, r.to, top+t.rulerHeight, ink, opacity, min(blockRadius, max(r.length(), 0)/4))
}

// measure writes a block's length in it, if there is room.
func (t *timing) measure(r stretch, top float64, ink sim.Tone, ms float64) {
	seen, y := t.seen(r), top+t.rulerHeight/2
	// Equal lengths must give equal labels, whatever the arithmetic left over.
	ms = math.Round(ms*1000) / 1000
	if seen.length() >= wordRoom+6 || (ms >= 999.5 && seen.length() >= numberRoom+8) {
		t.write(seen.middle(), y, centred, ink, say("view.time", ms))
	} else if ms < 999.5 && seen.length() >= numberRoom {
		t.write(seen.middle(), y, centred, ink, say("view.millis", ms))
	}
}

package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/words"
)

// This file finds games that give a player nothing: they stop, show nothing, or miss presses.

// lastStall returns a frame of at least some length, after which a loop that had been stepping never stepped or drew again.
func (r *run) lastStall(ms float64) (stall trace.Frame, found bool) {
	for _, f := range slices.Backward(r.trace.Frames) {
		if slices.ContainsFunc(r.turns, func(t trace.Turn) bool { return t.At > f.At && (t.Timer == 0 || t.Steps > 0) }) {
			break
		}
		if f.Length >= ms && r.steppedIn(f.At-f.Length-trace.RestMs, f.At) {
			return f, true
		}
	}
	return stall, false
}

// exitAt returns the return that the probe's loop left by in a frame, or trace.None.
func (c *Check) exitAt(frame trace.Frame) int {
	for point, visits := range c.runs[probe].trace.InFrames {
		if c.Points[point].Kind == trace.Exit && len(visits) > 0 && visits[len(visits)-1].At == frame.At {
			return point
		}
	}
	return trace.None
}

func (d *diagnosis) stops() {
	r := d.runs[hz60]
	stall, found := d.runs[probe].lastStall(stallsMs[0])
	exit := d.exitAt(stall)
	// A long step can lose a player the game, and then the loop may rightly end.
	gaveUp := d.bare || (exit != trace.None && d.Points[exit].Delta) || !d.runs[probe].steppedIn(stall.At, math.Inf(1))
	if found && gaveUp && !d.runs[probe].Left && !d.runs[probe].Hung {
		on := d.where(func(r *run) bool {
			_, stopped := r.lastStall(2 * sixtiethMs)
			return r.hides || stopped
		})
		f := d.add(Stops, finding.Broken, d.explain(on), keepGoing, words.New("fault.stops"), words.New("fault.stopsWhy", "frame", stall.Length))
		if exit != trace.None {
			d.place(f, exit)
		}
		return
	}
	// A real game ends when the player has lost, but not with an error.
	if n := len(r.turns); n > 0 && !r.Left && !r.Running && r.turns[n-1].At < r.length-trace.RestMs && (d.bare || diedOfError(r)) {
		f := d.add(Stops, finding.Broken, d.explain(devices), noEdit, words.New("fault.stops"), words.New("fault.stopsAfter", "time", r.turns[n-1].At))
		if diedOfError(r) {
			f.Text = words.Sentences(f.Text, words.New("evidence.threw", "error", r.Thrown.Text))
			f.File, f.Line = r.Thrown.File, r.Thrown.Line
		}
	}
}

func diedOfError(r *run) bool {
	frames := r.trace.Frames
	return r.Thrown != nil && len(frames) > 0 && math.Abs(r.Thrown.At-frames[len(frames)-1].At) < 1
}

// neverDraws takes a call of a bare loop's draw for a picture, unless that is real code with a canvas that it leaves blank.
func (d *diagnosis) neverDraws() {
	r, draw := d.runs[varied], d.survey.Draw
	painted := slices.ContainsFunc(r.turns, func(t trace.Turn) bool { return t.Drew > 0 })
	if !painted && (d.runs[hz60].draws == 0 || (r.HasCanvas && draw != trace.None && !d.Points[draw].Hollow)) && !d.runs[hz60].Left {
		d.add(NeverDraws, finding.Broken, devices, noEdit, words.New("fault.neverDraws"), words.New("fault.neverDrawsWhy"))
	}
}

// planTaps adds two runs if the game takes presses inside a step, which a frame may run twice or not at all.
func (c *Check) planTaps() {
	if s := c.survey; s.Paced && !s.ByTimer {
		if answer, found := c.runs[hz30].trace.Answers(c.Points, s.Step); found {
			c.answer, c.queue = answer, append(c.queue, tapped30, tapped144)
		}
	}
}

func (d *diagnosis) presses() {
	if d.runs[tapped144] == nil {
		return
	}
	p := &d.Points[d.answer.Point]
	slow, fast := d.runs[tapped30].trace.Tally(d.answer, p), d.runs[tapped144].trace.Tally(d.answer, p)
	if min(slow.Presses, fast.Presses) < 12 || slow.Answered < 8 {
		return
	}
	lost := fast.Answered/fast.Presses < 0.7*slow.Answered/slow.Presses
	doubled := slow.Answers/slow.Answered > 1.5*max(fast.Answers/max(fast.Answered, 1), 1)
	if !lost && !doubled {
		return
	}
	stepHz := 1000 / d.model.stepMs
	on := d.where(func(r *run) bool {
		return (lost && r.hz() > 1.1*stepHz) || (doubled && (r.hz() < stepHz/1.1 || r.jitterMs() > 0))
	})
	d.place(d.add(InputLost, finding.Broken, on, keepPress, words.New("fault.presses"),
		words.New("fault.pressesLost", "presses", fast.Presses, "answers", fast.Answered, "where", hz144.where).If(lost),
		words.New("fault.pressesDoubled", "presses", slow.Presses, "answers", slow.Answers, "where", hz30.where).If(doubled),
		words.New("fault.pressesWhy")), d.answer.Point)
}

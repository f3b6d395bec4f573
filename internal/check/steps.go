package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// This file finds faults in the time that steps are given.

// firstFrame finds a clock that starts in the wrong place.
func (d *diagnosis) firstFrame() {
	// The fastest display gives a loop with a cap the most frames to make it up in.
	r := d.runs[hz240]
	first := slices.IndexFunc(r.turns, func(t trace.Turn) bool { return t.Steps > 0 || d.bare })
	if first < 0 || d.badFirstTime(r.turns[first:min(len(r.turns), first+4)]) {
		return
	}
	start, second := r.turns[first].At, words.Ms(warmUp)
	ahead := r.gameTime(d.read, start, start+second) - r.gameTime(d.read, start+7*second, start+8*second)
	if !d.bare {
		ahead = r.gameTime(d.read, start, start+second) - second*max(r.speed, d.pace)
	}
	if scale := d.alphaPerStepOwed(); scale != 0 { // A loop that cannot make it up shows it in its first alpha.
		ahead = max(ahead, r.turns[0].Alpha*d.model.alphaScale/scale*d.model.stepMs)
	}
	if ahead < max(40, 2.5*d.model.stepMs) {
		return
	}
	severity := finding.Poor
	// A game that opens on its menu has nothing to move yet.
	if ahead < 2*words.Ms(lane.PauseLength) || (!d.bare && d.jump(d.runs[hz60], 0).ID == "") {
		severity = finding.Note
	}
	d.add(FirstFrame, severity, devices, startClock, words.New("fault.first"), words.New("fault.firstWhy", "ahead", math.Round(ahead/10)*10))
}

// badFirstTime finds a first step whose time is no number, or less than zero.
func (d *diagnosis) badFirstTime(turns []trace.Turn) bool {
	i := slices.IndexFunc(turns, func(t trace.Turn) bool { return !t.Valid() })
	if i < 0 || d.read.Unit == NoUnit {
		return false
	}
	given := turns[i].Sum
	switch ms := given * d.read.Unit.ms(); {
	case ms > -2*sixtiethMs && ms < 0:
		d.add(FirstFrame, finding.Note, devices, noEdit, words.New("fault.first"), words.New("fault.firstEarly", "time", -ms))
	case d.bare || trace.Finite(given) || d.runs[hz240].Spoilt != trace.None: // A real game may look at its time before it uses it.
		d.add(FirstFrame, finding.Broken, devices, startClock, words.New("fault.first"), words.New("fault.firstInvalid", "dt", numberText(given)))
	}
	return true
}

// jump says how far a line moved the game in the first frame from a time, if that was many times more than usual.
func (d *diagnosis) jump(r *run, at float64) words.Message {
	for _, point := range d.lines.byTime {
		v := r.trace.InFrames[point].Moving()
		i := slices.IndexFunc(v, func(visit trace.Visit) bool { return visit.At >= at })
		if i >= 0 && v[i].At < at+3*sixtiethMs && trace.Each(&v[i]) > 25*usual(v, trace.Each) {
			return words.New("fault.jump", "name", d.Points[point].Name, "amount", amount(&d.Points[point], trace.Each(&v[i])))
		}
	}
	return words.Message{}
}

// unevenSteps finds steps that follow their frames. In a real game the lines themselves
// are judged, so that is only a note, unless one step can be seconds long.
func (d *diagnosis) unevenSteps() {
	m, hidden := d.model, d.runs[hiddenTab]
	if m.even || d.leadsAlone() || (!d.bare && len(d.lines.byTime) == 0) {
		return
	}
	varies := words.New("fault.dependentWhy", "shortest", d.runs[hz240].shortestStep, "longest", d.runs[hz30].longestStep)
	long := words.New("fault.oneLongStep", "step", hidden.longest).If(m.kind.StepIsFrame && hidden.longest > 500)
	jump := d.jump(hidden, words.Ms(shownFor+lab.HiddenTab))
	// The game may have been between two lives just then.
	for _, f := range d.runs[probe].trace.Frames {
		if jump.ID == "" && f.Length > 500 {
			jump = d.jump(d.runs[probe], f.At)
		}
	}
	switch {
	case d.bare:
		d.add(judge.DeviceDependent, finding.Poor, devices, fixStep, words.New("fault.dependent"), varies, long, words.New("fault.dependentFine"))
	case long.ID != "" && jump.ID != "" && d.survey.Loop != trace.None:
		d.add(judge.DeviceDependent, finding.Poor, []*device{hiddenTab}, clampTime, words.New("fault.unclamped"), long, jump)
	default:
		varies = words.New("fault.variesWhy", "shortest", 1000/d.runs[hz144].fps, "longest", 1000/d.runs[hz30].fps)
		d.add(judge.DeviceDependent, finding.Note, devices, noEdit, words.New("fault.varies"), varies, long)
	}
}

package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// This file finds faults in the time that steps are given.

// firstFrame finds a clock that starts in the wrong place.
func (d *diagnosis) firstFrame() {
	// The fastest display gives a loop with a cap the most frames to make it up in.
	r := d.runs[hz240]
	if len(r.turns) == 0 {
		return
	}
	if i := slices.IndexFunc(r.turns[:min(len(r.turns), 4)], func(t Turn) bool { return !t.valid() }); i >= 0 && d.read.Unit != NoUnit {
		d.add(FirstFrame, finding.Broken, devices, fixStart, words.New("fault.first"), words.New("fault.firstInvalid", "dt", numberText(r.turns[i].Sum)))
		return
	}
	start, second := r.turns[0].At, words.Ms(warmUp)
	ahead := r.gameTime(d.read, start, start+second) - r.gameTime(d.read, start+7*second, start+8*second)
	if scale := d.alphaPerStepOwed(); scale != 0 { // A loop that cannot make it up shows it in its first alpha.
		ahead = max(ahead, r.turns[0].Alpha*d.model.alphaScale/scale*d.model.stepMs)
	}
	if ahead < max(40, 2.5*d.model.stepMs) {
		return
	}
	severity := finding.Poor
	if ahead < 2*words.Ms(lane.PauseLength) {
		severity = finding.Note
	}
	d.add(FirstFrame, severity, devices, fixStart, words.New("fault.first"), words.New("fault.firstWhy", "ahead", math.Round(ahead/10)*10))
}

func (d *diagnosis) unevenSteps() {
	m := d.model
	if m.even {
		return
	}
	longest := d.runs[hiddenTab].longest
	d.add(judge.DeviceDependent, finding.Poor, devices, fixAccumulator, words.New("fault.dependent"),
		words.New("fault.dependentWhy", "shortest", d.runs[hz240].shortestStep, "longest", d.runs[hz30].longestStep),
		words.New("fault.oneLongStep", "step", longest).If(m.kind.StepIsFrame && longest > 500), words.New("fault.dependentFine"))
}

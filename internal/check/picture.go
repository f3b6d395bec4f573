package check

import (
	"math"
	"slices"
	"strconv"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/words"
)

// picture judges what is drawn. Whether motion is smooth is for the judge of every lane to say.
func (d *diagnosis) picture() {
	m := &d.model
	wrongRange := d.alphaRange()
	m.trueAlpha = m.alphaScale != 0 && wrongRange.ID == ""
	d.judgeAll()
	// Where time goes wrong, so does the picture, and that has been said.
	jerky := d.where(func(r *run) bool {
		return !r.overloaded && !d.explained[r.device] && r.draws > 0 && slices.ContainsFunc(r.judged.Findings, isStutter)
	})
	switch {
	case wrongRange.ID != "":
		d.badAlpha(d.where(func(r *run) bool { return r.exact && r.hz() > 60 || slices.Contains(jerky, r.device) }), wrongRange)
	case !m.even || m.zeroes || d.pace != 1 || d.has(TimerDriven, OneStepAtMost) && m.alphaScale != 0:
	case m.alphaScale != 0:
		d.badAlpha(jerky, words.New("fault.alphaOther"))
	default:
		d.add(judge.RepeatedPoses, finding.Poor, jerky, fixAlpha, words.New("fault.stutter"), words.New("fault.stutterWhy"),
			words.New("fault.stutterGrid").If(m.stepMs >= 80))
	}
}

func isStutter(f *finding.Finding) bool {
	return f.IsFault() && slices.Contains([]finding.ID{judge.RepeatedPoses, judge.Beat, judge.Stutter, judge.CoarseClock}, f.ID)
}

func (d *diagnosis) badAlpha(on []*device, why words.Message) {
	d.add(BadAlpha, finding.Poor, on, fixAlpha, words.New("fault.alpha"), words.New("fault.alphaSeen"), why, words.New("fault.alphaElse"))
}

// alphaRange says what is wrong with the size of alpha, if anything is.
func (d *diagnosis) alphaRange() words.Message {
	scale := d.model.alphaScale
	// These displays leave no loop in debt for long.
	fast := d.runs[hz240].alphas()
	fast = fast[len(fast)/2:]
	most := scale * max(highest(fast), highest(d.runs[hz144].alphas()), highest(d.runs[hz75].alphas()))
	switch perStep := d.alphaPerStepOwed(); {
	case scale == 0 || len(fast) == 0:
	case !finite(most):
		return words.New("fault.alphaInvalid", "alpha", numberText(most))
	case most < 0.2 && slices.Min(fast)*scale > -0.2:
		return words.New("fault.alphaSmall", "most", numberText(most))
	case highest(fast)*scale > 2.01 && (!d.model.keep || !d.explained[hz240]):
		return words.New("fault.alphaLarge", "most", numberText(highest(fast)*scale))
	case perStep != 0 && math.Abs(perStep-1) > 0.5:
		return words.New("fault.alphaOther")
	}
	return words.Message{}
}

// numberText writes a number that the code gave as JavaScript would, but short.
func numberText(n float64) string {
	if !finite(n) {
		return map[bool]string{true: "Infinity", false: "NaN"}[n > 0 || n < 0]
	}
	short, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 2, 64), 64)
	return strconv.FormatFloat(short, 'f', -1, 64)
}

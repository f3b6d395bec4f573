package check

import (
	"math"
	"slices"
	"strconv"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/words"
)

// picture judges what is drawn. Whether motion is smooth is for the judge of every lane to say.
func (d *diagnosis) picture() {
	m := &d.model
	if d.has(NeverDraws) {
		return
	}
	if !d.bare {
		d.ownPicture()
		return
	}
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
		d.add(judge.RepeatedPoses, finding.Poor, jerky, giveAlpha, words.New("fault.stutter"), words.New("fault.stutterWhy"),
			words.New("fault.stutterGrid").If(m.stepMs >= 80))
	}
}

// ownPicture judges a game that has a fixed step by where it really draws things.
func (d *diagnosis) ownPicture() {
	if !d.survey.Paced || !d.model.even || d.model.stepMs >= gridMs || d.has(Throttle, RemainderLost) {
		return
	}
	jerky := func(r *run) bool {
		follows, _, measured := r.trace.Smoothness()
		return measured && follows < 0.3
	}
	_, repeats, _ := d.runs[hz144].trace.Smoothness()
	switch wrongRange := d.alphaRange(); {
	case !jerky(d.runs[hz144]):
	case wrongRange.ID != "":
		d.badAlpha(d.where(jerky), wrongRange)
	default:
		f := d.add(judge.RepeatedPoses, finding.Poor, d.where(jerky), giveAlpha, words.New("fault.stutter"),
			words.New("fault.repeats", "share", repeats, "where", hz144.where).If(repeats > 0.1), words.New("fault.stutterWhy"), words.New("fault.stutterHow"))
		if d.survey.Alpha != trace.None {
			f.Edit = noEdit // It is given alpha already. Using it takes the state before each step, which no small change can add.
		}
	}
}

func isStutter(f *finding.Finding) bool {
	return f.IsFault() && slices.Contains([]finding.ID{judge.RepeatedPoses, judge.Beat, judge.Stutter, judge.CoarseClock}, f.ID)
}

func (d *diagnosis) badAlpha(on []*device, why words.Message) {
	d.add(BadAlpha, finding.Poor, on, giveAlpha, words.New("fault.alpha"), words.New("fault.alphaSeen"), why, words.New("fault.alphaElse").If(d.bare))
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
	case !trace.Finite(most):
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
	if !trace.Finite(n) {
		return map[bool]string{true: "Infinity", false: "NaN"}[n > 0 || n < 0]
	}
	short, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 2, 64), 64)
	return strconv.FormatFloat(short, 'f', -1, 64)
}

package check

import (
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// unplayableMs is the length of frame from which a guard has not saved the game.
const unplayableMs = 2000

// tightGuard finds a guard that drops time from frames that are only a little late.
func (d *diagnosis) tightGuard() {
	m := d.model
	tight := d.blame(func(r *run) bool { return d.slow(r) && !d.losesInShortFrames(r) })
	d.add(judge.TimeLost, d.howBad(tight), tight, clampTime, words.New("fault.tight"), d.seen(tight), words.New("fault.tightWhy", "most", m.most))
}

// guard judges what the loop does with long frames.
func (d *diagnosis) guard() {
	m, slow, hidden := d.model, d.runs[slowSteps], d.runs[hiddenTab]
	if m.kind.IgnoresClock {
		return
	}
	frame := slow.burst * words.Ms(d.lag(slowSteps))
	jumps := hidden.Hung || hidden.longest > words.Ms(lab.HiddenTab)*0.4
	switch {
	case m.kind.StepIsFrame:
	case slow.Hung:
		on := d.where(func(r *run) bool { return r.Hung || (r.hides && jumps) })
		d.add(judge.Spiralling, finding.Broken, on, clampTime, words.New("fault.spiral"), words.New("fault.spiralWhy", "steps", slow.burst),
			words.New("fault.spiralHidden", "steps", hidden.burst).If(jumps))
	case slow.burst > 1 && frame > unplayableMs:
		d.add(judge.LongFrames, finding.Poor, []*device{slowSteps}, clampTime, words.New("fault.loose"),
			words.New("fault.looseWhy", "steps", slow.burst, "frame", frame))
	case slow.burst > 1 && slow.measured && !m.keep && !d.has(judge.TimeLost):
		d.add(judge.TimeLost, finding.Note, []*device{slowSteps}, noEdit, words.New("fault.guarded"),
			words.New("fault.guardedWhy", "steps", slow.burst, "speed", d.shownSpeed(slow)))
	}
}

// debt finds a cap that keeps more time than the loop can soon make up.
func (d *diagnosis) debt() {
	m := d.model
	if !m.keep || m.cap == 1 {
		return
	}
	const most = lane.PauseLength + lane.PauseLength/5
	on := d.where(func(r *run) bool {
		if r.hides {
			return r.speed > d.pace*(1+words.Ms(most)/r.length+d.slack()-slack)
		}
		return r.overloaded && (m.owed > words.Ms(most) || highest(r.alphas())*m.alphaScale > 2)
	})
	// Making up a short debt is no fault.
	d.explained[hiddenTab] = d.explained[hiddenTab] || d.runs[hiddenTab].speed > d.pace
	d.add(judge.Debt, finding.Poor, d.explain(on), dropDebt, words.New("fault.debt"), words.New("fault.debtWhy", "cap", m.cap),
		words.New("fault.oneStepAlpha").If(m.alphaScale != 0))
}

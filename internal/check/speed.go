package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/words"
)

// This file finds the reasons why a game runs at the wrong speed. Those that
// return true have found a loop that does not measure time for its steps.

func (d *diagnosis) neverSteps() bool {
	r := d.runs[hz60]
	if slices.ContainsFunc(devices, func(on *device) bool { return on.exact && d.runs[on].speed > 0 }) {
		return false
	}
	why, fix := words.New("fault.neverFilled"), fixFill
	switch alphas := r.alphas(); {
	case r.steps+r.draws == 0:
		why = words.Sentences(why, words.New("fault.waitsForFlag"))
	case r.steps > 0 && r.turns[len(r.turns)-1].Steps > 0:
		why, fix = words.New("fault.noTime"), fixStart
	case d.read.Alpha && len(alphas) > 0 && (!finite(alphas[0]) || alphas[0] < -1):
		why, fix = words.New("fault.spoilt", "alpha", numberText(alphas[0])), fixStart
	}
	d.add(NeverSteps, finding.Broken, devices, fix, words.New("fault.neverSteps"), words.New("fault.still"), why)
	return true
}

func (d *diagnosis) staysPaused() {
	r := d.runs[hiddenTab]
	if !r.hung && d.model.stepMs < words.Ms(warmUp) && r.gameTime(d.read, words.Ms(shownFor+lab.HiddenTab+warmUp), math.Inf(1)) == 0 {
		d.add(StaysPaused, finding.Note, d.explain([]*device{hiddenTab}), "", words.New("fault.staysPaused"), words.New("fault.staysPausedWhy"))
	}
}

func (d *diagnosis) startedTwice() {
	on := d.where(func(r *run) bool { return r.repeats > r.draws/10 })
	d.add(StartedTwice, d.howBad(on), on, fixTwice, words.New("fault.twice"), words.New("fault.twiceWhy"))
}

func (d *diagnosis) timerDriven() bool {
	r := d.runs[hz144]
	blind := d.model.even && d.model.cap == 1 && r.byTimer > r.steps/2
	if !blind && r.drawsByTimer <= r.draws/2 {
		return false
	}
	severity, speed := finding.Poor, words.Message{}
	// With no time given, a speed that is far off says more about the step that was assumed.
	if off := math.Abs(r.speed - 1); blind && (d.read.Unit != NoUnit || off < 0.1) {
		d.pace = 1
		severity = d.howBad([]*device{hz144})
		speed = words.New("fault.timerSpeed", "interval", d.model.stepMs/r.speed, "step", d.model.stepMs, "speed", r.speed).If(off > slack)
	}
	fix := fixFrames
	if blind {
		d.explain(devices)
		fix = fixAccumulator
	}
	d.add(TimerDriven, severity, devices, fix, words.New("fault.timer"), speed, words.New("fault.timerLate").If(blind && d.runs[uneven].speed < 0.998*r.speed), words.New("fault.timerWhy"))
	return blind
}

func (d *diagnosis) frameTied() bool {
	if speed := d.runs[hz120].speed; d.runs[hz240].speed < 1.8*speed || d.runs[hz144].speed < 1.1*speed {
		return false
	}
	on := d.blame(d.off)
	d.add(judge.FrameTied, finding.Broken, on, fixAccumulator, words.New("fault.frameTied"), d.seen(on),
		words.New("fault.frameTiedWhy"), words.New("fault.unusedClock").If(d.read.ReadsClock && d.read.Unit == NoUnit))
	d.explain(devices)
	return true
}

// throttle finds a loop that lets refreshes go by. It is blind if its speed goes down with its frames.
func (d *diagnosis) throttle() (blind bool) {
	fast := d.runs[hz240]
	wanted := max(fast.fps, d.runs[hz144].fps, d.runs[hz120].fps)
	drawsSteps := d.model.even && d.model.cap == 1 && fast.fps < 1.2*1000*fast.speed/d.model.stepMs
	blind = drawsSteps && len(d.where(func(r *run) bool { return d.losesInShortFrames(r) || (r.exact && d.off(r) && !d.slow(r)) })) > 0
	if fast.drawsByTimer > fast.draws/2 || fast.fps > 0.8*240 || (fast.draws == 0 && !blind) {
		return false
	}
	lacking := func(r *run) bool { return !r.overloaded && r != d.runs[uneven] && r.fps < 0.93*min(wanted, r.hz()) }
	on := d.where(lacking)
	if blind {
		on = d.blame(func(r *run) bool { return lacking(r) || d.off(r) })
	}
	if len(on) == 0 {
		d.add(Throttle, finding.Note, d.where(func(r *run) bool { return r.exact && r.fps < 0.93*r.hz() }), "",
			words.New("fault.limit"), words.New("fault.limitWhy", "fps", d.runs[hz144].fps))
		return false
	}
	severity, fix, speed := finding.Poor, fixThrottle, words.Message{}
	if blind {
		severity, fix, speed = d.howBad(on), fixAccumulator, d.seen(on)
	}
	frames := words.New("fault.throttleFrames", "slow", d.runs[hz60].fps, "fast", d.runs[hz144].fps).If(fast.draws > 0 && wanted > 20)
	d.add(Throttle, severity, on, fix, words.New("fault.throttle"), speed, frames, words.New("fault.throttleWhy"))
	return blind
}

// losesInShortFrames reports whether time goes missing in frames too short for any guard to matter.
func (d *diagnosis) losesInShortFrames(r *run) bool {
	longest := 1000/r.hz() + r.jitterMs()
	return d.slow(r) && (d.model.most == 0 || longest < d.model.most/d.pace-0.01)
}

func (d *diagnosis) slow(r *run) bool { return d.off(r) && r.speed < d.pace }

func (d *diagnosis) remainderLost() bool {
	if !d.model.even || d.model.keep || len(d.where(d.losesInShortFrames)) == 0 {
		return false
	}
	d.model.zeroes = true
	on := d.blame(d.slow)
	d.add(RemainderLost, d.howBad(on), on, fixRemainder, words.New("fault.remainder"), d.seen(on), words.New("fault.remainderWhy"))
	return true
}

// alphaPerStepOwed returns how much alpha rises for each step that a slow display leaves owing, or 0 if it shows no debt.
func (d *diagnosis) alphaPerStepOwed() float64 {
	const few = 8
	r, m := d.runs[hz30], d.model
	alphas := r.alphas()
	owed := (d.pace - r.speed) * words.Ms(runLength-warmUp) / m.stepMs
	if m.alphaScale == 0 || len(alphas) < 8*few || owed < few {
		return 0
	}
	if rise := alphas[len(alphas)-1] - alphas[0]; rise > 3*(slices.Max(alphas[:few])-slices.Min(alphas[:few])) {
		return rise * m.alphaScale / owed
	}
	return 0
}

func (d *diagnosis) oneStepAtMost() {
	m := &d.model
	if !m.even || m.cap != 1 {
		return
	}
	m.keep = m.keep || d.alphaPerStepOwed() != 0
	owes := func(r *run) bool { return m.keep && (r.hides || r.overloaded || r.speed < d.pace-slack) }
	on := d.blame(func(r *run) bool { return d.off(r) || owes(r) })
	slow := slices.DeleteFunc(slices.Clone(on), func(on *device) bool { return on.overloaded || d.runs[on].speed > d.pace-slack })
	d.add(OneStepAtMost, d.howBad(slow), on, fixWhile, words.New("fault.oneStep"), d.seen(slow), words.New("fault.oneStepWhy"),
		words.New("fault.oneStepOwes").If(m.keep), words.New("fault.oneStepAlpha").If(m.keep && m.alphaScale != 0))
}

// wrongSpeed is for what no other finding explains.
func (d *diagnosis) wrongSpeed() {
	if on := d.explain(d.where(d.off)); len(on) > 0 {
		d.add(WrongSpeed, d.howBad(on), on, fixAccumulator, words.New("fault.wrongSpeed"), d.seen(on), words.New("fault.wrongSpeedWhy"))
	}
	switch step := d.runs[hz240].stepPeriod(); {
	case d.pace == 1 || d.has(StartedTwice):
	case d.read.Unit == Frames && math.Abs(d.pace-1) < 0.1: // Some call 16 ms a frame, and some 17.
	case d.read.Unit == NoUnit:
		d.add(WrongSpeed, finding.Note, devices, "", words.New("fault.otherStep"),
			words.New("fault.otherStepWhy", "rate", 1000/step, "assumed", d.model.stepMs, "step", step)).StepMs = step
	default:
		severity := finding.Poor
		if math.Abs(d.pace-1) > 0.1 {
			severity = finding.Broken
		}
		d.add(WrongSpeed, severity, devices, fixRemainder, words.New("fault.wrongSpeed"), words.New("fault.wrongPace", "speed", d.pace))
	}
}

package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/words"
)

// This file finds the reasons why a game runs at the wrong speed. Those that
// return true have found a loop that does not measure time for its steps.

func (d *diagnosis) neverSteps() bool {
	r := d.runs[hz60]
	if d.moved() {
		return false
	}
	why, fix := words.New("fault.neverFilled"), fillBank
	switch alphas := r.alphas(); {
	case r.steps+r.draws == 0:
		why = words.Sentences(why, words.New("fault.waitsForFlag"))
	case r.steps > 0 && r.turns[len(r.turns)-1].Steps > 0:
		why, fix = words.New("fault.noTime"), startClock
	case d.read.Alpha && len(alphas) > 0 && (!trace.Finite(alphas[0]) || alphas[0] < -1):
		why, fix = words.New("fault.spoilt", "alpha", numberText(alphas[0])), startClock
	}
	d.add(NeverSteps, finding.Broken, devices, fix, words.New("fault.neverSteps"), words.New("fault.still"), why)
	return true
}

// growing finds a frame's time that is counted from the start, as the time before is never set again.
func (d *diagnosis) growing() bool {
	point := d.survey.Growing
	if point == trace.None || d.runs[hz60].speed < 3 {
		return false
	}
	for _, device := range devices { // Its speed has no steady value, so this is that of the whole run.
		r := d.runs[device]
		r.speed = r.gameTime(d.read, 0, r.length) / r.length
	}
	d.add(WrongSpeed, finding.Broken, devices, resetClock, words.New("fault.growing"),
		words.New("fault.growingSeen", "time", d.runs[hz60].length, "speed", d.runs[hz60].speed, "fast", d.runs[hz144].speed),
		words.New("fault.growingWhy", "name", d.Points[point].Name))
	return true
}

func (d *diagnosis) staysPaused() {
	r := d.runs[hiddenTab]
	if !r.Hung && !d.explained[hiddenTab] && d.playedWhenHidden() && d.model.stepMs < words.Ms(warmUp) && r.gameTime(d.read, words.Ms(shownFor+lab.HiddenTab+warmUp), math.Inf(1)) == 0 {
		d.add(StaysPaused, finding.Note, d.explain([]*device{hiddenTab}), noEdit, words.New("fault.staysPaused"), words.New("fault.staysPausedWhy"))
	}
}

func (c *Check) playedWhenHidden() bool {
	at := words.Ms(shownFor)
	return c.runs[hiddenTab].steppedIn(at-max(100, 2*c.model.stepMs), at+sixtiethMs)
}

func (d *diagnosis) startedTwice() {
	on := d.where(func(r *run) bool { return r.repeats > r.draws/10 })
	d.add(StartedTwice, d.howBad(on), on, noEdit, words.New("fault.twice"), words.New("fault.twiceWhy"))
}

// gridMs is the step from which a game moves on a grid, and is not meant to look smooth.
const gridMs = 48

func (d *diagnosis) timerDriven() bool {
	r := d.runs[hz144]
	blind := d.model.even && (d.model.cap == 1 || (!d.bare && r.stepsAreTicks())) && r.byTimer > r.steps/2
	if (!blind && r.drawsByTimer <= r.draws/2) || (!d.bare && !d.survey.ByTimer) {
		return false
	}
	severity, speed := finding.Poor, words.Message{}
	if gap := r.usualGap(); !d.bare && gap >= gridMs {
		d.add(TimerDriven, finding.Note, d.explain(devices), noEdit, words.New("fault.timer"), words.New("fault.timerSlow", "interval", gap))
		return blind
	}
	// With no time given, a speed that is far off says more about the step that was assumed.
	if off := math.Abs(r.speed - 1); blind && d.bare && (d.read.Unit != NoUnit || off < 0.1) {
		d.pace = 1
		severity = d.howBad([]*device{hz144})
		speed = words.New("fault.timerSpeed", "interval", d.model.stepMs/r.speed, "step", d.model.stepMs, "speed", r.speed).If(off > slack)
	}
	if blind || !d.bare {
		d.explain(devices)
	}
	d.add(TimerDriven, severity, devices, useFrames, words.New("fault.timer"), speed, words.New("fault.timerLate").If(blind && d.runs[uneven].speed < 0.998*r.speed), words.New("fault.timerWhy"))
	return blind
}

// speedRises reports whether there are more steps on each faster display.
func (c *Check) speedRises() bool {
	speed := c.runs[hz120].speed
	if !c.runs[hz240].measured { // The game may have been over too soon there.
		return c.runs[hz60].speed > 1.8*c.runs[hz30].speed && c.runs[hz75].speed > 1.2*c.runs[hz60].speed && c.runs[hz30].measured
	}
	return c.runs[hz240].speed >= 1.8*speed && c.runs[hz144].speed >= 1.1*speed
}

func (d *diagnosis) frameTied() bool {
	if !d.speedRises() {
		return false
	}
	on := d.blame(d.off)
	d.add(judge.FrameTied, finding.Broken, on, holdLoop, words.New("fault.frameTied"), d.seen(on), words.New("fault.frameTiedWhy"), d.example())
	d.explain(devices)
	return true
}

// throttle finds a loop that lets refreshes go by. It is blind if its speed goes down with its frames.
func (d *diagnosis) throttle() (blind bool) {
	fast := d.runs[hz240]
	wanted := max(fast.fps, d.runs[hz144].fps, d.runs[hz120].fps)
	drawsSteps := d.model.even && d.model.cap == 1 && fast.fps < 1.2*1000*fast.speed/d.model.stepMs
	blind = drawsSteps && len(d.where(func(r *run) bool { return d.losesInShortFrames(r) || (r.exact && d.off(r) && !d.slow(r)) })) > 0
	// A real game may draw only when something has changed.
	if !d.bare && !d.survey.Paced {
		return false
	}
	if fast.drawsByTimer > fast.draws/2 || fast.fps > 0.8*240 || (fast.draws == 0 && !blind) {
		return false
	}
	lacking := func(r *run) bool {
		return r.measured && !r.overloaded && r != d.runs[uneven] && r.fps < 0.93*min(wanted, r.hz()) && (d.bare || blind || !d.model.even)
	}
	on := d.where(lacking)
	if blind {
		on = d.blame(func(r *run) bool { return lacking(r) || d.off(r) })
	}
	if len(on) == 0 {
		d.add(Throttle, finding.Note, d.where(func(r *run) bool { return r.exact && r.fps < 0.93*r.hz() }), "",
			words.New("fault.limit"), words.New("fault.limitWhy", "fps", d.runs[hz144].fps))
		return false
	}
	severity, speed := finding.Poor, words.Message{}
	if blind {
		severity, speed = d.howBad(on), d.seen(on)
	}
	frames := words.New("fault.throttleFrames", "slow", d.runs[hz60].fps, "fast", d.runs[hz144].fps).If(fast.draws > 0 && wanted > 20)
	d.add(Throttle, severity, on, unthrottle, words.New("fault.throttle"), speed, frames, words.New("fault.throttleWhy"))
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
	d.add(RemainderLost, d.howBad(on), on, keepRest, words.New("fault.remainder"), d.seen(on), words.New("fault.remainderWhy"))
	return true
}

// alphaPerStepOwed returns how much alpha rises for each step that a slow display leaves owing, or 0 if it shows no debt.
func (d *diagnosis) alphaPerStepOwed() float64 {
	const few = 8
	r, m := d.runs[hz30], d.model
	alphas := r.alphas()
	owed := (d.pace - r.speed) * (r.length - words.Ms(warmUp)) / m.stepMs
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
	owes := func(r *run) bool {
		return m.keep && r.measured && (r.hides || r.overloaded || r.speed < d.pace-d.slack())
	}
	on := d.blame(func(r *run) bool { return d.off(r) || owes(r) })
	slow := slices.DeleteFunc(slices.Clone(on), func(on *device) bool { return on.overloaded || d.runs[on].speed > d.pace-d.slack() })
	d.add(OneStepAtMost, d.howBad(slow), on, repeatStep, words.New("fault.oneStep"), d.seen(slow), words.New("fault.oneStepWhy"),
		words.New("fault.oneStepOwes").If(m.keep), words.New("fault.oneStepAlpha").If(m.keep && m.alphaScale != 0))
}

// wrongSpeed is for what no other finding explains.
func (d *diagnosis) wrongSpeed() {
	// A real game may slow its own time down, at other moments on each device.
	if on := d.explain(d.where(func(r *run) bool { return d.off(r) && (d.bare || r.exact) })); len(on) > 0 && (d.bare || d.howBad(on) == finding.Broken) {
		d.add(WrongSpeed, d.howBad(on), on, fixStep, words.New("fault.wrongSpeed"), d.seen(on), words.New("fault.wrongSpeedWhy"))
	}
	switch step := d.runs[hz240].stepPeriod(); {
	case d.pace == 1 || !d.bare || d.has(StartedTwice):
	case d.read.Unit == Frames && math.Abs(d.pace-1) < 0.1: // Some call 16 ms a frame, and some 17.
	case d.read.Unit == NoUnit:
		d.add(WrongSpeed, finding.Note, devices, noEdit, words.New("fault.otherStep"),
			words.New("fault.otherStepWhy", "rate", 1000/step, "assumed", d.model.stepMs, "step", step)).StepMs = step
	default:
		severity := finding.Poor
		if math.Abs(d.pace-1) > 0.1 {
			severity = finding.Broken
		}
		d.add(WrongSpeed, severity, devices, fixStep, words.New("fault.wrongSpeed"), words.New("fault.wrongPace", "speed", d.pace))
	}
}

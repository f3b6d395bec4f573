package judge

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/words"
)

const (
	// tooFast is the speed above which a game that reads the clock is said to run fast.
	tooFast = 1.02
	// plainLoss is the share of its time that no game loses unnoticed, however few frames lose it.
	plainLoss = 0.1
)

func (e *evidence) frameTied() *finding.Finding {
	if !e.spec.Loop.IgnoresClock || e.Length == 0 {
		return nil
	}
	off := func(t *Tally, slack float64) bool {
		return (t.Simulated-t.Length).Abs() > leastLoss && math.Abs(float64(t.Simulated)/float64(t.Length)-1) > slack
	}
	fps := roundFPS(1000 / e.FrameMs())
	caption := words.New("caption.frameTied", "step", e.Simulated/time.Duration(max(e.Steps, 1)), "fps", fps, "speed", e.Speed)
	text, severity := words.New("finding.frameTied", "fps", fps, "speed", e.Speed), brokenIf(math.Abs(e.Speed-1) > 0.1)
	switch whole := &e.Whole; {
	case off(&e.Tally, speedSlack) && e.Speed > 1:
		return fault(FrameTied, severity, words.New("headline.tooFast"), caption, text)
	case off(&e.Tally, speedSlack):
		return fault(FrameTied, severity, e.slowHeadline(), caption, text)
	case off(whole, tooFast-1):
		speed := float64(whole.Simulated) / float64(whole.Length)
		past := words.New("caption.wasTied", "span", whole.Length, "speed", speed)
		f := fault(FrameTied, brokenIf(math.Abs(speed-1) > 0.1), words.New("headline.frameTied"), past, past)
		f.Speed = &speed
		return f
	}
	return fault(FrameTied, finding.Note, words.New("headline.steady"), caption, words.New("finding.tiedButRight", "fps", fps))
}

func (e *evidence) slowHeadline() words.Message {
	switch {
	case e.Taped && e.Whole.Steps == 0:
		return words.New("headline.still")
	case e.Verdict == Slow && e.Speed < 0.95:
		return words.New("headline.slowMotion")
	case e.Verdict == Slow && e.Dropped == 0:
		return words.New("headline.behind")
	}
	return words.New("headline.losing")
}

// chronic reports whether a guard drops time in ordinary running, and not just at a hitch.
func chronic(s Share) bool {
	return (s.Losing >= 3 || s.Bound > 0) && 10*s.Losing >= s.Frames && s.lost() >= speedSlack && s.Dropped > leastLoss
}

// guards reports which guards can have dropped time from some frames. Smoothing drops some too.
func (e *evidence) guards(s Share) (capped, clamped bool) {
	// Someone else's loop can also lose time in frames that are too short for its cap to matter.
	reached := s.Burst >= e.spec.Cap && (!e.Taped || s.Longest > e.spec.Step.Times(int64(e.spec.Cap))+time.Millisecond)
	return e.spec.Cap > 0 && !e.spec.Keep && reached, e.spec.Clamp > 0 && s.Longest > e.spec.Clamp
}

// overBudget reports whether the cost of its steps stopped a loop short of its cap, in frames that needed more.
func (e *evidence) overBudget(s Share) bool {
	most := mostSteps(e.spec)
	return e.spec.Loop.Budgeted && most < e.spec.Cap && s.Burst == most && s.Longest > e.spec.Step.Times(int64(most))
}

// timeLost finds time that was dropped. inDebt says that a cap is holding some back too.
func (e *evidence) timeLost(inDebt bool) *finding.Finding {
	spec := e.spec
	recent, _ := e.Split()
	all, paused := e.Whole.Split()
	capped, clamped := e.guards(all)
	// Smoothing and averaging drop a trace of time by design.
	trace := all.Dropped < time.Millisecond || ((spec.Loop.Averages || (spec.Smooth && !capped && !clamped)) && all.lost() < speedSlack)
	heavy := (all.Losing >= 3 || all.Bound > 0) && all.lost() >= 0.05
	plain := func(s Share) bool { return s.lost() > plainLoss && s.Dropped > leastLoss }
	lasting := chronic(recent) || plain(recent) || plain(all) || (!trace && (chronic(all) || heavy || e.Trend.Overloaded))
	// A loop that averages can fall behind without dropping anything.
	unexplained := e.Verdict == Slow && e.Dropped == 0 && !spec.Loop.IgnoresClock && !inDebt
	switch {
	case lasting || unexplained:
	case !trace || paused.Dropped >= time.Millisecond || (e.Verdict == Slow && e.Dropped > 0):
		return e.absorbed(all, paused, trace)
	default:
		return nil
	}

	f := fault(TimeLost, underHalf(1-recent.lost()), e.slowHeadline(), e.slowCaption())
	if e.Verdict != Slow {
		f.Severity, f.Caption = underHalf(1-all.lost()), words.New("caption.hasLost", "span", all.Elapsed, "dropped", all.Dropped, "share", all.lost())
		if all.Dropped > 0 && losesTime(e.Whole.Gained, e.Whole.Elapsed) {
			f.Speed = new(1 - all.lost())
		}
	}
	loss := words.New("finding.dropped", "span", all.Elapsed, "dropped", all.Dropped).If(all.Dropped > 0)
	loss = words.Sentences(loss, words.New("finding.slowed", "speed", e.Speed).If(e.Verdict == Slow))
	switch near := e.clampNearStep(all); {
	case near.ID != "":
		f.ID, f.Text = ClampNearStep, words.Sentences(loss, near)
	case e.overBudget(all):
		f.Text = words.Sentences(loss, e.overload(), words.New("finding.budget", "cap", all.Burst))
	case e.Trend.Overloaded:
		f.Text = words.Sentences(loss, e.overload())
	case all.mostlyWarmUp():
		f.Text = words.Sentences(loss, e.warmUp())
	case spec.Loop.Averages:
		f.Text = words.Sentences(loss, words.New("finding.averaged"))
	case capped || clamped:
		f.Text = words.Sentences(loss, words.New("finding.tooTight", "longest", all.Longest))
	default:
		f.Text = words.Sentences(loss, words.New("finding.snapped").If(spec.Smooth))
	}
	return f
}

// underHalf has some slack, which keeps a game at exactly half speed from flickering between poor and broken.
func underHalf(speed float64) finding.Severity { return brokenIf(speed < 0.5-speedSlack) }

func (e *evidence) warmUp() words.Message {
	return words.New("finding.warmUp", "frames", e.spec.Loop.WarmUp, "step", e.spec.StepMs())
}

// clampNearStep says so, if some frames have reached a clamp that holds too few steps.
func (e *evidence) clampNearStep(s Share) words.Message {
	_, clamped := e.guards(s)
	near := clamped && words.Ms(e.spec.Clamp) < 3*e.spec.StepMs() && !e.spec.Loop.StepIsFrame
	return words.New("finding.clampNearStep", "clamp", e.spec.Clamp, "step", e.spec.StepMs()).If(near)
}

// absorbed gives a guard the credit for a pause, or for a few hitches.
func (e *evidence) absorbed(hitches, paused Share, trace bool) *finding.Finding {
	pause := paused.Dropped >= time.Millisecond
	f := note(TimeLost,
		words.New("finding.pause", "count", paused.Frames, "longest", paused.Longest, "dropped", paused.Dropped).If(pause),
		words.New("finding.hitch", "count", hitches.Losing, "dropped", hitches.Dropped).If(!trace || !pause),
		e.warmUp().If(!trace && hitches.mostlyWarmUp()))
	f.Harmless = pause
	if near := e.clampNearStep(hitches); near.ID != "" {
		f.ID, f.Harmless, f.Text = ClampNearStep, false, words.Sentences(f.Text, near)
	}
	switch _, recent := e.Split(); {
	case e.Verdict != Slow:
	case recent.Dropped >= time.Millisecond:
		f.Headline, f.Caption = words.New("headline.pause"), words.New("caption.pause", "dropped", recent.Dropped)
	default:
		f.Headline, f.Caption = words.New("headline.hitch"), e.slowCaption()
	}
	return f
}

func (e *evidence) slowCaption() words.Message {
	spec, last := e.spec, e.Last
	recent, _ := e.Split()
	capped, clamped := e.guards(Share{Burst: e.Burst, Longest: e.Longest})
	// Where both were reached, the tighter one did most of the dropping.
	capped = capped && (!clamped || words.Ms(spec.Clamp) > float64(spec.Cap)*spec.StepMs())
	switch {
	case e.crowded():
		return e.crowdedCaption()
	case spec.Keep && last.Debt() >= time.Millisecond:
		return words.New("caption.capOwes", "cap", spec.Cap, "debt", last.Debt(), "speed", e.Speed)
	case capped && last.Dropped > 0 && last.Steps == spec.Cap && e.Steps >= int64(spec.Cap)*(e.Frames-1):
		return words.New("caption.capHolds", "cap", spec.Cap, "speed", e.Speed)
	case e.overBudget(recent):
		return words.New("caption.budget", "cap", recent.Burst, "speed", e.Speed)
	case recent.mostlyWarmUp():
		return words.New("caption.warmUp", "speed", e.Speed)
	case spec.Loop.Averages:
		return words.New("caption.averaged", "speed", e.Speed)
	case e.Mixed:
	case capped && e.Dropped > 0:
		return words.New("caption.capDropped", "cap", spec.Cap, "dropped", e.Dropped, "speed", e.Speed)
	case clamped && e.Dropped > 0:
		return words.New("caption.clampDropped", "clamp", spec.Clamp, "dropped", e.Dropped, "speed", e.Speed)
	case spec.Smooth:
		return words.New("caption.snapped", "speed", e.Speed)
	}
	return words.New("caption.lost", "speed", e.Speed)
}

// debt finds time that a cap is holding back, and is not paying off.
func (e *evidence) debt() *finding.Finding {
	debt := e.Last.Debt()
	if !e.spec.Keep || debt < time.Millisecond || (e.Verdict != Slow && (e.Whole.repaid > 0 || debt < e.spec.Step.Duration())) {
		return nil
	}
	return fault(Debt, underHalf(e.Speed), e.slowHeadline(), words.New("caption.capOwes", "cap", e.spec.Cap, "debt", debt, "speed", e.Speed),
		words.New("finding.debt", "debt", debt), e.overload())
}

func (e *evidence) fastForward() *finding.Finding {
	const noticeable = 40 * time.Millisecond
	headline, whole, debt := words.New("headline.fastForward"), &e.Whole, e.Last.Debt()
	// Such a loop starts a step ahead, so its first second is left out.
	if e.spec.Loop.Averages && e.Speed > tooFast && e.Length > time.Second {
		caption := words.New("caption.averageTooLong", "speed", e.Speed)
		return fault(FastForward, finding.Poor, words.New("headline.tooFast"), caption, caption)
	}
	if e.Taped && !e.spec.Loop.IgnoresClock && e.Speed > tooFast && debt < 0 {
		caption := words.New("caption.speed", "fps", roundFPS(1000/e.FrameMs()), "speed", e.Speed)
		return fault(FastForward, finding.Poor, words.New("headline.tooFast"), caption, caption)
	}
	if !e.spec.Keep || whole.repaid < min(e.spec.Step.Duration(), noticeable) {
		return nil
	}
	text := words.New("finding.fastForward", "speed", whole.fastest, "debt", whole.repaid)
	switch {
	case e.Speed > tooFast && debt >= time.Millisecond:
		return fault(FastForward, finding.Poor, headline, words.New("caption.repaying", "speed", e.Speed, "debt", debt), text)
	case e.Speed > tooFast:
		return fault(FastForward, finding.Poor, headline, words.New("caption.repaid", "speed", e.Speed), text)
	case whole.repaid < noticeable:
		return note(FastForward, text)
	}
	return fault(FastForward, finding.Poor, headline, words.New("caption.hurried", "debt", whole.repaid), text)
}

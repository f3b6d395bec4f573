package judge

import (
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/words"
)

// LongLength is the length from which frames get a finding: about four a second.
const LongLength = 240 * time.Millisecond

// stepAndCost returns the two, with as many digits as it takes to tell them apart.
func (e *evidence) stepAndCost() (step, cost string) {
	return words.Apart(e.spec.Step.Duration(), e.spec.Lag)
}

// overload says why frames grow, if steps are the reason.
func (e *evidence) overload() words.Message {
	step, cost := e.stepAndCost()
	if e.spec.Lag == e.spec.Step.Duration() {
		return words.New("finding.noSpare", "step", step)
	}
	return words.New("finding.overloaded", "step", step, "cost", cost).If(e.Trend.Overloaded)
}

func (e *evidence) spiral() *finding.Finding {
	if e.Verdict != Spiral {
		return nil
	}
	first, second, steps := e.Back(2).Steps, e.Back(1).Steps, e.Newest.Steps
	if e.Hung {
		caption := words.New("caption.hung", "steps", steps, "work", e.Newest.Work)
		if e.Newest.Work == 0 {
			caption = words.New("caption.tooManySteps", "steps", steps)
		}
		return fault(Spiralling, finding.Broken, words.New("headline.hung"), caption, words.New("finding.hung", "steps", steps), e.overload())
	}
	step, cost := e.stepAndCost()
	caption := words.New("caption.slowSpiral", "step", step, "cost", cost, "steps", steps)
	switch rising, dearer := first < second && second < steps, e.spec.Lag > e.spec.Step.Duration(); {
	case rising && dearer:
		caption = words.New("caption.spiral", "step", step, "cost", cost, "first", first, "second", second, "third", steps)
	case rising:
		caption = words.New("caption.rising", "first", first, "second", second, "third", steps)
	case e.spec.Lag == 0: // The cost lies in a capture's own frames.
		caption = words.New("finding.spiral", "steps", steps)
	case !dearer:
		caption = words.New("caption.evenSpiral", "steps", steps)
	}
	return fault(Spiralling, finding.Broken, words.New("headline.spiral"), caption, words.New("finding.spiral", "steps", steps), e.overload())
}

// longFrames finds frames that are long, or bound to become so, short of a spiral.
// lost is the lane's finding about lost time, if it has one.
func (e *evidence) longFrames(lost *finding.Finding) *finding.Finding {
	t := &e.Trend
	// A guard that is dropping time has shortened the frames, and its finding says why.
	losing := lost.IsFault()
	if e.Verdict == Spiral || e.Count == 0 || e.crowded() || (losing && t.Next < boundedLength) {
		return nil
	}
	step, cost := e.stepAndCost()
	severity, frame := brokenIf(t.Next >= boundedLength), e.Newest.Elapsed
	// The loop is to blame once its steps make a frame three times as long as the device would.
	byLoop := t.Next >= LongLength && max(t.Next, t.Limit) > 3*t.Bare
	if t.Course == Shrinking && t.Next < e.LongestOrdinary() { // It is only the echo of the device's own long frames.
		byLoop = false
	}
	switch {
	case t.Overloaded && !losing:
		return fault(LongFrames, severity, words.New("headline.forNow"), words.New("caption.overloaded", "step", step, "cost", cost),
			e.overload(), words.New("finding.willGrow"))
	case byLoop && t.Course == Growing:
		return fault(LongFrames, severity, words.New("headline.growing"), e.trendCaption(),
			words.New("finding.growing", "step", step, "cost", cost, "limit", t.Limit), words.New("finding.willHang").If(t.Hangs))
	case byLoop && t.Course == Shrinking:
		return fault(LongFrames, severity, words.New("headline.recovering"), e.trendCaption(), words.New("finding.shrinking", "limit", t.Limit))
	case byLoop && e.spec.Lag == e.spec.Step.Duration():
		return fault(LongFrames, severity, words.New("headline.stuck"), words.New("caption.stuck", "step", step, "cost", cost, "steps", e.Newest.Steps),
			words.New("finding.long", "frame", frame, "steps", e.Newest.Steps), e.overload())
	case byLoop:
		return fault(LongFrames, severity, words.New("headline.longFrames"), e.trendCaption(), words.New("finding.long", "frame", frame, "steps", e.Newest.Steps))
	}
	return e.caughtUp()
}

// caughtUp notes a pause that no guard absorbed.
func (e *evidence) caughtUp() *finding.Finding {
	_, paused := e.Whole.Split()
	if paused.Frames == 0 || paused.Dropped > time.Millisecond || e.spec.Cap > 0 || e.spec.Loop.IgnoresClock {
		return nil
	}
	f := note(LongFrames, words.New("finding.caughtUp", "pause", paused.Longest))
	if _, recent := e.Split(); recent.Frames > 0 {
		f.Headline, f.Caption = words.New("headline.steady"), words.New("caption.caughtUp", "pause", recent.Longest, "steps", recent.Burst)
	}
	return f
}

// trendCaption says where the cost of its steps is taking a lane's frames.
func (e *evidence) trendCaption() words.Message {
	t, frame := &e.Trend, e.Newest.Elapsed
	step, cost := e.stepAndCost()
	switch {
	case t.Course == Growing && frame < t.Limit:
		return words.New("caption.growing", "step", step, "cost", cost, "frame", frame, "limit", t.Limit)
	case t.Course == Shrinking && frame > t.Limit+t.band:
		return words.New("caption.shrinking", "step", step, "cost", cost, "frame", frame, "limit", t.Limit)
	case t.Course == Settled && (frame-t.Limit).Abs() <= t.band:
		return words.New("caption.settled", "step", step, "cost", cost, "frame", t.Limit, "steps", t.Steps)
	}
	return words.New("caption.latest", "step", step, "cost", cost, "frame", frame)
}

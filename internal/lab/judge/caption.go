package judge

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/words"
)

// tooFast is the speed above which a game is said to run fast.
const tooFast = 1.02

// Headline names a state in a word or two.
func Headline(l *lane.Lane, s *State) words.Message {
	switch {
	case l.Hung:
		return words.New("headline.hung")
	case s.Frames == 0:
		return words.New("headline.ready")
	case s.Verdict == Spiral:
		return words.New("headline.spiral")
	case s.Verdict == Slow && s.Speed < 0.95:
		return words.New("headline.slowMotion")
	case s.Verdict == Slow && s.Dropped == 0:
		return words.New("headline.behind")
	case s.Verdict == Slow:
		return words.New("headline.losing")
	case s.Speed > tooFast && l.Spec.Keep:
		return words.New("headline.fastForward")
	case s.Speed > tooFast && l.Spec.Loop.IgnoresClock, averageRunsFast(l, s):
		return words.New("headline.tooFast")
	case l.Spec.Lag > l.Spec.Step.Duration() && !l.Spec.Loop.StepIsFrame:
		return words.New("headline.forNow")
	}
	return words.New("headline.steady")
}

// averageRunsFast leaves out the first second, as such a loop starts a step ahead.
func averageRunsFast(l *lane.Lane, s *State) bool {
	return l.Spec.Loop.Averages && s.Speed > tooFast && s.Length > time.Second
}

// Caption says what is happening, and why.
func Caption(l *lane.Lane, s *State) words.Message {
	spec, debt := &l.Spec, l.Last().Debt()
	cost, step := words.Ms(spec.Lag), spec.StepMs()
	rate, perFrame := 1000/s.FrameMs(), float64(s.Steps)/float64(max(s.Frames, 1))
	switch {
	case l.Hung && cost == 0:
		return words.New("caption.tooManySteps", "steps", l.HungSteps)
	case l.Hung:
		return words.New("caption.hung", "steps", l.HungSteps, "work", float64(l.HungSteps)*cost)
	case s.Length == 0:
		return words.New("caption.waiting")
	case s.Verdict == Spiral:
		return spiralCaption(l)
	case spec.Loop.IgnoresClock:
		return words.New("caption.frameTied", "step", step, "fps", roundFPS(rate), "speed", s.Speed)
	case s.Verdict == Slow:
		return slowCaption(l, s)
	case spec.Keep && s.Speed > tooFast && debt >= time.Millisecond:
		return words.New("caption.repaying", "speed", s.Speed, "debt", debt)
	case spec.Keep && s.Speed > tooFast:
		return words.New("caption.repaid", "speed", s.Speed)
	case averageRunsFast(l, s):
		return words.New("caption.averageTooLong", "speed", s.Speed)
	case spec.Loop.StepIsFrame:
		return words.New("caption.stepIsFrame", "fps", roundFPS(rate), "frame", s.FrameMs())
	case cost > step:
		return words.New("caption.overloaded", "step", step, "cost", cost)
	case cost == step:
		return words.New("caption.noSpare", "step", step, "cost", cost)
	case perFrame >= 1.5 && s.Work > s.Length/2:
		return words.New("caption.settled", "step", step, "cost", cost, "frame", s.FrameMs(), "steps", perFrame)
	case cost > 0:
		return words.New("caption.cheap", "step", step, "cost", cost, "fps", roundFPS(rate))
	}
	return words.New("caption.steady", "fps", roundFPS(rate), "rate", perFrame*rate)
}

// roundFPS keeps a decimal only where a whole frame rate would mislead.
func roundFPS(fps float64) float64 {
	if fps < 3 {
		return max(math.Round(10*fps)/10, 0.01)
	}
	return math.Round(fps)
}

func spiralCaption(l *lane.Lane) words.Message {
	n := l.Frames.Count()
	first, second, third := l.Frames.At(n-3).Steps, l.Frames.At(n-2).Steps, l.Last().Steps
	if open, left, ok := l.Progress(); ok {
		first, second, third = second, third, open.Steps+left
	}
	switch cost, step := words.Ms(l.Spec.Lag), l.Spec.StepMs(); {
	case third < second: // A slider has just ended it.
		return words.New("caption.shrinking", "steps", second)
	case cost >= step:
		return words.New("caption.spiral", "step", step, "cost", cost, "first", first, "second", second, "third", third)
	}
	return words.New("caption.growing", "first", first, "second", second, "third", third)
}

func slowCaption(l *lane.Lane, s *State) words.Message {
	spec, last := &l.Spec, l.Last()
	capped, clamped := guards(spec, s.burst, s.longest)
	// Where both were reached, the tighter one did most of the dropping.
	capped = capped && (!clamped || words.Ms(spec.Clamp) > float64(spec.Cap)*spec.StepMs())
	switch {
	case spec.Keep && last.Debt() >= time.Millisecond:
		return words.New("caption.capOwes", "cap", spec.Cap, "debt", last.Debt(), "speed", s.Speed)
	case capped && last.Dropped > 0 && s.Steps >= spec.Cap*(s.Frames-1):
		return words.New("caption.capHolds", "cap", spec.Cap, "speed", s.Speed)
	case spec.Loop.Averages:
		return words.New("caption.averaged", "speed", s.Speed)
	case capped && s.Dropped > 0:
		return words.New("caption.capDropped", "cap", spec.Cap, "dropped", s.Dropped, "speed", s.Speed)
	case clamped && s.Dropped > 0:
		return words.New("caption.clampDropped", "clamp", spec.Clamp, "dropped", s.Dropped, "speed", s.Speed)
	case spec.Smooth && s.Frames <= int(l.Frames.Count()-l.Changed):
		return words.New("caption.snapped", "speed", s.Speed)
	}
	return words.New("caption.lost", "speed", s.Speed)
}

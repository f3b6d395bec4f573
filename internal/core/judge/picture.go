package judge

import (
	"slices"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
)

// jumpy reports whether motion is off the clock in many frames.
func (t *Tally) jumpy() bool { return t.Jumps > 1 && 20*t.Jumps >= t.Frames }

// stutter finds drawn motion that departs from the clock, and names its cause if it can.
func (e *evidence) stutter() *finding.Finding {
	t := &e.Whole
	share := func(n int64) float64 { return float64(n) / float64(t.Frames) }
	jumps := words.New("caption.jumps", "count", t.Jumps, "frames", t.Frames, "jump", t.worstJump)
	seen := func(id finding.ID, caption, text words.Message) *finding.Finding {
		if t.Jumps == 0 {
			return note(id, text, words.New("finding.unseen"))
		}
		return fault(id, finding.Poor, words.New("headline.stutter"), caption, text)
	}
	// A beat jumps by one step. A hitch that an average spreads out has odd frames too, but jumps further.
	spread := e.spec.Loop.Averages && t.worstJump > e.spec.Step.Times(2)
	switch blends, odd := e.spec.Blend != loop.NoBlend || e.spec.Loop.Uneven, t.offBeat(); {
	case e.spec.Loop.IgnoresClock:
	case !blends && t.Repeated > 1 && share(t.Repeated) >= 0.05:
		return seen(RepeatedPoses, words.New("caption.repeated", "share", share(t.Repeated)), words.New("finding.repeated", "share", share(t.Repeated)))
	case !blends && odd > 0 && !e.coarse() && !spread:
		return seen(Beat, jumps, words.New("finding.beat", "odd", odd, "frames", t.Frames))
	case !blends && t.Jumps > 1:
		return seen(Stutter, jumps, words.Sentences(jumps, words.New("finding.unblended"), words.New("finding.smoothed").If(e.spec.Loop.Averages)))
	case !t.jumpy() || e.coarse():
	case e.spec.Timer > frametime.BrowserGrain:
		return seen(Stutter, jumps, words.Sentences(jumps, words.New("finding.misread", "grain", e.spec.Timer)))
	case e.spec.Smooth:
		return note(Stutter, jumps, words.New("finding.smoothed"))
	case e.Taped:
		return seen(Stutter, jumps, jumps)
	}
	return nil
}

// slowFrames notes a device whose frames are long through no fault of the loop.
func (e *evidence) slowFrames() *finding.Finding {
	if t := &e.Trend; e.Count == 0 || t.Next < LongLength || t.Course == Shrinking {
		return nil
	}
	return note(Stutter, words.New("finding.slowDevice", "frame", e.Trend.Next))
}

// offBeat counts the frames that break a beat: most frames of one length run the
// usual steps, and the rest all run one more, or all one less.
func (t *Tally) offBeat() int64 {
	usual := slices.Index(t.bySteps[:], slices.Max(t.bySteps[:]))
	var fewer, more int64
	if usual > 0 {
		fewer = t.bySteps[usual-1]
	}
	if usual+1 < len(t.bySteps) {
		more = t.bySteps[usual+1]
	}
	if (fewer > 0) == (more > 0) || t.bySteps[usual]+fewer+more < t.Frames*3/4 {
		return 0
	}
	return fewer + more
}

// coarse reports whether the loop is misled by a coarse clock.
func (e *evidence) coarse() bool {
	t, c := &e.Whole, &e.Whole.ticks
	// With no better clock to check by, a large grain is a display's, not a clock's.
	// Frames that last as long as their steps cost say nothing of a clock.
	ordinary, _ := t.Split()
	plausible := t.misread || (c.Grain <= frametime.BrowserGrain && (t.Work == 0 || 2*ordinary.Given > ordinary.Elapsed))
	hidden := e.spec.Loop.IgnoresClock || e.spec.Loop.Averages || (e.spec.Smooth && c.Grain <= frametime.BrowserGrain)
	return c.Coarse() && plausible && !hidden && c.Jumps <= 1+t.Frames/10
}

func (e *evidence) coarseClock() *finding.Finding {
	switch grain := e.Whole.ticks.Grain; {
	case !e.coarse():
		return nil
	case grain > frametime.BrowserGrain && e.Whole.jumpy():
		return fault(CoarseClock, finding.Poor, words.New("headline.stutter"), words.New("caption.coarseClock", "grain", grain), words.New("finding.misread", "grain", grain))
	default:
		return note(CoarseClock, words.New("finding.coarseClock", "grain", grain))
	}
}

package judge

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
)

// calm returns the headline and caption of a lane that has nothing wrong with it.
func (e *evidence) calm() (headline, caption words.Message) {
	if e.Length == 0 {
		return words.New("headline.ready"), words.New("caption.waiting")
	}
	return words.New("headline.steady"), e.calmCaption()
}

func (e *evidence) calmCaption() words.Message {
	spec, frameMs := e.spec, e.latestFrameMs()
	step, cost := e.stepAndCost()
	fps := roundFPS(1000 / frameMs)
	// Blending is worth a word where a step is long enough for its effect to be seen.
	blended := spec.StepMs() >= max(50, 2*frameMs) && spec.Lag == 0
	switch {
	case e.crowded():
		return e.crowdedCaption()
	case math.Abs(e.Speed-1) > speedSlack:
		return words.New("caption.speed", "fps", fps, "speed", e.Speed)
	case spec.Loop.StepIsFrame:
		return words.New("caption.pace", "fps", fps)
	case spec.Lag == spec.Step.Duration():
		return words.New("caption.noSpare", "step", step, "cost", cost)
	case e.Trend.Course != None:
		return e.trendCaption()
	case e.peer != nil && e.peer.Identical:
		return words.New("caption.samePhysics", "fps", fps, "letter", e.peer.Letter)
	case spec.Lag > 0:
		return words.New("caption.cheap", "step", step, "cost", cost, "fps", fps)
	case blended && spec.Blend == loop.Interpolate:
		return words.New("caption.interpolates", "step", step)
	case blended && spec.Blend == loop.Extrapolate:
		return words.New("caption.extrapolates")
	case spec.Loop.Uneven:
		return words.New("caption.pace", "fps", fps)
	}
	// Counting the steps would leave out the part of one that is still waiting.
	return words.New("caption.steady", "fps", fps, "rate", 1000/spec.StepMs())
}

// latestFrameMs returns the mean length of the recent frames, back to a change
// of settings or a long frame that they have recovered from.
func (e *evidence) latestFrameMs() float64 {
	t, first := &e.Trend, e.Count-1
	noise, mostNoise := e.Noise()
	usual := t.Bare + mostNoise + t.Limit + max(t.band, e.spec.Lag+e.Refresh.Duration())
	for ; first > max(e.Count-e.Frames, e.From); first-- {
		if f := e.At(first - 1); f.Length > usual && (f.Given == 0 || f.Given > lane.PauseLength) {
			break
		}
	}
	if e.spec.Lag > 0 && noise == 0 {
		first = e.patternStart(first)
	}
	var sum time.Duration
	for n := first; n < e.Count; n++ {
		sum += e.At(n).Length
	}
	return words.Ms(sum) / float64(e.Count-first)
}

// patternStart moves the first of the recent frames on, so that they hold whole
// patterns, such as three short frames and a long one with a step. The mean of
// part of one would flicker. A pattern ends as the one before it did.
func (e *evidence) patternStart(first int64) int64 {
	off := func(n int64) time.Duration {
		f := e.At(n - 1)
		return (f.Remainder - e.Last.Remainder).Abs() + (f.Work - e.Last.Work).Abs()
	}
	best, nearest := first, frametime.BrowserGrain
	for n := max(first, e.First+1); n <= (first+e.Count-1)/2; n++ {
		if off(n) < nearest {
			best, nearest = n, off(n)-10*time.Microsecond // Any nearer is the rounding of refreshes to a nanosecond.
		}
	}
	return best
}

// roundFPS keeps a decimal only where a whole frame rate would mislead.
func roundFPS(fps float64) float64 {
	if fps < 3 {
		return max(math.Round(10*fps)/10, 0.01)
	}
	return math.Round(fps)
}

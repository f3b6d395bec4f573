package advice

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/cure"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/timestep"
)

// Explain returns the Reasons, which take another replay. Its arguments are those of Recommend.
func (r *Recommendation) Explain(frames []time.Duration, sum Summary, s setting.Settings, progress Progress) []words.Message {
	unblended := try(r.Settings+"&blend=none", s, frames, progress)
	return []words.Message{r.whyStep(sum, s), r.whyCap(sum), r.whyBlend(&unblended), r.aboutMargin(), r.aboutReplay(sum)}
}

func (r *Recommendation) whyStep(sum Summary, s setting.Settings) words.Message {
	step := timestep.Hz(r.Hz)
	rate := words.New("advice.slowRate", "usual", usualHz, "share", words.Ms(r.Cost)*usualHz/1000)
	switch {
	case r.spurned > 0:
		rate = words.Sentences(cure.Warning(timestep.Hz(r.spurned), r.harm), words.New("advice.sceneRate", "hz", r.Hz))
	case r.Hz == fastHz:
		rate = words.New("advice.fastRate", "fps", frametime.PerSecond(sum.Median), "hz", fastHz, "usual", usualHz)
	case r.Hz == usualHz:
		rate = words.New("advice.usualRate", "hz", usualHz)
	}
	cost := words.New("advice.noCost")
	if r.Cost > 0 {
		cost = words.New("advice.cost", "hz", r.Hz, "cost", r.Cost, "share", words.Ms(r.Cost)/r.StepMs)
	}
	price := cure.Price(s, step, 0).If(r.Hz < 50)
	if r.breaksScene() {
		price = cure.Warning(step, r.harm)
	}
	return words.Sentences(rate, cost, price, words.New("advice.longStep").If(r.Hz < 30 || r.breaksScene()))
}

func (r *Recommendation) breaksScene() bool { return r.harm != nil && r.spurned == 0 }

func (r *Recommendation) whyCap(s Summary) words.Message {
	cover := float64(r.Cap) * r.StepMs
	if s.spirals() {
		return words.New("advice.spiralCap", "cap", r.Cap, "cover", cover)
	}
	return words.Sentences(words.New("advice.cap", "cap", r.Cap, "cover", cover, "worst", s.Worst), words.New("advice.pause").If(words.Ms(s.Worst) > cover))
}

func (r *Recommendation) whyBlend(without *Result) words.Message {
	const visibleMs = 0.5
	gain := words.New("advice.evenAlready")
	switch {
	case without.RepeatedShare >= 0.01 && without.Repeated > r.Replay.Repeated:
		gain = words.New("advice.repeats", "share", without.RepeatedShare)
	case without.ErrorMs-r.Replay.ErrorMs >= visibleMs:
		gain = words.New("advice.judder", "error", without.ErrorMs)
	}
	return words.Sentences(gain, words.New("advice.delay", "step", r.StepMs))
}

func (r *Recommendation) aboutMargin() words.Message {
	limit := words.New("advice.limit", "step", r.StepMs)
	if r.Cost > 0 {
		limit = words.New("advice.margin", "step", r.StepMs, "times", math.Floor(10*r.StepMs/words.Ms(r.Cost))/10, "margin", r.Margin)
	}
	return words.Sentences(limit, words.New("advice.pastLimit"))
}

func (r *Recommendation) aboutReplay(s Summary) words.Message {
	result, loss := &r.Replay, words.New("advice.lossless")
	if result.Lost > 0 {
		loss = words.New("advice.lossy", "lost", result.Lost, "real", result.Real)
	}
	return words.Sentences(
		words.New("advice.replayed", "loss", loss, "burst", result.Burst).If(result.Burst > 0),
		words.New("advice.replayedNoStep", "loss", loss).If(result.Burst == 0),
		words.New("advice.stretched", "share", float64(result.Stretched)/float64(result.Frames)).If(result.Stretched > 0),
		words.Sentences(result.Worst(), words.New("cure.cheaperWork")).If(result.Health != finding.Good && !s.spirals()),
		words.New("advice.spiralReplayed").If(s.spirals()),
		words.New("advice.short").If(s.Total < 2*time.Second),
	)
}

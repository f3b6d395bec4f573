package advice

import (
	"fmt"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/cure"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/pacing"
	"github.com/steplab/steplab/timestep"
)

const (
	// Physics engines are tuned for usualHz. fastHz halves the delay of
	// interpolation, which only a player with frames as fast can see.
	usualHz, fastHz = 60, 120
	// leastCover leaves room for hitches that a calm capture did not meet.
	leastCover = 80 * time.Millisecond
)

// rates are tried in order. The last is the longest step that the settings allow.
var rates = [...]int{usualHz, 50, 40, 30, 25, 20, 15, 12, 10, 8, 6, 5, 4}

// A Recommendation is a fixed loop for some frames and a cost per step. It
// always drops what its cap leaves, and interpolates.
type Recommendation struct {
	// Settings is the query that applies it to a lane.
	Settings string
	Hz       int     `json:"step_hz"`
	StepMs   float64 `json:"step_ms"`
	Cap      int
	Blend    loop.Blend
	Cost     time.Duration `json:"cost_ms"`
	// Margin is how much more a step could cost before it cost more than it simulates.
	Margin time.Duration `json:"margin_ms"`
	// Headline says what to use, and Reasons why: step, guard, blend, margin, replay.
	Headline words.Message
	Reasons  []words.Message
	Replay   Result

	// harm is what the rate that suits the frames broke in the scene. spurned is
	// that rate, if a faster one has taken its place.
	harm    *lane.Harm
	spurned int
}

// Recommend chooses a loop for frames with the given summary, at the first lane's
// lag. Like a cure, it is tried on those frames, and its step on the scene. It has no Reasons yet.
func Recommend(frames []time.Duration, sum Summary, s setting.Settings, progress Progress) *Recommendation {
	cost := s.Lanes[0].Lag
	r := &Recommendation{Blend: loop.Interpolate, Cost: cost}
	r.chooseStep(sum, s)
	r.try(sum.cover(), frames, s, progress.Part(0, 0.8))
	// Frames that stay long are a slowdown, which the cap must not take for a pause.
	if longest := r.Replay.judged.LongestOrdinary(); words.Ms(longest) > float64(r.Cap)*r.StepMs && !sum.spirals() {
		r.try(longest, frames, s, progress.Part(0.8, 1))
	}
	r.Headline = words.New("advice.headline", "hz", r.Hz, "step", r.StepMs, "cap", r.Cap)
	if r.breaksScene() {
		r.Headline = words.Sentences(r.Headline, words.New("advice.breaks", "what", s.Scene.Broke(r.harm.Count)))
	}
	return r
}

func (s *Summary) spirals() bool { return s.Diagnosis.Findings.Find(pacing.Spiral) != nil }

// cover returns the longest frame to catch up with. Catching up is what makes a spiral, so its frames do not count.
func (s *Summary) cover() time.Duration {
	if s.spirals() {
		return leastCover
	}
	return max(min(s.Worst, max(lane.PauseLength, 2*min(s.Median, time.Hour))), leastCover)
}

// chooseStep takes the rate that suits the frames. If that breaks the scene, it
// takes the nearest faster one that does not, as long as its steps can keep up.
func (r *Recommendation) chooseStep(sum Summary, s setting.Settings) {
	const mostLoad = 0.85
	var bench cure.Trials
	r.Hz = chooseRate(sum, r.Cost)
	r.harm = bench.Step(s, timestep.Hz(r.Hz), 0)
	for _, hz := range slices.Backward(rates[:]) {
		if r.harm != nil && hz > r.Hz && float64(hz)*r.Cost.Seconds() <= mostLoad && bench.Step(s, timestep.Hz(hz), 0) == nil {
			r.Hz, r.spurned = hz, r.Hz
			break
		}
	}
	step := timestep.Hz(r.Hz)
	r.StepMs, r.Margin = step.Seconds()*1000, step.Duration()-r.Cost
}

// try sets the cap to cover frames of the given length, and replays the capture.
func (r *Recommendation) try(cover time.Duration, frames []time.Duration, s setting.Settings, progress Progress) {
	steps := min(max(timestep.Hz(r.Hz).Count(cover-1)+1, 2), int64(setting.Table.Find("cap").Range.Max))
	if r.Cost > 0 {
		steps = min(steps, max(int64(lane.HangLimit/r.Cost), 1))
	}
	r.Cap = int(steps)
	r.Settings = fmt.Sprintf("loop=%s&step=%dhz&cap=%d&excess=drop&clamp=off&blend=%s&smooth=off", loop.Fixed.ID, r.Hz, r.Cap, r.Blend)
	r.Replay = try(r.Settings, s, frames, progress)
}

// chooseRate keeps physics to half of real time, so that each frame after a
// hitch has at most half the steps of the one before. The luxury of fastHz may
// take a quarter.
func chooseRate(s Summary, cost time.Duration) int {
	const fastFrame = time.Second / fastHz * 21 / 20 // with room for a noisy clock
	if s.Frames >= frametime.Few && s.Median > 0 && s.Median <= fastFrame && 4*fastHz*cost <= time.Second {
		return fastHz
	}
	for _, hz := range rates {
		if 2*time.Duration(hz)*cost <= time.Second {
			return hz
		}
	}
	return rates[len(rates)-1]
}

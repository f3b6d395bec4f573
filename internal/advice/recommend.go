package advice

import (
	"fmt"
	"time"

	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/loop"
	"github.com/steplab/steplab/internal/setting"
	"github.com/steplab/steplab/internal/words"
	"github.com/steplab/steplab/timestep"
)

const (
	// Physics engines are tuned for usualHz. fastHz halves the delay of
	// interpolation, which only a player with frames as fast can see.
	usualHz, fastHz = 60, 120
	// A hitch longer than longestHitch is a pause, and catching up with it would
	// throw the player forward. It is the clamp of Fiedler's loop and of Bevy.
	longestHitch = 250 * time.Millisecond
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
}

// Recommend chooses a loop for frames with the given summary, at the first lane's lag, and tries it.
func Recommend(frames []time.Duration, sum Summary, s setting.Settings, progress Progress) Recommendation {
	cost := s.Lanes[0].Lag
	r := Recommendation{Hz: chooseRate(sum, cost), Blend: loop.Interpolate, Cost: cost}
	step := timestep.Hz(r.Hz)
	r.StepMs, r.Cap, r.Margin = step.Seconds()*1000, chooseCap(sum, step, cost), step.Duration()-cost
	r.Settings = fmt.Sprintf("loop=%s&step=%dhz&cap=%d&excess=drop&clamp=off&blend=%s&smooth=off", loop.Fixed.ID, r.Hz, r.Cap, r.Blend)
	r.Replay = try(r.Settings, s, frames, progress.Part(0, 0.5))
	unblended := try(r.Settings+"&blend=none", s, frames, progress.Part(0.5, 1))
	r.Headline = words.New("advice.headline", "hz", r.Hz, "step", r.StepMs, "cap", r.Cap)
	r.Reasons = []words.Message{r.whyStep(sum), r.whyCap(sum), r.whyBlend(&unblended), r.aboutMargin(), r.aboutReplay(sum)}
	return r
}

// chooseRate keeps physics to half of real time, so that each frame after a
// hitch has at most half the steps of the one before. The luxury of fastHz may
// take a quarter.
func chooseRate(s Summary, cost time.Duration) int {
	const fastFrame = time.Second / fastHz * 21 / 20 // with room for a noisy clock
	if s.Frames >= FewFrames && s.Median > 0 && s.Median <= fastFrame && 4*fastHz*cost <= time.Second {
		return fastHz
	}
	for _, hz := range rates {
		if 2*time.Duration(hz)*cost <= time.Second {
			return hz
		}
	}
	return rates[len(rates)-1]
}

// chooseCap covers the worst frame, unless that is a pause. Frames near the
// median are never pauses, however long they are.
func chooseCap(s Summary, step timestep.Step, cost time.Duration) int {
	cover := max(min(s.Worst, max(longestHitch, 2*min(s.Median, time.Hour))), leastCover)
	steps := min(max(step.Count(cover-1)+1, 2), int64(setting.Table.Find("cap").Range.Max))
	if cost > 0 {
		steps = min(steps, max(int64(lane.HangLimit/cost), 1))
	}
	return int(steps)
}

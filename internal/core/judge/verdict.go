package judge

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A Verdict says how a lane's recent frames kept time. A slow lane loses some, and a hung one counts as a spiral.
type Verdict string

// The verdicts.
const (
	Steady Verdict = "steady"
	Slow   Verdict = "slow"
	Spiral Verdict = "spiral"
)

const (
	// The verdict looks back over recentLong, but only as far as the latest
	// change of settings once recentShort has passed since.
	recentLong, recentShort = 2 * time.Second, 500 * time.Millisecond
	// Growing frames are called a spiral once they cost spiralLength.
	spiralLength = 200 * time.Millisecond
	// A guard that holds frames to boundedLength has prevented the spiral.
	boundedLength = time.Second
	// A loss under leastLoss may be the rounding of two timestamps.
	leastLoss = 2 * time.Millisecond
	// Speeds within speedSlack of 1 are full speed.
	speedSlack = 0.005
)

// State is how a lane's recent frames went.
type State struct {
	Tally
	Verdict Verdict
	// Speed is game time over real time.
	Speed float64
	Trend Trend
	// Mixed is set while some of the frames are from before the latest change of settings.
	Mixed bool
}

// Assess judges a lane's recent frames.
func Assess(m *lane.Snapshot) State {
	first := m.Count
	for length := time.Duration(0); first > m.First; first-- {
		if m.Count-first > 1 && (length >= recentLong || (first <= m.From && length >= recentShort)) {
			break
		}
		length += m.At(first - 1).Length
	}
	s := State{Tally: tallyFrom(m, first), Verdict: Steady, Speed: 1, Mixed: first < m.From}
	elapsed := s.Elapsed
	if m.Spec.Loop.IgnoresClock {
		elapsed = s.Length // A coarse clock that it never reads must not sway the verdict.
	}
	if elapsed > 0 {
		s.Speed = max(float64(s.Gained)/float64(elapsed), 0)
	}
	s.Trend = forecast(m, &s.Tally)
	switch {
	case m.Hung:
		s.Verdict, s.Speed = Spiral, 0
	case s.Trend.Overloaded && runaway(m):
		// The loop accepts all the time that it is given, ever later. The steps
		// that it really completes come no faster than their cost allows.
		s.Verdict, s.Speed = Spiral, m.Spec.StepMs()/words.Ms(m.Spec.Lag)
	case capturedSpiral(m):
		s.Verdict = Spiral
	case losesTime(s.Gained, elapsed):
		s.Verdict = Slow
	}
	return s
}

func losesTime(gained, elapsed time.Duration) bool {
	return float64(gained) < (1-speedSlack)*float64(elapsed) && elapsed-gained > leastLoss
}

// runaway reports whether an overloaded lane's frames are long, with no guard to
// stop them soon. It goes by what the frames cost and not by how they have grown,
// as a slow spiral adds a step only now and then.
func runaway(m *lane.Snapshot) bool {
	most := mostSteps(&m.Spec)
	bound := time.Duration(most) * m.Spec.Lag
	// An engine's own kind of guard can stop it short of that.
	held := m.Spec.Loop.Averages || (m.Spec.Loop.Engine != nil && m.Newest.Dropped > 0)
	if m.Newest.Steps >= most || held || bound <= boundedLength || (bound <= lane.HangLimit/2 && m.Back(2).Work == 0) {
		return false
	}
	// Once one frame has been that long, a shorter one does not end the spiral.
	work := m.Newest.Work
	for n := max(m.From, m.First); n < m.Count; n++ {
		work = max(work, m.At(n).Work)
	}
	return work+m.Spec.Render >= spiralLength
}

// mostSteps returns how many steps a lane's guards let into one frame.
func mostSteps(s *setting.Lane) int {
	most := math.MaxInt32
	if s.Cap > 0 {
		most = s.Loop.CapAt(s.Settings, s.Lag)
	}
	if s.Clamp > 0 {
		most = min(most, int(s.Step.Count(s.Clamp)))
	}
	return most
}

// capturedSpiral finds the spiral of a game that was captured. Its frames show no cost, only their
// shape. It is the lane's too if they are still growing, and its loop runs all the steps that they ask for.
func capturedSpiral(m *lane.Snapshot) bool {
	if !m.Captured || m.Newest.Work > 0 || m.Newest.Length < spiralLength || m.Newest.Steps <= m.Back(3).Steps {
		return false
	}
	var lengths [64]time.Duration
	for i := range lengths {
		back := int64(len(lengths) - 1 - i)
		f := m.Back(back)
		if back < 3 && (f.Dropped > time.Millisecond || f.Debt() > time.Millisecond) {
			return false
		}
		lengths[i] = f.Length
	}
	spirals := frametime.Spirals(lengths[:])
	return spirals != nil && spirals[len(spirals)-1].To == len(lengths)
}

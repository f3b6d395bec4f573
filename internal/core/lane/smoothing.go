package lane

import (
	"time"

	"github.com/steplab/steplab/timestep"
)

// smoothing stands between the clock and the loop.
type smoothing struct {
	smoother timestep.Smoother
	// held is the time that has gone in and not yet come out.
	held time.Duration
	// mostSnapped is the highest that the smoother's total has been.
	mostSnapped time.Duration
}

// smooth returns the time to give the loop for a frame, and the time that is lost.
func (s *smoothing) smooth(elapsed time.Duration, refresh timestep.Step) (given, dropped time.Duration) {
	if err := s.smoother.SetRefresh(refresh); err != nil {
		return elapsed, 0
	}
	given = s.smoother.Smooth(elapsed)
	// Snapping both removes and adds time. What it removes on balance is dropped.
	dropped = max(s.smoother.Snapped()-s.mostSnapped, 0)
	s.mostSnapped += dropped
	s.held += elapsed - given - dropped
	return given, dropped
}

// bypass returns the time to give the loop for a frame that is not smoothed: its
// own, and any that was still held.
func (s *smoothing) bypass(elapsed time.Duration) time.Duration {
	given := max(elapsed+s.held, 0)
	s.held += elapsed - given
	return given
}

// reset starts the smoother afresh, so that old frames are not averaged in.
func (s *smoothing) reset() {
	s.smoother.Reset()
	s.mostSnapped = 0
}

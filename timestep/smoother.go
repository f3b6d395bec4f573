package timestep

import "time"

// The figures of Tyler Glaiel's method, from "How to make your game run at 60fps".
const (
	snapWithin  = 200 * time.Microsecond
	snapPeriods = 8
	window      = 4
)

// A Smoother takes timer noise out of frame times before they reach an
// [Accumulator]. A time within 0.2 ms of one to eight refresh periods snaps to
// it, the last four times are averaged, and the division's remainder is carried.
// Averaging delays time and loses none. Snapping changes it a little, which
// [Smoother.Snapped] reports. Use one through [Accumulator.AdvanceSmoothed].
//
// The zero Smoother knows no display: it averages, starting from frames of no
// length, and never snaps.
type Smoother struct {
	refresh Step
	recent  [window]time.Duration
	next    int
	primed  bool
	carry   time.Duration
	// periods counts the refreshes snapped to, so that their parts of a
	// nanosecond add up exactly.
	periods int64
	snapped time.Duration
}

// NewSmoother returns a Smoother for a display with the given refresh period.
func NewSmoother(refresh Step) (*Smoother, error) {
	s := new(Smoother)
	if err := s.SetRefresh(refresh); err != nil {
		return nil, err
	}
	return s, nil
}

// SetRefresh changes the refresh period, as when a window moves to another
// display. After an error nothing has changed.
func (s *Smoother) SetRefresh(refresh Step) error {
	if err := refresh.validate(); err != nil {
		return err
	}
	if refresh != s.refresh {
		s.refresh, s.periods = refresh, 0
	}
	return nil
}

// AdvanceSmoothed is [Accumulator.Advance] with the time smoothed by s. A frame
// so long that a guard cuts it goes round the smoother, so the guard cuts it once.
func (a *Accumulator) AdvanceSmoothed(s *Smoother, elapsed time.Duration) Frame {
	c := a.config
	clamped := c.MaxElapsed > 0 && elapsed > c.MaxElapsed
	capped := c.MaxSteps > 0 && c.Excess == Drop && c.Step.Count(elapsed) > int64(c.MaxSteps)
	if clamped || capped {
		return a.Advance(elapsed)
	}
	return a.Advance(s.Smooth(elapsed))
}

// Smooth returns the time to use for a frame that measured elapsed. It spreads a
// stall over four frames, and a guard that comes after it lets each of them
// through in full. [Accumulator.AdvanceSmoothed] avoids that.
func (s *Smoother) Smooth(elapsed time.Duration) time.Duration {
	elapsed = s.snap(min(max(elapsed, 0), maxCounted/window))
	if !s.primed {
		// Pretend that steady frames came before, or the game would ease in.
		// The carry rounds up, so that no step comes due a nanosecond late.
		before := min(elapsed, s.refresh.Duration())
		s.recent = [window]time.Duration{before, before, before, before}
		s.carry, s.primed = window-1, true
	}
	s.recent[s.next] = elapsed
	s.next = (s.next + 1) % window
	sum := s.carry
	for _, d := range s.recent {
		sum += d
	}
	s.carry = sum % window
	return sum / window
}

func (s *Smoother) snap(elapsed time.Duration) time.Duration {
	n := s.refresh.Count(elapsed + s.refresh.Duration()/2)
	if n < 1 || n > snapPeriods || (elapsed-s.refresh.Times(n)).Abs() > snapWithin {
		return elapsed
	}
	exact := s.refresh.Times(s.periods+n) - s.refresh.Times(s.periods)
	s.periods = (s.periods + n) % s.refresh.den
	s.snapped += elapsed - exact
	return exact
}

// Snapped returns the total time that snapping has removed. It is negative if
// snapping has added time.
func (s *Smoother) Snapped() time.Duration { return s.snapped }

// Reset forgets the recent frames, as after a pause.
func (s *Smoother) Reset() { *s = Smoother{refresh: s.refresh} }

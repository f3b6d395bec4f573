package trace

import (
	"cmp"
	"slices"
)

// Hints are what the reader has said of a bare loop. They are empty where nothing was said.
type Hints struct {
	Update, Draw string `json:",omitzero"`
	// DrawTakes is alpha, waiting or nothing.
	DrawTakes string `json:",omitzero"`
}

// A Survey is what one run on uneven frames shows of how a game keeps time.
type Survey struct {
	Plan
	// Timed is set if a step is given a time, and Paced if frames run more or fewer steps by their length.
	Timed, Paced bool
	// ByTimer is set if a timer drives the game, and Limited if a library does, and lets some frames go by.
	ByTimer, Limited bool
	// Loop is the reader's own function that asks for each frame or tick, or None if a library does.
	Loop int
	// First is the function that each turn begins with, or None.
	First int
	// Gate is the condition that paces the steps, and Growing a frame's time that never starts again. Each may be None.
	Gate, Growing int
	// Times has the numbers that hold each frame's time, in the order that they are worked out.
	Times []Time
	// Moving has the lines that move the game, which leaves out its clocks.
	Moving []int

	// mostMoves is how often the busiest of those moved.
	mostMoves int
	bare      bool
	points    []Point
	trace     *Trace
}

// Surveyed reads a run in which every point was watched. bare is set for a loop that shows no game of its own.
func Surveyed(points []Point, t *Trace, bare bool, hints Hints) *Survey {
	s := &Survey{Plan: NoPlan, Loop: None, Gate: None, Growing: None, bare: bare, points: points, trace: t}
	s.findMoving()
	s.findTimes()
	s.Loop = s.best(func(p *Point, v Visits) float64 { return when(p.Asks > 0 && len(v) >= fewest, v.Active()+1) })
	s.First = s.best(func(p *Point, v Visits) float64 {
		return when(p.Kind == Call && len(v) >= 4 && v.opens(), v.Active()+1+when(s.keepsUp(v), 1e6))
	})
	s.Limited = s.Loop == None && !s.ByTimer && s.best(s.limited) != None
	s.findGrowing()
	s.chooseStep(hints)
	s.chooseDraw(hints)
	return s
}

func when(test bool, score float64) float64 {
	if test {
		return score
	}
	return 0
}

// visits returns a point's visits by whatever drives the game.
func (s *Survey) visits(point int) Visits {
	if s.ByTimer {
		return s.trace.InTimers[point]
	}
	return s.trace.InFrames[point]
}

// order says where a point comes in a turn. An outer function comes before those that it calls.
func (s *Survey) order(point int) int {
	if v := s.visits(point); len(v) > 0 {
		return v[len(v)/2].Order
	}
	return len(s.points)
}

// best is highest, for a score that goes by a point's visits.
func (s *Survey) best(score func(*Point, Visits) float64) int {
	return s.highest(func(point int) float64 { return score(&s.points[point], s.visits(point)) })
}

// highest returns the point with the highest score above 0, and of several the first in a turn. It may be None.
func (s *Survey) highest(score func(point int) float64) int {
	found, highest := None, 0.0
	for i := range s.points {
		if n := score(i); n > highest || (n == highest && n > 0 && s.order(i) < s.order(found)) {
			found, highest = i, n
		}
	}
	return found
}

// keepsUp reports whether something runs about as often as the game moves, and is not on a slower timer of its own.
func (s *Survey) keepsUp(v Visits) bool {
	return 2*len(v) >= s.mostMoves
}

// findMoving lists the lines that move, and decides whether frames or timers move them more.
func (s *Survey) findMoving() {
	clocks := map[string]bool{}
	for i, p := range s.points {
		if v := s.trace.InFrames[i].Moving(); p.Kind == Change && len(v) >= fewest {
			unit := unitOf(v[len(v)/4:].PerSecond(Size), 1.03)
			clocks[p.Name] = clocks[p.Name] || unit == 1000 || unit == 1
		}
	}
	var byFrames, byTimers, calls float64
	for i, p := range s.points {
		inFrames, inTimers := s.trace.InFrames[i], s.trace.InTimers[i]
		if p.Kind == Call && p.Hollow && p.DrawRank == 0 {
			calls += inTimers.Active() - inFrames.Active()
		}
		if p.Kind != Change || p.Aside || clocks[p.Name] || len(inFrames.Moving())+len(inTimers.Moving()) < 4 {
			continue
		}
		s.Moving = append(s.Moving, i)
		byFrames, byTimers = byFrames+inFrames.Moving().Active(), byTimers+inTimers.Moving().Active()
	}
	s.ByTimer = byTimers > byFrames || len(s.trace.Frames) < fewest || (byFrames == 0 && calls > 0)
	for _, line := range s.Moving {
		s.mostMoves = max(s.mostMoves, len(s.visits(line).Moving()))
	}
}

func (s *Survey) findTimes() {
	for i := range s.points {
		for _, n := range slots(&s.points[i]) {
			if ms := s.visits(i).frameTime(slot(n)); ms != 0 {
				s.Times = append(s.Times, Time{i, n, ms})
			}
		}
	}
	slices.SortStableFunc(s.Times, func(a, b Time) int { return cmp.Compare(s.order(a.Point), s.order(b.Point)) })
}

// findGrowing looks for a "time since the last frame" that is really the time since the start. A game may want
// that time too, so it must be what a line moves by, or be given to a step that is only a stand-in.
func (s *Survey) findGrowing() {
	s.Growing = s.best(func(p *Point, gaps Visits) float64 {
		if p.Kind != Gap || !gaps.counts(Size) {
			return 0
		}
		for i, other := range s.points {
			isStep := other.Kind == Call && other.Hollow && other.StepRank > 1 && p.Delta
			if (isStep || (other.Kind == Change && other.Form == Amount)) && inStep(s.visits(i), slot(0), gaps) {
				return 1
			}
		}
		return 0
	})
}

package trace

import (
	"slices"
	"strings"
)

// This file chooses what to count as a step and as a draw. Names only break ties: what a function does comes first.

// fastHz is the rate from which something is a step, and no timer for spawning or for a sprite's frames.
const fastHz = 19

// paced reports whether something runs by a count of its own, and not once in every frame.
func (v Visits) paced() bool {
	skips := 0
	v.pairs(func(before, after *Visit) { skips += min(after.Frame-before.Frame-1, 1) })
	return len(v) >= 2*fewest && v.PerSecond(Count) >= 3.5 && (6*skips >= len(v) || v.follows(Count))
}

// within reports whether it runs only in frames that the other runs in.
func (v Visits) within(other Visits) bool {
	missed, n := 0, 0
	for _, visit := range v {
		for n < len(other) && other[n].At < visit.At {
			n++
		}
		if n == len(other) || other[n].At > visit.At {
			missed++
		}
	}
	return 20*missed <= len(v)
}

// together reports whether two things run in the same frames.
func (v Visits) together(other Visits) bool { return len(v) > 0 && v.within(other) && other.within(v) }

// single reports whether something nearly always runs just once, in the turns that it runs in.
func (v Visits) single() bool { return Near(v.Total(Count), v.Total(Once), 0.05) }

// opens reports whether something usually comes first in its turn.
func (v Visits) opens() bool { return len(v) > 0 && v[len(v)/2].Order == 0 }

func (s *Survey) isPaced(v Visits) bool {
	if s.ByTimer || s.Limited {
		return v.follows(Count)
	}
	return v.paced()
}

// limited scores a function that a library calls at a rate of its own, and not twice to catch up.
func (s *Survey) limited(p *Point, v Visits) float64 {
	return when(p.Kind == Call && v.opens() && v.paced() && v.PerSecond(Once) >= fastHz && v.single(), 1)
}

// LastPart returns what follows a name's last dot.
func LastPart(name string) string { return name[strings.LastIndex(name, ".")+1:] }

// named returns the function that the reader means by a name, or None.
func (s *Survey) named(name string) int {
	return s.best(func(p *Point, v Visits) float64 {
		return when(p.Kind == Call && name != "" && LastPart(p.Name) == LastPart(name), 1+when(p.Name == name, 1)+when(len(v) > 0, 2))
	})
}

// likeStep scores a function or a gate as the step.
func (s *Survey) likeStep(p *Point, v Visits) float64 {
	if len(v) < 4 || (p.Kind != Call && p.Kind != Gate) {
		return 0
	}
	_, _, sure := v.stepTime(p, s.bare)
	// Something that runs for each of many things is no measure of the steps.
	return 1 + float64(p.StepRank) + when(sure == 2, 4) + when(p.Kind == Gate, 1.5) + 1/(1+v.PerSecond(Count))
}

// fixedStep returns the paced point under which the game moves, or None. Timers are paced too, but little moves under them.
func (s *Survey) fixedStep() int {
	var paced []Visits
	var timed, untimed float64
	for _, line := range s.Moving {
		switch v := s.visits(line).Moving(); {
		case s.isPaced(v):
			paced = append(paced, v)
		case v.follows(Each):
			timed += v.Active()
		default:
			untimed += v.Active()
		}
	}
	found := s.best(func(p *Point, v Visits) float64 {
		if (p.Kind != Call && p.Kind != Gate) || !s.isPaced(v) {
			return 0
		}
		moved := 0.0
		for _, line := range paced {
			moved += when(line.within(v), line.Active())
		}
		fast := v.PerSecond(Count) >= fastHz
		leads := moved > 0 && moved >= timed && (moved >= untimed || (fast && 3*moved >= untimed)) && (fast || timed == 0)
		// An emitter of particles has an accumulator too, but not in the loop itself.
		inLoop := p.Kind == Gate && p.In == s.Loop && fast
		return when(leads || (p.StepRank > 2 && fast && timed+untimed < v.Active()), 100*moved+s.likeStep(p, v)+when(inLoop, 1e12))
	})
	if found == None {
		return None
	}
	// Some helper may run in the same frames as the step, but any number of times. What leads into it has the true count.
	alongside := func(p *Point, v Visits) bool {
		return (p.Kind == Call || p.Kind == Gate) && v.together(s.visits(found))
	}
	first := s.best(func(p *Point, v Visits) float64 { return when(alongside(p, v), 1) })
	// An if may stand round the loop that catches up.
	outermost := s.visits(s.best(func(p *Point, v Visits) float64 {
		return when(alongside(p, v), 1+when(p.Kind == Gate && p.In == s.points[first].In, v.Total(Count)/s.visits(first).Total(Count)-1))
	}))
	return s.best(func(p *Point, v Visits) float64 {
		if !alongside(p, v) || !Near(v.PerSecond(Count), outermost.PerSecond(Count), 0.02) {
			return 0
		}
		_, _, sure := v.stepTime(p, s.bare)
		return 1 + when(s.bare, s.likeStep(p, v)) + when(sure == 2 && p.StepRank > 0, 1)
	})
}

// carrier returns the frame's time that the game moves by: what a function is given, or else the last to be worked out.
func (s *Survey) carrier() (Time, bool) {
	longest := 0.0
	for _, time := range s.Times {
		longest = max(longest, s.visits(time.Point).Active())
	}
	var chosen Time
	highest := 0.0
	for _, time := range s.Times {
		p, v := &s.points[time.Point], s.visits(time.Point)
		once := v.single()
		score := when(once, 1+when(p.Kind == Call, 2+float64(min(p.StepRank, 2))))
		// A loop that runs twice in some frames works out no time the second time, so its sum is still right.
		score = when(v.Active() > longest/2, max(score, when(p.Kind == Value && p.In == s.First, 0.5)))
		if score > highest || (score == 1 && highest == 1 && p.In == s.points[chosen.Point].In) {
			chosen, highest = time, score
		}
	}
	return chosen, highest > 0
}

func (s *Survey) chooseStep(hints Hints) {
	hollow := func(least int) int {
		return s.best(func(p *Point, v Visits) float64 {
			_, _, sure := v.stepTime(p, s.bare)
			paced := s.isPaced(v) && v.PerSecond(Count) >= fastHz
			likely := p.StepRank >= least || ((sure == 2 || paced) && p.DrawRank == 0)
			return when(s.bare && p.Hollow && likely && p.DrawRank < 2, s.likeStep(p, v)+when(paced, 10))
		})
	}
	// A step that never comes is a finding, if nothing else moves.
	unreached := s.best(func(p *Point, v Visits) float64 {
		return when(s.bare && len(s.Moving) == 0 && p.Kind == Call && len(v) == 0, float64(p.StepRank-2))
	})
	reached := s.best(func(p *Point, v Visits) float64 { return when(len(v) > 0, float64(p.StepRank)) })
	if s.use(s.named(hints.Update)) || s.use(hollow(2)) || s.use(s.fixedStep()) || (reached == None && s.use(unreached)) {
		return
	}
	if time, found := s.carrier(); found && s.Growing == None {
		s.use(time.Point)
		s.Slot, s.Counts, s.Timed = time.Slot, false, true
		return
	}
	byName := s.best(func(p *Point, v Visits) float64 {
		// With no time to read from it, a real game's step has nothing over its loop, and may be one thing's of many.
		_, _, sure := v.stepTime(p, s.bare)
		return when((s.bare || sure == 2 || s.Growing != None) && p.StepRank > 1 && v.single() && s.keepsUp(v), s.likeStep(p, v))
	})
	_ = s.use(byName) || s.use(hollow(0)) || s.use(s.Growing) || s.use(s.First)
}

// use makes a point the step, unless it is None.
func (s *Survey) use(point int) bool {
	if point == None {
		return false
	}
	p, v := &s.points[point], s.visits(point)
	number, counts, sure := v.stepTime(p, s.bare)
	if sure == 0 && len(v) > 0 {
		number = max(slices.IndexFunc(v[len(v)-1].Numbers[:], Finite), 0)
	}
	s.Step, s.Slot, s.Counts, s.Paced = point, number, counts && s.Growing == None, s.isPaced(v)
	// A stand-in is there to be given a time, however wrong that time is.
	s.Timed = (sure == 2 && (s.bare || !s.Paced || p.StepRank > 0)) || (sure == 1 && (p.Hollow || s.Growing != None)) || (p.Hollow && p.Given)
	if s.Paced {
		s.Gate = s.best(func(gate *Point, own Visits) float64 {
			return when(gate.Kind == Gate && own.together(v), 1)
		})
	}
	return true
}

func (s *Survey) chooseDraw(hints Hints) {
	draw := s.named(hints.Draw)
	if draw == None {
		// A game may step with a timer and draw with frames, so both count.
		draw = s.highest(func(point int) float64 {
			p, calls := &s.points[point], len(s.trace.InFrames[point])+len(s.trace.InTimers[point])
			return when(p.Kind == Call && calls >= 4 && (point != s.Step || p.DrawRank > 1), float64(p.DrawRank)+when(s.bare && p.Hollow && p.StepRank == 0, 0.5))
		})
	}
	if draw == None {
		return
	}
	p, v := &s.points[draw], s.trace.InFrames[draw]
	if s.bare {
		s.Draw = draw
	}
	number, found := v.alphaIn(p)
	// A real game may be handing its draw a position.
	found = found && (s.bare || v.zigzags(slot(number)))
	switch {
	case hints.DrawTakes == "nothing":
	case found || (hints.DrawTakes != "" && p.Given):
		s.Alpha, s.AlphaSlot = draw, number
	default:
		s.Alpha = s.best(func(p *Point, v Visits) float64 {
			return when(p.Kind == Value && p.Alpha && s.Paced && len(v) >= fewest, 1)
		})
	}
}

package lane

import "github.com/steplab/steplab/sim"

// Harm is what a lane's steps have broken in its scene. It never changes once it is made.
type Harm struct {
	Scene *sim.Scene
	Count int
	// Steps covers the rounds in which it happened.
	Steps StepRange
	// Stale harm was done by longer steps than the lane now has. It ends with its round.
	Stale bool
}

// A StepRange is the shortest and the longest of some steps, in seconds.
type StepRange struct{ ShortestS, LongestS float64 }

// Add widens the range to hold a step.
func (r *StepRange) Add(dt float64) {
	if r.LongestS == 0 || dt < r.ShortestS {
		r.ShortestS = dt
	}
	r.LongestS = max(r.LongestS, dt)
}

func (r StepRange) with(other StepRange) StepRange {
	if other.LongestS > 0 {
		r.Add(other.ShortestS)
		r.Add(other.LongestS)
	}
	return r
}

// Uneven reports whether the steps differ by more than a clock's rounding would make them.
func (r StepRange) Uneven() bool { return r.LongestS > 1.1*r.ShortestS }

// A harmWatch blames a scene's harm on the steps that did it.
type harmWatch struct {
	// harm is nil while nothing is broken.
	harm *Harm
	seen sim.Harm
	// steps covers the present round. If they were changed in it, earlier covers those before.
	steps, earlier StepRange
}

// stepsChanged gives steps that may be better a clean record, once the old damage is out of sight.
func (h *harmWatch) stepsChanged(mayBeBetter bool) {
	h.steps, h.earlier = StepRange{}, h.earlier.with(h.steps)
	switch {
	case h.harm == nil || !mayBeBetter:
	case h.seen.Showing:
		h.harm = &Harm{h.harm.Scene, 1, h.harm.Steps, true}
	default:
		h.harm = nil
	}
}

func (h *harmWatch) afterStep(scene *sim.Scene, dt float64, now sim.Harm) {
	h.steps.Add(dt)
	if now.Count > h.seen.Count {
		harm := Harm{Scene: scene, Count: now.Count - h.seen.Count, Steps: h.steps}
		if h.earlier.LongestS > h.steps.LongestS {
			harm.Steps, harm.Stale = h.earlier, true
		}
		if old := h.harm; old != nil {
			harm.Count, harm.Steps, harm.Stale = harm.Count+old.Count, harm.Steps.with(old.Steps), harm.Stale && old.Stale
		}
		h.harm = &harm
	}
	if now.Round != h.seen.Round {
		h.steps, h.earlier = StepRange{}, StepRange{}
		if h.harm != nil && h.harm.Stale {
			h.harm = nil
		}
	}
	h.seen = now
}

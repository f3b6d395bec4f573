package sim

import "math"

// A round is one run of an experiment that repeats for ever.
type round struct {
	lengthS float64
	number  int
	ageS    float64
	// touched is set once the pointer has interfered. What happens then says
	// nothing about the step, so it is not measured.
	touched bool
}

// over adds dt and reports whether it is time to start again. A round waits
// for a held crate, and gives a thrown one time to land.
func (r *round) over(w *World, dt float64) bool {
	const flightS = 2.5
	if w.grip.joint != nil {
		r.touched, r.ageS = true, min(r.ageS, r.lengthS-flightS)
		return false
	}
	r.ageS += dt
	if r.ageS < r.lengthS {
		return false
	}
	// Keeping the remainder keeps lanes with different steps in time.
	r.ageS = math.Mod(r.ageS, r.lengthS)
	r.number++
	r.touched = false
	return true
}

// endWithin cuts the round short.
func (r *round) endWithin(s float64) { r.ageS = max(r.ageS, r.lengthS-s) }

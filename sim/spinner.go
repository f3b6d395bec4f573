package sim

import (
	"math"
)

var spinnerScene = Scene{
	ID:    "spinner",
	Name:  "Spinner",
	About: "One crate slides and turns at a steady rate, so any stutter that you see comes from the loop.",
	Hint:  "Try a long step, with and without blending.",
	notes: map[string]string{
		"note.spinner": "Moves {stride:metres} a step",
	},
	View:  Rect{-4, -3, 4, 3},
	build: newSpinner,
}

const (
	spinnerSpeed  = 2           // m/s
	spinnerSpin   = math.Pi / 2 // rad/s
	spinnerReachM = 2.6
)

type spinner struct {
	w       *World
	crate   int
	heading float64 // 1 to the right, -1 to the left
}

func newSpinner(w *World) script {
	// A ruler: the eye catches uneven motion far better beside fixed marks.
	w.addBackdrop(box(-farM, -farM, farM, -2.1, Ground), box(-farM, -2.2, farM, -2.1, Steel))
	for x := -4.0; x <= 4; x++ {
		w.addBackdrop(box(x-0.025, -2.1, x+0.025, 1.7, Haze).pill(), box(x-0.025, -2.5, x+0.025, -2.1, Steel))
	}
	s := &spinner{w: w, heading: 1}
	s.crate = w.addCrate(Pose{X: -spinnerReachM}, material{density: 1}, starParts(1.8)...)
	w.bodies[s.crate].Trail = true
	w.solids[s.crate].SetGravityScale(0)
	w.solids[s.crate].SetLinearVelocity(vec(spinnerSpeed, 0))
	w.solids[s.crate].SetAngularVelocity(-spinnerSpin)
	return s
}

func (s *spinner) push(dt float64, _ Input) {
	w := s.w
	if w.grip.holds(s.crate) {
		return
	}
	at, crate := w.pose(s.crate), w.solids[s.crate]
	v := crate.GetLinearVelocity()
	if at.X*s.heading >= spinnerReachM {
		s.heading, v.X = -s.heading, -s.heading*math.Abs(v.X)
	}
	// This changes nothing until a throw, and then eases the crate back on course.
	v.X += dt * closing(s.heading*spinnerSpeed-v.X, 2, dt)
	v.Y += dt * closing(closing(-at.Y, 2, dt)-v.Y, 6, dt)
	spin := crate.GetAngularVelocity()
	crate.SetLinearVelocity(v)
	crate.SetAngularVelocity(spin + dt*closing(-spinnerSpin-spin, 2, dt))
}

func (s *spinner) review(float64) {
	if !s.w.grip.holds(s.crate) && !(Rect{-9, -8, 9, 8}).contains(s.w.pose(s.crate)) {
		s.w.respawn(s.crate, Pose{})
	}
}

// strideM is how far the latest step moved the crate: the jump that blending hides.
func (s *spinner) strideM() float64 {
	crate := &s.w.bodies[s.crate]
	return length(crate.Current.X-crate.Previous.X, crate.Current.Y-crate.Previous.Y)
}

func (s *spinner) note() Note { return note("note.spinner", "stride", s.strideM()) }

func (s *spinner) stats() []Stat { return []Stat{{"stride_m", s.strideM()}} }

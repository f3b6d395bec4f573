package sim

import (
	"math"
	"testing"
)

// platformer returns a world in which the worker has come to rest at x.
func platformer(t *testing.T, code Code, x float64) (*World, *jump) {
	t.Helper()
	w := NewWithCode(&jumpScene, 1, code, code.Mistake)
	j := w.script.(*jump)
	j.place(Pose{X: x, Y: pierY + restingGapM})
	return play(t, w, fixed(step20ms), 0.5, Input{}), j
}

func TestEachIntegratorHasItsOwnApex(t *testing.T) {
	for integrator, want := range [][3]float64{SemiImplicit: {1.60, 1.70, 1.76}, Explicit: {2.00, 1.90, 1.84}, Verlet: {1.80, 1.80, 1.80}} {
		for n, hz := range []float64{30, 60, 144} {
			w, j := platformer(t, Code{Integrator: Integrator(integrator)}, 0)
			floor, top := w.pose(j.worker.body).Y, 0.0
			for step := range int(hz) {
				mustStep(t, w, 1/hz, Input{Action: step == 0})
				top = max(top, w.pose(j.worker.body).Y-floor)
			}
			wantNear(t, Integrators[integrator]+"'s highest point", top, want[n], 0.005)
			wantNear(t, "apex_m", stat(t, w, "apex_m"), top, 1e-9)
		}
	}
}

func TestSemiImplicitIsWhatBox2DDoes(t *testing.T) {
	w, _ := oneCrate(Pose{Y: 50})
	y, vy := 50.0, 0.0
	for range 30 {
		mustStep(t, w, 1.0/30, Input{})
		var moves float64
		moves, vy = SemiImplicit.fall(vy, gravity, 1.0/30)
		y += moves / 30
	}
	wantNear(t, "the crate's height", w.pose(0).Y, y, 1e-9)
}

func TestTheRightDragKeepsWhatTheWrongOneDoesAt60Hz(t *testing.T) {
	wantNear(t, "the share", kept(1.0/tunedHz), keptEachStep, 1e-15)
}

func TestAPressCountsALittleEarlyOrLateAndNoMore(t *testing.T) {
	rises := func(w *World) bool {
		mustStep(t, w, step20ms, Input{Action: true})
		j := w.script.(*jump)
		for range 12 {
			if j.velocity.Y == jumpSpeed-jumpGravity*step20ms {
				return true
			}
			mustStep(t, w, step20ms, Input{})
		}
		return false
	}
	for airS, want := range map[float64]bool{0.2: false, 0.4: false, 0.52: true} {
		w, _ := platformer(t, Code{}, 0)
		mustStep(t, w, step20ms, Input{Action: true})
		if got := rises(play(t, w, fixed(step20ms), airS, Input{})); got != want {
			t.Errorf("a press %g s into a jump jumps again: %v", airS, got)
		}
	}
	for lateS, want := range map[float64]bool{0.04: true, 0.12: false} {
		w, j := platformer(t, Code{}, gaps[0].from-0.5)
		for j.airS == 0 {
			mustStep(t, w, step20ms, Input{X: 1})
		}
		if got := rises(play(t, w, fixed(step20ms), lateS, Input{})); got != want {
			t.Errorf("a press %g s past the edge jumps: %v", lateS, got)
		}
	}
}

func TestOnlyWholeMeasurementsOnLevelGroundCount(t *testing.T) {
	for name, x := range map[string]float64{"into the ledge": ledgeX - 2.5, "off the quay": gaps[0].from - 2} {
		w, _ := platformer(t, Code{}, x)
		play(t, play(t, w, fixed(step20ms), 0.3, Input{X: 1}), fixed(step20ms), 2, Input{})
		if stat(t, w, "slide_m") != 0 || w.Effect(DragsPerStep).Measured {
			t.Errorf("a slide %s was measured", name)
		}
		wantNear(t, "the run before it", stat(t, w, "run_mps"), runSpeed, 1e-6)
	}
	w, _ := platformer(t, Code{}, ledgeX-0.3)
	if play(t, w, fixed(step20ms), 1, Input{X: 1}); stat(t, w, "run_mps") != 0 {
		t.Error("running against a wall was measured")
	}
}

func TestHeClimbsOutBeforeTheGapThatHeFellIn(t *testing.T) {
	for _, gap := range gaps {
		w, j := platformer(t, Code{}, (gap.from+gap.to)/2)
		at := play(t, w, fixed(step20ms), 1, Input{}).pose(j.worker.body)
		if stat(t, w, "falls") != 1 || j.airS != 0 || at.X > gap.from || at.X < gap.from-3 || w.Frame(0.5).X != at.X {
			t.Errorf("after the gap at %g m he is at %v", gap.from, at)
		}
	}
}

func TestNoRunUpGetsALowJumpOntoTheLedge(t *testing.T) {
	for hz, want := range map[float64]float64{15: 0, 30: 0, 50: 1, 60: 1, 144: 1} {
		for runUp := 0.3; runUp < 2.2; runUp += 0.037 {
			w, _ := platformer(t, Code{}, ledgeX-runUp)
			mustStep(t, w, 1/hz, Input{X: 1, Action: true})
			if got := stat(t, play(t, w, fixed(1/hz), 1, Input{X: 1}), "climbs"); got != want {
				t.Errorf("at %g Hz, from %.2f m, he climbed %g times", hz, runUp, got)
			}
		}
	}
}

func TestACrateGetsHimOntoALedgeThatHeCannotReach(t *testing.T) {
	w, j := platformer(t, Code{}, ledgeX-2)
	leap := func() {
		mustStep(t, w, 1.0/30, Input{Action: true})
		play(t, play(t, w, fixed(1.0/30), 0.4, Input{X: 1}), fixed(1.0/30), 1, Input{})
	}
	if leap(); stat(t, w, "climbs") != 0 || w.bodies[j.marks.cross].Hidden {
		t.Fatal("he needed no crate, or his miss has no mark")
	}
	j.place(Pose{X: ledgeX - 2.5, Y: pierY + restingGapM})
	w.respawn(j.level.crates[0], Pose{X: ledgeX - 0.45, Y: pierY + 0.45})
	leap()
	if leap(); stat(t, w, "climbs") != 1 {
		t.Errorf("he is at %v", w.pose(j.worker.body))
	}
}

func TestTheCameraIsBlendedAndNeverChangesThePhysics(t *testing.T) {
	right, _ := platformer(t, Code{}, 0)
	play(t, right, fixed(step20ms), 0.4, Input{X: 1})
	if from, half, to := right.Frame(0).X, right.Frame(0.5).X, right.Frame(1).X; to-from < 0.05 || math.Abs(half-(from+to)/2) > 1e-12 {
		t.Errorf("the camera is at %g, %g and %g", from, half, to)
	}
	for _, mistake := range []Mistake{EasesPerFrame, UnblendedCamera} {
		w, _ := platformer(t, Code{Mistake: mistake}, 0)
		for range 20 {
			mustStep(t, w, step20ms, Input{X: 1})
			w.Frame(0.3)
		}
		if w.Hash() != right.Hash() {
			t.Errorf("%s changed the physics", Mistakes[mistake])
		}
	}
}

package sim

import (
	"math"
	"testing"
)

func TestGrabCarryAndThrow(t *testing.T) {
	w, _ := oneCrate(Pose{Y: 0.52})
	play(t, w, fixed(step20ms), 1, Input{}) // until it sleeps
	mustStep(t, w, step20ms, pointAt(0, 0.52))
	play(t, w, fixed(step20ms), 1, pointAt(0, 3))
	wantNear(t, "the held crate's height", w.pose(0).Y, 3, 0.05)
	link := w.Links()[0]
	if w.bodies[link.From].Hidden || w.pose(link.To) != (Pose{Y: 3}) {
		t.Error("the grip is not shown at the pointer")
	}

	for x := 0.0; x < 3; x += 0.2 {
		mustStep(t, w, step20ms, pointAt(x, 3))
	}
	play(t, w, fixed(step20ms), 0.2, Input{})
	wantNear(t, "the speed of a 10 m/s throw", w.solids[0].GetLinearVelocity().X, 10, 0.5)
	if !w.bodies[link.From].Hidden || !w.bodies[link.To].Hidden {
		t.Error("the grip still shows after the throw")
	}
}

func TestPressGrabsWhatCoversSaysItWill(t *testing.T) {
	d, grabs := random(1), 0
	for range 300 {
		w, _ := oneCrate(Pose{Y: 5, Angle: d.between(-4, 4)})
		in := pointAt(d.between(-1.6, 1.6), 5+d.between(-1.6, 1.6))
		want := w.Bodies()[0].Covers(w.pose(0), in.target().X, in.target().Y, grabReachM)
		mustStep(t, w, step20ms, in)
		if w.grip.holds(0) != want {
			t.Fatalf("a press at %v: Covers said %v", in.target(), want)
		}
		if want {
			grabs++
		}
	}
	wantNear(t, "the share of presses that grab", float64(grabs)/300, 0.44, 0.1)
}

func TestCoversFollowsTheDrawnPose(t *testing.T) {
	body := Body{Parts: []Part{box(-2, -0.1, 2, 0.1, Plank)}, Grabbable: true}
	upright := Pose{X: 10, Angle: math.Pi / 2}
	if !body.Covers(upright, 10, 1.9, 0) || body.Covers(upright, 11.9, 0, 0.5) {
		t.Error("Covers ignores the pose")
	}
	if body.Hidden = true; body.Covers(upright, 10, 0, 1) {
		t.Error("a hidden body can be picked")
	}
}

func TestOnlyAFreshPressGrabs(t *testing.T) {
	w, _ := oneCrate(Pose{Y: 0.52})
	mustStep(t, w, step20ms, pointAt(4, 4))
	mustStep(t, w, step20ms, pointAt(0, 0.5))
	if w.grip.holds(0) {
		t.Error("a pointer that was dragged over the crate took it")
	}
}

func TestRespawnFreesAHeldCrate(t *testing.T) {
	w, _ := oneCrate(Pose{Y: 0.52})
	mustStep(t, w, step20ms, pointAt(0, 0.5))
	w.respawn(0, Pose{X: 5, Y: 0.52})
	play(t, w, fixed(step20ms), 0.5, pointAt(0, 3))
	wantNear(t, "x", w.pose(0).X, 5, 0.01)
	if !w.bodies[w.grip.hand].Hidden {
		t.Error("the grip still shows")
	}
}

func TestHeldCrateOutlastsItsRoundAndIsNotMeasured(t *testing.T) {
	for id, keys := range map[string][]string{
		"bounce": {"first_apex_m"}, "deck": {"through", "held"}, "stack": {"stood", "fell"},
		"spring": {"blow_ups"}, "harbour": nil, "spinner": nil,
	} {
		w, crate := New(Find(id), 1), 0
		for !w.bodies[crate].Grabbable || w.bodies[crate].Hidden {
			crate++
		}
		mustStep(t, w, step20ms, pointAt(w.pose(crate).X, w.pose(crate).Y))
		play(t, w, fixed(step20ms), 45, pointAt(2.5, 3))
		if !w.grip.holds(crate) {
			t.Errorf("%s took the crate away", id)
		}
		play(t, w, fixed(step20ms), 2, Input{})
		for _, key := range keys {
			wantNear(t, id+" "+key, stat(t, w, key), 0, 0)
		}
	}
}

package sim

import "testing"

func TestAutopilotKeepsDelivering(t *testing.T) {
	heavy(t)
	paces := []pace{fixed(0.001), fixed(1.0 / 144), fixed(0.05), fixed(0.25)}
	for seed := range uint64(8) {
		paces = append(paces, fixed(step20ms), uneven(seed))
	}
	for seed, next := range paces {
		w := run(t, "drone", uint64(seed), next, 45)
		if got := stat(t, w, "delivered"); got < 5 {
			t.Errorf("pace %d delivered %g crates in 45 s", seed, got)
		}
		for i, body := range w.Bodies() {
			if body.Solid && body.Life != 0 {
				t.Errorf("pace %d lost body %d", seed, i)
			}
		}
	}
}

func TestKeysFlyTheDroneAndItHoversWithoutThem(t *testing.T) {
	for _, dt := range []float64{0.001, step20ms, 0.05} {
		w := New(&droneScene, 1)
		d := w.script.(*drone)
		start := w.pose(d.body)
		play(t, w, fixed(dt), 0.5, Input{X: 1})
		play(t, w, fixed(dt), 10, Input{})
		wantNear(t, "the distance flown", w.pose(d.body).X-start.X, 0.5*droneTopSpeed, 0.15)
		wantNear(t, "the height", w.pose(d.body).Y, start.Y, 0.15)
	}
}

func TestDroneStaysInView(t *testing.T) {
	heavy(t)
	for _, dt := range []float64{0.004, step20ms, 0.05} {
		w, random, in := New(&droneScene, 1), random(3), Input{}
		d := w.script.(*drone)
		for range 80 {
			in = randomInput(&random, w, in)
			play(t, w, fixed(dt), 0.7, in)
		}
		if w.bodies[d.body].Life != 0 {
			t.Errorf("at %g s the drone left the view and had to be put back", dt)
		}
	}
}

func TestOnePointerCanCarryACrateAcross(t *testing.T) {
	for _, dt := range []float64{0.001, 0.004, 1.0 / 60, step20ms, 0.05} {
		w := New(&droneScene, 1)
		d := w.script.(*drone)
		for _, to := range [][2]float64{{-3.6, 4.5}, {-3.6, 2.5}, {-3.6, 5.5}, {3.6, 5.5}, {3.6, 3.6}, {3.6, 6}} {
			play(t, w, fixed(dt), 2.5, pointAt(to[0], to[1]))
		}
		if at := w.pose(d.crates[1]); d.delivered != 1 || d.latch != nil || at.X < shoreX {
			t.Errorf("at %g s the crate ended at %v: %s", dt, at, w.AppendNote(nil))
		}
	}
}

func TestActionDropsACrateThatFloatsAndCanBeFishedOut(t *testing.T) {
	w := New(&droneScene, 1)
	d := w.script.(*drone)
	for d.latch == nil && w.timeS < 10 {
		mustStep(t, w, step20ms, Input{})
	}
	crate := d.carried
	if crate == nobody {
		t.Fatal("the autopilot picked nothing up")
	}
	play(t, w, fixed(step20ms), 1.5, pointAt(-2.3, 5))
	play(t, w, fixed(step20ms), 5, pointAt(0, 4))
	mustStep(t, w, step20ms, Input{Action: true})
	play(t, w, fixed(step20ms), 5, Input{})
	wantNear(t, "the dropped crate's height", w.pose(crate).Y, 0, 0.1)

	// Hover with the magnet short of touching, so that only the key can hook it.
	play(t, w, fixed(step20ms), 4, pointAt(w.pose(crate).X, 1.1+ropeM))
	if d.latch != nil {
		t.Fatal("the magnet took the crate from afar")
	}
	mustStep(t, w, step20ms, Input{Action: true})
	play(t, w, fixed(step20ms), 3, pointAt(0, 5))
	wantNear(t, "the rescued crate's height", w.pose(crate).Y, 3, 0.3)
}

package sim

import "testing"

func TestLongStepsHarmTheScenesThatMeasureIt(t *testing.T) {
	counters := map[string]string{"stack": "fell", "deck": "through", "spring": "blow_ups", "pile": ""}
	for _, scene := range Scenes {
		counter, breakable := counters[scene.ID]
		w := New(scene, 1)
		for range 40 {
			if err := w.Step(0.25, Input{}); err != nil {
				t.Fatal(err)
			}
		}
		harm := w.Harm()
		if scene.Breakable() != breakable || (harm.Count > 0) != breakable {
			t.Errorf("%s has the harm %+v", scene.ID, harm)
		}
		for _, stat := range w.Stats() {
			if stat.Key == counter && int(stat.Value) != harm.Count {
				t.Errorf("%s counts %v, but its harm is %+v", scene.ID, stat, harm)
			}
		}
	}
}

func TestABodyDraggedOutOfTheDrumIsNoHarm(t *testing.T) {
	w := New(Find("pile"), 1)
	p := w.script.(*pile)
	at := w.pose(p.first)
	w.advance(0.02, Input{Pointer: true, PX: int16(100 * at.X), PY: int16(100 * at.Y)})
	held := w.grip.body
	w.solids[held].SetTransform(vec(20, 0), 0)
	life := w.bodies[held].Life
	w.advance(0.02, Input{})
	if w.bodies[held].Life == life || w.Harm().Count != 0 {
		t.Errorf("it came back %d times, with the harm %+v", w.bodies[held].Life-life, w.Harm())
	}
}

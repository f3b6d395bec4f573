package sim

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/ByteArena/box2d"
)

func TestBadOrZeroStepChangesNothing(t *testing.T) {
	for _, scene := range Scenes {
		w := New(scene, 1)
		mustStep(t, w, step20ms, Input{})
		hash, poses := w.Hash(), slices.Clone(w.Bodies())
		for _, dt := range []float64{-0.02, math.NaN(), math.Inf(1), math.Inf(-1), 2 * maxStepS, math.MaxFloat64} {
			if err := w.Step(dt, Input{}); !errors.Is(err, errBadStep) {
				t.Errorf("%s: a step of %g gave %v", scene.ID, dt, err)
			}
		}
		mustStep(t, w, 0, pointAt(0, 1))
		samePoses := func(a, b Body) bool { return a.Previous == b.Previous && a.Current == b.Current }
		if w.Hash() != hash || !slices.EqualFunc(poses, w.Bodies(), samePoses) {
			t.Errorf("%s changed", scene.ID)
		}
	}
}

func TestBrokenWorldReportsAndStaysDrawable(t *testing.T) {
	for want, sabotage := range map[string]func(*World){
		"panicked: B2Assert": func(*World) { box2d.NewB2PolygonShape().Set(nil, 0) },
		"nil pointer":        func(w *World) { w.grip.point() },
		"finite":             func(w *World) { w.solids[0].SetLinearVelocity(vec(math.NaN(), 0)) },
	} {
		w, b := oneCrate(Pose{Y: 5})
		b.onPush = func() { sabotage(w) }
		for range 2 {
			if err := w.Step(step20ms, Input{}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want an error with %q", err, want)
			}
			b.onPush = nil
		}
		if got := w.Bodies()[0].Blend(0.5); got != (Pose{Y: 5}) {
			t.Errorf("%s: the crate is drawn at %v", want, got)
		}
	}
}

func TestRandomInputAndStepsNeverBreakAWorld(t *testing.T) {
	steps := []float64{1e-9, 3e-4, 0.001, 0.02, 0.02, 0.02, 0.05, 0.25, 10, 3600}
	for _, scene := range physicalScenes() {
		seeds, count := uint64(8), 1200
		if scene == &pileScene {
			seeds, count = 1, 40
		}
		if testing.Short() {
			seeds, count = 1, count/4
		}
		for seed := range seeds {
			w, d, in := New(scene, seed), random(seed), Input{}
			for range count {
				in = randomInput(&d, w, in)
				dt := steps[d.below(len(steps))]
				if seed%2 == 1 {
					dt = min(dt, 0.05)
				}
				mustStep(t, w, dt, in)
				wantDrawable(t, scene.ID, w)
				if note := w.AppendNote(nil); len(note) > 45 {
					t.Fatalf("%s: the note %q is too long", scene.ID, note)
				}
			}
		}
	}
}

func wantDrawable(t *testing.T, id string, w *World) {
	for i := range w.bodies {
		if at := w.bodies[i].Blend(2); !finite(at.X + at.Y + at.Angle) {
			t.Helper()
			t.Fatalf("%s, seed %d: body %d is at %v", id, w.seed, i, at)
		}
	}
}

// Box2D divides by the step, so the shortest ones overflow. That may break a
// world, but Step must come back and leave something to draw.
func TestAbsurdStepsEndInAnErrorAtWorst(t *testing.T) {
	steps := []float64{math.SmallestNonzeroFloat64, 1e-300, 1e-100, 1e-9, step20ms, step20ms, maxStepS}
	broken := 0
	for _, scene := range physicalScenes() {
		count := 300
		if scene == &pileScene {
			count = 15
		}
		w, d, in := New(scene, 1), random(1), Input{}
		for range count {
			in = randomInput(&d, w, in)
			err := w.Step(steps[d.below(len(steps))], in)
			wantDrawable(t, scene.ID, w)
			if err != nil {
				broken++
				w = New(scene, d.next())
			}
		}
	}
	if broken == 0 {
		t.Error("no world broke, so the guard was not tried")
	}
}

func TestRunawayBodyIsReportedOrReinedIn(t *testing.T) {
	for _, scene := range physicalScenes() {
		for _, speed := range []float64{1e9, math.MaxFloat64, math.Inf(-1), math.NaN()} {
			w := run(t, scene.ID, 1, fixed(step20ms), 0.06)
			for i, solid := range w.solids {
				if solid != nil && !w.bodies[i].Hidden {
					solid.SetLinearVelocity(vec(speed, -speed))
					break
				}
			}
			err := errors.Join(w.Step(step20ms, Input{}), w.Step(step20ms, Input{}))
			if (err == nil && !finite(speed)) || (err != nil && speed == 1e9) {
				t.Errorf("%s: a speed of %g gave %v", scene.ID, speed, err)
			}
			wantDrawable(t, scene.ID, w)
		}
	}
}

package sim

import (
	"math"
	"slices"
	"testing"
)

const step20ms = 0.02

// A pace gives the length of each step in turn.
type pace func() float64

func fixed(dt float64) pace { return func() float64 { return dt } }

// uneven is a variable dt on a struggling device.
func uneven(seed uint64) pace {
	d := random(seed)
	return func() float64 { return d.between(0.008, 0.05) }
}

// heavy marks a sweep that is too slow to repeat in a browser.
func heavy(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("a long sweep")
	}
}

func mustStep(t *testing.T, w *World, dt float64, in Input) {
	if err := w.Step(dt, in); err != nil {
		t.Helper() // only here, because it costs more than a small scene's step
		t.Fatalf("a step of %g s at %g s: %v", dt, w.timeS, err)
	}
}

// play holds one input for some simulated seconds.
func play(t *testing.T, w *World, next pace, seconds float64, in Input) *World {
	t.Helper()
	for left := seconds - 1e-9; left > 0; {
		dt := next()
		left -= dt
		mustStep(t, w, dt, in)
	}
	return w
}

func run(t *testing.T, id string, seed uint64, next pace, seconds float64) *World {
	t.Helper()
	return play(t, New(Find(id), seed), next, seconds, Input{})
}

func stat(t *testing.T, w *World, key string) float64 {
	t.Helper()
	for _, s := range w.Stats() {
		if s.Key == key {
			return s.Value
		}
	}
	t.Fatalf("no %s among %v", key, w.Stats())
	return 0
}

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4f, want %g ± %g", what, got, want, tolerance)
	}
}

func pointAt(x, y float64) Input {
	return Input{Pointer: true, PX: int16(math.Round(x * 100)), PY: int16(math.Round(y * 100))}
}

// bench is a script for tests that build their own world.
type bench struct{ onPush func() }

func (b *bench) push(float64, Input) {
	if b.onPush != nil {
		b.onPush()
	}
}
func (*bench) review(float64) {}
func (*bench) note() Note     { return Note{} }
func (*bench) stats() []Stat  { return nil }

// oneCrate returns a world whose body 0 is a 1 m, 1 kg crate above a floor.
func oneCrate(at Pose) (*World, *bench) {
	b := &bench{}
	return New(&Scene{build: func(w *World) script {
		w.addWalls(0.5, floor())
		w.addCrate(at, material{density: 1, friction: 0.5}, square(1, Crate))
		return b
	}}, 1), b
}

func physicalScenes() []*Scene {
	return slices.DeleteFunc(slices.Clone(Scenes), func(s *Scene) bool { return s.build == nil })
}

// randomInput holds the pointer for a while at a time, often on a body.
func randomInput(d *random, w *World, last Input) Input {
	in := last
	in.Action = d.below(20) == 0
	switch d.below(16) {
	case 0:
		in = Input{X: int8(d.next()), Y: int8(d.below(3) - 1)}
	case 1:
		in = Input{Pointer: true, PX: int16(d.next()), PY: int16(d.next())}
	case 2, 3:
		in = pointAt(d.between(-7, 7), d.between(-3, 7))
	case 4, 5, 6:
		if at := w.pose(d.below(len(w.bodies))); !last.Pointer {
			in = pointAt(at.X, at.Y)
		}
	case 7:
		in = Input{}
	}
	return in
}

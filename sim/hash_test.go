package sim

import (
	"math"
	"testing"
)

// scriptedInput picks up the last crate that shows, or works the keys, in steps 150 to 199.
func scriptedInput(scene *Scene, w *World, step int) Input {
	switch {
	case step < 150 || step >= 200:
		return Input{}
	case scene.Demo != nil:
		return Input{X: int8(1 - step/185), Y: -1, Action: step%30 == 0}
	case scene.Flown:
		return Input{X: 1, Y: 1, Action: step == 199}
	case step == 150:
		for i := len(w.bodies) - 1; i >= 0; i-- {
			if body := w.bodies[i]; body.Grabbable && !body.Hidden {
				return pointAt(body.Current.X+0.1, body.Current.Y)
			}
		}
	}
	return Input{Pointer: true, PX: int16(4 * (step - 175)), PY: 300}
}

// Saved links carry hashes, so a change here breaks them. The same values must
// come out on amd64, arm64 and wasm; where the processor can fuse a multiply
// and an add, that needs -gcflags=all=-d=fmahash=qn.
func TestPinnedHashes(t *testing.T) {
	pins := []struct {
		id    string
		steps int
		hash  uint64
		note  string
	}{
		{"harbour", 1500, 0x54232d25c85f81b0, "6 aboard, 11 overboard"},
		{"bounce", 400, 0xfea1891cecdd2ea9, "Apex 2.00 m, ideal 1.92 m"},
		{"deck", 520, 0xe758b38cb39c3e51, "0 through, 6 held"},
		{"stack", 1200, 0xbb6b5b42e78fc824, "1 stood for 15 s, 0 fell"},
		{"spring", 500, 0x29018486bc321465, "Swing 0.53 m, from 0.50 m"},
		{"spinner", 500, 0xa60e186be54e822c, "Moves 0.04 m a step"},
		{"drone", 500, 0x490ca2c46183ae27, "Flown by hand: 0 carried"},
		{"jump", 300, 0xca7c202f59e2ce57, "Jump 1.68 m, ledge 1.65 m"},
		{"pile", 210, 0x09110e8649d7774d, "250 bodies, 382 contacts"},
		{"none", 500, 0x9e3779b97f4a7c15, ""},
	}
	if len(pins) != len(Scenes) {
		t.Fatal("every scene needs a pinned hash")
	}
	for _, pin := range pins {
		scene := Find(pin.id)
		w := New(scene, 1)
		for step := range pin.steps {
			mustStep(t, w, step20ms, scriptedInput(scene, w, step))
		}
		if note := string(w.AppendNote(nil)); w.Hash() != pin.hash || note != pin.note {
			t.Errorf("got {%q, %d, %#016x, %q}", pin.id, pin.steps, w.Hash(), note)
		}
	}
}

func TestHashSeesTheLastBitOfAVelocity(t *testing.T) {
	w := run(t, "bounce", 1, fixed(step20ms), 0.5)
	crate := w.solids[w.script.(*bounce).crate]
	before, v := w.Hash(), crate.GetLinearVelocity()
	crate.SetLinearVelocity(vec(math.Nextafter(v.X, 9), v.Y))
	if w.Hash() == before {
		t.Error("the hash did not change")
	}
}

// Lanes take turns on one goroutine, and the engine has package-level state.
func TestWorldsSteppedInTurnStayIdentical(t *testing.T) {
	for _, scene := range physicalScenes() {
		a, b, other := New(scene, 5), New(scene, 5), New(&harbourScene, 6)
		d, in := random(5), Input{}
		for n := 0; n < 20 || (n < 400 && scene != &pileScene); n++ {
			in = randomInput(&d, a, in)
			mustStep(t, a, step20ms, in)
			mustStep(t, other, 0.031, Input{})
			mustStep(t, b, step20ms, in)
			if a.Hash() != b.Hash() {
				t.Fatalf("%s parted at step %d", scene.ID, n)
			}
		}
	}
}

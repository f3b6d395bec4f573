package view

import (
	"math"
	"strings"
	"testing"

	"github.com/steplab/steplab/sim"
)

func TestAHoldIsNamedOnlyWhereThereIsRoom(t *testing.T) {
	for width := 100.0; width < 700; width += 10 {
		r := watch("scene=jump&loop=fixed&display=144", Slot{Timing: Box{0, 0, width, StripHeight}}, 80)
		ends := map[string]float64{}
		for _, text := range r.Texts() {
			ends[text.Words] = text.X
		}
		if held, named := ends["a moment ago"]; named && held-ends["press"] < 120 {
			t.Errorf("at %v px the labels run together: %v", width, ends)
		}
	}
}

func TestAPressIsJoinedToItsStepOrMarked(t *testing.T) {
	// The demo's first press comes at 747 ms.
	for query, want := range map[string]struct {
		label       string
		plain, reds int
	}{
		"display=144":               {"press", 1, 0},
		"display=144&mistake=press": {"lost", 0, 2},
		"display=30&mistake=press":  {"seen ×2", 0, 2},
	} {
		r := watch("scene=jump&loop=fixed&"+query, Slot{Timing: wide}, 80)
		r.says(t, want.label, "a moment ago")
		lines := map[float32]int{}
		for _, s := range r.Shapes {
			if s.HalfH == 1 {
				lines[s.Ink]++
			}
		}
		if lines[float32(InkText)] != want.plain || lines[float32(sim.Alert)] != want.reds {
			t.Errorf("%s: the lines, by ink, are %v", query, lines)
		}
		// After the second press there is a long wait.
		if said := r.each(140).said(); strings.Contains(said, "|"+want.label+"|") {
			t.Errorf("%s is still on its press: %s", query, said)
		}
	}
}

func TestOnlyTheFrameOfAPressGivesUpItsLabel(t *testing.T) {
	// Every frame runs two steps.
	const query = "scene=jump&loop=fixed&step=60hz&display=30"
	labels := func(frames int) int {
		return strings.Count(watch(query, Slot{Timing: wide}, frames).said(), "2 steps")
	}
	if calm, pressed := labels(220), labels(80); calm < 2 || pressed != calm-1 {
		t.Errorf("%d frames have a label with no press in sight, and %d with one", calm, pressed)
	}
}

func TestThePointerFindsACrateThroughTheCamera(t *testing.T) {
	r := start("scene=jump&loop=fixed").run(45)
	if camera := r.player.Lanes[0].Last().Camera; camera.X < 1 {
		t.Fatalf("the camera is at %v", camera)
	}
	taken := 0
	for _, s := range r.inked(sim.CrateEdge, 1, false) {
		if s.HalfW == s.HalfH {
			x, y := r.ToWorld(r.player, 0, float64(s.X), float64(s.Y))
			if !Takes(r.player, 0, x, y, true) || math.Abs(y-1.24) > 0.02 {
				t.Errorf("the crate that is drawn at %g, %g is not at %g, %g", s.X, s.Y, x, y)
			}
			taken++
		}
	}
	if x, y := r.ToWorld(r.player, 0, 200, 60); taken == 0 || Takes(r.player, 0, x, y, false) {
		t.Errorf("%d crates were drawn, or the sky takes the pointer", taken)
	}
}

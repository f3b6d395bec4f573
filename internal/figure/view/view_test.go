package view

import (
	"math"
	"slices"
	"testing"
	"time"
	"unsafe"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

var slot = Slot{Scene: Box{0, 0, 400, 300}, Gauge: Box{0, 310, 700, 12}}

type rig struct {
	View
	player *lab.Player
	frames int
}

func start(query string) *rig {
	r := &rig{player: lab.NewPlayer(setting.MustParse(query), func() time.Duration { return 0 })}
	r.Slots = slices.Repeat([]Slot{slot}, len(r.player.Lanes))
	return r.run(1)
}

func (r *rig) run(frames int) *rig {
	for range frames {
		r.player.Frame(float64(r.frames) * 1000 / 60)
		r.frames++
	}
	r.Draw(r.player)
	return r
}

// inked returns the shapes of one ink and opacity, in the scene or in the gauge.
func (r *rig) inked(ink sim.Tone, opacity float32, gauge bool) (found []Shape) {
	for _, s := range r.Shapes {
		if s.Ink == float32(ink) && s.Opacity == opacity && (s.Y > 305 && s.Y < 325 && s.HalfH <= 6) == gauge {
			found = append(found, s)
		}
	}
	return found
}

func TestAShapeIsElevenFloatsAndEveryInkHasAName(t *testing.T) {
	if size := unsafe.Sizeof(Shape{}); size != 44 || slices.Contains(Inks[:], "") {
		t.Errorf("%d bytes, inks %q", size, Inks)
	}
}

// This also holds that a modelled 60 Hz display keeps step with a real one.
func TestOnlyBlendingMovesEveryFrame(t *testing.T) {
	for blend, want := range map[string]int{"none": 10, "interpolate": 60, "extrapolate": 60} {
		r, moves := start("scene=spinner&loop=fixed&display=60&step=100&blend="+blend).run(13), 0
		for range 60 {
			before := r.inked(sim.Lane, 1, false)[0]
			if r.run(1).inked(sim.Lane, 1, false)[0] != before {
				moves++
			}
		}
		if moves != want {
			t.Errorf("%s: the crate moved in %d of 60 frames, want %d", blend, moves, want)
		}
	}
}

func TestGhostsStandEitherSideOfAnInterpolatedBody(t *testing.T) {
	r := start("scene=spinner&loop=fixed&display=60&step=100&ghosts=on").run(27)
	previous, drawn, current := r.inked(sim.Steel, 0.45, false)[0], r.inked(sim.Lane, 1, false)[0], r.inked(InkWaiting, 0.45, false)[0]
	if share := (drawn.X - previous.X) / (current.X - previous.X); math.Abs(float64(share)-0.5) > 0.01 {
		t.Errorf("drawn %v of the way, want half", share)
	}
}

func TestTheGaugeShowsAlphaStepsAndDroppedTime(t *testing.T) {
	r := start("scene=none&loop=fixed&display=60&lag=30").run(120)
	r.player.Pause(true)
	last := r.run(1).player.Lanes[0].Last()
	waiting, dropped := r.inked(InkWaiting, 1, true), r.inked(sim.Alert, 1, true)
	if math.Abs(float64(2*waiting[0].HalfW)-100*last.Alpha) > 0.01 || len(r.inked(sim.Lane, 1, true)) != 5 || time.Duration(len(dropped))*20*time.Millisecond != last.Dropped {
		t.Errorf("frame %+v drawn as %+v", last, r.Shapes)
	}
}

func TestScrubbingShowsWhatWasDrawn(t *testing.T) {
	r := start("loop=fixed").run(100)
	r.Slots[0].Gauge = Box{}
	then := slices.Clone(r.run(0).Shapes)
	if slices.Equal(r.run(40).Shapes, then) {
		t.Fatal("nothing moved")
	}
	if r.player.Scrub(40); !slices.Equal(r.run(1).Shapes, then) {
		t.Error("the picture 40 frames back is not the one that was drawn")
	}
}

func TestAFingerIsOnlyTakenWhereItCanMoveSomething(t *testing.T) {
	crate := start("scene=bounce&loop=fixed").run(5)
	at := crate.inked(sim.Lane, 1, false)[0]
	x, y := crate.ToWorld(crate.player, 0, float64(at.X), float64(at.Y))
	if !Takes(crate.player, 0, x, y, true) || Takes(crate.player, 0, x+3, y, true) {
		t.Error("bounce: only the crate should take a finger")
	}
	drone := start("scene=drone&loop=fixed").run(5).player
	if !Takes(drone, 0, 0.5, 4.8, true) || Takes(drone, 0, -5, 0, true) || !Takes(drone, 0, -5, 0, false) {
		t.Error("drone: a finger should be taken near it, and a mouse anywhere")
	}
}

func TestDrawingAnySceneAllocatesNothing(t *testing.T) {
	for _, scene := range sim.Scenes {
		r := start("scene=" + scene.ID)
		r.Slots[0].Timing, r.Slots[0].Motion, r.Slots[0].Chart = wide, wide, wide
		r.run(10).run(1)
		if n := testing.AllocsPerRun(5, func() { r.Draw(r.player) }); n != 0 || len(r.Shapes) == 0 {
			t.Errorf("%s: %v allocations for %d shapes", scene.ID, n, len(r.Shapes))
		}
	}
}

package loop_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/timestep"
)

// unevenFrames has no tie: no frame ends just as a step is due.
func unevenFrames() []time.Duration { return millis(16, 17, 19, 55, 16, 301, 18, 16, 1004, 17, 18, 16) }

func TestEnginesOnUnevenFrames(t *testing.T) {
	for id, want := range map[string][]int{
		"unity":   {0, 1, 1, 3, 1, 15, 1, 0, 17, 1, 1, 1},
		"unreal":  {1, 2, 2, 4, 1, 6, 2, 1, 6, 2, 2, 1},
		"godot":   {0, 1, 2, 3, 1, 8, 1, 1, 8, 1, 1, 1},
		"bevy":    {1, 1, 1, 3, 1, 16, 2, 1, 16, 1, 1, 1},
		"rapier":  {0, 1, 2, 3, 1, 18, 1, 1, 30, 1, 1, 1},
		"cannon":  {0, 1, 2, 3, 1, 10, 1, 1, 10, 1, 1, 1},
		"bullet":  {0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
		"fiedler": {1, 2, 2, 5, 2, 25, 2, 1, 25, 2, 2, 1},
	} {
		if got := stepsFor(startEngine(id), unevenFrames()); !slices.Equal(got, want) {
			t.Errorf("%s: steps %v, want %v", id, got, want)
		}
	}
}

func TestWorkedCases(t *testing.T) {
	mixed, jittery := millis(16, 17, 20, 55, 300, 17), millis(16, 18, 15, 18, 16, 17, 15, 18)
	for _, c := range []struct {
		id       string
		stepCost time.Duration
		frames   []time.Duration
		want     []int
	}{
		{"godot-default", 0, jittery, []int{1, 0, 1, 1, 1, 1, 1, 1}},
		{"godot", 0, jittery, []int{0, 2, 0, 2, 0, 2, 0, 1}},
		{"phaser", 0, millis(50, 50, 50, 50, 50), []int{0, 1, 1, 1, 1}},
		{"monogame", 0, mixed, []int{1, 1, 1, 3, 18, 1}},
		{"monogame", 0, millis(20, 1010, 17), []int{1, 29, 2}},
		{"rapier", 0, mixed, []int{0, 1, 2, 3, 18, 1}},
		{"cannon", 0, mixed, []int{0, 1, 2, 3, 10, 1}},
		{"cannon", 6 * ms, millis(160), []int{3}},
		{"cannon", 10 * ms, millis(160), []int{2}},
		{"cannon", 20 * ms, millis(160), []int{1}},
	} {
		l := startEngine(c.id)
		l.stepCost = c.stepCost
		if got := stepsFor(l, c.frames); !slices.Equal(got, c.want) {
			t.Errorf("%s on %v at %v a step: %v, want %v", c.id, c.frames, c.stepCost, got, c.want)
		}
	}
}

func TestWhichEnginesBlend(t *testing.T) {
	var got []string
	for _, k := range loop.Kinds {
		if k.Engine != nil && k.Engine.Blend != "none" {
			got = append(got, k.ID+" "+string(k.Engine.Blend))
		}
	}
	if want := []string{"godot interpolate", "rapier interpolate", "bullet interpolate", "mainloop interpolate", "fiedler interpolate"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPlainEngineIsTheFixedLoopWithItsSettings(t *testing.T) {
	for _, k := range loop.Kinds {
		if k.Engine == nil {
			continue
		}
		engine, copied, same := startEngine(k.ID), start("fixed", k.Engine.Config()), true
		engine.stepCost = 6 * ms
		for _, f := range unevenFrames() {
			same = same && engine.Frame(f) == copied.Frame(f)
		}
		if same != k.Plain {
			t.Errorf("%s: Plain is %v, but matching the fixed loop is %v", k.ID, k.Plain, same)
		}
	}
}

func TestEnginesKeepFullSpeedOnOrdinaryDisplays(t *testing.T) {
	for _, k := range loop.Kinds {
		for _, hz := range []int{60, 75, 144, 240} {
			if k.Engine == nil || k.Waits { // Only a lane can wait.
				continue
			}
			if got := speed(startEngine(k.ID), hz); math.Abs(got-1) > 0.001 {
				t.Errorf("%s at %d Hz: speed %v", k.ID, hz, got)
			}
		}
	}
}

func TestUnityAdvancesAThirdOfASecondAfterAHitch(t *testing.T) {
	l := startEngine("unity")
	l.Frame(1016 * ms)
	if b := l.Ledger(); (b.Real - b.Dropped).Round(ms) != 333*ms {
		t.Errorf("%+v", b)
	}
}

func TestUnrealSplitsAFrameIntoEqualSteps(t *testing.T) {
	l := startEngine("unreal")
	if p := l.Frame(17 * ms); p != (loop.Plan{Steps: 2, Dt: 0.0085, LastDt: 0.0085, Simulated: 17 * ms}) {
		t.Errorf("17 ms: %+v", p)
	}
	if p := l.Frame(time.Second); p.Steps != 6 || math.Abs(p.Dt-1.0/60) > 1e-12 || l.Ledger().Dropped != 900*ms {
		t.Errorf("1 s: %+v, %+v", p, l.Ledger())
	}
}

func TestMainLoopPaysOffALongGap(t *testing.T) {
	l := startEngine("mainloop")
	if got := stepsFor(l, millis(10000, 17, 17, 17)); !slices.Equal(got, []int{240, 240, 122, 1}) || l.Ledger().Dropped != 0 {
		t.Errorf("steps %v, %+v", got, l.Ledger())
	}
}

func TestMatterSlowsDownBelowThirtyFramesASecond(t *testing.T) {
	for hz, want := range map[int]float64{30: 1, 20: 0.667, 10: 0.167} {
		if got := speed(startEngine("matter"), hz); math.Abs(got-want) > 0.001 {
			t.Errorf("%d fps: speed %v, want %v", hz, got, want)
		}
	}
}

func TestEbitengineSlowsDownBelowTwelveFramesASecond(t *testing.T) {
	for hz, want := range map[int]float64{15: 60, 11: 55, 5: 25, 1: 5} {
		if got := 60 * speed(startEngine("ebitengine"), hz); math.Abs(got-want) > 0.1 {
			t.Errorf("%d fps: %v steps a second, want %v", hz, got, want)
		}
	}
}

func TestMatterSkipsItsSecondStepOnceStepsAreSlow(t *testing.T) {
	for cost, want := range map[time.Duration]float64{16 * ms: 1, 17 * ms: 0.5} {
		l := startEngine("matter")
		l.stepCost = cost
		if got := speed(l, 30); math.Abs(got-want) > 0.001 {
			t.Errorf("%v a step: speed %v, want %v", cost, got, want)
		}
	}
}

func TestUnrealByDefaultRunsOneStepOfAtMostAThirtieth(t *testing.T) {
	l := startEngine("unreal-default")
	for frame, want := range map[time.Duration]float64{17 * ms: 0.017, 50 * ms: 1.0 / 30, 100 * ms: 1.0 / 30} {
		if p := l.Frame(frame); p.Steps != 1 || math.Abs(p.Dt-want) > 1e-9 {
			t.Errorf("%v: %+v", frame, p)
		}
	}
	if l.Ledger().Dropped.Round(ms) != 83*ms {
		t.Errorf("%+v", l.Ledger())
	}
}

func TestPhaserWarmsUpAfterAStartAndAReturnOfFocus(t *testing.T) {
	l := startEngine("phaser")
	stepsFor(l, display(20, 6))
	if b := l.Ledger(); b.Simulated != timestep.Hz(60).Times(119) || b.Dropped.Round(ms) != 4*time.Second {
		t.Errorf("its first 120 frames: %+v", b)
	}
	if got := speed(l, 20); math.Abs(got-1) > 0.001 || l.Ledger().Dropped.Round(ms) != 4*time.Second {
		t.Errorf("once warm: speed %v, %+v", got, l.Ledger())
	}
	l.Loop.(loop.Resumer).Resume()
	if got := stepsFor(l, display(20, 6)); slices.Max(got) != 1 {
		t.Errorf("after a return of focus: %v", got)
	}
}

func TestPhaserSpreadsAHitchAndIgnoresAPause(t *testing.T) {
	for frame, dropped := range map[time.Duration]time.Duration{200 * ms: 0, 201 * ms: 181 * ms} {
		l := startEngine("phaser")
		stepsFor(l, display(50, 4))
		before := l.Ledger().Dropped
		steps := stepsFor(l, append([]time.Duration{frame}, display(50, 1)...))
		if got := (l.Ledger().Dropped - before).Round(ms); got != dropped || slices.Max(steps) > 3 {
			t.Errorf("%v: dropped %v, steps %v", frame, got, steps)
		}
	}
}

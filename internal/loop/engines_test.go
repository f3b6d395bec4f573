package loop_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/loop"
)

func unevenFrames() []time.Duration { return millis(16, 17, 17, 50, 16, 300, 17, 16, 1000, 17, 17, 16) }

func TestEnginesOnUnevenFrames(t *testing.T) {
	for id, want := range map[string][]int{
		"fiedler": {1, 2, 2, 5, 1, 25, 2, 1, 25, 2, 2, 1},
		"unity":   {0, 1, 1, 3, 0, 15, 1, 1, 17, 0, 1, 1},
		"godot":   {0, 1, 2, 3, 0, 8, 1, 1, 8, 1, 1, 1},
		"bevy":    {1, 1, 1, 3, 1, 16, 1, 1, 16, 1, 1, 1},
		"bullet":  {0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1},
		"unreal":  {1, 2, 2, 3, 1, 6, 2, 1, 6, 2, 2, 1},
	} {
		if got := stepsFor(startEngine(id), unevenFrames()); !slices.Equal(got, want) {
			t.Errorf("%s: steps %v, want %v", id, got, want)
		}
	}
}

func TestEnginesBlendAsTheyDoByDefault(t *testing.T) {
	var got []string
	for _, k := range loop.Kinds {
		if k.Engine != nil && k.Engine.Blend != "none" {
			got = append(got, k.ID+" "+string(k.Engine.Blend))
		}
	}
	if want := []string{"fiedler interpolate", "godot interpolate", "bullet interpolate", "mainloop interpolate"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPlainEngineIsTheFixedLoopWithItsSettings(t *testing.T) {
	for _, k := range loop.Kinds {
		if k.Engine == nil {
			continue
		}
		engine, copied, same := startEngine(k.ID), start("fixed", k.Engine.Config()), true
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
			if k.Engine == nil {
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

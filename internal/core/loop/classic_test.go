package loop_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/timestep"
)

var twenty = timestep.Every(20 * ms)

func TestOneStepAFrameTiesSpeedToTheDisplay(t *testing.T) {
	for hz, want := range map[int]float64{30: 0.5, 60: 1, 144: 2.4} {
		l := start("per-frame", timestep.Config{Step: timestep.Hz(60)})
		if got := speed(l, hz); got != want || (l.Ledger().Waiting < 0) != (want > 1) {
			t.Errorf("%d Hz: speed %v, want %v; %+v", hz, got, want, l.Ledger())
		}
	}
}

func TestVariableRunsOneStepAsLongAsTheClampedFrame(t *testing.T) {
	l := start("variable", timestep.Config{Step: twenty, MaxElapsed: 250 * ms})
	if p := l.Frame(48 * ms); p != (loop.Plan{Steps: 1, Dt: 0.048, LastDt: 0.048, Simulated: 48 * ms}) {
		t.Errorf("48 ms: %+v", p)
	}
	if p := l.Frame(1000 * ms); p.Dt != 0.25 || l.Ledger().Dropped != 750*ms {
		t.Errorf("1 s: %+v, %+v", p, l.Ledger())
	}
}

func TestSemiFixedEndsWithAShortStep(t *testing.T) {
	l := start("semi-fixed", timestep.Config{Step: twenty})
	if p := l.Frame(48 * ms); p != (loop.Plan{Steps: 3, Dt: 0.02, LastDt: 0.008, Simulated: 48 * ms}) {
		t.Errorf("48 ms: %+v", p)
	}
	if p := l.Frame(40 * ms); p != (loop.Plan{Steps: 2, Dt: 0.02, LastDt: 0.02, Simulated: 40 * ms}) {
		t.Errorf("40 ms: %+v", p)
	}
}

func TestAMatchingDisplayGetsOneStepEveryFrame(t *testing.T) {
	for _, id := range []string{"semi-fixed", "unguarded", "fixed", "unreal", "matter", "ebitengine", "monogame", "cannon"} {
		steps := stepsFor(start(id, timestep.Config{Step: timestep.Hz(60)}), display(60, 60))
		if slices.Min(steps) != 1 || slices.Max(steps) != 1 {
			t.Errorf("%s: from %d to %d steps", id, slices.Min(steps), slices.Max(steps))
		}
	}
}

func TestGuardsAfterALongFrame(t *testing.T) {
	drop := loop.Settings{Step: twenty, Cap: 5}
	keep := loop.Settings{Step: twenty, Cap: 5, Keep: true}
	clamp := loop.Settings{Step: twenty, Clamp: 200 * ms}
	for _, c := range []struct {
		id    string
		given loop.Settings
		want  []int
	}{
		{"fixed", drop, []int{5, 1, 1, 1}},
		{"fixed", keep, []int{5, 5, 5, 3}},
		{"fixed", clamp, []int{10, 1, 1, 1}},
		{"semi-fixed", drop, []int{5, 1, 1, 1}},
		{"semi-fixed", keep, []int{5, 5, 5, 3}},
		{"semi-fixed", clamp, []int{10, 1, 1, 1}},
		{"unguarded", drop, []int{15, 1, 1, 1}},
		{"unguarded", clamp, []int{15, 1, 1, 1}},
	} {
		if got := stepsFor(start(c.id, loop.Find(c.id).Resolve(c.given).Config()), millis(300, 20, 20, 20)); !slices.Equal(got, c.want) {
			t.Errorf("%s with %+v: steps %v, want %v", c.id, c.given, got, c.want)
		}
	}
}

func TestFixedReportsAlphaAndTellsRemainderFromDebt(t *testing.T) {
	l := start("fixed", timestep.Config{Step: twenty, MaxSteps: 2, Excess: timestep.Keep})
	p := l.Frame(115 * ms)
	if p.Steps != 2 || p.Alpha != 0.75 || math.Abs(float64(p.Remainder-15*ms)) > 1 || l.Ledger().Waiting != 75*ms {
		t.Errorf("%+v, %+v", p, l.Ledger())
	}
}

func TestTheCodeShowsJustTheGuardsInUse(t *testing.T) {
	guarded := loop.Settings{Step: twenty, Cap: 5, Clamp: 250 * ms}
	for _, k := range loop.Kinds {
		if k.Engine != nil {
			continue
		}
		for _, guard := range []string{"cap", "clamp"} {
			on, off := k.Code(k.Resolve(guarded)), k.Code(loop.Settings{Step: twenty})
			if strings.Contains(on, guard) != slices.Contains(k.Uses, guard) || strings.Contains(off, guard) {
				t.Errorf("%s, %s:\n%s\nand with no guards:\n%s", k.ID, guard, on, off)
			}
		}
	}
}

func TestTheCodeDrawsWithAlphaOnlyIfTheLoopBlends(t *testing.T) {
	for _, k := range loop.Kinds {
		for _, blend := range []loop.Blend{loop.Interpolate, loop.NoBlend} {
			s := k.Resolve(loop.Settings{Step: twenty, Blend: blend})
			code, blends := k.Code(s), s.Blend != loop.NoBlend
			if strings.HasSuffix(code, "draw()") == blends || strings.Contains(code, "previous") != blends {
				t.Errorf("%s with blend %s:\n%s", k.ID, s.Blend, code)
			}
		}
	}
}

package timestep_test

import (
	"flag"
	"math"
	"math/big"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/timestep"
	"pgregory.net/rapid"
)

const ms = time.Millisecond

func TestMain(m *testing.M) {
	// A default, set before the flags are parsed: -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func must(t rapid.TB, c timestep.Config) *timestep.Accumulator {
	t.Helper()
	a, err := timestep.New(c)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func stepsFor(a *timestep.Accumulator, frames ...time.Duration) []int {
	var steps []int
	for _, f := range frames {
		steps = append(steps, a.Advance(f).Steps)
	}
	return steps
}

func TestAShortFrameRunsNoStepAndWaits(t *testing.T) {
	a := must(t, timestep.Config{Step: timestep.Every(20 * ms)})
	if f := a.Advance(16 * ms); f.Steps != 0 || a.Ledger().Waiting != 16*ms {
		t.Errorf("%+v, %+v", f, a.Ledger())
	}
}

func TestSevenPlusFortyEightIsTwoStepsAndThreeQuarters(t *testing.T) {
	a := must(t, timestep.Config{Step: timestep.Every(20 * ms)})
	a.Advance(7 * ms)
	if f := a.Advance(48 * ms); f != (timestep.Frame{Steps: 2, Alpha: 0.75}) || a.Ledger().Waiting != 15*ms {
		t.Errorf("%+v, %+v", f, a.Ledger())
	}
}

func TestGuards(t *testing.T) {
	step := timestep.Every(20 * ms)
	for name, c := range map[string]struct {
		config           timestep.Config
		steps            []int
		waiting, dropped time.Duration
	}{
		"none":     {timestep.Config{Step: step}, []int{15, 1, 1, 1}, 5 * ms, 0},
		"cap drop": {timestep.Config{Step: step, MaxSteps: 5}, []int{5, 1, 1, 1}, 5 * ms, 200 * ms},
		"cap keep": {timestep.Config{Step: step, MaxSteps: 5, Excess: timestep.Keep}, []int{5, 5, 5, 3}, 5 * ms, 0},
		"clamp":    {timestep.Config{Step: step, MaxElapsed: 250 * ms}, []int{12, 1, 1, 1}, 10 * ms, 55 * ms},
	} {
		a := must(t, c.config)
		got := stepsFor(a, 305*ms, 20*ms, 20*ms, 20*ms)
		if l := a.Ledger(); !slices.Equal(got, c.steps) || l.Waiting != c.waiting || l.Dropped != c.dropped {
			t.Errorf("%s: steps %v, %+v", name, got, l)
		}
	}
}

func TestANewStepSizeKeepsTheWaitingTime(t *testing.T) {
	a := must(t, timestep.Config{Step: timestep.Every(20 * ms)})
	a.Advance(35 * ms)
	if err := a.Configure(timestep.Config{Step: timestep.Every(4 * ms)}); err != nil {
		t.Fatal(err)
	}
	f := a.Advance(2 * ms)
	if want := (timestep.Ledger{Real: 37 * ms, Simulated: 36 * ms, Waiting: ms}); f.Steps != 4 || a.Ledger() != want {
		t.Errorf("%+v, %+v", f, a.Ledger())
	}
}

func TestResetForgetsTimeAndKeepsTheConfig(t *testing.T) {
	a := must(t, timestep.Config{Step: timestep.Every(20 * ms), MaxSteps: 1, Excess: timestep.Keep})
	a.Advance(time.Second + 19*ms)
	a.Reset()
	if a.Ledger() != (timestep.Ledger{}) || a.Steps() != 0 {
		t.Errorf("%+v", a.Ledger())
	}
	if got := stepsFor(a, 10*ms, 90*ms); !slices.Equal(got, []int{0, 1}) {
		t.Errorf("steps %v", got)
	}
}

func TestABadConfigIsNamedAndChangesNothing(t *testing.T) {
	good := timestep.Config{Step: timestep.Hz(60)}
	for _, c := range []struct {
		config timestep.Config
		want   string
	}{
		{timestep.Config{}, "positive"},
		{timestep.Config{Step: timestep.Hz(-60)}, "positive"},
		{timestep.Config{Step: timestep.Every(-ms)}, "positive"},
		{timestep.Config{Step: timestep.Rate(3, 2)}, "nanosecond"},
		{timestep.Config{Step: timestep.Every(math.MaxInt64)}, "too long"},
		{timestep.Config{Step: good.Step, MaxSteps: -1}, "MaxSteps"},
		{timestep.Config{Step: good.Step, MaxElapsed: -1}, "MaxElapsed"},
		{timestep.Config{Step: good.Step, Excess: 9}, "Excess"},
	} {
		if _, err := timestep.New(c.config); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: error %v, want %q", c.config, err, c.want)
		}
		a := must(t, good)
		if a.Configure(c.config) == nil || a.Config() != good {
			t.Errorf("%+v was applied", c.config)
		}
	}
}

func TestZeroNegativeAndHugeTimesAreSafe(t *testing.T) {
	for _, step := range []timestep.Step{timestep.Every(1), timestep.Hz(60), timestep.Rate(60000, 1001*time.Second)} {
		for _, c := range []timestep.Config{{}, {MaxSteps: 5}, {MaxSteps: 5, Excess: timestep.Keep}, {MaxElapsed: 250 * ms}} {
			c.Step = step
			a := must(t, c)
			for _, elapsed := range slices.Repeat([]time.Duration{0, -1, math.MinInt64, math.MaxInt64, math.MaxInt64, 20 * ms}, 5) {
				f, l := a.Advance(elapsed), a.Ledger()
				if f.Steps < 0 || f.Dropped < 0 || f.Alpha < 0 || f.Alpha >= 1 || (elapsed > 0 && f.Steps == 0) {
					t.Fatalf("%+v after %d: %+v", c, elapsed, f)
				}
				if min(l.Real, l.Simulated, l.Waiting, l.Dropped) < 0 || l.Real != l.Simulated+l.Waiting+l.Dropped {
					t.Fatalf("%+v after %d: %+v", c, elapsed, l)
				}
			}
		}
	}
}

var configs = rapid.Custom(func(t *rapid.T) timestep.Config {
	return timestep.Config{
		Step:       timestep.Rate(rapid.IntRange(1, 1000).Draw(t, "n"), time.Duration(rapid.Int64Range(1e6, 2e9).Draw(t, "per"))),
		MaxSteps:   rapid.IntRange(0, 8).Draw(t, "cap"),
		Excess:     rapid.SampledFrom([]timestep.Excess{timestep.Drop, timestep.Keep}).Draw(t, "excess"),
		MaxElapsed: time.Duration(rapid.Int64Range(0, 5e8).Draw(t, "clamp")),
	}
})

func TestRealIsSimulatedPlusWaitingPlusDropped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := must(t, configs.Draw(t, "config"))
		var given, dropped time.Duration
		for _, ns := range rapid.SliceOfN(rapid.Int64Range(-1e6, 1e9), 1, 100).Draw(t, "frames") {
			if ns%7 == 0 {
				if err := a.Configure(configs.Draw(t, "next")); err != nil {
					t.Fatal(err)
				}
			}
			if ns%5 == 0 {
				dropped += a.DropBacklog()
			}
			f := a.Advance(time.Duration(ns))
			given += time.Duration(max(ns, 0))
			dropped += f.Dropped
			l := a.Ledger()
			if l.Real != given || l.Dropped != dropped || l.Waiting < 0 || l.Real != l.Simulated+l.Waiting+l.Dropped {
				t.Fatalf("gave %v, dropped %v, ledger %+v", given, dropped, l)
			}
		}
	})
}

func TestStepsMatchExactFractions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hz, limit := rapid.IntRange(1, 1000).Draw(t, "hz"), rapid.IntRange(1, 9).Draw(t, "cap")
		a := must(t, timestep.Config{Step: timestep.Hz(hz), MaxSteps: limit})
		waiting := new(big.Rat) // in steps
		for _, ns := range rapid.SliceOf(rapid.Int64Range(0, 2e8)).Draw(t, "frames") {
			waiting.Add(waiting, big.NewRat(ns*int64(hz), 1e9))
			whole := new(big.Int).Quo(waiting.Num(), waiting.Denom()).Int64()
			alpha, _ := waiting.Sub(waiting, big.NewRat(whole, 1)).Float64()
			if f := a.Advance(time.Duration(ns)); f.Steps != min(int(whole), limit) || f.Alpha != alpha {
				t.Fatalf("%+v, want %d steps due and alpha %v", f, whole, alpha)
			}
		}
	})
}

func TestAFrameAllocatesNothing(t *testing.T) {
	a := must(t, timestep.Config{Step: timestep.Hz(60), MaxSteps: 5})
	s, _ := timestep.NewSmoother(timestep.Hz(60))
	frame := func() {
		a.AdvanceSmoothed(s, 17*ms)
		a.Advance(time.Second)
		for range a.EachStep() {
			a.Ledger()
		}
		a.DropBacklog()
		a.UntilNextStep()
	}
	if n := testing.AllocsPerRun(100, frame); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

package timestep_test

import (
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/timestep"
	"pgregory.net/rapid"
)

func TestEveryPressReachesExactlyOneStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var latch timestep.Latch
		made, seen, wasDown := 0, 0, false
		take := func(steps int) {
			for range steps {
				if latch.Take().Pressed {
					seen++
				}
			}
		}
		for _, down := range rapid.SliceOf(rapid.Bool()).Draw(t, "frames") {
			if down && !wasDown {
				made++
			}
			wasDown = down
			latch.Set(down)
			take(rapid.IntRange(0, 3).Draw(t, "steps"))
		}
		take(made)
		if seen != made || latch.Take().Held != wasDown {
			t.Fatalf("%d presses, %d seen", made, seen)
		}
	})
}

func TestSmoothingGivesANoisyDisplayOneStepEveryFrame(t *testing.T) {
	for _, hz := range []int{30, 60, 75, 144} {
		step := timestep.Hz(hz)
		s, _ := timestep.NewSmoother(step)
		a := must(t, timestep.Config{Step: step})
		for i := range 10000 {
			noise := time.Duration(i*7919%380-190) * time.Microsecond
			if n := a.Advance(s.Smooth(step.Duration() + noise)).Steps; n != 1 {
				t.Fatalf("%d Hz: frame %d ran %d steps", hz, i, n)
			}
		}
	}
}

func TestSmoothingSpreadsAHitchAndLosesNoTime(t *testing.T) {
	s, _ := timestep.NewSmoother(timestep.Hz(50))
	var got []time.Duration
	for _, d := range []time.Duration{20 * ms, 50 * ms, 20 * ms, 20*ms + 100*time.Microsecond, 20 * ms, 20 * ms} {
		got = append(got, s.Smooth(d))
	}
	spread := 27500 * time.Microsecond
	if want := []time.Duration{20 * ms, spread, spread, spread, spread, 20 * ms}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if s.Snapped() != 100*time.Microsecond {
		t.Errorf("snapped %v", s.Snapped())
	}
	if _, err := timestep.NewSmoother(timestep.Step{}); err == nil {
		t.Error("no error for a zero refresh period")
	}
}

func TestAGuardCutsASmoothedStallOnce(t *testing.T) {
	step := timestep.Hz(60)
	for name, c := range map[string]struct {
		config timestep.Config
		steps  []int
	}{
		"clamp":        {timestep.Config{MaxElapsed: 250 * ms}, []int{1, 15, 1, 1, 1, 1}},
		"cap":          {timestep.Config{MaxSteps: 5}, []int{1, 5, 1, 1, 1, 1}},
		"cap of one":   {timestep.Config{MaxSteps: 1}, []int{1, 1, 1, 1, 1, 1}},
		"clamp, keep":  {timestep.Config{MaxElapsed: 250 * ms, MaxSteps: 8, Excess: timestep.Keep}, []int{1, 8, 8, 1, 1, 1}},
		"none spreads": {timestep.Config{}, []int{1, 150, 151, 151, 151, 1}},
	} {
		c.config.Step = step
		a := must(t, c.config)
		s, _ := timestep.NewSmoother(step)
		const early, late = 16500 * time.Microsecond, 16800 * time.Microsecond
		var got []int
		for _, elapsed := range []time.Duration{late, 10 * time.Second, early, late, early, early} {
			got = append(got, a.AdvanceSmoothed(s, elapsed).Steps)
		}
		if l := a.Ledger(); !slices.Equal(got, c.steps) || l.Real.Round(ms) != 10083*ms {
			t.Errorf("%s: steps %v, %+v", name, got, l)
		}
	}
}

func TestZeroValuesDoWhatIsDocumented(t *testing.T) {
	var a timestep.Accumulator
	if a.Advance(time.Second) != (timestep.Frame{}) || a.UntilNextStep() != 0 || a.DropBacklog() != 0 || a.Ledger() != (timestep.Ledger{}) {
		t.Errorf("the zero Accumulator counted time: %+v", a.Ledger())
	}
	if err := a.Configure(timestep.Config{Step: timestep.Hz(50)}); err != nil || a.Advance(time.Second).Steps != 50 {
		t.Errorf("once configured: %+v, error %v", a.Ledger(), err)
	}
	var step timestep.Step
	if step != timestep.Hz(0) || step.Seconds() != 0 || step.Duration() != 0 || step.Count(time.Second) != 0 {
		t.Errorf("the zero Step has a length: %v", step)
	}
	var s timestep.Smoother
	for _, want := range []time.Duration{5 * ms, 10 * ms, 15 * ms, 20 * ms, 20 * ms} {
		if got := s.Smooth(20 * ms); got != want || s.Snapped() != 0 {
			t.Errorf("the zero Smoother gave %v, want %v", got, want)
		}
	}
}

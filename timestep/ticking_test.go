package timestep_test

import (
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/timestep"
	"pgregory.net/rapid"
)

// afterEachFrame calls check after each frame of a random run, whose settings change now and then.
func afterEachFrame(t *rapid.T, check func(*timestep.Accumulator, timestep.Frame)) {
	a := must(t, configs.Draw(t, "config"))
	for _, ns := range rapid.SliceOfN(rapid.Int64Range(0, 3e8), 1, 30).Draw(t, "frames") {
		f := a.Advance(time.Duration(ns))
		if ns%3 == 0 {
			if err := a.Configure(configs.Draw(t, "next")); err != nil {
				t.Fatal(err)
			}
		}
		check(a, f)
	}
}

func TestStepsAreNumberedThroughAStall(t *testing.T) {
	step := timestep.Hz(30)
	a := must(t, timestep.Config{Step: step})
	var numbers []int64
	for _, periods := range []int64{1, 1, 1, 4, 0, 1} {
		a.Advance(step.Times(periods))
		for n, gameTime := range a.EachStep() {
			numbers = append(numbers, n)
			if want := time.Duration(n) * time.Second / 30; gameTime != want {
				t.Errorf("step %d ends at %v, want %v", n, gameTime, want)
			}
		}
	}
	if !slices.Equal(numbers, []int64{1, 2, 3, 4, 5, 6, 7, 8}) {
		t.Errorf("got %v", numbers)
	}
	a.Reset()
	for n := range a.EachStep() {
		t.Errorf("step %d outlived Reset", n)
	}
}

func TestEachStepAgreesWithTheTotals(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var number int64
		var gameTime time.Duration
		afterEachFrame(t, func(a *timestep.Accumulator, f timestep.Frame) {
			want := number + int64(f.Steps)
			for n, at := range a.EachStep() {
				if n != number+1 || at <= gameTime {
					t.Fatalf("step %d at %v follows step %d at %v", n, at, number, gameTime)
				}
				number, gameTime = n, at
			}
			if number != want || number != a.Steps() || gameTime != a.Ledger().Simulated {
				t.Fatalf("ended on step %d at %v, want %d and %+v", number, gameTime, want, a.Ledger())
			}
		})
	})
}

func TestEachStepStopsAtABreak(t *testing.T) {
	a := must(t, timestep.Config{Step: timestep.Hz(50)})
	a.Advance(time.Second)
	var last int64
	for last = range a.EachStep() {
		if last == 2 {
			break
		}
	}
	if last != 2 {
		t.Errorf("ended on step %d", last)
	}
}

func TestUntilNextStepIsExactToTheNanosecond(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		afterEachFrame(t, func(a *timestep.Accumulator, _ timestep.Frame) {
			wait, onTime := a.UntilNextStep(), *a
			if err := onTime.Configure(timestep.Config{Step: a.Config().Step}); err != nil {
				t.Fatal(err)
			}
			early := onTime
			if wait < 0 || onTime.Advance(wait).Steps == 0 || (wait > 0 && early.Advance(wait-1).Steps > 0) {
				t.Fatalf("%v with %+v and %+v", wait, a.Config(), a.Ledger())
			}
		})
	})
}

func TestDroppingTheBacklogIsWhatDropWouldHaveDone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := configs.Draw(t, "config")
		config.Excess = timestep.Drop
		dropper := must(t, config)
		config.Excess = timestep.Keep
		keeper := must(t, config)
		for _, ns := range rapid.SliceOfN(rapid.Int64Range(0, 1e9), 1, 30).Draw(t, "frames") {
			want, got := dropper.Advance(time.Duration(ns)), keeper.Advance(time.Duration(ns))
			got.Dropped += keeper.DropBacklog()
			if got != want || keeper.Ledger() != dropper.Ledger() || keeper.Steps() != dropper.Steps() {
				t.Fatalf("got %+v and %+v, want %+v and %+v", got, keeper.Ledger(), want, dropper.Ledger())
			}
		}
	})
}

package loop_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/timestep"
	"pgregory.net/rapid"
)

// configs covers what the settings table admits.
var configs = rapid.Custom(func(t *rapid.T) timestep.Config {
	step := timestep.Every(time.Duration(rapid.Int64Range(1e6, 250e6).Draw(t, "step")))
	if rapid.Bool().Draw(t, "rate") {
		step = timestep.Hz(rapid.IntRange(4, 1000).Draw(t, "hz"))
	}
	return timestep.Config{
		Step:       step,
		MaxSteps:   rapid.IntRange(0, 240).Draw(t, "cap"),
		Excess:     rapid.SampledFrom([]timestep.Excess{timestep.Drop, timestep.Keep}).Draw(t, "excess"),
		MaxElapsed: time.Duration(rapid.IntRange(0, 10000).Draw(t, "clamp")) * ms,
	}
})

var frameTimes = rapid.OneOf(
	rapid.Int64Range(0, 1e6),
	rapid.Int64Range(4e6, 70e6),
	rapid.Int64Range(70e6, 20e9),
)

func TestEveryLoopAccountsForAllItsTime(t *testing.T) {
	for _, k := range loop.Kinds {
		t.Run(k.ID, rapid.MakeCheck(func(t *rapid.T) {
			l := start(k.ID, configs.Draw(t, "config"))
			for _, ns := range rapid.SliceOfN(frameTimes, 20, 150).Draw(t, "frames") {
				if ns%5 == 0 {
					l.Configure(configs.Draw(t, "next"))
				}
				plan := l.Frame(time.Duration(ns))
				checkPlan(t, plan)
				// Only these two can run ahead of the clock by more than they carry.
				if debt := l.Ledger().Waiting - plan.Remainder; debt < -time.Microsecond && !k.IgnoresClock && !k.Averages {
					t.Fatalf("%+v leaves %+v", plan, l.Ledger())
				}
			}
		}))
	}
}

// checkPlan holds a plan to the time that it says was simulated.
func checkPlan(t *rapid.T, p loop.Plan) {
	planned := 0.0
	if p.Steps > 0 {
		planned = float64(p.Steps-1)*p.Dt + p.LastDt
	}
	// Each step may be rounded to a nanosecond.
	balanced := math.Abs(planned-p.Simulated.Seconds()) <= float64(p.Steps+1)*1e-9
	sane := p.Steps >= 0 && p.Dropped >= 0 && p.LastDt >= 0 && p.LastDt <= p.Dt+1e-9 && p.Alpha >= 0 && p.Alpha < 1
	if !balanced || !sane {
		t.Fatalf("%+v", p)
	}
}

func TestOnlyUnevenLoopsVaryTheirStep(t *testing.T) {
	for _, k := range loop.Kinds {
		l, lengths := start(k.ID, timestep.Config{Step: timestep.Hz(60)}), map[float64]bool{}
		for _, f := range millis(7, 17, 48, 21, 33) {
			if p := l.Frame(f); p.Steps > 0 {
				lengths[p.Dt], lengths[p.LastDt] = true, true
			}
		}
		if k.Uneven != (len(lengths) > 1) {
			t.Errorf("%s: Uneven is %v, and its steps are %v", k.ID, k.Uneven, lengths)
		}
	}
}

func TestAHealthyLoopHasNoDebt(t *testing.T) {
	for _, k := range loop.Kinds {
		if k.IgnoresClock || k.Averages {
			continue // Neither follows the clock closely.
		}
		l := start(k.ID, timestep.Config{Step: timestep.Hz(60), MaxSteps: 5})
		for _, f := range display(144, 2) {
			if p := l.Frame(f); (l.Ledger().Waiting - p.Remainder).Abs() > time.Microsecond {
				t.Fatalf("%s: remainder %v, ledger %+v", k.ID, p.Remainder, l.Ledger())
			}
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	frames := append(display(144, 1), time.Second, 0)
	for _, k := range loop.Kinds {
		l := start(k.ID, timestep.Config{Step: timestep.Hz(60), MaxSteps: 5})
		if n := testing.AllocsPerRun(10, func() {
			for _, f := range frames {
				l.Frame(f)
				l.Ledger()
			}
		}); n != 0 {
			t.Errorf("%s: %v allocations", k.ID, n)
		}
	}
}

func TestEveryLoopIsListedAndDescribed(t *testing.T) {
	var ids []string
	for _, k := range loop.Kinds {
		ids = append(ids, k.ID)
		if loop.Find(k.ID) != k || !strings.Contains(k.Code(loop.Settings{}), "update(") {
			t.Errorf("%s: %+v", k.ID, k)
		}
		if k.Engine != nil && k.Uses != nil {
			t.Errorf("the engine %s uses %v", k.ID, k.Uses)
		}
	}
	const want = "per-frame variable semi-fixed unguarded fixed unity unreal-default unreal godot-default godot " +
		"phaser monogame bevy matter rapier cannon bullet ebitengine mainloop fiedler"
	if got := strings.Join(ids, " "); got != want || loop.Find("source") != nil {
		t.Errorf("the loops are %s", got)
	}
}

func TestLoopsDoWhatTheyDeclare(t *testing.T) {
	for _, k := range loop.Kinds {
		plan := func(step timestep.Step, frame time.Duration) loop.Plan {
			return start(k.ID, k.Resolve(loop.Settings{Step: step}).Config()).Frame(frame)
		}
		if same := plan(twenty, 5*ms) == plan(twenty, 60*ms); same != k.IgnoresClock && !k.Averages {
			t.Errorf("%s: IgnoresClock is %v", k.ID, k.IgnoresClock)
		}
		if p := plan(twenty, 30*ms); (p.Dt == 0.03) != k.StepIsFrame {
			t.Errorf("%s: StepIsFrame is %v, and it plans %+v", k.ID, k.StepIsFrame, p)
		}
		if p := plan(twenty, ms); (p.Remainder < 0 && !k.Averages) != k.Waits {
			t.Errorf("%s: Waits is %v, and it plans %+v", k.ID, k.Waits, p)
		}
		s := k.Resolve(loop.Settings{Step: twenty})
		free, slow := start(k.ID, s.Config()), start(k.ID, s.Config())
		slow.stepCost = 22 * ms
		if same := slices.Equal(stepsFor(free, display(30, 1)), stepsFor(slow, display(30, 1))); same == k.Budgeted {
			t.Errorf("%s: Budgeted is %v", k.ID, k.Budgeted)
		}
	}
}

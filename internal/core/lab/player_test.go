package lab_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/timestep"
)

func TestBadTimestampsAddNoTime(t *testing.T) {
	for name, stamps := range map[string][]float64{
		"repeated":      {100, 100, 116, 116, 116, 132},
		"a step back":   {100, 116, 105, 132},
		"a clock reset": {9000, 9016, 5, 21},
		"not numbers":   {math.NaN(), 100, math.Inf(1), 116, math.NaN(), math.Inf(-1), 132},
		"huge":          {100, 1e300, 116, -1e300, 132},
		"a long sleep":  {100, 116, 9e11, 9e11 + 16},
	} {
		b := open("scene=none&loop=fixed")
		for _, stamp := range stamps {
			b.Frame(stamp)
		}
		if ln := b.Lanes[0]; ln.Frames.Count() != 2 || ln.Last().Ledger.Real.Round(time.Microsecond) != 32*ms {
			t.Errorf("%s: %d frames in %v", name, ln.Frames.Count(), ln.Last().Ledger.Real)
		}
	}
}

func TestHiddenTabAndPauseCauseNoJump(t *testing.T) {
	for name, away := range map[string]func(*browser){
		"an hour hidden":  func(b *browser) { b.Suspend(); b.stampMs += 3600e3 },
		"a second hidden": func(b *browser) { b.Suspend(); b.stampMs += 1e3 },
		"paused":          func(b *browser) { b.Pause(true); b.frames(50).Pause(false) },
		"paused and idle": func(b *browser) { b.Pause(true); b.stampMs += 1e3; b.Pause(false) },
	} {
		b := open("scene=none").frames(31)
		away(b)
		if l := b.frames(31).Lanes[1].Last().Ledger; l.Real.Round(ms) != time.Second || l.Dropped != 0 {
			t.Errorf("%s: %+v", name, l)
		}
	}
}

func TestSpeedChangesThePlaybackAndNotTheFrames(t *testing.T) {
	for query, speed := range map[string]float64{"speed=0.05": 0.05, "speed=0.5": 0.5, "speed=4": 4} {
		b := open("scene=none&loop=fixed&lag=30&" + query).frames(1 + int(60/speed))
		if got := stepsOf(framesOf(b.Lanes[0]))[:7]; b.Now().Round(ms) != time.Second || !slices.Equal(got, []int{0, 1, 2, 3, 5, 5, 5}) {
			t.Errorf("%s: steps %v in %v", query, got, b.Now())
		}
	}
}

func TestScreenIsMeasuredThroughARoundedClock(t *testing.T) {
	for _, hz := range []int{30, 60, 120, 144, 240} {
		b := open("scene=none")
		b.hz, b.grainMs = float64(hz), 1
		if got := b.frames(100).Screen(); got != timestep.Hz(hz) {
			t.Errorf("%d Hz is taken for %v", hz, 1/got.Seconds())
		}
	}
}

func TestSlowMachineHoldsLabTimeBack(t *testing.T) {
	const query = "scene=none&step=2&cap=off&display=real,real,60,144"
	b := open(query)
	b.readCost = 3 * ms // A frame's eight steps would take three budgets in each lane.
	for range 600 {
		if work := b.busyFrame(); work > 20*ms {
			t.Fatalf("a real frame took %v", work)
		}
	}
	if b.Pace() > 0.5 || b.Pace() <= 0 || b.Now() > 5*time.Second {
		t.Errorf("pace %v at lab time %v", b.Pace(), b.Now())
	}
	for i, ln := range b.Lanes {
		if got := slices.Max(append(stepsOf(framesOf(ln)), 0)); got > 9 || b.Now()-ln.Last().Start > 34*ms || verdict(ln) != judge.Steady {
			t.Errorf("lane %d is %s at %v of %v, with up to %d steps", i, verdict(ln), ln.Last().Start, b.Now(), got)
		}
	}
	b.readCost = 0
	if b.wait(5*time.Second).Pace() != 1 {
		t.Errorf("pace is still %v", b.Pace())
	}
}

func TestPhysicsFaultStartsOneLanesSceneAgain(t *testing.T) {
	b := open("scene=spinner&lag=15&display=10").wait(time.Second)
	broken, other := b.Lanes[0], b.Lanes[1]
	for _, left, _ := broken.Progress(); left == 0; _, left, _ = broken.Progress() {
		b.frame()
	}
	// No setting breaks a world, so spoil a step that is about to run.
	f, _, _ := broken.Progress()
	f.LastDt = math.NaN()
	b.wait(time.Second)

	if w := broken.World; w.Faults != 1 || w.Steps < 40 || w.Steps > 50 || broken.Last().StepCount < 80 {
		t.Errorf("%d faults; the scene is at step %d and the loop at %d", w.Faults, w.Steps, broken.Last().StepCount)
	}
	if got := report.FaultNotice(broken).String(); !strings.HasPrefix(got, "The scene started again, because ") {
		t.Errorf("the message is %q", got)
	}
	if other.World.Fault != nil || other.World.Steps < 80 {
		t.Errorf("the other lane is at step %d", other.World.Steps)
	}
	if twins := b.SyncChecks[0]; twins.Parted != 0 || twins.Compared != broken.World.Steps {
		t.Errorf("the new scene is not the old one: %s", twins.Result())
	}
}

func TestCaptureIsPlayedOverAndOver(t *testing.T) {
	b := open("scene=spinner&loop=fixed,variable,semi-fixed,unreal")
	b.Play([]time.Duration{0, 0, 50 * ms, 0})
	for _, ln := range b.wait(time.Second).Lanes {
		if f := ln.Last(); !b.Captured() || ln.Frames.Count() != 4*19+2 || f.Ledger.Real != 950*ms || ln.World.Faults > 0 {
			t.Errorf("%s ran %d frames in %v", ln.Spec.Loop.ID, ln.Frames.Count(), f.Ledger.Real)
		}
	}
	for _, frames := range [][]time.Duration{nil, {0, 0}} {
		if b.Play(frames); b.Captured() || b.frames(10).Lanes[0].Frames.Count() != 10 {
			t.Errorf("%v did not give the display back", frames)
		}
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	for _, query := range []string{
		"", "lag=30&cap=5,240", "loop=per-frame,variable,semi-fixed,matter&jitter=20&hitch=5", "blend=none&smooth=on,off&timer=1&excess=keep&hitch=3",
	} {
		b := open("scene=none&" + query)
		// AllocsPerRun rounds down. Long runs show a rare allocation, and three of
		// them hide a stray one by the runtime.
		if n := testing.AllocsPerRun(3, func() { b.frames(2000) }); n != 0 {
			t.Errorf("%q: %v allocations in 2,000 frames", query, n)
		}
	}
}

// A probe is a loop that notes what it is told, and drops half of each frame.
type probe struct{ costs []time.Duration }

func (*probe) Configure(timestep.Config) {}

func (p *probe) Frame(elapsed, stepCost time.Duration) loop.Plan {
	p.costs = append(p.costs, stepCost)
	return loop.Plan{Steps: 1, Dt: 0.001, LastDt: 0.001, Simulated: ms, Dropped: elapsed / 2}
}

func TestTheLaneKeepsAnyLoopsLedgerAndTellsItWhatAStepCosts(t *testing.T) {
	s, own := setting.MustParse("scene=none&loop=fixed&lag=7"), new(probe)
	s.Lanes[0].Loop = &loop.Kind{New: func() loop.Loop { return own }}
	got := lab.Run(s, capture(10, 30), nil).Lanes[0].Last().Ledger
	if want := (timestep.Ledger{Real: 40 * ms, Simulated: 2 * ms, Waiting: 18 * ms, Dropped: 20 * ms}); got != want || !slices.Equal(own.costs, []time.Duration{7 * ms, 7 * ms}) {
		t.Errorf("the ledger is %+v, and the loop was told of the costs %v", got, own.costs)
	}
}

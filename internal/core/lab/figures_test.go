package lab_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestShortFrameWaitsAndLongFrameCatchesUp(t *testing.T) {
	if f := timing("", capture(16))[0]; f.Steps != 0 || f.Ledger.Waiting != 16*ms {
		t.Errorf("16 ms: %d steps, %v waiting", f.Steps, f.Ledger.Waiting)
	}
	if f := timing("", capture(7, 48))[1]; f.Steps != 2 || f.Ledger.Waiting != 15*ms || f.Alpha != 0.75 {
		t.Errorf("7 then 48 ms: %d steps, %v waiting, alpha %v", f.Steps, f.Ledger.Waiting, f.Alpha)
	}
}

var spiralTable = []struct {
	query   string
	steps   []int
	verdict judge.Verdict
	// frameMs and speed are where it settles.
	frameMs, speed float64
}{
	{"loop=unguarded&render=200", []int{10, 10, 10, 10}, judge.Steady, 200, 1},
	{"loop=unguarded&lag=18", []int{0, 1, 2, 2, 3, 3, 4, 4}, judge.Steady, 100, 1},
	{"loop=unguarded&lag=30", []int{0, 1, 2, 3, 5, 8, 12, 19, 29, 44, 67, 100}, judge.Spiral, 0, 0},
	{"loop=fixed&lag=30", []int{0, 1, 2, 3, 5, 5, 5}, judge.Slow, 150, 2.0 / 3},
}

func TestSpiralTableThroughRun(t *testing.T) {
	for _, row := range spiralTable {
		l, frames := run("scene=none&"+row.query, lab.For(10*time.Second))
		if got := stepsOf(frames[0])[:len(row.steps)]; !slices.Equal(got, row.steps) {
			t.Errorf("%s: steps %v, want %v", row.query, got, row.steps)
		}
		wantOutcome(t, row.query, l.Lanes[0], row.verdict, row.frameMs, row.speed)
	}
}

func TestSpiralTableThroughAPlayer(t *testing.T) {
	for _, row := range spiralTable {
		for _, grainMs := range []float64{0, 0.1, 1} {
			b := open("scene=none&" + row.query)
			b.grainMs = grainMs
			frames := framesOf(b.wait(10 * time.Second).Lanes[0])
			if got := stepsOf(frames)[:len(row.steps)]; !slices.Equal(got, row.steps) {
				t.Errorf("%s, clock %v ms: steps %v, want %v", row.query, grainMs, got, row.steps)
			}
			wantOutcome(t, row.query, b.Lanes[0], row.verdict, row.frameMs, row.speed)
		}
	}
}

func wantOutcome(t *testing.T, name string, ln *lane.Lane, verdict judge.Verdict, frameMs, speed float64) {
	t.Helper()
	s := judge.Assess(ln.Now(true))
	if s.Verdict != verdict || (frameMs > 0 && (math.Abs(s.FrameMs()-frameMs) > 0.5 || math.Abs(s.Speed-speed) > 0.01)) {
		t.Errorf("%s: %s with %.1f ms frames at %.3f×", name, s.Verdict, s.FrameMs(), s.Speed)
	}
}

func TestFrameLastsItsCostRoundedUpToARefresh(t *testing.T) {
	for _, query := range []string{"lag=17&step=60hz&cap=1", "lag=18", "lag=30", "render=17", "render=16", "render=50", "render=33&lag=1"} {
		for _, grainMs := range []float64{0, 0.1, 1} {
			b := open("scene=none&loop=fixed&" + query)
			b.grainMs = grainMs
			ln := b.wait(3 * time.Second).Lanes[0]
			frames := framesOf(ln)
			for i, f := range frames[1:] {
				cost := frames[i].Work + ln.Spec.Render
				if got, want := math.Round(f.Length.Seconds()*60), max(math.Ceil(cost.Seconds()*60-1e-6), 1); got != want {
					t.Fatalf("%s, clock %v ms: a cost of %v took %v refreshes, want %v", query, grainMs, cost, got, want)
				}
			}
		}
	}
}

func TestEnginesStepTable(t *testing.T) {
	frames := capture(16, 17, 19, 55, 16, 301, 18, 16, 1004, 17, 18, 16)
	for id, want := range map[string][]int{
		"fiedler": {1, 2, 2, 5, 2, 25, 2, 1, 25, 2, 2, 1},
		"unity":   {0, 1, 1, 3, 1, 15, 1, 0, 17, 1, 1, 1},
		"godot":   {0, 1, 2, 3, 1, 8, 1, 1, 8, 1, 1, 1},
		"bevy":    {1, 1, 1, 3, 1, 16, 2, 1, 16, 1, 1, 1},
		"bullet":  {0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1},
	} {
		// An engine ignores the lane's own loop settings.
		l, got := run("scene=none&step=3&cap=2&clamp=9&smooth=on&loop="+id, frames)
		if !slices.Equal(stepsOf(got[0]), want) {
			t.Errorf("%s: got %v, want %v", id, stepsOf(got[0]), want)
		}
		query := setting.AsFixed(l.Lanes[0].Spec.Loop.Engine)
		if got := stepsOf(timing(query, frames)); !slices.Equal(got, want) {
			t.Errorf("%s as %q: got %v", id, query, got)
		}
	}
	if got := stepsOf(timing("loop=mainloop", capture(10000, 17, 17, 17))); !slices.Equal(got, []int{240, 240, 122, 1}) {
		t.Errorf("mainloop: got %v", got)
	}
}

func TestFrameRateSetsTheSpeedOfTheseLoops(t *testing.T) {
	for query, want := range map[string]float64{
		"loop=per-frame&step=60hz&display=30":  0.5,
		"loop=per-frame&step=60hz&display=60":  1,
		"loop=per-frame&step=60hz&display=144": 2.4,
		"loop=matter&display=30":               1,
		"loop=matter&display=20":               2.0 / 3,
		"loop=matter&display=10":               1.0 / 6,
		"loop=ebitengine&display=5":            25.0 / 60,
	} {
		l, _ := run("scene=none&"+query, lab.For(30*time.Second))
		if got := judge.Assess(l.Lanes[0].Now(true)).Speed; math.Abs(got-want) > 0.005 {
			t.Errorf("%s: speed %v, want %v", query, got, want)
		}
	}
}

func TestFastModelledDisplayRunsAllItsFrames(t *testing.T) {
	const query = "scene=none&display=144,1000&jitter=2,0"
	b := open(query).wait(2 * time.Second)
	_, want := run(query, lab.For(b.Now()+2*time.Millisecond)) // a modelled display runs that far ahead
	for i, ln := range b.Lanes {
		if got := stepsOf(framesOf(ln)); len(got) < 200 || !slices.Equal(got, stepsOf(want[i])) {
			t.Errorf("lane %d ran %d frames, and %d with no browser", i, len(got), len(want[i]))
		}
	}
}

func TestRunStopsAtItsLimit(t *testing.T) {
	l, _ := run("scene=none&loop=fixed,semi-fixed,matter,per-frame&display=7", lab.Steps(23))
	for _, ln := range l.Lanes {
		if wantBalanced(t, ln.Last()); ln.Last().StepCount != 23 {
			t.Errorf("%s ran %d steps", ln.Spec.Loop.ID, ln.Last().StepCount)
		}
	}
	if got := l.Lanes[0].Last().Ledger.Simulated; got != 460*ms {
		t.Errorf("23 steps simulated %v", got)
	}
	for want, limits := range map[int][]lab.Limit{
		0:  {lab.Frames(nil), lab.Steps(0), lab.Steps(-1), lab.For(0), lab.For(-1)},
		3:  {capture(0, 0, 0), capture(5000, 0, 1)},
		60: {lab.For(time.Second)},
	} {
		for _, limit := range limits {
			if got := len(timing("", limit)); got != want {
				t.Errorf("%+v ran %d frames, want %d", limit, got, want)
			}
		}
	}
}

func TestASliderPulledToItsEndIsCalledASpiralAtOnce(t *testing.T) {
	b := open("scene=none").wait(3 * time.Second)
	b.set(t, "lag=100")
	b.wait(time.Second)
	for range 1200 {
		if state := judge.Assess(b.frames(1).Lanes[0].Now(true)); state.Verdict != judge.Spiral || state.Speed > 0.21 {
			t.Fatalf("at %v: %s at %v", b.Now(), state.Verdict, state.Speed)
		}
	}
}

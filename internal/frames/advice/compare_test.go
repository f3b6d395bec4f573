package advice

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A capture of under 2 s is all recent, so its verdict and its outcome judge the same frames.
func TestTheComparisonAgreesWithTheLane(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(key string, values ...string) string {
			return "&" + key + "=" + rapid.SampledFrom(values).Draw(t, key)
		}
		query := "scene=none" + pick("step", "1", "7.3", "20", "60hz", "144hz", "250") + pick("cap", "off", "1", "5", "240") +
			pick("excess", "drop", "keep") + pick("clamp", "off", "18", "250") +
			pick("blend", "interpolate", "none", "extrapolate") + pick("lag", "0", "0.5", "9", "18", "30", "100")
		frame := rapid.Map(rapid.OneOf(rapid.Int64Range(4e6, 40e6), rapid.Just[int64](16_666_667), rapid.Int64Range(0, 2e9)),
			func(ns int64) time.Duration { return time.Duration(ns) })
		frames := rapid.SliceOfN(frame, 1, 60).Draw(t, "frames")
		if rapid.Bool().Draw(t, "rising") {
			slices.Sort(frames)
		}

		for _, r := range compare(frames, query).Loops {
			ln := report.Run(setting.MustParse(query+"&loop="+r.Loop), lab.Frames(frames), false, nil).Lanes[0]
			verdict := cmp.Or(map[judge.Outcome]judge.Verdict{judge.Hung: judge.Spiral, judge.Fast: judge.Steady}[r.Outcome], judge.Verdict(r.Outcome))
			mustAgree := ln.Real < 2*time.Second || verdict == judge.Spiral || ln.Verdict == judge.Spiral
			if (mustAgree && verdict != ln.Verdict) || (r.Outcome == judge.Hung) != ln.Hung || r.Steps != ln.Steps || r.Lost != ln.Dropped {
				t.Fatalf("the row is %+v, but the lane is %s after %d steps, with %+v", r, ln.Verdict, ln.Steps, ln.Ledger)
			}
		}
	})
}

func TestAResultHasTheFiguresThatArithmeticGives(t *testing.T) {
	// Steps of 20 ms under a cap of 2: the frames run 1, 0, 2 and 1, and the third drops 40 ms.
	got := *compare([]time.Duration{20 * ms, 10 * ms, 70 * ms, 30 * ms}, "step=20&cap=2&blend=none").of("fixed")
	want := Result{
		Query: "loop=fixed&step=20&cap=2&excess=drop&clamp=off&blend=none&smooth=off&lag=0", Loop: "fixed", Deterministic: true,
		Blend: "none", Health: finding.Health(finding.Poor), Headline: words.New("headline.slowMotion"),
		Outcome: "slow", Speed: 90.0 / 130, Frames: 4, Steps: 4, Real: 130 * ms, Lost: 40 * ms, Burst: 2, Repeated: 1, RepeatedShare: 0.25,
		ErrorMs: (10 + 30 + 10) / 4.0, DelayMs: (0 + 10 + 0 + 10) / 4.0,
	}
	title := got.Title.String()
	got.Spec, got.Title, got.judged = setting.Lane{}, words.Message{}, nil
	if !reflect.DeepEqual(got, want) || title != "Step cap 2" {
		t.Errorf("%s:\n got %+v\nwant %+v", title, got, want)
	}
}

func TestOutcomes(t *testing.T) {
	for _, c := range []struct {
		frames               []time.Duration
		query, loop, outcome string
		speed                float64
	}{
		{locked(60, 10), "lag=18", "unguarded", "steady", 1},
		{locked(60, 10), "lag=30", "unguarded", "hung", 0},
		{locked(60, 1)[:10], "lag=30", "unguarded", "spiral", 2.0 / 3},
		{locked(60, 10), "lag=30", "fixed", "slow", 2.0 / 3},
		{locked(60, 10), "lag=30&excess=keep", "fixed", "slow", 2.0 / 3},
		{locked(60, 10), "lag=30", "variable", "steady", 1},
		{locked(144, 10), "step=60hz", "per-frame", "fast", 2.4},
		{locked(30, 10), "step=1", "bullet", "slow", 0.5},
		{[]time.Duration{10 * ms, 20 * ms, 40 * ms, 80 * ms, 160 * ms, 320 * ms, 640 * ms, 1280 * ms}, "lag=0", "unguarded", "spiral", 1},
		{make([]time.Duration, 3), "lag=0", "fixed", "steady", 1},
	} {
		r := compare(c.frames, c.query).of(c.loop)
		if string(r.Outcome) != c.outcome || math.Abs(r.Speed-c.speed) > 0.01 {
			t.Errorf("%s with %s is %s at %v, want %s at %v", c.loop, c.query, r.Outcome, r.Speed, c.outcome, c.speed)
		}
	}
}

func TestOnlyCostBeyondTheCapturedTimeStretchesAFrame(t *testing.T) {
	frames := []time.Duration{20 * ms, 20 * ms, 5 * ms, 20 * ms}
	if r := compare(frames, "lag=15").of("fixed"); r.Stretched != 1 || r.Real != 75*ms {
		t.Errorf("%d frames stretched, to %v in all; want 1, and 75ms", r.Stretched, r.Real)
	}
}

func TestCompareIgnoresTheLanesDevice(t *testing.T) {
	frames := hitched(200 * ms)
	plain, noisy := compare(frames, "lag=3"), compare(frames, "lag=3&jitter=20&render=50&timer=4&smooth=on")
	if !reflect.DeepEqual(plain, noisy) {
		t.Error("the device's settings changed the comparison")
	}
}

func TestProgressRisesToOne(t *testing.T) {
	var seen []float64
	// Long enough for a report within each replay, and at a cost that hangs some.
	c := Compare(locked(60, 1200), setting.MustParse("lag=30"), func(done float64) { seen = append(seen, done) })
	if len(c.Loops) != len(loop.Kinds) || len(seen) <= len(loop.Kinds) || !slices.IsSorted(seen) || seen[len(seen)-1] != 1 {
		t.Errorf("%d results, with progress %v", len(c.Loops), seen)
	}
}

func ExampleCompare() {
	frames := []time.Duration{16 * ms, 16 * ms, 500 * ms, 16 * ms}
	for _, r := range compare(frames, "step=20&cap=5").Loops[3:5] {
		fmt.Println(r.Loop, r.Burst, r.Lost)
	}
	// Output:
	// unguarded 25 0s
	// fixed 5 400ms
}

func TestACostThatTheFramesCannotHoldIsQuestioned(t *testing.T) {
	// A game that steps at 30 Hz and draws as fast as it can has one long frame in four.
	stepping := slices.Repeat([]time.Duration{6 * ms, 6 * ms, 6 * ms, 15 * ms}, 100)
	for _, c := range []struct {
		frames []time.Duration
		lag    string
		warns  bool
	}{
		{locked(90, 5), "0", false}, {locked(90, 5), "11", false}, {locked(90, 5), "30", true}, {hitched(200 * ms), "20", true},
		{stepping, "12", false}, {stepping, "16", true}, {locked(5, 5), "100", false},
	} {
		if got := compare(c.frames, "lag="+c.lag).Warning; (got.ID != "") != c.warns {
			t.Errorf("frames of %v at %s ms: %q", c.frames[0], c.lag, got)
		}
	}
}

func TestTheCostOfAStepHidesNoCoarseClock(t *testing.T) {
	frames := slices.Repeat([]time.Duration{17 * ms, 17 * ms, 16 * ms}, 100)
	for _, lag := range []string{"0", "1", "2.5"} {
		findings := compare(frames, "lag="+lag).of("fixed").judged.Findings
		if len(findings) != 1 || findings[0].ID != judge.CoarseClock {
			t.Errorf("at %s ms a step: %v", lag, findings)
		}
	}
}

func TestALoopThatWaitsIsNotStretchedByItsCost(t *testing.T) {
	if r := compare(locked(144, 2), "lag=1").of("monogame"); r.Stretched != 0 || r.Repeated != 0 {
		t.Errorf("got %+v", r)
	}
}

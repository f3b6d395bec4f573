package advice

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

func lagOf(cost time.Duration) string { return fmt.Sprintf("lag=%.6f", 1000*cost.Seconds()) }

func recommend(frames []time.Duration, cost time.Duration) *Recommendation {
	return explained(frames, setting.MustParse(lagOf(cost)))
}

func explained(frames []time.Duration, s setting.Settings) *Recommendation {
	sum := summarise(frames)
	r := Recommend(frames, sum, s, nil)
	r.Reasons = r.Explain(frames, sum, s, nil)
	return r
}

func TestRecommendations(t *testing.T) {
	for name, c := range map[string]struct {
		frames  []time.Duration
		cost    time.Duration
		hz, cap int
		says    string
	}{
		"30 fps":          {locked(30, 10), 2 * ms, 60, 5, "steps take 12% of real time"},
		"60 fps":          {locked(60, 10), 0, 60, 5, "No cost was given"},
		"60 fps, dear":    {locked(60, 10), 15 * ms, 30, 3, "would need 90% of real time"},
		"144 fps":         {locked(144, 10), ms, 120, 10, "17% of frames would draw the same pose"},
		"144 fps, dearer": {locked(144, 10), 8 * ms, 60, 5, "longer than they were captured"},
		"240 fps":         {locked(240, 10), 2 * ms, 120, 10, "a margin of 6.3 ms"},
		"a hitch":         {hitched(190 * ms), 4 * ms, 60, 12, "loses no time"},
		"a pause":         {hitched(3 * time.Second), 4 * ms, 60, 15, "drops 2.75 s"},
		"a slide show":    {slices.Repeat([]time.Duration{500 * ms}, 20), ms, 60, 30, "loses no time"},
		"a spiral":        {spiral(), 0, 60, 5, "the frames cannot keep growing"},
		"a slowdown":      {append(locked(60, 10), slices.Repeat([]time.Duration{400 * ms}, 300)...), 0, 60, 24, "loses no time"},
		"two frames":      {[]time.Duration{7 * ms, 48 * ms}, 0, 60, 5, "The capture is short"},
		"the dearest":     {[]time.Duration{7 * ms, 48 * ms}, 100 * ms, 5, 2, "the real cure is a cheaper step"},
	} {
		r := recommend(c.frames, c.cost)
		if text := fmt.Sprint(r.Reasons); r.Hz != c.hz || r.Cap != c.cap || !strings.Contains(text, c.says) {
			t.Errorf("%s: %d Hz and cap %d; want %d, %d and %q in:\n%s", name, r.Hz, r.Cap, c.hz, c.cap, c.says, text)
		}
	}
}

func TestRecommendedQueryDoesInTheLabWhatIsPromised(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		longest := rapid.SampledFrom([]int64{0, 5e6, 40e6, 250e6, 100e9}).Draw(t, "longest")
		frames := rapid.SliceOfN(rapid.Map(rapid.Int64Range(0, longest), func(ns int64) time.Duration { return time.Duration(ns) }), 1, 200).Draw(t, "frames")
		cost := time.Duration(rapid.IntRange(0, 400).Draw(t, "cost")) * ms / 4
		r := recommend(frames, cost)

		// The query has to undo whatever was set before it.
		before := "scene=none&loop=unity&clamp=3&excess=keep&smooth=on&blend=none&" + lagOf(cost) + "&"
		ln := report.Run(setting.MustParse(before+r.Settings), lab.Frames(frames), false, nil).Lanes[0]
		tally := &ln.Judged.Whole
		switch {
		case ln.Source.Hung || r.Replay.Outcome == "spiral" || r.Margin < cost:
			t.Fatalf("%s is unsafe: %+v", r.Settings, r)
		case ln.Source.Spec != r.Replay.Spec || tally.Dropped != r.Replay.Lost || tally.Burst != r.Replay.Burst:
			t.Fatalf("the lab gives %+v, not %+v", tally, r.Replay)
		case slices.Max(frames) <= lane.PauseLength && tally.Dropped > 0:
			t.Fatalf("%s loses %v with no pause", r.Settings, tally.Dropped)
		case strings.Contains(fmt.Sprint(r.Reasons), "–"):
			t.Fatalf("a number is missing from %q", r.Reasons)
		}
	})
}

func TestTheSpiralBeginsAtTheMargin(t *testing.T) {
	const cost = 5 * ms
	frames := hitched(100 * ms)
	r := recommend(frames, cost)
	for past, want := range map[time.Duration][2]judge.Outcome{-ms: {"steady", "steady"}, ms: {"hung", "slow"}} {
		c := compare(frames, r.Settings+"&cap=120&"+lagOf(cost+r.Margin+past))
		if got := [2]judge.Outcome{c.of("unguarded").Outcome, c.of("fixed").Outcome}; got != want {
			t.Errorf("%v past the margin, without and with a cap: %v, want %v", past, got, want)
		}
	}
}

func TestTheRecommendedLaneHasNoFaultOnItsOwnFrames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		frames := locked(rapid.SampledFrom([]int{60, 30, 144}).Draw(t, "fps"), 8)
		for range rapid.IntRange(1, 12).Draw(t, "hitches") {
			at, length := rapid.IntRange(0, len(frames)-9).Draw(t, "at"), time.Duration(rapid.IntRange(40, 1500).Draw(t, "hitch"))*ms
			copy(frames[at:], slices.Repeat([]time.Duration{length}, rapid.SampledFrom([]int{1, 1, 2, 9}).Draw(t, "run")))
		}
		cost := time.Duration(rapid.IntRange(0, 40).Draw(t, "cost")) * ms
		r := recommend(frames, cost)
		ln := report.Run(setting.MustParse("scene=none&"+lagOf(cost)+"&"+r.Settings), lab.Frames(frames), false, nil).Lanes[0]
		if ln.Health != finding.Good || slices.ContainsFunc(ln.Findings, func(f *finding.Finding) bool { return f.Cure != "" }) {
			t.Fatalf("%s is %s, with %+v", r.Settings, ln.Health, ln.Findings[0])
		}
	})
}

func TestALongerStepIsTriedOnTheScene(t *testing.T) {
	frames := locked(60, 10)
	for _, c := range []struct {
		query string
		hz    int
		says  string
	}{
		{"scene=harbour&lag=12", 40, "at a price"},
		{"scene=spring&lag=12", 40, "Tried on this scene for 120 s, nothing broke"},
		{"scene=stack&lag=12", 50, "A 25 ms step would keep up, but when it was tried on this scene, a stack fell"},
		{"scene=stack&lag=30", 15, "Beware: at that step, a stack fell"},
	} {
		r := explained(frames, setting.MustParse(c.query))
		if text := fmt.Sprint(r.Headline, r.Reasons); r.Hz != c.hz || !strings.Contains(text, c.says) || r.Replay.judged.Health != finding.Good {
			t.Errorf("%s: %d Hz, want %d and %q in:\n%s", c.query, r.Hz, c.hz, c.says, text)
		}
	}
}

package advice

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/timestep"
	"pgregory.net/rapid"
)

func TestSummaryAgreesWithSorting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		longest := rapid.SampledFrom([]int64{0, 3, 4095, 4096, 5e7, 3e16}).Draw(t, "longest")
		var frames []time.Duration
		var total time.Duration
		for range rapid.IntRange(1, 300).Draw(t, "count") {
			frames = append(frames, time.Duration(rapid.Int64Range(0, longest).Draw(t, "frame")))
			total += frames[len(frames)-1]
		}
		s, n := summarise(frames), len(frames)
		slices.Sort(frames)
		got := [...]time.Duration{s.Total, s.Median, s.P99, s.Worst}
		want := [...]time.Duration{total, (frames[(n-1)/2] + frames[n/2]) / 2, frames[(99*n+99)/100-1], frames[n-1]}
		if got != want || s.Frames != n {
			t.Fatalf("%d frames: got %v, want %v", s.Frames, got, want)
		}
	})
}

func TestSummarySaysWhetherFramesAreLocked(t *testing.T) {
	var free []time.Duration
	for i := range 500 {
		free = append(free, 5*ms+time.Duration(i%11)*ms)
	}
	for want, frames := range map[string][]time.Duration{
		"are locked to 144 Hz": locked(144, 2),
		"are locked to 60 Hz":  hitched(time.Second),
		"not locked to a refresh rate; the median is 100 a second": free,
		"1 frame in 16.7 ms": locked(60, 1)[:1],
		"too few frames":     locked(60, 1)[:2],
		"take no time":       make([]time.Duration, 20),
		"0 frames":           nil,
	} {
		if got := summarise(frames).Text.String(); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestAdviceNeedsFramesThatAGameCanHave(t *testing.T) {
	for name, c := range map[string]struct {
		frames []time.Duration
		unfit  string
	}{
		"a second":            {locked(60, 1), ""},
		"nine long frames":    {slices.Repeat([]time.Duration{200 * ms}, 9), "summary.short"},
		"a third of a second": {locked(60, 1)[:20], "summary.short"},
		"seconds as ms":       {slices.Repeat([]time.Duration{16700}, 100_000), "summary.implausible"},
		"microseconds as ms":  {slices.Repeat([]time.Duration{16667 * ms, 33333 * ms}, 50), "summary.implausible"},
		"a clock of 100 ms":   {slices.Repeat([]time.Duration{0, 0, 0, 0, 0, 100 * ms}, 50), ""},
	} {
		sum := summarise(c.frames)
		a := Advise(&capture.Capture{}, &capture.Stream{Frames: c.frames[:min(len(c.frames), 300)]}, sum, setting.MustParse("scene=none"), nil)
		if sum.Unfit.ID != c.unfit || (a.Recommendation == nil) != (c.unfit != "") || (!sum.Plausible && sum.Findings != nil) {
			t.Errorf("%s: %q, with %v and %v", name, sum.Unfit, sum.Findings, a.Recommendation)
		}
	}
}

func TestSummarySaysWhetherALoopCanHelp(t *testing.T) {
	for want, frames := range map[string][]time.Duration{
		"Nothing is wrong with these frames. If the game still":         locked(60, 2),
		"Nothing serious is wrong with these frames. If the game still": hitched(3 * time.Second),
		"These frames are not smooth. No choice of loop can fix":        hitched(100 * ms),
		"These frames are not smooth. A better loop helps":              spiral(),
		"There are too few frames to tell.":                             locked(60, 1)[:12],
	} {
		sum := summarise(frames)
		if got := words.Sentences(sum.Headline, sum.Outlook).String(); !strings.HasPrefix(got, want) {
			t.Errorf("%q does not start with %q", got, want)
		}
	}
}

func TestALaneAndTheDiagnosisAgreeOnTheFrames(t *testing.T) {
	const refresh = time.Second / 60
	slowSpiral, mostlyLate := slices.Repeat([]time.Duration{refresh}, 200), slices.Repeat([]time.Duration{2 * refresh, 2 * refresh, refresh}, 100)
	for n := range time.Duration(28) {
		slowSpiral = append(slowSpiral, (n+2)*refresh)
	}
	for _, frames := range [][]time.Duration{slowSpiral, mostlyLate} {
		sum, l := summarise(frames), report.Measure(setting.MustParse("scene=none&loop=fixed&cap=off"), lab.Frames(frames), false, nil).Lanes[0]
		if spirals := sum.Findings.Find(finding.Spiral) != nil; spirals != (l.Verdict == judge.Spiral) || sum.RefreshHz != 60 || l.Source.Refresh() != timestep.Hz(60) {
			t.Errorf("the lane is %s at %v, and the frames show %q at %v Hz", l.Verdict, l.Source.Refresh(), sum.Headline, sum.RefreshHz)
		}
	}
}

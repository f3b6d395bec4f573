package advice

import (
	"slices"
	"strings"
	"testing"
	"time"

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
		s, n := Summarise(frames), len(frames)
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
		if got := Summarise(frames).Text.String(); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

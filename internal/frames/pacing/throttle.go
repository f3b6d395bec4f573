package pacing

import (
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
)

// longestBeat is the most frames in a throttle's pattern. A late frame that comes more rarely is a spike.
const longestBeat = 8

// throttle looks for a frame limit among the frames of n and n+1 refreshes.
func (d *Diagnosis) throttle() {
	if !d.onGrid() || d.claimed.Find(Throttle) != nil {
		return
	}
	short := d.onTime()
	long := short + d.Refresh
	var shorts, longs []int
	for i, frame := range d.frames {
		switch n := time.Duration(frametime.Refreshes(frame, d.Refresh)) * d.Refresh; {
		case !d.free(i):
		case n == short:
			shorts = append(shorts, i)
		case n == long:
			longs = append(longs, i)
		}
	}
	frame := d.evenMix(shorts, longs)
	if frame == 0 && !d.skipsEarly(shorts, longs) || d.mostly(capture.Working, longs) {
		return
	}
	f := d.claim(Throttle, asSpans(longs))
	f.Title, f.Severity, f.LoopHelps = likely(f.Title), finding.Poor, true
	if frame == 0 {
		f.Text = words.New("pacing.skipsEarly", "share", float64(len(longs))/float64(len(d.frames)), "short", short, "long", long)
		return
	}
	f.Text = words.New("pacing.alternate", "short", short, "long", long, "fps", frametime.PerSecond(frame), "hz", frametime.PerSecond(d.Refresh))
	f.Remedy = words.Sentences(f.Remedy, words.New("pacing.noThrottle", "frame", frame))
}

// evenMix returns the mean frame if short and long ones take turns evenly, which
// is what a rate between the two must come out as. Otherwise it returns 0.
func (d *Diagnosis) evenMix(shorts, longs []int) time.Duration {
	rarer := longs
	if len(shorts) < len(longs) {
		rarer = shorts
	}
	beats := evenGaps(rarer)
	// A frame limit is always on, so its pattern fills much of the capture.
	if beats == nil || 4*countOf(beats) < len(shorts)+len(longs) {
		return 0
	}
	var total time.Duration
	for _, s := range beats {
		total += d.length(s)
	}
	return total / time.Duration(countOf(beats))
}

// skipsEarly finds a limit at the display's own rate. The clock's noise then decides
// which refreshes are skipped, so there is no pattern. But that noise makes some
// frames early, and here it shows only in the long ones.
func (d *Diagnosis) skipsEarly(shorts, longs []int) bool {
	const enough, leastNoise = 20, 20 * time.Microsecond
	if len(shorts) < enough || len(longs) < max(enough, len(shorts)/4) {
		return false
	}
	// A display is seldom at its nominal rate, so the period is measured.
	var total time.Duration
	periods := 0
	for _, indexes := range [][]int{shorts, longs} {
		for _, i := range indexes {
			total, periods = total+d.frames[i], periods+frametime.Refreshes(d.frames[i], d.Refresh)
		}
	}
	period := total / time.Duration(periods)
	early, varies := 0, false
	for _, i := range shorts {
		if d.frames[i] <= time.Duration(frametime.Refreshes(d.frames[i], d.Refresh))*period {
			early++
		}
	}
	for _, i := range longs {
		varies = varies || (d.frames[i]-d.frames[longs[0]]).Abs() > leastNoise
	}
	return varies && 50*early < len(shorts)
}

// evenGaps returns the gaps between some indexes, if nearly all are short and within one of each other.
func evenGaps(indexes []int) (gaps []span) {
	var counts [longestBeat + 2]int
	for i := 1; i < len(indexes); i++ {
		counts[min(indexes[i]-indexes[i-1], longestBeat+1)]++
	}
	usual := 2
	for gap := 3; gap < longestBeat; gap++ {
		if counts[gap]+counts[gap+1] > counts[usual]+counts[usual+1] {
			usual = gap
		}
	}
	for i := 1; i < len(indexes); i++ {
		gap := indexes[i] - indexes[i-1]
		if gap == usual || gap == usual+1 {
			gaps = append(gaps, span{From: indexes[i-1], To: indexes[i]})
		}
	}
	if len(gaps) < 6 || 5*len(gaps) < 4*(len(indexes)-1) {
		return nil
	}
	return gaps
}

func asSpans(indexes []int) []span {
	spans := make([]span, len(indexes))
	for i, index := range indexes {
		spans[i] = span{From: index, To: index + 1}
	}
	return spans
}

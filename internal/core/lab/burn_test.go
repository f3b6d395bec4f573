package lab_test

import (
	"math"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestWatchdogStopsTheBurnBeforeAFramePassesASecond(t *testing.T) {
	for _, query := range []string{
		"lag=30", "lag=100&step=1", "render=500", "lag=100&render=500&loop=unguarded,unguarded,mainloop,unity", "lag=30&speed=4",
	} {
		b := open("scene=none&" + query)
		b.readCost = 100 * time.Microsecond
		b.Burn(true)
		var longest time.Duration
		for range 200 {
			longest = max(longest, b.busyFrame())
		}
		if longest < 300*ms || longest >= time.Second || b.Burning() || b.Watchdog != 1 {
			t.Errorf("%s: the longest frame took %v; burning %v after the watchdog acted %d times", query, longest, b.Burning(), b.Watchdog)
		}
	}
}

func TestBurnStretchesRealFramesAndNeedsNoWatchdogUnderACap(t *testing.T) {
	b := open("scene=none&loop=fixed&lag=31")
	b.readCost = 10 * time.Microsecond
	b.Burn(true)
	var work time.Duration
	for range 20 {
		work = b.busyFrame()
	}
	if f := b.Lanes[0].Last(); work.Round(ms) != 155*ms || f.Steps != 5 || f.Length.Round(ms) != 167*ms || !b.Burning() {
		t.Errorf("%d steps took %v in a frame of %v", f.Steps, work, f.Length)
	}
}

func TestFrameThatTheWatchdogHandsBackCanHang(t *testing.T) {
	b := open("scene=none&loop=unguarded&lag=100&step=1")
	b.readCost = 100 * time.Microsecond
	b.Burn(true)
	b.frame()
	b.stampMs += 500
	if b.busyFrame(); !b.Lanes[0].Hung {
		t.Error("a frame of 50 s is being waited for")
	}
}

// growth returns the factor by which a spiral's frames grow. It leaves out those
// under 100 ms, where rounding up to a refresh matters most.
func growth(frames []lane.Frame) float64 {
	for frames[0].Length < 100*ms {
		frames = frames[1:]
	}
	return math.Pow(float64(frames[len(frames)-1].Length)/float64(frames[0].Length), 1/float64(len(frames)-1))
}

// BenchmarkBurn runs a spiral of real busy work, on a real clock, until the
// watchdog ends it, and the model of it for as many frames.
func BenchmarkBurn(b *testing.B) {
	const query, refresh = "scene=none&loop=unguarded&lag=26", time.Second / 60
	var burned, modelled float64
	for b.Loop() {
		start := time.Now()
		p := lab.NewPlayer(setting.MustParse(query), func() time.Duration { return time.Since(start) })
		for p.Burn(true); p.Burning(); {
			next := time.Since(start).Truncate(refresh) + refresh
			time.Sleep(next - time.Since(start))
			p.Frame(next.Seconds() * 1000)
		}
		frames := framesOf(p.Lanes[0])
		burned, modelled = growth(frames), growth(timing(query, lab.For(time.Minute))[:len(frames)])
	}
	b.ReportMetric(burned, "burn-growth/frame")
	b.ReportMetric(modelled, "model-growth/frame")
	b.ReportMetric(burned/modelled, "burn/model")
}

func TestBurningNeverTakesTheFramesOfACapture(t *testing.T) {
	for _, burnFirst := range []bool{true, false} {
		b := open("scene=none&loop=fixed&lag=1")
		b.readCost = 10 * time.Microsecond
		b.Burn(burnFirst)
		b.Play([]time.Duration{11 * ms})
		b.Burn(!burnFirst)
		for range 20 {
			b.busyFrame()
		}
		if f := b.Lanes[0].Last(); b.Burning() || f.Length != 11*ms {
			t.Errorf("burning %v, with a frame of %v", b.Burning(), f.Length)
		}
	}
}

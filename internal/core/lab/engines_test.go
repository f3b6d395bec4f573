package lab_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
)

func TestMonoGameWaitsOutAShortCapturedFrame(t *testing.T) {
	frames := timing("loop=monogame", capture(16, 17, 20, 55, 300, 17))
	if !slices.Equal(stepsOf(frames), []int{1, 1, 1, 3, 18, 1}) || frames[0].Length != 16_666_667 || frames[1].Length != 17*ms {
		t.Errorf("steps %v, in frames that begin with %v and %v", stepsOf(frames), frames[0].Length, frames[1].Length)
	}
}

func TestMonoGameDrawsOneFrameAStepOnAFastDisplay(t *testing.T) {
	for _, device := range []string{"display=60", "display=75", "display=144", "display=1000", "display=144&lag=10&jitter=2", "display=60&timer=1"} {
		frames := timing("loop=monogame&"+device, lab.For(10*time.Second))
		steps, waiting := stepsOf(frames), frames[len(frames)-1].Ledger.Waiting
		if len(steps) < 599 || len(steps) > 600 || slices.Min(steps) != 1 || slices.Max(steps) != 1 || waiting < -2*ms {
			t.Errorf("%s: %d frames of %d to %d steps, with %v waiting", device, len(steps), slices.Min(steps), slices.Max(steps), waiting)
		}
	}
}

func TestMonoGameWaitsForACoarseClock(t *testing.T) {
	steps := stepsOf(timing("loop=monogame&display=144&timer=100", lab.For(time.Second+10*ms)))
	if !slices.Equal(steps, slices.Repeat([]int{6}, 10)) {
		t.Errorf("steps %v", steps)
	}
}

func TestMonoGameMissesNoRefreshForARoundedTimestamp(t *testing.T) {
	for _, hz := range []float64{60, 120, 144} {
		for _, grainMs := range []float64{0, 0.1, 1} {
			b := open("scene=none&loop=monogame")
			b.hz, b.grainMs = hz, grainMs
			ln := b.wait(10 * time.Second).Lanes[0]
			steps, longest := stepsOf(framesOf(ln)), judge.Recent(ln.Now(true)).Longest
			if len(steps) < 598 || len(steps) > 600 || slices.Max(steps) != 1 || longest > 23*ms {
				t.Errorf("%v Hz by %v ms: %d frames of up to %v and %d steps", hz, grainMs, len(steps), longest, slices.Max(steps))
			}
		}
	}
}

func TestPhaserWarmsUpAgainAfterAHiddenTab(t *testing.T) {
	b := open("scene=none&loop=phaser&display=30").wait(8 * time.Second)
	b.Lanes[0].Skip(lab.HiddenTab)
	for _, want := range []float64{0.5, 1} {
		if got := judge.Assess(b.wait(3500 * ms).Lanes[0].Now(true)).Speed; math.Abs(got-want) > 0.005 {
			t.Errorf("speed %v, want %v", got, want)
		}
	}
}

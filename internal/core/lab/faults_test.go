package lab_test

import (
	"cmp"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestOneHugeFrameRunsEveryStep(t *testing.T) {
	if f := timing("loop=unguarded&step=60hz", capture(5000))[0]; f.Steps != 300 || f.Ledger.Waiting != 0 {
		t.Errorf("%d steps, %v left", f.Steps, f.Ledger.Waiting)
	}
}

func TestModelledDisplayAtTheStepsRateRunsOneStepEveryFrame(t *testing.T) {
	for _, hz := range []string{"60", "59.94", "144", "30"} {
		for _, smooth := range []string{"off", "on"} {
			steps := stepsOf(timing("step="+hz+"hz&display="+hz+"&smooth="+smooth, lab.For(time.Minute)))
			if slices.Min(steps) != 1 || slices.Max(steps) != 1 {
				t.Errorf("%s Hz, smooth %s: %d to %d steps", hz, smooth, slices.Min(steps), slices.Max(steps))
			}
		}
	}
}

func TestWeeksOfPlayDoNotDrift(t *testing.T) {
	const seconds = 14 * 24 * 3600
	ln := lab.Run(setting.MustParse("scene=none&loop=unguarded&step=60hz&display=1"), lab.For(seconds*time.Second), nil).Lanes[0]
	if f := ln.Last(); f.StepCount != 60*seconds || f.Steps != 60 || f.Ledger.Waiting != 0 || f.Moved != time.Second {
		t.Errorf("the last frame is %+v", *f)
	}
}

func TestInterpolationHidesTheDoubleStepOfATelevision(t *testing.T) {
	var doubles []time.Duration
	for _, f := range timing("step=60hz&display=59.94", lab.For(40*time.Second))[1:] {
		if f.Steps == 2 {
			doubles = append(doubles, f.Start)
		}
		if (f.Moved - f.Length).Abs() > time.Microsecond {
			t.Fatalf("a frame of %v moved by %v", f.Length, f.Moved)
		}
	}
	if len(doubles) != 2 || (doubles[1]-doubles[0]).Round(100*ms) != 16700*ms {
		t.Errorf("double steps at %v", doubles)
	}
}

func TestFastDisplayRepeatsPosesUnlessItBlends(t *testing.T) {
	for blend, want := range map[string]int{"none": 70, "interpolate": 0, "extrapolate": 0} {
		repeats := 0
		for _, f := range timing("step=60hz&display=144&blend="+blend, lab.For(time.Second))[24:] {
			if f.Moved == 0 {
				repeats++
			}
		}
		if repeats != want {
			t.Errorf("%s: %d of 120 frames repeat, want %d", blend, repeats, want)
		}
	}
}

func TestMillisecondClockUnevensTheStepsAndLosesNone(t *testing.T) {
	frames := timing("step=60hz&timer=1", lab.For(time.Second))
	if got := stepsOf(frames); !slices.Equal(got[:6], []int{0, 1, 2, 0, 1, 2}) || frames[59].StepCount != 60 {
		t.Errorf("steps %v", got)
	}
}

func TestClampEqualToTheStepLosesAboutOnePercent(t *testing.T) {
	frames := timing("step=60hz&clamp=16.666667&timer=1", lab.For(10*time.Second))
	l := frames[len(frames)-1].Ledger
	if share := l.Dropped.Seconds() / l.Real.Seconds(); share < 0.008 || share > 0.02 {
		t.Errorf("lost %v", share)
	}
}

func TestHiddenTabMeetsTheClamp(t *testing.T) {
	b := open("scene=none&step=60hz&display=60&cap=off&clamp=off,250").frames(10)
	for _, ln := range b.Lanes {
		ln.Skip(lab.HiddenTab)
	}
	b.frames(3)
	for i, want := range []int{601, 15} {
		if got := slices.Max(stepsOf(framesOf(b.Lanes[i]))); got != want {
			t.Errorf("lane %d ran %d steps at once, want %d", i, got, want)
		}
	}
}

func TestLongFrameComesOnce(t *testing.T) {
	b := open("scene=none&display=real,144").frames(10)
	for _, ln := range b.Lanes {
		ln.Stall(lab.LongFrame)
	}
	for i, ln := range b.wait(time.Second).Lanes {
		long := slices.DeleteFunc(framesOf(ln), func(f lane.Frame) bool { return f.Length < 20*ms })
		if len(long) != 1 || (long[0].Length-lab.LongFrame-cmp.Or(ln.Spec.Display, b.Screen()).Duration()).Abs() > ms {
			t.Errorf("lane %d had the long frames %+v", i, long)
		}
	}
}

func TestPicturesKeepTheTrueSpin(t *testing.T) {
	b := open("scene=spinner&loop=fixed&step=150").frames(20)
	ln := b.Lanes[0]
	angle := func() float64 { return ln.World.Pictures.Of(ln.Last()).Bodies[0].At(ln.Last().Blend).Angle }
	for i := range 600 {
		before := angle()
		b.frame()
		if turn := math.Remainder(angle()-before, 2*math.Pi); math.Abs(turn+math.Pi/2/60) > 1e-4 {
			t.Fatalf("frame %d turned by %v", i, turn)
		}
	}
}

func TestPicturesDoNotSmearARespawn(t *testing.T) {
	b, respawns := open("scene=deck&loop=fixed").frames(3), 0
	ln := b.Lanes[0]
	for range 600 {
		before := ln.World.Pictures.Of(ln.Last())
		b.frame()
		for i, now := range ln.World.Pictures.Of(ln.Last()).Bodies {
			if now.Life != before.Bodies[i].Life {
				if respawns++; now.At(0.5) != now.At(1) {
					t.Fatalf("body %d is drawn at %v, on its way to %v", i, now.At(0.5), now.At(1))
				}
			}
		}
	}
	if respawns == 0 {
		t.Error("nothing respawned")
	}
}

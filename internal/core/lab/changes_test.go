package lab_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"pgregory.net/rapid"
)

// auditor returns a check for each frame of one lane, in order.
func auditor(t *rapid.T) func(*lane.Frame) {
	var given time.Duration
	var steps int64
	return func(f *lane.Frame) {
		wantBalanced(t, f)
		given, steps = given+f.Elapsed, steps+int64(f.Steps)
		if f.Ledger.Real != given || f.StepCount != steps {
			t.Fatalf("the frames add up to %v and %d steps, but the last is %+v", given, steps, *f)
		}
		if f.Steps == 0 && f.Simulated.Abs() > time.Microsecond {
			t.Fatalf("no step simulated %v", f.Simulated)
		}
	}
}

func TestLedgerBalancesForAnyFramesAndSettings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := lab.For(3 * time.Second)
		switch rapid.IntRange(0, 2).Draw(t, "limit") {
		case 1:
			limit = lab.Steps(rapid.Int64Range(0, 100).Draw(t, "steps"))
		case 2:
			var frames []time.Duration
			for _, ns := range rapid.SliceOf(rapid.Int64Range(0, 5e9)).Draw(t, "frames") {
				frames = append(frames, time.Duration(ns))
			}
			limit = lab.Frames(frames)
		}
		audits := []func(*lane.Frame){auditor(t), auditor(t), auditor(t), auditor(t)}
		lab.Run(setting.MustParse("scene=none&"+drawLanes(t)), limit, func(i int, f *lane.Frame) { audits[i](f) })
	})
}

func TestLedgerBalancesWhileSettingsChange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := open("scene=none&" + drawLanes(t))
		for range 30 {
			for _, ln := range b.Lanes {
				if ln.OnFrame == nil { // It is new, or has started again after a hang.
					ln.OnFrame = auditor(t)
				}
			}
			b.frames(rapid.IntRange(0, 40).Draw(t, "frames"))
			b.set(t, drawChange(t))
		}
	})
}

// inLongFrame returns a lane that has run 10 of the 50 steps of a frame.
func inLongFrame(t *testing.T, query string) (*browser, *lane.Lane) {
	t.Helper()
	b := open("scene=none&loop=fixed&cap=off&display=1&lag=18&" + query)
	ln := b.Lanes[0]
	for range 200 {
		if f, left, ok := ln.Progress(); ok && f.Steps == 10 && left == 40 {
			return b, ln
		}
		b.frame()
	}
	t.Fatal("the long frame never came")
	return nil, nil
}

func TestSliderMovedInMidFrameAppliesToTheStepsStillToRun(t *testing.T) {
	for change, want := range map[string]struct {
		steps                    int
		work, simulated, dropped time.Duration
	}{
		"lag=0":              {50, 180 * ms, 1000 * ms, 0},
		"lag=30":             {50, 1380 * ms, 1000 * ms, 0},
		"step=40":            {30, 540 * ms, 1000 * ms, 0},
		"step=30":            {36, 648 * ms, 980 * ms, 0},
		"cap=15":             {15, 270 * ms, 300 * ms, 700 * ms},
		"cap=15&excess=keep": {15, 270 * ms, 300 * ms, 0},
		"clamp=100":          {15, 270 * ms, 300 * ms, 700 * ms},
	} {
		b, ln := inLongFrame(t, "")
		b.set(t, change)
		b.wait(3 * time.Second)
		if f := ln.Frames.At(0); f.Steps != want.steps || f.Work != want.work || f.Simulated != want.simulated || f.Dropped != want.dropped {
			t.Errorf("%s: %d steps cost %v, simulated %v and dropped %v", change, f.Steps, f.Work, f.Simulated, f.Dropped)
		}
	}
}

func TestLaneHangsAndStartsAgainOnAChange(t *testing.T) {
	b := open("scene=none&lag=30").wait(25 * time.Second)
	hung, guarded := b.Lanes[0], b.Lanes[1]
	if !hung.Hung || time.Duration(hung.HungSteps)*30*ms <= lane.HangLimit || hung.Last().Work > lane.HangLimit || verdict(hung) != judge.Spiral {
		t.Fatalf("hung %v at %d steps, after a frame of %v", hung.Hung, hung.HungSteps, hung.Last().Work)
	}
	frozen, moving := hung.Frames.Count(), guarded.Frames.Count()
	b.set(t, "lag=30")
	if b.wait(time.Second); b.Lanes[0] != hung || hung.Frames.Count() != frozen || guarded.Frames.Count() == moving {
		t.Error("with no change, the hung lane must stand and the other go on")
	}
	b.set(t, "lag=5")
	if b.wait(2 * time.Second); b.Lanes[1] != guarded || verdict(b.Lanes[0]) != judge.Steady || b.Lanes[0].Last().Ledger.Real < 1900*ms {
		t.Errorf("after a change it is %s, at %v", verdict(b.Lanes[0]), b.Lanes[0].Last().Ledger.Real)
	}
}

func TestRaisingTheLagInMidFrameCanHang(t *testing.T) {
	b := open("scene=none&loop=unguarded&step=2&display=1&lag=1").frames(65)
	if b.set(t, "lag=100"); !b.Lanes[0].Hung || b.Lanes[0].HungSteps != 500 {
		t.Errorf("hung %v at %d steps", b.Lanes[0].Hung, b.Lanes[0].HungSteps)
	}
}

func TestBothLanesRecoverWhenTheLagIsDraggedBack(t *testing.T) {
	for _, seconds := range []time.Duration{2, 5, 12, 30} {
		b := open("scene=none").wait(time.Second)
		drag := func(from, by int) {
			for i := range 31 {
				b.set(t, "lag="+strconv.Itoa(from+i*by))
				b.frame()
			}
		}
		drag(0, 1)
		if b.wait(seconds * time.Second); verdict(b.Lanes[0]) != judge.Spiral || verdict(b.Lanes[1]) != judge.Slow {
			t.Errorf("after %d s: %s and %s", seconds, verdict(b.Lanes[0]), verdict(b.Lanes[1]))
		}
		drag(30, -1)
		for i, ln := range b.wait(time.Second).Lanes {
			if verdict(ln) != judge.Steady || ln.Last().Length > 17*ms {
				t.Errorf("after %d s and back, lane %d is %s with frames of %v", seconds, i, verdict(ln), ln.Last().Length)
			}
		}
	}
}

func TestOnlyANewExperimentStartsAgain(t *testing.T) {
	for change, want := range map[string]bool{
		"scene=spinner": true, "seed=2": true, "loop=variable": true,
		"lag=3": false, "step=10": false, "speed=2": false, "theme=dark": false,
	} {
		b := open("scene=none").frames(10)
		if b.set(t, change); (b.Now() == 0) != want {
			t.Errorf("%s: lab time is %v", change, b.Now())
		}
	}
}

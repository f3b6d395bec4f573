package lab_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

func platformer(query string, length time.Duration) report.Report {
	return report.Measure(setting.MustParse("scene=jump&"+query), lab.For(length), false, nil)
}

func TestTheLedgeIsClearedByEveryJumpThatIsHighEnough(t *testing.T) {
	for _, integrator := range sim.Integrators {
		for _, displays := range []string{"24,30,50,60", "75,120,144,240"} {
			for _, l := range platformer("loop=variable&display="+displays+"&integrator="+integrator, 14*time.Second).Lanes {
				s := l.SceneStats
				cleared := s["climbs"] == 2
				if cleared != (s["apex_m"] > 1.65) || (!cleared && s["climbs"] > 0) || s["falls"] > 0 {
					t.Errorf("%s, %v: %v", integrator, l.Title, s)
				}
				// The right lines are right on any display.
				if !near(s["run_mps"], 6, 0.001) || !near(s["slide_m"], 0.94, 0.01) || !near(s["cooldown_s"], 0.5, 0.015) || s["shake_m"] > 1e-6 {
					t.Errorf("%s, %v: %v", integrator, l.Title, s)
				}
			}
		}
	}
}

func TestEachMistakeScalesWithTheDisplayAtAnyMoment(t *testing.T) {
	shrinks := [3]float64{2, 1, 60.0 / 144}
	for _, c := range []struct {
		mistake, key string
		ratios       [3]float64
		cured        bool
	}{
		{"speed", "run_mps", [3]float64{0.5, 1, 2.4}, true}, {"drag", "slide_m", shrinks, true},
		{"timer", "cooldown_s", shrinks, true}, {"ease", "trail_m", shrinks, false},
	} {
		for length := 4 * time.Second; length < 16*time.Second; length += 1300 * ms {
			variable := platformer("display=30,60,144&loop=variable&mistake="+c.mistake, length).Lanes
			fixed := platformer("display=30,60,144&loop=fixed&mistake="+c.mistake, length).Lanes
			for i, want := range c.ratios {
				ratio := func(lanes []report.Lane) float64 { return lanes[i].SceneStats[c.key] / lanes[1].SceneStats[c.key] }
				onFixed := want
				if c.cured {
					onFixed = 1
				}
				if !near(ratio(variable), want, 0.02) || !near(ratio(fixed), onFixed, 0.02) {
					t.Errorf("%s, lane %d, after %v: %.3f with each frame's dt, and %.3f with a fixed step", c.mistake, i, length, ratio(variable), ratio(fixed))
				}
			}
		}
	}
}

func TestAMistakeHeadsItsLaneOnlyWhereItDoesHarm(t *testing.T) {
	const none = "-"
	for query, want := range map[string]string{
		"loop=variable&mistake=speed":  "Runs too slowly|-|Runs too fast",
		"loop=variable&mistake=drag":   "Slides too far|-|Stops short",
		"loop=variable&mistake=timer":  "Waits too long|-|Throws too often",
		"loop=variable&mistake=ease":   "Camera lags|-|Camera too tight",
		"loop=variable&mistake=camera": "-|-|-",
		"loop=variable&mistake=press":  "-|-|-",
		"loop=variable&mistake=none":   "-|-|-",
		"loop=fixed&mistake=speed":     "-|-|-",
		"loop=fixed&mistake=drag":      "-|-|-",
		"loop=fixed&mistake=timer":     "-|-|-",
		"loop=fixed&mistake=ease":      "Camera lags|-|Camera too tight",
		"loop=fixed&mistake=camera":    "Runner shakes|Runner shakes|Runner shakes",
		"loop=fixed&mistake=press":     "Presses doubled|Presses lost|Presses lost",
		"loop=fixed&mistake=none":      "-|-|-",

		"loop=fixed&step=60hz&mistake=press":           "Presses doubled|-|Presses lost",
		"loop=fixed&step=60hz&mistake=camera":          "-|-|Runner shakes",
		"loop=fixed&blend=none&mistake=camera":         "-|-|-",
		"loop=semi-fixed&step=60hz&mistake=timer":      "-|-|Throws too often",
		"loop=variable&mistake=drag&display=8,15,1000": "Slides too far|Slides too far|Stops short",
		"loop=variable&mistake=drag&scene=harbour":     "-|-|-",
	} {
		s, limit := setting.MustParse("scene=jump&display=30,60,144&"+query), lab.For(8*time.Second)
		var got []string
		for i, l := range report.Run(s, limit, false, nil).Lanes {
			f := l.Findings.Find(judge.GameCode)
			if f == nil {
				got = append(got, none)
				continue
			}
			got = append(got, l.Headline.String())
			cured, _ := s.Amend(i, f.Cure)
			if f.Cure != "mistake=none" || !strings.HasSuffix(f.Text.String(), "cured it.") || report.Measure(cured, limit, false, nil).Lanes[i].Findings.Find(f.ID) != nil {
				t.Errorf("%s, lane %d: the cure is %q. %v", query, i, f.Cure, f.Text)
			}
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s: %q, want %q", query, got, want)
		}
	}
}

func TestAFixedStepIsNotOfferedWithoutTheLineThatItWouldExpose(t *testing.T) {
	s := setting.MustParse("scene=jump&loop=variable&display=144&mistake=press,camera,drag")
	for i, want := range []string{"loop=fixed&mistake=none", "loop=fixed&mistake=none", "loop=fixed"} {
		if got := report.Run(s, lab.For(8*time.Second), false, nil).Lanes[i].Findings.Find(judge.DeviceDependent).Cure; got != want {
			t.Errorf("lane %d: %q, want %q", i, got, want)
		}
	}
}

func TestWhatWasMeasuredOnAnotherDisplayIsForgotten(t *testing.T) {
	b := open("scene=jump&loop=variable&display=144&mistake=drag").wait(4 * time.Second)
	harmed := func() bool {
		return report.Judge(&b.Lab, 0, b.Present(b.Lanes[0])).Findings.Find(judge.GameCode) != nil
	}
	before := harmed()
	if b.set(t, "display=60"); !before || harmed() {
		t.Errorf("harm before the change: %v, and after it: %v", before, harmed())
	}
}

func TestPressesAreCountedAfreshOnceAChangeHasTakenHold(t *testing.T) {
	b := open("scene=jump&loop=fixed&step=60hz&display=60&lag=30&mistake=press").wait(time.Second)
	b.tap(sim.Action)
	b.frame()
	b.set(t, "lag=0") // The frame that takes this press is still a long one.
	b.wait(time.Second).tap(sim.Action)
	w := b.wait(time.Second).Lanes[0].World
	if got := w.Inputs.Presses.Count; got != (lane.PressCount{Made: 1}) || w.Note().String() != "The game saw 1 press" {
		t.Errorf("it counts %+v, under the note %q", got, w.Note())
	}
}

func TestTheDemoGivesEqualStepsEqualInputOnAnyDevice(t *testing.T) {
	for _, step := range []string{"20", "60hz", "10", "1", "50"} {
		b := open("scene=jump&display=real,144,24,7&jitter=0,0,20,0&cap=off&step=" + step).wait(9 * time.Second)
		for _, twins := range b.SyncChecks {
			if twins.Parted != 0 || twins.Compared == 0 {
				t.Errorf("step %s: %s", step, twins.Result())
			}
		}
	}
}

func TestTheDemoKeepsRealTimeInAGameThatDoesNot(t *testing.T) {
	r := platformer("loop=fixed,fixed,per-frame&lag=0,30,0&display=60,60,144", 10*time.Second)
	for i, l := range r.Lanes {
		if got := l.SceneStats["presses_seen"]; got != 7 {
			t.Errorf("lane %d saw %g presses", i, got)
		}
	}
	if got := r.Determinism[0].Text.String(); !strings.Contains(got, "same presses reached them at different steps") {
		t.Error(got)
	}
}

func TestAKeyEndsTheDemoInEveryLaneAndThePointerDoesNot(t *testing.T) {
	b := open("scene=jump&display=144,30").wait(100 * ms)
	b.Controls.Point(true, -1.7, 1.2)
	seen := listen(b.wait(100 * ms))
	if b.wait(time.Second); !slices.ContainsFunc(seen[1], func(in sim.Input) bool { return in.Pointer && in.Action }) {
		t.Error("the pointer ended the demo")
	}
	b.Controls.Point(false, 0, 0)
	b.tap(sim.Left)
	seen = listen(b.wait(200 * ms))
	b.wait(10 * time.Second)
	if slices.ContainsFunc(slices.Concat(seen...), func(in sim.Input) bool { return in.X != 0 || in.Action }) || b.SyncChecks[0].Parted > 0 {
		t.Errorf("the demo went on. %s", b.SyncChecks[0].Result())
	}
}

func TestThePlayersPressesAreCountedAsTheStepsSawThem(t *testing.T) {
	b := open("scene=jump&display=60,60,30,60&mistake=none,press,press,press&loop=fixed,fixed,fixed,variable").frames(3)
	b.tap(sim.Left)
	seen := listen(b.frames(5))
	for range 12 {
		b.tap(sim.Action)
		b.frames(7)
	}
	for i, want := range []lane.PressCount{{Made: 12}, {Made: 12, Lost: 2}, {Made: 12, Doubled: 8}, {Made: 12}} {
		saw := len(slices.DeleteFunc(seen[i], func(in sim.Input) bool { return !in.Action }))
		if got := b.Lanes[i].World.Inputs.Presses.Count; got != want || saw != int(want.Made-want.Lost+want.Doubled) {
			t.Errorf("lane %d counts %+v, and its steps saw %d", i, got, saw)
		}
	}
}

func TestAPlayReplaysWithItsOwnCode(t *testing.T) {
	for _, code := range []string{"integrator=semi-implicit", "integrator=verlet&mistake=drag", "mistake=press&display=30"} {
		b := recordingOn(t, "scene=jump&loop=fixed&"+code).fly()
		b.Recorder.Stop()
		l, _ := run("display=144,24&inputs="+b.Recorder.Text, lab.For(5*time.Second))
		pasted := open("scene=bounce")
		if err := pasted.Replay(b.Recorder.Text); err != nil {
			t.Fatal(err)
		}
		for i, ln := range slices.Concat(l.Lanes, pasted.wait(5*time.Second).Lanes) {
			if !ln.World.Inputs.Matched {
				t.Errorf("%s, lane %d: %s", code, i, report.ReplayNotice(ln))
			}
		}
	}
}

func TestAReplayLeavesOtherLanesTheirCodeAndSaysWhyTheyDiffer(t *testing.T) {
	b := recordingOn(t, "scene=jump&integrator=verlet,explicit").fly()
	b.Recorder.Stop()
	if err := b.Replay(b.Recorder.Text); err != nil {
		t.Fatal(err)
	}
	b.wait(5 * time.Second)
	f := report.Judge(&b.Lab, 1, b.Present(b.Lanes[1])).Findings.Find(judge.ReplayDiffers)
	if !b.Lanes[0].World.Inputs.Matched || f == nil || !strings.Contains(f.Text.String(), "Integrator to “Verlet”") {
		t.Errorf("%s: %+v", b.Settings.Text("integrator"), f)
	}
	if err := b.Set(1, "integrator", "verlet"); err != nil || !b.wait(5 * time.Second).Lanes[1].World.Inputs.Matched {
		t.Errorf("following that advice gives %q, %v", report.ReplayNotice(b.Lanes[1]), err)
	}
}

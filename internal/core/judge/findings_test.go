package judge_test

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
)

func TestFindingsAndTheirSeverities(t *testing.T) {
	for query, want := range map[string]string{
		"loop=unguarded&lag=30":                  "spiral:broken",
		"loop=per-frame&display=144":             "frame-tied:broken",
		"loop=per-frame&step=60hz&display=59":    "frame-tied:poor",
		"loop=per-frame&step=60hz&display=59.94": "frame-tied:note",
		"lag=30":                                 "time-lost:poor",
		"display=1":                              "time-lost:broken",
		"hitch=2":                                "time-lost:note",
		"hitch=30":                               "time-lost:poor",
		"step=60hz&clamp=17&jitter=2":            "clamp-near-step:poor",
		"cap=2&excess=keep&hitch=2":              "fast-forward:poor",
		"excess=keep&lag=30":                     "debt:poor",
		"loop=unguarded&lag=19&render=20":        "long-frames:poor",
		"cap=240&lag=30":                         "long-frames:broken time-lost:poor",
		"loop=unguarded&render=400":              "stutter:note",
		"loop=variable":                          "device-dependent:poor",
		"loop=semi-fixed":                        "device-dependent:poor",
		"loop=unreal":                            "device-dependent:poor",
		"loop=unreal-default":                    "device-dependent:poor",
		"loop=phaser&display=30":                 "time-lost:poor",
		"loop=phaser&hitch=3":                    "stutter:poor time-lost:note",
		"loop=phaser&lag=100":                    "time-lost:broken stutter:poor",
		"loop=monogame&lag=100":                  "time-lost:broken long-frames:broken",
		"loop=monogame&display=75":               "stutter:poor",
		"loop=godot-default&display=59.94":       "beat:poor",
		"loop=variable&jitter=10":                "uneven-steps:poor",
		"step=60hz&timer=1":                      "coarse-clock:note",
		"timer=15.6&display=144":                 "coarse-clock:poor",
		"timer=15&jitter=40":                     "stutter:poor",
		"smooth=on&jitter=30":                    "stutter:note",
		"loop=unity":                             "repeated-poses:poor",
		"step=60hz&display=59.94&blend=none":     "beat:poor",
		"step=2&cap=20&blend=none":               "beat:note",
		"step=10&blend=none&jitter=30":           "stutter:poor",
		"scene=spring&step=80":                   "physics-broke:broken",
		"scene=deck&loop=variable&display=15":    "physics-broke:broken device-dependent:poor",
	} {
		j := try(oneLane(query), halfMinute)
		if worst := j.Findings; found(j) != want || j.Health != finding.Health(worst[0].Severity) {
			t.Errorf("%s is %s with %q, want %q", query, j.Health, found(j), want)
		}
	}
}

func TestFramesOfManySecondsAreNotGreen(t *testing.T) {
	j := try(oneLane("loop=unguarded&lag=19.8&render=100"), lab.For(time.Hour))
	if found(j) != "long-frames:broken" || j.Verdict != judge.Steady || !strings.Contains(says(j), "settle at 10 s") {
		t.Errorf("it is %s with %q: %s", j.Verdict, found(j), says(j))
	}
}

func TestFindingsInCaptures(t *testing.T) {
	calm := slices.Repeat([]float64{16.7}, 300)
	for _, c := range []struct {
		query, want string
		frames      []float64
	}{
		{"step=60hz&blend=none", "stutter:poor", slices.Repeat([]float64{16.4, 17.4}, 300)},
		{"step=60hz", "", slices.Repeat([]float64{16.4, 17.4}, 300)},
		{"step=60hz", "coarse-clock:note", slices.Repeat([]float64{16, 17, 17}, 100)},
		{"step=60hz&smooth=on", "", slices.Repeat([]float64{16, 17, 17}, 100)},
		{"", "time-lost:note", slices.Concat(calm, []float64{5000}, calm)},
		{"smooth=on", "time-lost:note", slices.Concat(calm, []float64{5000}, calm)},
		{"", "time-lost:note", slices.Concat([]float64{5000}, calm, []float64{400, 900}, calm, []float64{3000})},
		{"cap=off", "long-frames:note", slices.Concat(calm, []float64{5000}, calm)},
		{"", "time-lost:broken", slices.Concat(calm, slices.Repeat([]float64{400}, 10))},
	} {
		if got := found(try(oneLane(c.query), capture(c.frames...))); got != c.want {
			t.Errorf("%s on %v…: found %q, want %q", c.query, c.frames[:2], got, c.want)
		}
	}
}

func TestAGuardGetsTheCreditForAHiddenTab(t *testing.T) {
	p := open(oneLane("")).wait(time.Second)
	p.Lanes[0].Skip(lab.HiddenTab)
	for range 40 {
		j := p.wait(100 * time.Millisecond).judge()
		if found(j) != "time-lost:note" || !j.Findings[0].Harmless || !strings.Contains(j.Findings[0].Text.String(), "As it should") {
			t.Fatalf("at %v it has %q: %s", p.Now(), found(j), says(j))
		}
		if slow := j.Verdict == judge.Slow; slow != strings.HasPrefix(says(j), "Skipped a pause") {
			t.Fatalf("at %v it is %s: %s", p.Now(), j.Verdict, says(j))
		}
	}
}

func TestHarmStaysUntilShorterStepsHaveHadARound(t *testing.T) {
	p := open(oneLane("scene=stack&step=60")).wait(2 * time.Second)
	for _, c := range []struct {
		change string
		wait   time.Duration
		want   string
	}{
		{"lag=1", time.Second, "Physics broke. Steps of 60 ms are too long: a stack fell."},
		{"step=20", 0, "Physics broke. On the earlier steps of 60 ms, a stack fell. The next round starts clean."},
		{"lag=0", 4 * time.Second, "Keeping up. 60 frames and 50 steps a second: the game keeps time."},
	} {
		if got := says(p.set(c.change).wait(c.wait).judge()); got != c.want {
			t.Errorf("after %s: %q", c.change, got)
		}
	}
}

func TestARoundThatTheReaderTouchedDoesNotCount(t *testing.T) {
	p := open(oneLane("scene=stack")).wait(time.Second)
	p.Controls.Point(true, 0, 0.5)
	p.wait(100*time.Millisecond).Controls.Point(true, 6, 0.5)
	p.wait(time.Second).Controls.Point(false, 6, 0.5)
	lowest := 99.0
	for range 50 {
		if j := p.wait(100 * time.Millisecond).judge(); j.Health != finding.Good {
			t.Fatal(says(j))
		}
		bodies := p.Lanes[0].World.Bodies()
		lowest = min(lowest, bodies[len(bodies)-3].Current.Y) // the top crate, before the grip's markers
	}
	if lowest > 5 {
		t.Errorf("the stack never fell: its top stayed above %v m", lowest)
	}
}

func TestLanesSayWhoseWorldsAgree(t *testing.T) {
	s := setting.MustParse("scene=bounce&loop=variable,variable,fixed,fixed&display=144,15,144,15")
	for i, ln := range report.Measure(s, lab.For(3*time.Second), false, nil).Lanes {
		if want := [...]string{"differs from lane B's", "differs from lane A's", "same as lane D's", "same as lane C's"}[i]; !strings.Contains(ln.Caption.String(), want) {
			t.Errorf("lane %d says %q", i, ln.Caption)
		}
	}
}

func TestHealthyLoopsGetNoFindings(t *testing.T) {
	queries := combine(
		[]string{"loop=fixed&cap=20", "loop=unguarded&blend=extrapolate", "cap=off&clamp=250", "cap=20&excess=keep"},
		[]string{"display=24", "display=59.94", "display=60", "display=75", "display=144", "display=500"},
		[]string{"step=10", "step=60hz", "step=20", "step=50"},
		[]string{"lag=0", "lag=3&render=4", "jitter=4", "lag=1&jitter=8", "smooth=on"},
	)
	queries = append(queries,
		"loop=fiedler", "loop=godot", "loop=mainloop", "loop=bullet", "loop=matter", "loop=ebitengine",
		"loop=godot-default", "loop=phaser", "loop=monogame", "loop=rapier", "loop=cannon",
		"step=60hz&blend=none", "step=60hz&blend=none&cap=off&hitch=10", "lag=18", "cap=off&hitch=5", "timer=0.1",
	)
	for _, query := range queries {
		if j := try(oneLane(query), lab.For(10*time.Second)); found(j) != "" || j.Verdict != judge.Steady {
			t.Errorf("%s is %s at %v, with %v", query, j.Verdict, j.Speed, found(j))
		}
	}
}

func TestAGameAtExactlyHalfSpeedDoesNotFlicker(t *testing.T) {
	for _, query := range []string{"loop=matter&lag=22", "loop=cannon&lag=22"} {
		p := open(oneLane(query)).wait(3 * time.Second)
		p.grainMs = 1
		for range 30 {
			if j := p.wait(50 * time.Millisecond).judge(); found(j) != "time-lost:poor" {
				t.Fatalf("%s at %v has %q: %s", query, p.Now(), found(j), says(j))
			}
		}
	}
}

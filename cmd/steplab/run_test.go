package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

func TestReportOfTwoFrames(t *testing.T) {
	ln := runJSON(t, "7\n48\n", "--loop fixed --frames -").Lanes[0]
	if ln.Loop != "fixed" || ln.Steps != 2 || ln.Verdict != "steady" || ln.Findings == nil || len(ln.Hash) != 16 ||
		[...]float64{ln.Real, ln.Simulated, ln.Waiting, ln.Dropped} != [...]float64{55, 40, 15, 0} ||
		!slices.Equal(ln.Frames, []jsonFrame{{7, 0, 0.35}, {48, 2, 0.75}}) {
		t.Errorf("got %+v", ln)
	}
}

func TestSpiralTable(t *testing.T) {
	for _, c := range []struct {
		flags, verdict string
		first          []int
		lastMs         float64
	}{
		{"--loop unguarded --render 200", "steady", []int{10, 10, 10}, 200},
		{"--loop unguarded --lag 18", "steady", []int{0, 1, 2, 2, 3, 3, 4, 4}, 100},
		{"--loop unguarded --lag 30", "spiral", []int{0, 1, 2, 3, 5, 8, 12, 19, 29, 44, 67, 100}, 0},
		{"--loop fixed --lag 30", "slow", []int{0, 1, 2, 3, 5, 5, 5}, 150},
	} {
		ln := runJSON(t, "", "--scene none --seconds 20 "+c.flags).Lanes[0]
		var first []int
		for _, f := range ln.Frames[:len(c.first)] {
			first = append(first, f.Steps)
		}
		last := ln.Frames[len(ln.Frames)-1]
		if ln.Verdict != c.verdict || !slices.Equal(first, c.first) || (c.lastMs > 0 && last.Ms != c.lastMs) {
			t.Errorf("%s: %s, steps %v, last frame %v", c.flags, ln.Verdict, first, last)
		}
	}
}

func TestStepsGiveOneWorldOnEveryDisplay(t *testing.T) {
	r := runJSON(t, "", "--steps 53 --display 24,60,144")
	for _, ln := range r.Lanes {
		if ln.Steps != 53 || ln.Hash != r.Lanes[0].Hash {
			t.Errorf("%d steps, hash %s beside %s", ln.Steps, ln.Hash, r.Lanes[0].Hash)
		}
	}
	if len(r.Lanes) != 3 || r.Capture != nil || r.Comparison != nil || r.Recommendation != nil {
		t.Errorf("%d lanes, or the fields of a capture", len(r.Lanes))
	}
}

func TestSeconds(t *testing.T) {
	for flags, steps := range map[string]int{"--seconds 5": 300, "--seconds=0.5": 30, "": 600} {
		if ln := runJSON(t, "", "--scene none --step 60hz "+flags).Lanes[0]; ln.Steps != steps {
			t.Errorf("%q ran %d steps, want %d", flags, ln.Steps, steps)
		}
	}
}

func TestTableOfASpiral(t *testing.T) {
	wantInOrder(t, succeed(t, "", "run --scene none --lag 30"), "A unguarded spiral", "B fixed slow", "Cure: ", "--cap 5")
}

func TestCSVNeedsNoCapture(t *testing.T) {
	if out := succeed(t, "", "run --scene none --loop fixed --seconds 1 --csv"); strings.Count(out, "\n") != 1+60 {
		t.Errorf("got:\n%s", out)
	}
}

func TestHintOnlyWhenPhysicsWillBeSlow(t *testing.T) {
	const long = "frametime (ms)\n2001000\n"
	o := command(long, strings.Fields("run --scene spinner --loop unguarded --frames -")...)
	if o.status != 0 || strings.Count(o.err, "\n") != 1 || !strings.Contains(o.err, "--scene none") {
		t.Errorf("status %d, standard error %q", o.status, o.err)
	}
	succeed(t, long, "run --loop unguarded --scene none --frames -")
	succeed(t, long, "run --loop fixed --frames -")
	succeed(t, long, "run --loop unguarded --lag 1 --frames -") // It hangs before its first step.
}

func TestRecordingPlaysToItsEndInEveryLane(t *testing.T) {
	const steps = 40
	recorder := recording.Recorder{Header: recording.Header{Scene: "drone", Seed: "1", Step: "20"}}
	world := sim.New(sim.Find(recorder.Scene), 1)
	for range steps {
		if err := world.Step(setting.StepOf(recorder.Step).Seconds(), sim.Input{}); err != nil {
			t.Fatal(err)
		}
		recorder.Add(sim.Input{}, world.Hash())
	}
	inputs := "--inputs " + recorder.Text()
	for _, ln := range runJSON(t, "", inputs).Lanes {
		if ln.Steps != steps || !ln.Replay.Matched {
			t.Errorf("%d steps, %+v", ln.Steps, ln.Replay)
		}
	}
	for _, flags := range []string{"--step 5", "--step 100", "--step 20,7", "--loop variable --display 144", "--loop fixed --step 10 --lag 60"} {
		for _, ln := range runJSON(t, "", inputs+" "+flags).Lanes {
			if !ln.Replay.Ended || ln.Simulated < steps*20 || ln.Simulated > steps*20+100 {
				t.Errorf("%s: simulated %v ms of %d, %+v", flags, ln.Simulated, steps*20, ln.Replay)
			}
		}
	}
}

func TestEverySettingIsAFlag(t *testing.T) {
	for _, d := range setting.Table {
		if o := command("", "run", "--steps", "0", "--"+d.Key, d.Default); o.status != 0 {
			t.Errorf("--%s: %s", d.Key, o.err)
		}
	}
}

func TestFailedOutputIsStatusOne(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	for _, format := range []string{"--json", "--csv", "--json=false"} {
		var err strings.Builder
		if status := execute([]string{"run", "--scene", "none", format}, console{out: w, err: &err}); status != 1 || !strings.Contains(err.String(), "closed pipe") {
			t.Errorf("%s: status %d, %s", format, status, &err)
		}
	}
}

package lab_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/sim"
)

func TestFixedStepIsIdenticalOnEveryDevice(t *testing.T) {
	l, _ := run("loop=fixed,unguarded,unity,per-frame&display=144,7,59.94,30&jitter=0,40,5,0&hitch=0,10,0,0&lag=30,0,0,0", lab.Steps(400))
	if len(l.SyncChecks) != 3 {
		t.Fatalf("%d comparisons", len(l.SyncChecks))
	}
	for _, twins := range l.SyncChecks {
		want := "A and " + lab.Letter(twins.B) + " are identical through step 400."
		if got := twins.Result().String(); got != want || l.Lanes[twins.B].Last().Hash != l.Lanes[0].Last().Hash {
			t.Errorf("got %q, want %q", got, want)
		}
		if gap := *twins.Gaps.At(399); gap != (lab.Gap{Step: 400}) {
			t.Errorf("the last gap is %+v", gap)
		}
	}
}

func TestVariableStepsPartAndTheGapIsMeasured(t *testing.T) {
	l, _ := run("scene=spinner&loop=variable&display=50,25", lab.Steps(20))
	twins := l.SyncChecks[0]
	if got := twins.Result().String(); got != "A and B differ from step 1 on, because their steps are not the same length." {
		t.Errorf("got %q", got)
	}
	// At 2 m/s, each step of 40 ms goes 4 cm further than one of 20 ms.
	if gap := twins.Gaps.At(19); gap.Step != 20 || math.Abs(gap.Metres-0.8) > 1e-4 {
		t.Errorf("the gap is %+v", *gap)
	}
}

func TestOnlyLanesWithOneStepAndSomePhysicsAreCompared(t *testing.T) {
	for query, want := range map[string]int{"step=10,20": 0, "scene=none": 0, "step=10,20,10,20": 2, "loop=godot,bullet,bevy": 1} {
		if l, _ := run(query, lab.Steps(1)); len(l.SyncChecks) != want {
			t.Errorf("%s: %d comparisons, want %d", query, len(l.SyncChecks), want)
		}
	}
}

// fly works every control for four seconds.
func (b *browser) fly() *browser {
	for i := range 240 {
		b.Controls.Press(sim.Up, i%50 < 20)
		b.Controls.Press(sim.Right, i%70 > 40)
		b.Controls.Press(sim.Action, i%31 == 0)
		b.Controls.Point(i > 120 && i < 200, float64(i-160)/20, float64(i%40)/10)
		b.frame()
	}
	return b
}

func TestLiveInputKeepsTwinsIdentical(t *testing.T) {
	b := open("scene=drone&display=real,144,24,7&jitter=0,0,20,0&cap=off").fly()
	for _, twins := range b.SyncChecks {
		if twins.Parted != 0 || twins.Compared < 190 {
			t.Errorf("%s", twins.Result())
		}
	}
	if idle, _ := run("scene=drone&loop=fixed", lab.Steps(b.Lanes[0].Last().StepCount)); idle.Lanes[0].Last().Hash == b.Lanes[0].Last().Hash {
		t.Error("the input changed nothing")
	}
}

func TestPartingNamesItsCause(t *testing.T) {
	for cause, upset := range map[string]func(*browser){
		"your input reached them at different steps": func(b *browser) { b.fly() },
		"the step size changed":                      func(b *browser) { b.set(t, "step=21") },
	} {
		b := open("scene=drone&lag=0,60").wait(2 * time.Second)
		upset(b)
		if got := b.wait(time.Second).SyncChecks[0].Result().String(); !strings.Contains(got, cause) {
			t.Errorf("got %q, want %q", got, cause)
		}
	}
}

func recordingOn(t *testing.T, query string) *browser {
	t.Helper()
	b := open(query).frames(7)
	if err := b.Record(); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestFlightReplaysToTheSameHashAnywhere(t *testing.T) {
	b := recordingOn(t, "scene=drone&seed=7&step=60hz&loop=variable,fixed").fly()
	b.Recorder.Stop()
	end := *b.Lanes[1].Last()
	query := "display=144,24,11&jitter=0,30,0&lag=0,0,20&inputs=" + b.Recorder.Text

	l, _ := run(query, lab.Steps(end.StepCount))
	for i, ln := range l.Lanes {
		if ln.Last().Hash != end.Hash || !ln.World.Inputs.Matched {
			t.Errorf("with no browser, lane %d: %s", i, report.ReplayNotice(ln))
		}
	}
	again := open(query).frames(30)
	again.tap(sim.Action) // A replay ignores the reader.
	for i, ln := range again.wait(10 * time.Second).Lanes {
		if got := report.ReplayNotice(ln).String(); got != "The replay matches the recording, bit for bit, at step 240." {
			t.Errorf("in a Player, lane %d: %s", i, got)
		}
	}
	for _, change := range []string{"&seed=8", "&step=20", "&loop=variable"} {
		l, _ := run(query+change, lab.For(7*time.Second))
		if in := &l.Lanes[0].World.Inputs; !in.Ended || in.Matched {
			t.Errorf("%s: %s", change, report.ReplayNotice(l.Lanes[0]))
		}
	}
}

func TestWhateverEndsARecordingKeepsTheFlight(t *testing.T) {
	for cause, end := range map[string]func(*browser){
		"":              func(b *browser) { b.Recorder.Stop() },
		"started again": func(b *browser) { b.frames(30).Restart() },
		"step size":     func(b *browser) { b.frames(30).set(t, "step=10") },
		"hung":          func(b *browser) { b.set(t, "lag=100"); b.wait(10 * time.Second) },
		"limit of 6,000 characters": func(b *browser) {
			for i := range 2000 {
				b.Controls.Point(true, float64(i*37%100)/20, float64(i*61%100)/20)
				b.frame()
			}
		},
	} {
		b := recordingOn(t, "scene=drone&loop=unguarded")
		end(b)
		f := &b.Recorder
		if f.Active() || !strings.Contains(f.Cut.String(), cause) || len(f.Text) > recording.MaxLength {
			t.Fatalf("%q: active %v, cut by %q, %d characters", cause, f.Active(), f.Cut, len(f.Text))
		}
		if l, _ := run("loop=fixed&inputs="+f.Text, lab.Steps(f.Encoder.Steps())); !l.Lanes[0].World.Inputs.Matched {
			t.Errorf("%q: %s", cause, report.ReplayNotice(l.Lanes[0]))
		}
	}
}

func TestUnevenStepsCannotBeRecorded(t *testing.T) {
	b := open("scene=none&loop=variable,semi-fixed").frames(5)
	if err := b.Record(); err == nil || b.Recorder.Active() || b.Now() == 0 {
		t.Errorf("got %v at %v", err, b.Now())
	}
}

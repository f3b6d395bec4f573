package main

import (
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

var formats = []string{"--json=false", "--json", "--csv"}

type writerFunc func([]byte) (int, error)

func (w writerFunc) Write(p []byte) (int, error) { return w(p) }

// A testJob has no clock and no signals. In their place, act is called each time the job looks for a Ctrl-C.
type testJob struct {
	*job
	context.Context
	act           func()
	cancel        context.CancelCauseFunc
	printed, said strings.Builder
}

func (j *testJob) Err() error {
	j.act()
	return j.Context.Err()
}

func newTestJob(t *testing.T, stdin, flags string) *testJob {
	t.Helper()
	r, err := parseRun(strings.Fields(flags), console{})
	if err != nil {
		t.Fatal(err)
	}
	j := &testJob{act: func() {}}
	j.Context, j.cancel = context.WithCancelCause(t.Context())
	j.job = &job{request: r, console: console{in: strings.NewReader(stdin), out: &j.printed, err: &j.said}, ctx: j, progress: new(progress)}
	return j
}

// interrupt runs the job, and presses Ctrl-C once so much of a stage is done.
func (j *testJob) interrupt(t *testing.T, stage string, share float64) {
	t.Helper()
	j.act = func() {
		if j.progress.stage == stage && max(j.progress.share, 0) >= share {
			j.cancel(interrupted)
		}
	}
	if err := j.run(); !errors.Is(err, interrupted) || strings.Count(j.said.String(), "\n") != 1 {
		t.Fatalf("error %v, standard error %q", err, &j.said)
	}
}

func (j *testJob) report(t *testing.T) jsonReport {
	t.Helper()
	var r struct {
		jsonReport
		Interrupted bool
	}
	if err := json.Unmarshal([]byte(j.printed.String()), &r); err != nil || !r.Interrupted {
		t.Fatalf("error %v in %.300s", err, &j.printed)
	}
	return r.jsonReport
}

func TestCtrlCReportsEveryLaneAsFarAsItRan(t *testing.T) {
	const lanes = "--scene spinner --step 50hz --display 50,100 "
	for _, limit := range []string{"--seconds 20", "--steps 1000", "--frames -"} {
		capture := strings.Repeat("20\n", 1000)
		j := newTestJob(t, capture, lanes+limit+" --json")
		j.interrupt(t, "running the lanes", 0.25)
		wantInOrder(t, j.said.String(), "steplab: interrupted after 5.", "frames, 25.", "% of the run", "no cures")
		for i, got := range j.report(t).Lanes {
			whole := runJSON(t, capture, lanes+limit).Lanes[i]
			steps := 0
			for _, f := range got.Frames {
				steps += f.Steps
			}
			if got.Steps < 250 || got.Steps > 260 || steps != got.Steps || !slices.Equal(got.Frames, whole.Frames[:len(got.Frames)]) {
				t.Errorf("%s: lane %d ran %d steps, and its frames have %d", limit, i, got.Steps, steps)
			}
		}
		table := newTestJob(t, capture, lanes+limit)
		table.interrupt(t, "running the lanes", 0.25)
		wantInOrder(t, table.printed.String(), "A fixed steady", j.report(t).Lanes[0].Hash, "B fixed steady", "identical")
	}
}

func TestCtrlCInEveryStageLeavesWholeJSON(t *testing.T) {
	path := writeFile(t, t.TempDir(), "frames.txt", strings.Repeat("16\n", 3000))
	for _, c := range []struct {
		stage, says string
		share       float64
		frames      [2]int
		advised     bool
	}{
		{"preparing", "before the first frame", 0, [2]int{0, 0}, false},
		{"comparing the loops", "no advice and no cures", 0, [2]int{3000, 3000}, false},
		{"trying cures", "the report has no cures", 0, [2]int{3000, 3000}, true},
		{"writing frames", "lists 1,500 of its 6,000 frames", 0.25, [2]int{1500, 0}, true},
	} {
		j := newTestJob(t, "", "--scene none --json --frames "+path)
		j.interrupt(t, c.stage, c.share)
		wantInOrder(t, j.said.String(), c.says)
		r := j.report(t)
		if frames := [2]int{len(r.Lanes[0].Frames), len(r.Lanes[1].Frames)}; frames != c.frames || (r.Comparison != nil) != c.advised {
			t.Errorf("%s: %v frames, comparison %v", c.stage, frames, r.Comparison != nil)
		}
	}
}

func TestCtrlCLeavesWholeRows(t *testing.T) {
	const flags = "--scene none --seconds 100 --csv"
	j := newTestJob(t, "", flags)
	j.interrupt(t, "writing rows", 0.75)
	wantInOrder(t, j.said.String(), "interrupted in lane B, after 50", "75.0% of the run")
	rows, err := csv.NewReader(strings.NewReader(j.printed.String())).ReadAll()
	if err != nil || len(rows)/100 != 90 || !strings.HasSuffix(j.printed.String(), "\n") || !strings.HasPrefix(succeed(t, "", "run "+flags), j.printed.String()) {
		t.Errorf("%d rows, error %v", len(rows), err)
	}
}

func TestCtrlCDoesNotWaitForWorkThatCannotStop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, finished := await(ctx, func() bool {
		cancel()
		<-t.Context().Done()
		return true
	})
	if finished {
		t.Error("the work cannot have finished")
	}
}

func TestProgressNeverGarblesOutputOnTheSameTerminal(t *testing.T) {
	for _, format := range formats {
		flags := "--scene none --lag 18 --seconds 60 " + format
		j := newTestJob(t, "", flags)
		j.toTerminal, j.progress.terminal = true, &j.printed
		j.act = func() { j.progress.show(time.Minute) }
		if err := j.run(); err != nil || onScreen(j.printed.String()) != succeed(t, "", "run "+flags) {
			t.Errorf("%s: error %v, screen %.300q", format, err, onScreen(j.printed.String()))
		}
		if shown := strings.Contains(j.printed.String(), "running the lanes: 50."); shown != (format != "--csv") {
			t.Errorf("%s: progress shown: %v", format, shown)
		}
	}
}

func TestTheFirstFailedWriteEndsTheRun(t *testing.T) {
	for _, format := range []string{"--json", "--csv"} {
		j := newTestJob(t, "", "--scene none --seconds 2000 "+format)
		writes := 0
		j.out = writerFunc(func(p []byte) (int, error) {
			writes++
			if writes > 3 {
				return 0, syscall.ENOSPC
			}
			return len(p), nil
		})
		var furthest float64
		j.act = func() {
			if writes > 3 && j.progress.share > furthest {
				furthest = j.progress.share
			}
		}
		if err := j.run(); !errors.As(err, new(failure)) || writes != 4 || furthest > 0.1 {
			t.Errorf("%s: error %v after %d writes, and %.2f of the frames", format, err, writes, furthest)
		}
	}
}

func TestMemoryDoesNotGrowWithTheRun(t *testing.T) {
	// heapAtOutput returns the most memory that was in use at some of a run's writes.
	heapAtOutput := func(flags string) (most int64) {
		j := newTestJob(t, "", "--scene none "+flags)
		writes := 0
		j.out = writerFunc(func(p []byte) (int, error) {
			if writes < 3 || writes%50 == 0 {
				runtime.GC()
				var stats runtime.MemStats
				runtime.ReadMemStats(&stats)
				most = max(most, int64(stats.HeapAlloc))
			}
			writes++
			return len(p), nil
		})
		if err := j.run(); err != nil {
			t.Fatal(err)
		}
		return most
	}
	for _, format := range formats {
		// The longer run's frames would take 7 MB to keep.
		if growth := heapAtOutput("--seconds 2000 "+format) - heapAtOutput("--seconds 100 "+format); growth > 3<<20 {
			t.Errorf("%s: grew by %d bytes", format, growth)
		}
	}
}

package report_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/cure"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

type frame struct {
	Ms, Alpha float64
	Steps     int
}

type document struct {
	Lanes []struct {
		Loop, Verdict, Hash string
		Steps               int
		Hung                bool
		Findings            []struct{ ID, Text, Cure string }
		Real                float64 `json:"real_ms"`
		Simulated           float64 `json:"simulated_ms"`
		Waiting             float64 `json:"waiting_ms"`
		Dropped             float64 `json:"dropped_ms"`
		Frames              []frame
	}
	Determinism []struct {
		Identical bool
		PartedAt  int `json:"parted_at_step"`
	}
}

func read(t *testing.T, r report.Report) (d document) {
	t.Helper()
	var out bytes.Buffer
	if err := errors.Join(plainjson.Write(&out, r), json.Unmarshal(out.Bytes(), &d)); err != nil {
		t.Fatal(err)
	}
	return d
}

func TestReportHasTheFixedFields(t *testing.T) {
	r := report.Run(setting.MustParse("loop=fixed"), lab.Frames([]time.Duration{7e6, 48e6}), true, nil)
	ln := read(t, r).Lanes[0]
	if ln.Loop != "fixed" || ln.Steps != 2 || ln.Verdict != "steady" || len(ln.Hash) != 16 || ln.Findings == nil ||
		ln.Real != 55 || ln.Simulated != 40 || ln.Waiting != 15 || ln.Dropped != 0 ||
		[2]frame(ln.Frames) != [2]frame{{7, 0.35, 0}, {48, 0.75, 2}} {
		t.Errorf("got %+v", ln)
	}
}

func TestReportNamesAHangAndAParting(t *testing.T) {
	r := report.Run(setting.MustParse("scene=spinner&loop=unguarded,variable&lag=100"), lab.For(20*time.Second), false, nil)
	d := read(t, r)
	if ln := d.Lanes[0]; !ln.Hung || ln.Verdict != "spiral" || ln.Findings[0].ID != "spiral" || ln.Findings[0].Cure == "" || len(ln.Frames) > 0 {
		t.Errorf("got %+v", ln)
	}
	if twins := d.Determinism[0]; twins.Identical || twins.PartedAt != 1 {
		t.Errorf("got %+v", twins)
	}
}

func TestLiveReportHasTheLast600Frames(t *testing.T) {
	p := lab.NewPlayer(setting.MustParse("scene=none&display=50,10"), func() time.Duration { return 0 })
	for n := range 1001 {
		p.Frame(20 * float64(n))
	}
	if d := read(t, report.Live(p, new(cure.Live))); len(d.Lanes[0].Frames) != 600 || len(d.Lanes[1].Frames) != 200 || d.Lanes[0].Real != 20000 {
		t.Errorf("%d and %d frames in %v ms", len(d.Lanes[0].Frames), len(d.Lanes[1].Frames), d.Lanes[0].Real)
	}
}

func TestEveryHashHasSixteenDigits(t *testing.T) {
	small := 0
	for steps := range int64(100) {
		ln := report.Run(setting.MustParse("scene=spinner&loop=fixed"), lab.Steps(steps), false, nil).Lanes[0]
		if want := fmt.Sprintf("%016x", ln.Source.Last().Hash); ln.Hash != want {
			t.Fatalf("got %s, want %s", ln.Hash, want)
		}
		if ln.Hash[0] == '0' {
			small++
		}
	}
	if small == 0 {
		t.Error("no hash had a leading zero")
	}
}

package analysis

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

type shownRow struct {
	Name, Detail, Query string
	Cells               []struct {
		Text  string
		Order float64
	}
}

type answered struct {
	Caveat string
	Best   struct {
		Headline string
		Row      shownRow
	}
	Table struct{ Loops []struct{ ID string } }
	Loops []shownRow
}

// answerWithRows asks for every row too, as the page does when its table is opened.
func answerWithRows(t *testing.T, s *Analysis, query string) answered {
	t.Helper()
	a := decode[answered](t, output(t, s, "answer", question(0, query)))
	for _, l := range a.Table.Loops {
		a.Loops = append(a.Loops, decode[shownRow](t, output(t, s, "row", fmt.Sprintf(`{"query": %q, "loop": %q}`, query, l.ID))))
	}
	return a
}

func TestAnswerComparesEveryLoop(t *testing.T) {
	got := answerWithRows(t, opened(t, threeStreams), "step=10&cap=3&lag=2")
	if len(got.Loops) != len(loop.Kinds) || got.Caveat == "" || !strings.Contains(got.Best.Headline, "60 Hz") {
		t.Fatalf("got %+v", got)
	}
	// The last frame calls for 30 steps, and the cap drops 27 of them.
	fixed := got.Loops[slices.IndexFunc(got.Loops, func(r shownRow) bool { return r.Name == "Fixed step" })]
	var texts []string
	for _, cell := range fixed.Cells[:5] {
		texts = append(texts, cell.Text)
	}
	if want := []string{"slow", "drops some time", "0.66×", "270 ms", "3"}; !slices.Equal(texts, want) || fixed.Detail != "10 ms, cap 3, interpolate" {
		t.Errorf("got %q and %q, want %q", fixed.Detail, texts, want)
	}
	if best := got.Best.Row.Cells[3]; best.Order <= 0 || best.Order >= fixed.Cells[3].Order {
		t.Errorf("a loss of %s does not sort before one of 270 ms", best.Text)
	}
}

func TestALaneGivenARowsQueryDoesAsTheRowSays(t *testing.T) {
	s := opened(t, threeStreams)
	got := answerWithRows(t, s, "step=10,50&cap=3,9&lag=4,0")
	for _, r := range append(got.Loops, got.Best.Row) {
		settings, err := setting.MustParse("scene=none&loop=fixed&step=7&cap=1&clamp=20&excess=keep&smooth=on&lag=50").Amend(0, r.Query)
		if err != nil {
			t.Fatal(err)
		}
		ledger := lab.Run(settings, lab.Frames(s.capture.Streams[0].Frames), nil).Lanes[0].Last().Ledger
		if lost := words.Format("time", ledger.Dropped); lost != r.Cells[3].Text {
			t.Errorf("%s: the lane lost %s, and the row says %s", r.Name, lost, r.Cells[3].Text)
		}
	}
}

func TestEachJobReplaysTheFramesOnceAndOnlyIfItMust(t *testing.T) {
	s := opened(t, threeStreams)
	// A short replay tells its progress once, as it ends.
	for _, c := range []struct {
		job, args string
		replays   int
	}{
		{"answer", `"query": "loop=variable"`, 1}, {"answer", `"query": "loop=unity"`, 0}, {"answer", `"query": "lag=2"`, 1},
		{"reasons", `"query": ""`, 1}, {"reasons", `"query": "loop=unity"`, 0},
		{"row", `"loop": "unity"`, 1}, {"row", `"loop": "unity", "query": "cap=9"`, 0}, {"row", `"loop": "unity", "query": "lag=2"`, 1},
		{"row", `"loop": "fixed"`, 1}, {"row", `"loop": "fixed", "query": "cap=9"`, 1},
	} {
		replays := 0
		err := Jobs.Run(&Job{Analysis: s, Progress: func(float64) { replays++ }}, c.job, "{"+c.args+"}", io.Discard)
		if err != nil || replays != c.replays {
			t.Errorf("%s with %s: %d replays, want %d; error %v", c.job, c.args, replays, c.replays, err)
		}
	}
}

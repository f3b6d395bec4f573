package analysis

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

type plotted struct {
	Points []struct {
		Frame int
		Ms    float64
		Text  string
	}
	Text string
}

func TestOutlineKeepsTheExtremesOfEveryColumn(t *testing.T) {
	const columns, perColumn = 50, 400
	random := rand.New(rand.NewPCG(1, 2))
	frames := make([]time.Duration, columns*perColumn)
	for i := range frames {
		frames[i] = time.Duration(random.Int64N(1e9))
	}
	kept := outline(frames, columns)
	if !slices.IsSorted(kept) || len(kept) > 2*columns+2 || kept[0] != 0 || kept[len(kept)-1] != len(frames)-1 {
		t.Fatalf("kept %v", kept)
	}
	for column := range slices.Chunk(frames, perColumn) {
		for _, extreme := range []time.Duration{slices.Min(column), slices.Max(column)} {
			if !slices.Contains(kept, slices.Index(frames, extreme)) {
				t.Errorf("the frame of %v was lost", extreme)
			}
		}
	}
}

func TestACloseViewHasEveryFrameAndItsTime(t *testing.T) {
	got := decode[plotted](t, output(t, opened(t, "frametime\n900\n100\n250\n20\n500\n"), "plot", `{"first": 2, "last": 4, "columns": 600}`))
	var texts []string
	for _, p := range got.Points {
		texts = append(texts, p.Text)
	}
	if want := []string{"Frame 2, at 0.9 s: 100 ms", "Frame 3, at 1 s: 250 ms", "Frame 4, at 1.25 s: 20 ms"}; !slices.Equal(texts, want) {
		t.Errorf("got %q, want %q", texts, want)
	}
	if want := "Frames 2 to 4 of 5. The longest here, frame 3, took 250 ms."; got.Text != want {
		t.Errorf("got %q, want %q", got.Text, want)
	}
}

func TestAViewIsKeptWithinTheCapture(t *testing.T) {
	s := opened(t, threeStreams)
	for _, c := range []struct {
		window      string
		first, last int
	}{{`{"first": -5, "last": 99}`, 1, 30}, {`{"first": 40, "last": 2, "columns": 1e99}`, 30, 30}, {`{"first": null}`, 1, 1}} {
		points := decode[plotted](t, output(t, s, "plot", c.window)).Points
		if points[0].Frame != c.first || points[len(points)-1].Frame != c.last {
			t.Errorf("%+v: got %+v", c, points)
		}
	}
}

func TestFindingsAreMarkedOverTheirFramesAtAnyZoom(t *testing.T) {
	s := opened(t, strings.Repeat("17\n33\n", 300)+strings.Repeat("400\n", 50))
	if got := decode[description](t, output(t, s, "describe", "{}")).Findings; fmt.Sprint(got) != "[{slowdown} {throttle}]" {
		t.Fatalf("got %v", got)
	}
	for window, want := range map[string]string{
		`{"first": 1, "last": 650, "columns": 100}`:   "[[[601 650]] [[2 600]]]",
		`{"first": 595, "last": 604, "columns": 100}`: "[[[601 604]] [[596 596] [598 598] [600 600]]]",
		`{"first": 1, "last": 3, "columns": 100}`:     "[[] [[2 2]]]",
	} {
		if got := decode[struct{ Marks [][][2]int }](t, output(t, s, "plot", window)).Marks; fmt.Sprint(got) != want {
			t.Errorf("%s: got %v, want %s", window, got, want)
		}
	}
}

package analysis

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

type shownMenu struct {
	Key, Value string
	Options    []struct{ Value, Label string }
}

type opening struct {
	File *struct {
		Name           string
		Streams, Notes []string
		Menus          []shownMenu
	}
	Ask *struct {
		Text string
		Menu shownMenu
	}
}

func open(t *testing.T, s *Analysis, file, args string) opening {
	t.Helper()
	out, err := try(s, file, "open", args)
	if err != nil {
		t.Fatal(err)
	}
	return decode[opening](t, out)
}

func TestOpenListsStreamsAndSaysOnceWhatWasSkipped(t *testing.T) {
	got := open(t, new(Analysis), threeStreams, `{"name": "a\u202eb.csv"}`).File
	if want := []string{"game.exe (30 frames)", "=cmd.exe (2 frames)", "dwm.exe (40 frames, the compositor)"}; !slices.Equal(got.Streams, want) {
		t.Errorf("streams %q, want %q", got.Streams, want)
	}
	if strings.Count(fmt.Sprint(got.Notes), "Skipped 1 row") != 1 || got.Name != `a\u202eb.csv` {
		t.Errorf("got %+v", got)
	}
}

func TestEveryMenuOffersTheValueInUseUnlessThatIsInDoubt(t *testing.T) {
	for file, want := range map[string]string{
		threeStreams:                     "column=MsBetweenPresents as=ms",
		"0.016\n0.017\n":                 "as=s",
		"16,7,16,6,33,4,16,8":            "as=ms commas=",
		"n,timestamp\n1,0\n2,16\n3,33\n": "column=timestamp as=timestamps",
	} {
		var got []string
		for _, m := range open(t, new(Analysis), file, "{}").File.Menus {
			got = append(got, m.Key+"="+m.Value)
			if m.Value != "" && !strings.Contains(fmt.Sprint(m.Options), "{"+m.Value+" ") {
				t.Errorf("%+v lacks its own value", m)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%.30q: got %q, want %q", file, got, want)
		}
	}
}

func TestAQuestionKeepsTheCaptureUntilItIsAnswered(t *testing.T) {
	const file = "0.016,3.2,True\n0.033,3.1,True\n"
	s := opened(t, threeStreams)
	ask := open(t, s, file, `{"name": "log.csv"}`).Ask
	if ask == nil || ask.Menu.Key != "column" || len(ask.Menu.Options) != 2 || decode[description](t, output(t, s, "describe", "{}")).Frames != 30 {
		t.Fatalf("got %+v", ask)
	}
	open(t, s, file, fmt.Sprintf(`{"choices": {"column": %q}}`, ask.Menu.Options[0].Value))
	got := decode[description](t, output(t, s, "describe", "{}"))
	if fmt.Sprint(got.Written, got.Read) != "[0.016 0.033] [16 ms 33 ms]" || got.Unfit == "" {
		t.Errorf("got %+v", got)
	}
}

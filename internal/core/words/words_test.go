package words

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/sim"
)

func TestFormats(t *testing.T) {
	for _, c := range []struct {
		format string
		value  any
		want   string
	}{
		{"", 1234567.4, "1,234,567"}, {"", 1002, "1,002"}, {"", -0.2, "0"}, {"", 2.5, "3"}, {"", int64(100), "100"},
		{"short", 59.94, "59.94"}, {"short", 60, "60"}, {"short", 1.05, "1.05"}, {"short", 1.5, "1.5"},
		{"padded", 0.5, "0.50"}, {"factor", 2.0 / 3, "0.67×"}, {"factor", 1, "1.00×"}, {"factor", 1.2, "1.20×"},
		{"time", 50.0 / 3, "16.7 ms"}, {"time", 150.2, "150 ms"}, {"time", 999.7, "1 s"}, {"time", -2450 * time.Millisecond, "−2.45 s"},
		{"exact", 2400017 * time.Microsecond, "2,400.017 ms"}, {"metres", 1, "1.00 m"},
		{"steps", 1, "1 step"}, {"steps", 1.2, "1 step"}, {"steps", 0, "0 steps"}, {"percent", 0.583, "58%"}, {"percent", 0.0133, "1.3%"},
		{"time", math.NaN(), "–"}, {"factor", math.Inf(1), "–"}, {"", nil, "–"},
	} {
		if got := Format(c.format, c.value); got != c.want {
			t.Errorf("%q of %v = %q, want %q", c.format, c.value, got, c.want)
		}
	}
}

func TestMessages(t *testing.T) {
	drop, limit := New("action.drop"), New("action.cap", "cap", 1)
	for want, m := range map[string]Message{
		"":                                    Join("list.actions", drop.If(false)),
		"Cap at 1 step. Drop the extra steps": Join("list.actions", Message{}, limit, drop.If(false), drop),
		"Swing 0.50 m, blew up once":          New("note.blownUp", "count", 1, "swing", 0.5),
		"Swing 0.50 m, blew up 2 times":       New("note.blownUp", "count", 2, "swing", 0.5),
		"{cause}: {key}":                      New("problem.ofSetting", "key", "{cause}", "cause", errors.New("{key}")),
		"no.such":                             New("no.such"),
	} {
		if got := m.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestApartShowsWhichTimeIsLonger(t *testing.T) {
	for other, want := range map[time.Duration]string{30e6: "30 ms", 20e6: "20 ms", 20.01e6: "20.01 ms", 19.96e6: "19.96 ms", 20e6 + 1: "20.000001 ms"} {
		if first, second := Apart(20e6, other); first != "20 ms" || second != want {
			t.Errorf("%v: %q and %q", other, first, second)
		}
	}
}

func TestAScenesOwnEnglishIsTheCatalogues(t *testing.T) {
	for _, scene := range sim.Scenes {
		w := sim.New(scene, 1)
		for range 150 {
			_ = w.Step(0.02, sim.Input{})
		}
		notes := []sim.Note{w.Note()}
		if scene.Breakable() {
			notes = append(notes, scene.Broke(1), scene.Broke(2))
		}
		for _, note := range notes {
			if got := OfScene(note).String(); got != note.String() || strings.Contains(got, "{") {
				t.Errorf("the catalogue says %q, and the scene %q", got, note)
			}
		}
	}
}

func TestAScenesErrorIsTranslated(t *testing.T) {
	Use(Catalogue{"notice.badStep": "paso imposible"})
	defer Use()
	if err := sim.New(sim.Scenes[0], 1).Step(-1, sim.Input{}); Format("", err) != "paso imposible" || !strings.HasPrefix(err.Error(), "a step must") {
		t.Errorf("%q is written as %q", err, Format("", err))
	}
}

package page

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

type reply struct {
	Refusal       string
	Problems      []string
	Split, Shared []string
	Setup         struct {
		Query    string
		Captured bool
		Lanes    []struct{ Title, Traits string }
	}
}

// An object is a command's arguments.
type object = map[string]any

func pairs(query string) (list []object) {
	for _, p := range setting.Split(query) {
		list = append(list, object{"key": p.Key, "value": p.Value})
	}
	return list
}

// A browser drives a Page as the TypeScript does, on a clock that stands still.
type browser struct {
	*Page
	t     failer
	stamp float64
}

func visit(t failer, query string) *browser {
	b := &browser{Page: New(func() time.Duration { return 0 }), t: t}
	b.do("open", object{"pairs": pairs(query)})
	slot := func(x, w int) object {
		box := func(y int, h float64) object { return object{"x": x, "y": y, "w": w, "h": h} }
		return object{"scene": box(0, 0.75*float64(w)), "gauge": box(310, 12), "timing": box(330, 112), "motion": box(450, 112), "chart": box(570, 112)}
	}
	b.do("slots", object{"scale": 1, "slots": []object{slot(0, 400), slot(410, 400), slot(0, 1), slot(0, 0)}})
	b.Frame(0)
	return b
}

func (b *browser) try(name string, args any) (string, error) {
	text, err := json.Marshal(args)
	var out strings.Builder
	err = errors.Join(err, Commands.Run(b.Page, name, string(text), &out))
	return out.String(), err
}

func (b *browser) text(name string, args any) string {
	b.t.Helper()
	text, err := b.try(name, args)
	if err != nil || (text != "" && !json.Valid([]byte(text))) {
		b.t.Fatalf("%s %v: %v in %s", name, args, err, text)
	}
	return text
}

func (b *browser) do(name string, args any) (r reply) {
	b.t.Helper()
	_ = json.Unmarshal([]byte(b.text(name, args)), &r) // Only changes have these fields.
	return r
}

func (b *browser) run(frames int) {
	for range frames {
		b.stamp += 1000.0 / 60
		b.Frame(b.stamp)
	}
}

func TestNothingWorksBeforeOpen(t *testing.T) {
	b := &browser{Page: New(nil), t: t}
	if r, err := b.try("restart", nil); err == nil || b.Frame(1) {
		t.Errorf("a page that is not open did something: %+v", r)
	}
}

func TestABadLinkFallsBackAndSaysSo(t *testing.T) {
	r := visit(t, "").do("open", object{"pairs": pairs("lag=<b>&STEP= 60Hz &utm_source=x&burn=on")})
	if r.Setup.Query != "step=60hz" || len(r.Problems) != 2 || !strings.Contains(r.Problems[0], `lag: "<b>"`) {
		t.Errorf("got %+v", r)
	}
}

func TestARefusedChangeLosesNothing(t *testing.T) {
	b := visit(t, "lag=7")
	b.run(30)
	before := b.text("status", nil)
	for want, c := range map[string]struct {
		name string
		args object
	}{
		`"101" is not allowed`: {"set", object{"lane": -1, "key": "lag", "value": "101"}},
		"no such setting":      {"set", object{"lane": 2, "key": "lag", "value": "1"}},
		"only the reader's":    {"set", object{"lane": -1, "key": "burn", "value": "on"}},
		`"0" is not allowed`:   {"amend", object{"query": "lag=1&cap=0"}},
		"there must be":        {"lanes", nil},
		"there must be 1 to 4": {"lanes", object{"indexes": []int{0, 0, 0, 0, 0}}},
		"the recording is in":  {"set", object{"key": "inputs", "value": "r9-aa"}},
	} {
		if got := b.do(c.name, c.args).Refusal; !strings.HasPrefix(got, want) || b.text("status", nil) != before {
			t.Errorf("%v was not refused cleanly: %q", c, got)
		}
	}
}

func TestACommandOfTheWrongShapeIsAnError(t *testing.T) {
	b := visit(t, "")
	for name, args := range map[string]any{"dance": nil, "pause": object{"pause": true}, "scrub": object{"back": "1"}, "set": []int{1}} {
		if _, err := b.try(name, args); err == nil || b.player.Paused() {
			t.Errorf("%s took %v", name, args)
		}
	}
}

func TestAFigureGetsAControlForEachLaneWhereTheAuthorWroteAList(t *testing.T) {
	for query, want := range map[string]string{
		"":                                   "[] [step cap lag]",
		"controls=none":                      "[] []",
		"controls=loop,inputs,lag":           "[loop] [lag]",
		"controls=lag,loop,cap&lag=5,5":      "[lag] [loop cap]",
		"controls=lag,cap&cap=1,2&lag=1,2,3": "[cap] [lag]",
	} {
		if r := visit(t, "").do("open", object{"pairs": pairs(query)}); fmt.Sprint(r.Split, r.Shared) != want {
			t.Errorf("%q: got %v and %v", query, r.Split, r.Shared)
		}
	}
}

func TestTitlesNameWhatIsCompared(t *testing.T) {
	for query, want := range map[string]string{
		"":                               "No step cap/, Step cap 5/",
		"loop=variable,fixed&display=30": "Variable dt/30 Hz, Fixed step/30 Hz · step cap 5",
		"cap=off,2&step=10,20":           "Fixed step, no cap/10 ms step, Step cap 2/20 ms step",
	} {
		var got []string
		for _, l := range visit(t, query).do("setup", nil).Setup.Lanes {
			got = append(got, l.Title+"/"+l.Traits)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q: got %q, want %q", query, got, want)
		}
	}
}

func TestAFrozenLaneKeepsItsNote(t *testing.T) {
	b := visit(t, "lag=60&loop=unguarded")
	for changes := 0; changes < 2; {
		frames, note, world := b.player.Lanes[0].Frames.Count(), b.panel(Extras{}).Lanes[0].Note.String(), string(b.player.Lanes[0].World.AppendNote(nil))
		if b.run(1); b.player.Lanes[0].Hung {
			t.Fatal("the world never ran ahead of the picture")
		}
		if b.player.Lanes[0].Frames.Count() == frames && string(b.player.Lanes[0].World.AppendNote(nil)) != world {
			if changes++; b.panel(Extras{}).Lanes[0].Note.String() != note {
				t.Fatal("the note changed in the middle of a frame")
			}
		}
	}
}

func TestAPastedRecordingBringsItsScene(t *testing.T) {
	b := visit(t, "scene=drone&step=10&seed=4")
	b.do("record", nil)
	b.run(20)
	b.do("stop-recording", nil)
	text := b.player.Recorder.Text

	other := visit(t, "display=30")
	if got := other.do("set", object{"lane": -1, "key": "inputs", "value": text}).Setup.Query; got != "scene=drone&step=10&display=30&seed=4&inputs="+text {
		t.Fatalf("got %s", got)
	}
	if got := other.do("set", object{"lane": -1, "key": "scene", "value": "deck"}).Setup.Query; strings.Contains(got, "inputs") {
		t.Errorf("another scene kept the recording: %s", got)
	}
}

func TestAnExperimentKeepsTheLookAndEndsACapture(t *testing.T) {
	b := visit(t, "theme=dark&jitter=9")
	b.Play([]time.Duration{time.Millisecond})
	if r := b.do("setup", nil); !r.Setup.Captured {
		t.Fatal("the capture is not playing")
	}
	if r := b.do("experiment", object{"query": "lag=30"}); r.Setup.Query != "lag=30&theme=dark" || r.Setup.Captured {
		t.Errorf("got %+v", r.Setup)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, query := range []string{"scene=none", "scene=none&lag=30&cap=3,5&blend=none"} {
		b := visit(t, query)
		b.run(700)
		if n := testing.AllocsPerRun(100, func() { b.run(1) }); n != 0 {
			t.Errorf("%s: %v allocations a frame", query, n)
		}
	}
}

func oneOf[T any](t *rapid.T, values ...T) T { return rapid.SampledFrom(values).Draw(t, "value") }

func randomCommand(t *rapid.T) (name string, args object) {
	lane, on := oneOf(t, -1, -1, 0, 1, 3, 9), oneOf(t, true, false)
	place := func() any { return oneOf[any](t, 0, 150, 200, -1e300, 1e308, nil) }
	switch name := oneOf(t, "set", "set", "set", "set", "amend", "experiment", "lanes", "point", "takes", "key", "scrub", "pause", "long-frame", "hidden-tab", ""); name {
	case "set":
		d := oneOf(t, setting.Table...)
		values := []string{"", "-1", "1e9", d.Default}
		for _, c := range d.Choices {
			if c.Value != "pile" { // too slow for a quick test, and no different in kind
				values = append(values, c.Value)
			}
		}
		if r := d.Range; r != nil {
			for _, n := range []float64{r.Min, r.Max, math.Ceil(r.Max / 3)} {
				values = append(values, strconv.FormatFloat(n, 'f', -1, 64))
			}
		}
		return name, object{"lane": lane, "key": d.Key, "value": oneOf(t, values...)}
	case "amend":
		return name, object{"lane": lane, "query": oneOf(t, lab.Devices...).Query}
	case "experiment":
		return name, object{"query": oneOf(t, lab.Experiments...).Query}
	case "lanes":
		return name, object{"indexes": oneOf(t, []int{0}, []int{1, 0}, []int{0, 0, 0, 0}, []int{0, 7})}
	case "point", "takes":
		return name, object{"lane": lane, "x": place(), "y": place(), "down": on, "finger": on}
	case "key":
		return name, object{"key": oneOf(t, append(Keys, "escape")...), "down": on}
	case "scrub":
		return name, object{"back": oneOf(t, 0, 1, 40, -5, 1e99)}
	case "pause":
		return name, object{"paused": on}
	case "long-frame", "hidden-tab":
		return name, object{"lane": lane}
	}
	return oneOf(t, "suspend", "forward", "restart", "record", "stop-recording"), nil
}

func TestRandomUseShowsNothingBroken(t *testing.T) {
	if testing.Short() {
		t.Skip("runs natively")
	}
	rapid.Check(t, func(t *rapid.T) {
		b := visit(t, "lag=30")
		for range rapid.IntRange(1, 25).Draw(t, "commands") {
			name, args := randomCommand(t)
			b.do(name, args)
			b.run(rapid.IntRange(0, 8).Draw(t, "frames"))
			shown := b.text("panel", object{"findings": true, "ledger": true, "timeline": true}) + b.text("texts", nil) + b.text("svg", object{"width": 300, "look": pairs("show=scene,timing,motion,chart,ledger")}) + b.text("gaps", nil)
			if strings.Contains(shown, "–") || strings.Contains(shown, "null") || strings.Contains(shown, "NaN") {
				t.Fatalf("a number is missing after %s %v: %s", name, args, shown)
			}
			for _, s := range b.View.Shapes {
				if n := s.X + s.Y + s.HalfW + s.HalfH + s.Cos + s.Sin + s.Radius + s.Opacity + s.Taper + s.Shear; math.IsNaN(float64(0 * n)) {
					t.Fatalf("%+v is drawn after %s %v", s, name, args)
				}
			}
		}
		b.do("experiment", nil)
		b.do("pause", object{"paused": false})
		if b.run(30); b.player.Lanes[0].Last().StepCount < 20 {
			t.Fatalf("the lab is stuck")
		}
	})
}

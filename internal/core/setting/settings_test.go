package setting_test

import (
	"fmt"
	"maps"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/setting"
	"pgregory.net/rapid"
)

func TestListsMakeLanes(t *testing.T) {
	for query, want := range map[string]string{
		"":                               "unguarded,fixed",
		"lag=30":                         "unguarded,fixed",
		"loop=variable":                  "variable",
		"loop=variable,fixed&display=30": "variable,fixed",
		"display=30,144":                 "fixed,fixed",
		"lag=1,2,3,4&loop=variable":      "variable,variable,variable,variable",
	} {
		s := parse(t, query)
		if got := strings.Join(s.Values("loop"), ","); got != want || len(s.Lanes) != len(s.Values("loop")) {
			t.Errorf("%q: %d lanes, loops %s, want %s", query, len(s.Lanes), got, want)
		}
	}
}

func TestABadLinkKeepsWhatIsGood(t *testing.T) {
	for _, c := range []struct{ query, problem, kept string }{
		{"loop=variable,fixed&lag=1,2,3&seed=2", "lag: has 3 values but loop has 2", "loop=variable,fixed&seed=2"},
		{"lag=1,2,3,4,5&seed=2", "at most 4 lanes", "seed=2"},
		{"step=10,x,30", `step: "x"`, "step=10,20,30"},
		{"loop=variable,x", `loop: "x"`, "loop=variable,fixed"},
		{"lag=5&inputs=" + strings.Repeat("a", setting.MaxLength), "too long", ""},
	} {
		s, problems := setting.Parse(setting.Split(c.query))
		if len(problems) != 1 || !strings.Contains(problems[0].Error(), c.problem) || s.Query() != c.kept {
			t.Errorf("%.50s: problems %v, kept %q", c.query, problems, s.Query())
		}
	}
}

func TestLinksAreAsShortAsCanBe(t *testing.T) {
	for query, want := range map[string]string{
		"step=20ms&cap=5&loop=unguarded,fixed": "",
		"utm_source=x&flag&lag=1&lag=2":        "lag=2",
		"lag=5,5":                              "loop=fixed,fixed&lag=5",
		"loop=fixed,fixed&lag=0,5":             "lag=0,5",
		"loop=variable,variable&lag=0,5":       "loop=variable&lag=0,5",
		"loop=unguarded,fixed&lag=0,5":         "loop=unguarded,fixed&lag=0,5",
		"inputs=" + flight:                     "scene=harbour&step=20&seed=1&inputs=" + flight,
	} {
		if got := parse(t, query).Query(); got != want {
			t.Errorf("%q gives %q, want %q", query, got, want)
		}
	}
}

func TestWithChangesACopy(t *testing.T) {
	s := parse(t, "lag=1,2")
	for _, c := range []struct {
		lane            int
		key, text, want string
	}{
		{1, "lag", "30ms", "lag=1,30"},
		{0, "loop", "variable", "loop=variable,fixed&lag=1,2"},
		{setting.AllLanes, "lag", "3", "loop=fixed,fixed&lag=3"},
		{setting.AllLanes, "lag", "3,4", "lag=3,4"},
		{1, "scene", "deck", "scene=deck&lag=1,2"},
	} {
		if got, err := s.With(c.lane, c.key, c.text); err != nil || got.Query() != c.want {
			t.Errorf("%+v: %q, %v", c, got.Query(), err)
		}
	}
	if !reflect.DeepEqual(s, parse(t, "lag=1,2")) || !s.Differs("lag") || s.Differs("step") {
		t.Errorf("the original is now %+v", s)
	}
}

func TestARefusedChangeChangesNothing(t *testing.T) {
	s := parse(t, "lag=1,2")
	for _, c := range []struct {
		lane      int
		key, text string
	}{
		{0, "lag", "101"}, {0, "lag", "3,4"}, {2, "lag", "3"}, {-2, "lag", "3"}, {0, "gravity", "3"},
		{setting.AllLanes, "lag", "3,4,5"}, {setting.AllLanes, "lag", "3,x"}, {setting.AllLanes, "burn", "on"},
	} {
		if got, err := s.With(c.lane, c.key, c.text); err == nil || !reflect.DeepEqual(got, s) {
			t.Errorf("%+v: %q, %v", c, got.Query(), err)
		}
	}
	for _, indexes := range [][]int{nil, {2}, {-1}, {0, 0, 0, 0, 0}} {
		if got, err := s.WithLanes(indexes...); err == nil || !reflect.DeepEqual(got, s) {
			t.Errorf("lanes %v: %q, %v", indexes, got.Query(), err)
		}
	}
}

func TestWithLanesAddsRemovesAndReorders(t *testing.T) {
	s := parse(t, "loop=variable,fixed&lag=1,2")
	for want, indexes := range map[string][]int{
		"loop=fixed&lag=2":                    {1},
		"loop=fixed,variable&lag=2,1":         {1, 0},
		"loop=variable,fixed,fixed&lag=1,2,2": {0, 1, 1},
	} {
		if got, err := s.WithLanes(indexes...); err != nil || got.Query() != want {
			t.Errorf("%v: %q, %v", indexes, got.Query(), err)
		}
	}
}

func TestAnyEditedExperimentSurvivesItsLink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := parse(t, "")
		for range rapid.IntRange(1, 20).Draw(t, "edits") {
			lanes := rapid.IntRange(0, len(s.Lanes)-1)
			var err error
			if rapid.IntRange(0, 3).Draw(t, "kind") == 0 {
				s, err = s.WithLanes(rapid.SliceOfN(lanes, 1, setting.MaxLanes).Draw(t, "lanes")...)
			} else {
				key, text := drawValue(t)
				s, err = s.With(rapid.OneOf(lanes, rapid.Just(setting.AllLanes)).Draw(t, "lane"), key, text)
			}
			if err != nil {
				t.Fatal(err)
			}
			checkRoundTrip(t, s)
		}
	})
}

func drawValue(t *rapid.T) (key, text string) {
	row := rapid.SampledFrom(rows).Draw(t, "setting")
	if r := setting.Table.Find(row.key).Range; r != nil && !r.Whole && rapid.Bool().Draw(t, "any number") {
		return row.key, strconv.FormatFloat(rapid.Float64Range(r.Min, r.Max).Draw(t, "number"), 'f', -1, 64)
	}
	text, _, _ = strings.Cut(rapid.SampledFrom(strings.Fields(row.good)).Draw(t, "value"), ">")
	return row.key, text
}

func TestATypedCommaIsADecimalMarkOrGroupsThousands(t *testing.T) {
	for _, c := range [][3]string{
		{"lag", "2,5", "2.5"}, {"lag", " 0,125 ", "0.125"}, {"lag", ",5", "0.5"}, {"lag", "2,500", "2.5"}, {"step", "16,667", "16.667"}, {"step", "59,94hz", "59.94hz"},
		{"clamp", "1,000", "1000"}, {"clamp", "33,3", "33.3"}, {"display", "1,000", "1000"}, {"lag", "1,2,3", ""}, {"cap", "2,5", ""}, {"titles", "a,b", "a,b"},
	} {
		s, err := parse(t, "").With(setting.AllLanes, c[0], setting.Typed(c[0], c[1]))
		if (err != nil) != (c[2] == "") || (err == nil && s.Text(c[0]) != c[2]) {
			t.Errorf("%s %q gives %q and %v, want %q", c[0], c[1], s.Text(c[0]), err, c[2])
		}
	}
}

func TestEnginesWithAClassicLoopCanBePickedByName(t *testing.T) {
	got := map[string]string{}
	for _, shortcut := range setting.Table.Find("loop").Shortcuts {
		s, err := parse(t, "loop=fixed&step=7&cap=1&clamp=20&smooth=on&blend=extrapolate").Amend(0, shortcut.Query)
		if err != nil {
			t.Fatal(err)
		}
		l := s.Lanes[0]
		own := l.Loop.Resolve(l.Settings)
		got[shortcut.Label] = fmt.Sprint(l.Loop.ID, " ", own.Cap, " ", own.Clamp, " ", own.Blend, " ", own.Smooth)
	}
	want := map[string]string{"PixiJS": "variable 0 100ms none false", "LÖVE": "variable 0 0s none false", "libGDX": "fixed 0 250ms none false"}
	if !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

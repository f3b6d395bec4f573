package setting_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/internal/core/setting"
)

func TestTitlesComeBackFromALinkAsTheyWereWritten(t *testing.T) {
	want := []string{`<b>50% & "more"</b> a=b+c #1`, "没有保护，Ñ 🎮"}
	s, problems := setting.Parse([]setting.Pair{{Key: "titles", Value: " " + strings.Join(want, " ,\n")}})
	if problems != nil || !slices.Equal([]string{s.Title(0), s.Title(1)}, want) {
		t.Fatalf("%q and %q: %v", s.Title(0), s.Title(1), problems)
	}
	checkRoundTrip(t, s)
	if read, err := url.ParseQuery(s.Query()); err != nil || len(read) != 1 || read.Get("titles") != strings.Join(want, ",") {
		t.Errorf("a browser would read %q as %v", s.Query(), read)
	}
}

func TestTitlesChangeNoLaneAndStayWithTheirOwn(t *testing.T) {
	s := parse(t, "titles=Left,Right")
	if !slices.Equal(s.Lanes, parse(t, "").Lanes) {
		t.Errorf("the lanes are %+v", s.Lanes)
	}
	for want, indexes := range map[string][]int{"Right": {1}, "Right,Left,Left": {1, 0, 0}} {
		if next, _ := s.WithLanes(indexes...); next.Text("titles") != want {
			t.Errorf("%v: %q", indexes, next.Text("titles"))
		}
	}
}

func TestAnEmptySceneIsNotShownBesideTheTimingView(t *testing.T) {
	for query, want := range map[string]string{
		"scene=none&show=scene,timing": "[timing]", "scene=none&show=scene,motion": "[scene motion]", "show=timing,scene": "[timing scene]",
	} {
		if got := fmt.Sprint(parse(t, query).Shown()); got != want {
			t.Errorf("%s: %s", query, got)
		}
	}
}

func TestAStrayAttributeIsToldItsNearestName(t *testing.T) {
	for name, want := range map[string]string{
		"sceen": "scene", "frame-lag": "lag", "framelag": "lag", "step-size": "step", "step_cap": "cap", "steps": "step",
		"max-cap": "cap", "pause": "paused", "lable": "label", "control": "controls", "language": "lang", "title-s": "titles",
	} {
		problems := setting.UnknownAttributes([]string{name})
		if len(problems) != 1 || problems[0].Error() != fmt.Sprintf("%q: no such setting; the nearest is %s", name, want) {
			t.Errorf("%s: %v", name, problems)
		}
	}
	ordinary := strings.Fields(`id class style title hidden lang dir role tabindex slot part is paused large label messages data-x aria-label onclick
		onsteplab-ready itemprop v-if v-bind:lag :lag @steplab-ready x-data [lag] (click) *ngif _ngcontent-c1 ng-version client:load markdown`)
	if problems := setting.UnknownAttributes(ordinary); problems != nil {
		t.Errorf("%v", problems)
	}
}

func TestALinkIsOnlyToldOfKeysThatAreNearlySettings(t *testing.T) {
	got := fmt.Sprint(setting.UnknownKeys(setting.Split("sceen=a&Frame-Lag=3&LAG=1&utm_source=b&fbclid=c&ref=d&tag=e&capture=omitted&paused=&large&fresh=1&page=2&share=1")))
	if want := `["sceen": no such setting; the nearest is scene "frame-lag": no such setting; the nearest is lag]`; got != want {
		t.Error(got)
	}
}

func TestOnlyAListThatLooksLikeADecimalGetsAHint(t *testing.T) {
	for query, want := range map[string]bool{
		"step=16,7": true, "step=16,67": true, "display=59,94": true, "lag=0,5": true,
		"step=10,40": false, "lag=30,0": false, "cap=2,5": false, "step=16.5,7": false, "step=16,7&lag=1,2": false, "step=1,2,3": false, "": false,
	} {
		if hint := setting.CommaHint(parse(t, query)); (hint.ID != "") != want {
			t.Errorf("%s: %q", query, hint)
		}
	}
}

func titlesOf(s setting.Settings) (titles []string) {
	for i := range s.Lanes {
		titles = append(titles, s.Title(i))
	}
	return titles
}

func TestATitleCanHoldAComma(t *testing.T) {
	for written, want := range map[string][]string{
		"Paso de 16,7 ms":                 {"Paso de 16,7 ms", ""},
		"Pantalla de 59,94 Hz,De 0,25 ms": {"Pantalla de 59,94 Hz", "De 0,25 ms"},
		`Slow\, but right,Fast`:           {"Slow, but right", "Fast"},
		"30,60":                           {"30", "60"},
		"Cap 5,250 ms clamp":              {"Cap 5", "250 ms clamp"},
		"Level 1,2 players":               {"Level 1", "2 players"},
		"Cap 5, 5 ms step":                {"Cap 5", "5 ms step"},
		`C:\games,B`:                      {`C:\games`, "B"},
	} {
		s, problems := setting.Parse([]setting.Pair{{Key: "titles", Value: written}})
		if again := setting.MustParse(s.Query()); problems != nil || !slices.Equal(titlesOf(s), want) || !slices.Equal(titlesOf(again), want) {
			t.Errorf("%s gives %q, and as a link %q; %v", written, titlesOf(s), titlesOf(again), problems)
		}
	}
}

func TestAnyTitlesComeBackAsTheyWereJoined(t *testing.T) {
	title := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a", ",", `\`, "0", "7", " ms", "s"}), 0, 6), func(pieces []string) string {
		return strings.TrimSpace(strings.Join(pieces, ""))
	})
	rapid.Check(t, func(t *rapid.T) {
		for range 50 {
			want := rapid.SliceOfN(title, 3, 3).Draw(t, "titles")
			s, err := setting.MustParse("step=1,2,3").With(setting.AllLanes, "titles", setting.JoinTitles(want))
			if got := titlesOf(s); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%q came back as %q; %v", want, got, err)
			}
		}
	})
}

func TestGameCodeForASceneWithNoneGetsAHint(t *testing.T) {
	for query, want := range map[string]bool{"mistake=drag": true, "integrator=semi-implicit,verlet": true, "mistake=none": false, "scene=jump&mistake=drag": false} {
		if hint := setting.CodeHint(parse(t, query)); (hint.ID != "") != want {
			t.Errorf("%s: %q", query, hint)
		}
	}
}

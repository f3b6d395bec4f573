package setting_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/setting"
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
		problems := setting.StrayAttributes([]string{name})
		if len(problems) != 1 || problems[0].Error() != fmt.Sprintf("%q: no such setting; the nearest is %s", name, want) {
			t.Errorf("%s: %v", name, problems)
		}
	}
	ordinary := strings.Fields(`id class style title hidden lang dir role tabindex slot part is paused label messages data-x aria-label onclick
		onsteplab-ready itemprop v-if v-bind:lag :lag @steplab-ready x-data [lag] (click) *ngif _ngcontent-c1 ng-version client:load markdown`)
	if problems := setting.StrayAttributes(ordinary); problems != nil {
		t.Errorf("%v", problems)
	}
}

func TestALinkIsOnlyToldOfKeysThatAreNearlySettings(t *testing.T) {
	got := fmt.Sprint(setting.StrayKeys(setting.Split("sceen=a&Frame-Lag=3&LAG=1&utm_source=b&fbclid=c&ref=d&tag=e&capture=omitted&paused=&fresh=1&page=2&share=1")))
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

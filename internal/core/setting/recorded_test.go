package setting_test

import (
	"testing"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/setting"
)

var droneFlight = recordingOf(recording.Header{Scene: "drone", Seed: "4", Step: "10"})

func TestARecordingBringsItsSettings(t *testing.T) {
	if got := parse(t, "step=30&inputs="+droneFlight).Query(); got != "scene=drone&step=30&seed=4&inputs="+droneFlight {
		t.Errorf("a link gives %s", got)
	}
	s, err := parse(t, "step=30").Set(0, "inputs", droneFlight)
	if err != nil || s.Query() != "scene=drone&step=10&seed=4&inputs="+droneFlight || s.Header(1) != s.Recording.Header {
		t.Fatalf("setting it gives %s, %v", s.Query(), err)
	}
	for change, stays := range map[setting.Pair]bool{{"step", "30"}: true, {"scene", "drone"}: true, {"scene", "deck"}: false, {"seed", "5"}: false} {
		if next, err := s.Set(setting.AllLanes, change.Key, change.Value); err != nil || (next.Recording != nil) != stays {
			t.Errorf("%v gives %s, %v", change, next.Query(), err)
		}
	}
}

func TestARecordingOfUnknownSettingsIsRefused(t *testing.T) {
	for _, h := range []recording.Header{{Scene: "moon", Seed: "1", Step: "20"}, {Scene: "drone", Seed: "1", Step: "10,20"}} {
		if s, problems := setting.Parse([]setting.Pair{{"inputs", recordingOf(h)}}); len(problems) != 1 || s.Query() != "" {
			t.Errorf("%v gives %q, %v", h, s.Query(), problems)
		}
	}
}

func TestAReadersEditsLastUntilTheAuthorOverrulesThem(t *testing.T) {
	for _, c := range []struct{ author, rewritten, edits, kept, want string }{
		{"cap=3", "cap", "lag=9", "lag=9", "cap=3&lag=9"},
		{"lag=2", "lag", "lag=9&step=10", "step=10", "step=10&lag=2"},
		{"lag=1,2,3", "", "lag=9", "lag=9", "loop=fixed,fixed,fixed&lag=9"},
		{"loop=fixed", "loop", "lag=8,9", "", "loop=fixed"},
		{"inputs=" + droneFlight, "inputs", "step=50&lag=9", "lag=9", "scene=drone&step=10&lag=9&seed=4&inputs=" + droneFlight},
	} {
		s, kept := parse(t, c.author).Overlay(setting.Split(c.edits), []string{c.rewritten})
		if s.Query() != c.want || setting.Join(kept) != c.kept {
			t.Errorf("%+v: got %s, and kept %v", c, s.Query(), kept)
		}
	}
}

func TestAnEnginesSettingsSurviveBeingWritten(t *testing.T) {
	for _, k := range loop.Kinds {
		if k.Engine != nil && parse(t, setting.AsFixed(k.Engine)).Lanes[0].Settings != *k.Engine {
			t.Errorf("%s is not %s", k.ID, setting.AsFixed(k.Engine))
		}
	}
}

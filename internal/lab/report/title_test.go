package report_test

import (
	"testing"

	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/lab/report"
	"github.com/steplab/steplab/internal/setting"
)

func specOf(query string) setting.Lane {
	return lane.New(setting.MustParse(query), 0, 0, lane.Trial, nil).Spec
}

func TestTitleNamesWhatSetsALoopApart(t *testing.T) {
	for query, want := range map[string]string{
		"loop=unguarded&clamp=9":         "No guard",
		"loop=fixed":                     "Step cap 5",
		"loop=fixed&excess=keep":         "Step cap 5, keep",
		"loop=fixed&clamp=250":           "Cap 5, clamp 250 ms",
		"loop=fixed&cap=off&clamp=250":   "Clamp 250 ms",
		"loop=fixed&cap=off&excess=keep": "Fixed step, no guard",
		"loop=godot":                     "Godot",
	} {
		if got := report.Title(specOf(query)).String(); got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
}

func TestSettingsThatALoopIgnoresAreTurnedOff(t *testing.T) {
	const all = "&cap=3&excess=keep&clamp=9&blend=extrapolate&smooth=on&lag=1"
	if s := specOf("loop=per-frame" + all); s.Cap != 0 || s.Keep || s.Clamp != 0 || s.Blend != "none" || s.Smooth || s.Lag == 0 {
		t.Errorf("per-frame runs %+v", s)
	}
	if s := specOf("loop=godot" + all); s.Cap != 8 || s.Keep || s.Clamp != 0 || s.Blend != "interpolate" || s.Smooth || s.Uses("step") || !s.Uses("lag") {
		t.Errorf("godot runs %+v", s)
	}
}

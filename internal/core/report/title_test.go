package report_test

import (
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

func specOf(query string) setting.Lane {
	return lane.New(setting.MustParse(query), 0, 0, lane.Trial, nil).Spec
}

func TestTitleNamesWhatSetsALoopApart(t *testing.T) {
	for query, want := range map[string]string{
		"loop=unguarded&clamp=9":         "No step cap",
		"loop=fixed":                     "Step cap 5",
		"loop=fixed&excess=keep":         "Cap 5, catches up",
		"loop=fixed&clamp=250":           "Cap 5, clamp 250 ms",
		"loop=fixed&cap=off&clamp=250":   "Clamp 250 ms",
		"loop=fixed&cap=off&excess=keep": "Fixed step, no cap",
		"loop=godot":                     "Godot (interpolated)",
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

func TestHeadingsSayWhatSetsEachLaneApart(t *testing.T) {
	for query, want := range map[string]string{
		"":                                   "No step cap () | Step cap 5 ()",
		"loop=fixed&display=60":              "Fixed step (60 Hz · step cap 5)",
		"blend=none,interpolate,extrapolate": "No blending (Fixed step) | Interpolated (Fixed step) | Extrapolated (Fixed step)",
		"loop=variable&display=real,30":      "This screen (Variable dt) | 30 Hz display (Variable dt)",
		"step=20,100&display=60":             "20 ms step (Fixed step · 60 Hz) | 100 ms step (Fixed step · 60 Hz)",
		"jitter=0,4":                         "Even frames (Fixed step) | Jitter 4 ms (Fixed step)",
		"lag=1,2&display=60,30":              "Frame lag 1 ms (Fixed step · 60 Hz) | Frame lag 2 ms (Fixed step · 30 Hz)",
		"loop=variable,variable,unity&display=30,60,60": "Variable dt · 30 Hz () | Variable dt · 60 Hz () | Unity · 60 Hz (20 ms step)",
		"loop=variable&step=10,20":                      "Variable dt () | Variable dt ()",
		"loop=unreal-default,bullet":                    "Unreal (default) () | Bullet (16.7 ms step)",
		"titles=,Mine&display=60":                       "No step cap (60 Hz) | Mine ()",
	} {
		var got []string
		for _, h := range report.Headings(setting.MustParse(query), false) {
			got = append(got, h.Title.String()+" ("+h.Traits.String()+")")
		}
		if strings.Join(got, " | ") != want {
			t.Errorf("%s: %s", query, strings.Join(got, " | "))
		}
	}
}

func TestAReportsTitlesTellItsLanesApart(t *testing.T) {
	for query, want := range map[string]string{
		"loop=variable,fixed": "Variable dt|Step cap 5", "blend=none,interpolate": "No blending|Interpolated", "titles=Mine": "Mine|Step cap 5",
	} {
		lanes := report.Measure(setting.MustParse("scene=none&"+query), lab.Steps(1), false, nil).Lanes
		if got := lanes[0].Title.String() + "|" + lanes[1].Title.String(); got != want {
			t.Errorf("%s: %s", query, got)
		}
	}
}

package judge_test

import (
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/lab"
)

func TestEachFindingFiresAndItsCureRemovesIt(t *testing.T) {
	for _, c := range []struct{ query, id, cure string }{
		{"loop=unguarded&lag=30", "spiral", "loop=fixed&cap=5&excess=drop"},
		{"cap=off&lag=21", "spiral", "cap=5&excess=drop"},
		{"loop=per-frame", "frame-tied", "loop=fixed"},
		{"loop=per-frame&display=30", "frame-tied", "loop=fixed"},
		{"lag=30", "time-lost", "step=45"},
		{"render=200", "time-lost", "cap=11"},
		{"render=200&lag=10", "time-lost", "cap=26"},
		{"hitch=2&cap=off&clamp=100", "time-lost", "clamp=117"},
		{"render=300&clamp=200", "time-lost", "cap=16&clamp=300"},
		{"display=1&step=1", "time-lost", "cap=off"},
		{"loop=variable&clamp=50&display=10", "time-lost", "clamp=100"},
		{"loop=semi-fixed&render=200", "time-lost", "cap=11"},
		{"loop=bullet&display=30", "time-lost", "loop=fixed&step=60hz&cap=1&excess=drop&clamp=off&blend=interpolate&cap=4"},
		{"smooth=on&display=144&jitter=0.3", "time-lost", "smooth=off"},
		{"loop=unity&lag=30", "time-lost", ""},
		{"loop=unreal&display=5", "time-lost", ""},
		{"loop=matter&display=10", "time-lost", ""},
		{"loop=ebitengine&display=5", "time-lost", ""},
		{"step=60hz&clamp=17&jitter=2", "clamp-near-step", "clamp=250"},
		{"step=60hz&clamp=16.666667&timer=1", "clamp-near-step", "clamp=250"},
		{"cap=2&excess=keep&hitch=2", "fast-forward", "excess=drop"},
		{"excess=keep&render=200", "debt", "excess=drop"},
		{"excess=keep&lag=30", "debt", "step=45"},
		{"loop=variable&jitter=10", "uneven-steps", "loop=fixed"},
		{"loop=semi-fixed&display=30", "uneven-steps", "loop=fixed"},
		{"step=60hz&timer=1", "coarse-clock", "timer=0"},
		{"timer=15.6&display=144", "coarse-clock", "timer=0"},
		{"step=60hz&display=144&blend=none", "repeated-poses", "blend=interpolate"},
		{"loop=unity", "repeated-poses", ""},
		{"step=60hz&display=59.94&blend=none", "beat", "blend=interpolate"},
		{"loop=bevy", "beat", ""},
	} {
		s := oneLane(c.query)
		before := try(s, halfMinute)
		i := slices.Index(before.ids(), c.id)
		if i < 0 {
			t.Errorf("%s: found %v, want %s", c.query, before.ids(), c.id)
			continue
		}
		f := before.findings[i]
		cured, err := s.Amend(0, f.Cure)
		if err != nil || f.Action.String() == "" || (c.cure != "" && f.Cure != c.cure) {
			t.Errorf("%s: the cure is %q (%q, %v), want %q", c.query, f.Cure, f.Action, err, c.cure)
		}
		if after := try(cured, halfMinute).ids(); slices.Contains(after, c.id) {
			t.Errorf("%s: after %s there is still %v", c.query, f.Cure, after)
		}
	}
}

func TestRoundedCaptureNamesTheClockAndSmoothingFixesIt(t *testing.T) {
	frames := capture(slices.Repeat([]float64{16, 17, 17}, 100)...)
	got := try(oneLane("step=60hz"), frames)
	if !slices.Equal(got.ids(), []string{"coarse-clock"}) || got.findings[0].Cure != "smooth=on" {
		t.Fatalf("found %v", got.ids())
	}
	if after := try(oneLane("step=60hz&smooth=on"), frames).ids(); after != nil {
		t.Errorf("smoothed, it has %v", after)
	}
}

func TestHealthyLoopsGetNoFindings(t *testing.T) {
	queries := combine(
		[]string{"loop=fixed&cap=20", "loop=unguarded&blend=extrapolate", "cap=off&clamp=250&smooth=on", "cap=20&excess=keep&smooth=on"},
		[]string{"display=24", "display=59.94", "display=60", "display=75", "display=144", "display=500"},
		[]string{"step=10", "step=60hz", "step=20", "step=50"},
		[]string{"lag=0", "lag=3&render=4", "jitter=4", "lag=1&jitter=8"},
	)
	queries = append(queries,
		"loop=per-frame&step=60hz", "loop=per-frame&step=60hz&display=59.94&timer=100", "loop=variable", "loop=semi-fixed", "loop=unreal",
		"loop=fiedler", "loop=godot", "loop=mainloop", "loop=bullet", "loop=matter", "loop=ebitengine",
		"step=60hz&blend=none", "step=60hz&blend=none&cap=off&hitch=10", "lag=18", "cap=off&hitch=5", "timer=0.1",
	)
	for _, query := range queries {
		if got := try(oneLane(query), lab.For(10*time.Second)); got.ids() != nil || got.state.Verdict != "steady" {
			t.Errorf("%s is %s at %v, with %v", query, got.state.Verdict, got.state.Speed, got.ids())
		}
	}
}

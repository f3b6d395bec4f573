package cure_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestMain(m *testing.M) {
	// A default, set before the flags are parsed: -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const ms = time.Millisecond

func oneLane(query string) setting.Settings {
	return setting.MustParse("scene=none&loop=fixed&" + query)
}

func TestCures(t *testing.T) {
	for _, c := range []struct{ query, id, cure, says string }{
		{"loop=unguarded&lag=30", "spiral", "loop=fixed&cap=5&excess=drop", "slows down instead"},
		{"cap=off&lag=21", "spiral", "cap=5&excess=drop", ""},
		{"loop=per-frame", "frame-tied", "loop=fixed", ""},
		{"loop=per-frame&cap=off", "frame-tied", "loop=fixed&cap=5", ""},
		{"loop=per-frame&display=5", "frame-tied", "loop=fixed&cap=11", ""},
		{"lag=30", "time-lost", "step=45", "at a price"},
		{"scene=spring&lag=30", "time-lost", "step=45", "Tried on this scene"},
		{"scene=stack&lag=30", "time-lost", "", "a stack fell. No setting helps: the steps must be quicker"},
		{"lag=19.5&render=300", "time-lost", "step=39&cap=18", "at a price"},
		{"lag=19&render=50", "time-lost", "step=29&cap=8", "at a price"},
		{"render=200", "time-lost", "cap=11", ""},
		{"hitch=2&cap=off&clamp=100", "time-lost", "clamp=117", ""},
		{"render=300&clamp=200", "time-lost", "cap=16&clamp=300", ""},
		{"display=1&step=1", "time-lost", "cap=off&clamp=1000", ""},
		{"loop=variable&clamp=50&display=10", "time-lost", "clamp=100", ""},
		{"loop=bullet&display=20", "time-lost", "loop=fixed&step=60hz&cap=4&excess=drop&clamp=off&blend=interpolate", ""},
		{"loop=cannon&lag=10&display=20", "time-lost", "loop=fixed&step=60hz&cap=10&excess=drop&clamp=off&blend=none", "stops after 2 steps"},
		{"loop=phaser&display=30", "time-lost", "loop=fixed&step=60hz&cap=off&excess=drop&clamp=200&blend=none", "For 120 frames"},
		{"loop=unreal-default&display=20", "time-lost", "loop=variable&clamp=50", ""},
		{"loop=unreal-default", "device-dependent", "loop=fixed&step=60hz&cap=5&excess=drop&clamp=off&blend=interpolate", ""},
		{"smooth=on&display=144&jitter=0.3", "time-lost", "smooth=off", ""},
		{"step=60hz&clamp=17&jitter=2", "clamp-near-step", "clamp=250", ""},
		{"cap=2&excess=keep&hitch=2", "fast-forward", "excess=drop", ""},
		{"excess=keep&render=200", "debt", "excess=drop", ""},
		{"excess=keep&lag=30", "debt", "step=45", ""},
		{"loop=unguarded&lag=19.5&render=300", "long-frames", "step=30", ""},
		{"loop=unguarded&render=400", "stutter", "", "it needs quicker frames"},
		{"loop=variable&jitter=10", "uneven-steps", "loop=fixed", ""},
		{"loop=variable&lag=30", "uneven-steps", "loop=fixed&step=45", "at a price"},
		{"scene=spring&step=80", "physics-broke", "step=20", "too long"},
		{"scene=spring&loop=variable&display=120&jitter=42", "physics-broke", "loop=fixed", "unevenness that did it"},
		{"scene=deck&loop=variable&display=120&jitter=42", "physics-broke", "loop=fixed", "long steps are to blame"},
		{"scene=stack&step=45&lag=30", "physics-broke", "step=20", "slows down instead: to 0.67×"},
		{"scene=deck&loop=variable&display=15&lag=25", "physics-broke", "loop=fixed", "slows down instead: to 0.75×, with frames of 133 ms"},
		{"scene=deck&loop=variable&display=15&lag=25", "device-dependent", "loop=fixed", "slows down instead: to 0.75×"},
		{"scene=stack&loop=variable&lag=90", "physics-broke", "loop=fixed&cap=2&excess=drop", "slows down instead: to 0.22×"},
		{"scene=stack&loop=variable&lag=90", "uneven-steps", "", "the steps must be quicker"},
		{"loop=unguarded&step=50&blend=none&lag=62.5&display=75", "stutter", "", "Fix the fault above first"},
		{"step=60hz&timer=1", "coarse-clock", "timer=0", ""},
		{"step=60hz&display=144&blend=none", "repeated-poses", "blend=interpolate", ""},
		{"step=60hz&display=59.94&blend=none", "beat", "blend=interpolate", ""},
		{"step=10&blend=none&jitter=30", "stutter", "blend=interpolate", ""},
	} {
		f := report.Run(oneLane(c.query), lab.For(30*time.Second), false, nil).Lanes[0].Judged.Findings.Find(finding.ID(c.id))
		if f == nil {
			t.Errorf("%s has no %s", c.query, c.id)
		} else if f.Cure != c.cure || (f.Action.String() == "") != (c.cure == "") || !strings.Contains(f.Text.String(), c.says) {
			t.Errorf("%s: the cure is %q (%s), want %q and %q in %q", c.query, f.Cure, f.Action, c.cure, c.says, f.Text)
		}
	}
}

func TestCuresOnCaptures(t *testing.T) {
	rounded := slices.Repeat([]time.Duration{16 * ms, 17 * ms, 17 * ms}, 100)
	calm := slices.Repeat([]time.Duration{16700 * time.Microsecond}, 300)
	for want, frames := range map[string][]time.Duration{"smooth=on": rounded, "": slices.Concat(calm, []time.Duration{5 * time.Second}, calm)} {
		if got := report.Run(oneLane("step=60hz"), lab.Frames(frames), false, nil).Lanes[0].Findings; len(got) != 1 || got[0].Cure != want {
			t.Errorf("got %+v, want the cure %q", got, want)
		}
	}
}

func drawLane(t *rapid.T) setting.Settings {
	query := "loop=" + rapid.SampledFrom(loop.Kinds).Draw(t, "loop").ID
	for _, row := range [][]string{
		{"scene", "none", "none", "none", "none", "none", "none", "none", "spring", "deck"},
		{"step", "20", "60hz", "5", "45", "100"}, {"cap", "5", "off", "1", "60"}, {"excess", "drop", "keep"}, {"clamp", "off", "off", "20", "250"},
		{"blend", "interpolate", "none"}, {"smooth", "off", "off", "on"}, {"lag", "0", "30", "19", "8", "19.5", "70"}, {"render", "0", "0", "50", "300"},
		{"display", "real", "144", "20", "59"}, {"jitter", "0", "0", "25"}, {"hitch", "0", "0", "4"}, {"timer", "0", "0", "1", "16"},
	} {
		query += "&" + row[0] + "=" + rapid.SampledFrom(row[1:]).Draw(t, row[0])
	}
	return setting.MustParse(query)
}

func drawLimit(t *rapid.T) lab.Limit {
	if rapid.Bool().Draw(t, "modelled") {
		return lab.For(10 * time.Second)
	}
	frames := slices.Repeat([]time.Duration{rapid.SampledFrom([]time.Duration{16700, 7000, 33400}).Draw(t, "usual") * time.Microsecond}, 400)
	for range rapid.IntRange(0, 5).Draw(t, "hitches") {
		frames[rapid.IntRange(0, len(frames)-1).Draw(t, "at")] = rapid.SampledFrom([]time.Duration{5000, 400, 180, 60}).Draw(t, "hitch") * ms
	}
	return lab.Frames(frames)
}

func medianFrame(ln *report.Lane) time.Duration {
	var lengths []time.Duration
	for _, f := range ln.Frames {
		lengths = append(lengths, f.Elapsed)
	}
	slices.Sort(lengths)
	return lengths[len(lengths)/2]
}

func TestEveryChainOfCuresIsSafeAndEndsWithinThree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, limit := drawLane(t), drawLimit(t)
		before, path := report.Run(s, limit, true, nil).Lanes[0], s.Query()
		for followed := 0; ; followed++ {
			curable := slices.DeleteFunc(slices.Clone(before.Findings), func(f *finding.Finding) bool { return f.Cure == "" })
			if len(curable) == 0 {
				return
			}
			f := rapid.SampledFrom(curable).Draw(t, "finding")
			path += "\n" + string(f.ID) + ": " + f.Cure
			cured, err := s.Amend(0, f.Cure)
			if err != nil || followed == 3 {
				t.Fatalf("%s\nis too long, or %v", path, err)
			}
			after := report.Run(cured, limit, true, nil).Lanes[0]
			if harm := harmDone(f, &before, &after); harm != "" {
				t.Fatalf("%s\n%s", path, harm)
			}
			s, before = cured, after
		}
	})
}

// harmDone returns the rule that a finding's cure has broken, if any.
func harmDone(f *finding.Finding, before, after *report.Lane) string {
	var keys []string
	for _, p := range setting.Split(f.Cure) {
		keys = append(keys, p.Key)
	}
	slices.Sort(keys)
	guarded := func(ln *report.Lane) bool { return ln.Source.Spec.Cap > 0 || ln.Source.Spec.Clamp > 0 }
	shortEnough := 100 * ms
	if strings.Contains(f.Text.String(), "with frames of") { // That price was stated.
		shortEnough = judge.LongLength
	}
	switch left := after.Judged.Findings.Find(f.ID); {
	case len(slices.Compact(keys)) != strings.Count(f.Cure, "="):
		return "gives a key twice"
	case left != nil && (left.Severity > finding.Note || f.Severity == finding.Note):
		return "leaves its finding"
	case after.Verdict == judge.Spiral:
		return "spirals"
	case guarded(before) && !guarded(after):
		return "removes the last guard"
	case before.Verdict != judge.Spiral && medianFrame(after) > max(2*medianFrame(before), shortEnough):
		return "takes frames from " + medianFrame(before).String() + " to " + medianFrame(after).String()
	case after.Judged.Findings.Find(judge.PhysicsBroke) != nil && before.Judged.Findings.Find(judge.PhysicsBroke) == nil && after.Source.Spec.Step != before.Source.Spec.Step:
		return "breaks the scene"
	}
	return ""
}

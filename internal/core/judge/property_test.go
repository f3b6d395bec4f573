package judge_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

// choices holds, for each setting, the values to draw from. The first is the likeliest.
type choices [][]string

func (c choices) one(t *rapid.T) string { return draw(t, rapid.SampledFrom(c).Draw(t, "setting")) }

func (c choices) all(t *rapid.T) string {
	var parts []string
	for _, row := range c {
		parts = append(parts, draw(t, row))
	}
	return strings.Join(parts, "&")
}

func draw(t *rapid.T, row []string) string {
	return row[0] + "=" + rapid.SampledFrom(row[1:]).Draw(t, row[0])
}

// anyValue draws a lane setting from its whole range. Small numbers are as likely as large ones.
func anyValue(t *rapid.T, d *setting.Def) string {
	r := d.Range
	if r == nil {
		return d.Key + "=" + rapid.SampledFrom(d.Choices).Draw(t, d.Key).Value
	}
	// Rapid favours the ends of a range, and the remainder spreads its numbers out again.
	place := rapid.Uint32().Draw(t, d.Key) % 101
	if place%10 == 5 && r.Word.Value != "" {
		return d.Key + "=" + r.Word.Value
	}
	n, places := r.Min+math.Pow(r.Max-r.Min+1, float64(place)/100)-1, int(place%2)
	if r.Whole {
		places = 0
	}
	return d.Key + "=" + strconv.FormatFloat(n, 'f', places, 64)
}

var laneSettings = slices.DeleteFunc(slices.Clone(setting.Table), func(d *setting.Def) bool { return !d.PerLane || d.OfGame })

// anyLane draws any loop. Its step and lag are anything, and so are a few of its other settings.
func anyLane(t *rapid.T) string {
	var parts []string
	for _, d := range laneSettings {
		if d.Key == "step" || d.Key == "lag" || rapid.Uint32().Draw(t, "changes "+d.Key)%3 == 1 {
			parts = append(parts, anyValue(t, d))
		}
	}
	return strings.Join(parts, "&")
}

// anyChange draws a change that takes effect in mid-run.
func anyChange(t *rapid.T) string {
	return anyValue(t, rapid.SampledFrom(laneSettings[1:]).Draw(t, "setting"))
}

func TestHealthAndVerdictAgreeWithTheSpeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			s := oneLane(anyLane(t))
			length := rapid.SampledFrom([]time.Duration{10_000, 3000, 1500, 200}).Draw(t, "length") * time.Millisecond
			j := try(s, lab.For(length))
			if fault := disagreement(j); fault != "" {
				t.Fatalf("%s for %v is %s and %s at %.3f, %s: %s", s.Query(), length, j.Verdict, j.Health, j.Speed, fault, says(j))
			}
		}
	})
}

func disagreement(j *judge.Judgement) string {
	lost := j.Elapsed-j.Gained > 2*time.Millisecond
	switch {
	case lost && j.Speed < 0.49 && j.Health != finding.Health(finding.Broken):
		return "and under half speed"
	case lost && j.Speed < 0.89 && j.Health == finding.Good:
		return "and plainly slow"
	case j.Verdict == judge.Steady && j.Whole.Elapsed-j.Whole.Gained > max(j.Whole.Elapsed/9, 3*time.Millisecond):
		return "with much of the run lost"
	case j.Verdict == judge.Slow && j.Speed >= 1:
		return "and not slow"
	}
	return ""
}

func TestHarmInASceneIsNeverGood(t *testing.T) {
	settings := choices{
		{"scene", "deck", "spring", "stack"}, {"loop", "variable", "fixed", "semi-fixed", "per-frame", "unreal", "matter"},
		{"step", "45", "20", "80"}, {"display", "15", "60", "120"}, {"jitter", "0", "42"}, {"lag", "0", "30"}, {"seed", "1", "2", "3"},
	}
	harmed := 0
	rapid.Check(t, func(t *rapid.T) {
		ln := report.Measure(oneLane(settings.all(t)), lab.For(6*time.Second), false, nil).Lanes[0]
		harm := ln.SceneStats["fell"]+ln.SceneStats["through"]+ln.SceneStats["blow_ups"] > 0
		if harm != (ln.Judged.Findings.Find(judge.PhysicsBroke) != nil) || (harm && ln.Health == finding.Good) {
			t.Fatalf("%v is %s with %s", ln.SceneStats, ln.Health, found(ln.Judged))
		}
		if harm {
			harmed++
		}
	})
	if harmed == 0 {
		t.Error("nothing broke")
	}
}

func TestASoundLoopWithTimeToSpareIsAlwaysGood(t *testing.T) {
	sound := choices{
		{"step", "20", "60hz", "10", "50"}, {"blend", "interpolate", "extrapolate"}, {"clamp", "off", "1000"},
		{"lag", "0", "1", "4.5"}, {"render", "0", "5", "18", "100"}, {"display", "real", "144", "59.94", "24", "500"},
		{"jitter", "0", "3", "30"}, {"hitch", "0", "2", "20"}, {"timer", "0", "1"},
	}
	rapid.Check(t, func(t *rapid.T) {
		p := open(oneLane(draw(t, []string{"cap", "60", "off"}) + "&" + sound.all(t)))
		p.grainMs = rapid.SampledFrom([]float64{0, 0.1, 1}).Draw(t, "grain")
		for range 3 {
			for _, wait := range []time.Duration{20, 100, 400, 1500} {
				if j := p.wait(wait * time.Millisecond).judge(); j.Health != finding.Good {
					t.Fatalf("%s at %v has %s: %s", p.Settings.Query(), p.Now(), found(j), says(j))
				}
			}
			p.set(sound.one(t))
		}
	})
}

func TestAnyLaneThatIsNotGreenSaysWhy(t *testing.T) {
	settings := choices{
		{"loop", "fixed", "matter", "ebitengine", "semi-fixed", "per-frame", "variable", "unity", "mainloop", "phaser", "monogame", "cannon", "godot-default"},
		{"cap", "5", "1", "off"}, {"excess", "drop", "keep"}, {"clamp", "off", "20"}, {"smooth", "off", "on"}, {"lag", "0", "18", "30"}, {"display", "real", "59", "10", "144"},
		{"jitter", "0", "0.2", "30"}, {"hitch", "0", "3"}, {"timer", "0", "1", "50"},
	}
	rapid.Check(t, func(t *rapid.T) {
		p := open(oneLane(settings.all(t)))
		for range 6 {
			j := p.wait(rapid.SampledFrom([]time.Duration{2500, 300, 40}).Draw(t, "wait") * time.Millisecond).judge()
			calm := j.Headline.ID == "headline.steady"
			if (calm && (j.Health != finding.Good || j.Verdict != judge.Steady)) || (j.Verdict != judge.Steady && len(j.Findings) == 0) {
				t.Fatalf("%s is %s and %s, with %q: %s", p.Settings.Query(), j.Verdict, j.Health, found(j), says(j))
			}
			p.set(settings[1:].one(t))
		}
	})
}

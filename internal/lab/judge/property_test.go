package judge_test

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/lab/judge"
	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/lab/report"
	"github.com/steplab/steplab/internal/words"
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

var number = regexp.MustCompile(`([\d,]*\d(?:\.\d+)?)( s\b)?`)

// numbersIn reads a sentence as a person would, with seconds as milliseconds.
func numbersIn(sentence string) (all []float64) {
	for _, match := range number.FindAllStringSubmatch(sentence, -1) {
		n, _ := strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
		if match[2] != "" {
			n *= 1000
		}
		all = append(all, n)
	}
	return all
}

func meanMs(frames []lane.Frame) (mean float64) {
	for i := range frames {
		mean += words.Ms(frames[i].Length) / float64(len(frames))
	}
	return mean
}

// next runs a lane on for so many frames, or until it hangs.
func (p *page) next(count int) (frames []lane.Frame) {
	ln := p.Lanes[0]
	ln.OnFrame = func(f *lane.Frame) { frames = append(frames, *f) }
	for len(frames) < count && !ln.Hung {
		p.wait(time.Millisecond)
	}
	ln.OnFrame = nil
	return frames
}

func TestEveryClaimInACaptionAgreesWithTheFrames(t *testing.T) {
	anything := choices{
		{"lag", "19", "15", "30", "0", "20", "19.5", "20.01", "5", "12"}, {"render", "0", "0", "10", "50", "300"},
		{"step", "20", "20", "60hz", "10", "33"}, {"cap", "off", "5", "40"}, {"clamp", "off", "off", "250"}, {"excess", "drop", "keep"},
		{"display", "real", "144", "30", "59.94"}, {"jitter", "0", "0", "0", "6"}, {"timer", "0", "0", "1"},
	}
	checked := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		p := open(oneLane(draw(t, []string{"loop", "unguarded", "fixed", "fixed", "godot", "mainloop", "per-frame", "godot-default", "monogame", "cannon"}) + "&" + anything.all(t)))
		for range 4 {
			p.wait(rapid.SampledFrom([]time.Duration{6000, 1000, 200, 40}).Draw(t, "wait") * time.Millisecond)
			if rapid.Bool().Draw(t, "read") {
				j := p.judge()
				if !claimHolds(p, j) {
					t.Fatalf("%s at %v: %s", p.Settings.Query(), p.Now(), says(j))
				}
				checked[j.Caption.ID]++
			}
			p.set(anything[:2].one(t) + "&" + anything.one(t))
		}
	})
	for _, id := range strings.Fields("growing shrinking settled spiral cheap capHolds") {
		if checked["caption."+id] == 0 {
			t.Errorf("no caption.%s came up: %v", id, checked)
		}
	}
}

// claimHolds checks a caption against the frames before it, and runs on to check it against those after.
func claimHolds(p *page, j *judge.Judgement) bool {
	m := p.Seen(p.Lanes[0])
	spec, text, latest := m.Spec, j.Caption.String(), words.Ms(m.Newest.Length)
	n := numbersIn(text)
	// Frames come in whole refreshes and steps.
	near := func(got, want float64) bool {
		return math.Abs(got-want) <= want/5+words.Ms(m.Refresh.Duration()+spec.Lag)
	}
	if strings.Contains(text, "step costs") && cmp.Compare(n[0], n[1]) != cmp.Compare(float64(spec.Step.Duration()), float64(spec.Lag)) {
		return false
	}
	if strings.Contains(text, "runs at") && !strings.Contains(text, words.Format("factor", j.Speed)) {
		return false
	}
	switch {
	case strings.Contains(text, "keep growing"), strings.Contains(text, "piles up"):
		steps, after := m.Newest.Steps, p.next(3)
		return n[len(n)-1] == float64(steps) && (len(after) < 3 || after[2].Steps >= steps || (j.Mixed && after[2].Steps >= after[1].Steps))
	case strings.Contains(text, "growing towards"):
		after := p.next(12)
		return n[3] > n[2] && (len(after) < 12 || (meanMs(after[6:]) >= latest-0.01 && (meanMs(after[6:]) < n[3] || near(meanMs(after[6:]), n[3]))))
	case strings.Contains(text, "recovering"):
		after := p.next(12)[6:]
		return n[3] < n[2] && meanMs(after) < n[2] && (meanMs(after) > n[3] || near(meanMs(after), n[3]))
	case strings.Contains(text, "settle at"):
		return near(meanMs(p.next(30)), n[2])
	case strings.Contains(text, "stuck at"):
		return near(float64(p.next(6)[5].Steps)*spec.StepMs(), n[2]*spec.StepMs())
	case strings.Contains(text, "keeps pace"):
		fps := numbersIn(regexp.MustCompile(`[\d.,]+ fps`).FindString(text))[0]
		rate := !strings.Contains(text, "steps a second") || math.Abs(n[1]-1000/spec.StepMs()) <= 0.5
		return rate && math.Abs(j.Speed-1) < 0.01 && (j.Mixed || j.Frames < 5 || near(meanMs(p.next(20)), 1000/fps))
	case strings.Contains(text, "holds each frame"):
		return !slices.ContainsFunc(p.next(5), func(f lane.Frame) bool { return f.Number >= m.From && float64(f.Steps) > n[0] })
	}
	return true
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
		if harm != (ln.Judged.Find(judge.PhysicsBroke) != nil) || (harm && ln.Health == judge.Good) {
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
				if j := p.wait(wait * time.Millisecond).judge(); j.Health != judge.Good {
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
			if (calm && (j.Health != judge.Good || j.Verdict != judge.Steady)) || (j.Verdict != judge.Steady && len(j.Findings) == 0) {
				t.Fatalf("%s is %s and %s, with %q: %s", p.Settings.Query(), j.Verdict, j.Health, found(j), says(j))
			}
			p.set(settings[1:].one(t))
		}
	})
}

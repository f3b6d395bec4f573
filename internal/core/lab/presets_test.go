package lab_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// An outcome is what one lane of a preset came to.
type outcome struct {
	judge.State
	tally    judge.Tally
	stats    map[string]float64
	findings []string
	health   string
}

func outcomes(s setting.Settings) (all []outcome, twins []report.Determinism) {
	r := report.Run(s, lab.For(20*time.Second), false, nil)
	for _, ln := range r.Lanes {
		o := outcome{State: ln.Judged.State, tally: ln.Judged.Whole, health: ln.Health.String(), stats: ln.SceneStats}
		for _, f := range ln.Findings {
			o.findings = append(o.findings, string(f.ID))
		}
		all = append(all, o)
	}
	return all, r.Determinism
}

func nameOf(p lab.Preset) string { return words.Text("preset." + p.ID + ".name") }

func near(got, want, within float64) bool { return math.Abs(got-want) <= within }

// healthiest counts the lanes at the end that share a health, unless the first lane has it too.
func healthiest(healths []string) (n int) {
	for last := healths[len(healths)-1]; last != healths[0] && healths[len(healths)-1-n] == last; {
		n++
	}
	return n
}

func TestExperimentsShowWhatTheyClaim(t *testing.T) {
	claims := map[string]func([]outcome, []report.Determinism) bool{
		"spiral": func(o []outcome, _ []report.Determinism) bool {
			return o[0].Verdict == judge.Spiral && o[1].Verdict == judge.Slow
		},
		"tooFast": func(o []outcome, _ []report.Determinism) bool {
			return near(o[0].Speed, 2.4, 0.01) && near(o[1].Speed, 1, 0.001)
		},
		"lowJump": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["climbs"] == 0 && o[1].stats["climbs"] == 3
		},
		"jerky": func(o []outcome, _ []report.Determinism) bool {
			return slices.Equal(o[0].findings, []string{"repeated-poses"}) && o[1].tally.Repeated == 0
		},
		"noClock": func(o []outcome, _ []report.Determinism) bool {
			return near(o[0].Speed, 0.5, 0.01) && near(o[1].Speed, 2.4, 0.01) && near(o[2].Speed, 1, 0.001) && near(o[3].Speed, 1, 0.001)
		},
		"bounces": func(o []outcome, _ []report.Determinism) bool {
			const apex = "first_apex_m"
			return !near(o[0].stats[apex], o[1].stats[apex], 0.2) && o[2].stats[apex] == o[3].stats[apex]
		},
		"deck": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["through"] >= 3 && o[1].stats["through"] == 0 && o[1].stats["held"] >= 3
		},
		"stack": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["fell"] > 0 && o[1].stats["fell"] == 0 && o[1].stats["stood"] > 0
		},
		"spring": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["blow_ups"] > 0 && o[1].stats["max_amplitude_m"] < 0.55
		},
		"stutter": func(o []outcome, _ []report.Determinism) bool {
			return slices.Equal(o[0].findings, []string{"repeated-poses"}) && o[1].tally.Repeated+o[2].tally.Repeated == 0
		},
		"excess": func(o []outcome, _ []report.Determinism) bool {
			return slices.Equal(o[0].findings, []string{"time-lost"}) && slices.Equal(o[1].findings, []string{"fast-forward"})
		},
		"flight": func(o []outcome, twins []report.Determinism) bool {
			return o[0].Frames > 4*o[1].Frames && twins[0].Parted == 0 && twins[0].Compared > 990
		},
		"missedJump": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["climbs"] == 3 && o[1].stats["climbs"] == 0 && o[2].stats["climbs"] == 3
		},
		"shortSlide": func(o []outcome, _ []report.Determinism) bool {
			const slide = "slide_m"
			return o[1].stats[slide] < o[0].stats[slide]/2 && near(o[2].stats[slide], o[0].stats[slide], 0.001)
		},
		"shakingCamera": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["shake_m"] > 0.09 && o[1].stats["shake_m"] < 1e-6
		},
		"lostPress": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["falls"] > 0 && o[1].stats["falls"] == 0 && o[0].stats["presses_seen"] < o[1].stats["presses_seen"]/2
		},
		"engines": func(o []outcome, _ []report.Determinism) bool {
			speeds := map[float64]bool{}
			for _, o := range o {
				speeds[math.Round(100*o.Speed)] = true
			}
			return len(speeds) == 4 && !slices.ContainsFunc(o, func(o outcome) bool { return o.Verdict != judge.Slow })
		},
	}
	// Only the lanes that are there as the cure may be green.
	healths := map[string]string{
		"spiral": "broken poor", "noClock": "broken broken good good", "bounces": "poor poor good good", "deck": "broken good",
		"stack": "broken good", "spring": "broken good", "stutter": "poor good good", "excess": "poor poor",
		"flight": "good good", "engines": "poor poor poor poor",
		"tooFast": "broken good", "lowJump": "poor good", "jerky": "poor good",
		"missedJump": "poor poor good", "shortSlide": "poor broken good", "shakingCamera": "poor good", "lostPress": "broken good",
	}
	seeds := []string{"1", "2", "3"}
	if testing.Short() {
		seeds = seeds[:1]
	}
	for _, p := range lab.Experiments {
		if cured := healthiest(strings.Fields(healths[p.ID])); p.Cures != cured {
			t.Errorf("%s calls %d lanes the cure, and %d are", p.ID, p.Cures, cured)
		}
		for _, seed := range seeds {
			s := setting.MustParse(p.Query + "&seed=" + seed)
			o, twins := outcomes(s)
			var health []string
			for _, o := range o {
				health = append(health, o.health)
			}
			if claims[p.ID] == nil || !claims[p.ID](o, twins) || strings.Join(health, " ") != healths[p.ID] || lab.ExperimentOf(s).ID != p.ID {
				t.Errorf("%s, seed %s, does not show what it claims: %v", p.ID, seed, health)
				for _, o := range o {
					t.Log(o.Verdict, o.Speed, o.stats, o.findings)
				}
			}
		}
	}
}

// led returns an experiment's settings after its lead control has been put somewhere.
func led(t *testing.T, e lab.Experiment, value string) setting.Settings {
	s := setting.MustParse(e.Query)
	for lane := range s.Lanes {
		if e.LeadLanes == nil || slices.Contains(e.LeadLanes, lane) {
			var err error
			s, err = s.With(lane, e.Lead, value)
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	return s
}

func TestASymptomsLeadControlTakesItsFaultAway(t *testing.T) {
	gone := map[string]struct {
		value string
		is    func(outcome) bool
	}{
		"spiral":        {"10", func(o outcome) bool { return o.health == "good" }},
		"tooFast":       {"60", func(o outcome) bool { return near(o.Speed, 1, 0.01) }},
		"lowJump":       {"144", func(o outcome) bool { return o.stats["climbs"] == 3 }},
		"jerky":         {"60hz", func(o outcome) bool { return o.tally.Repeated == 0 }},
		"shakingCamera": {"60hz", func(o outcome) bool { return o.stats["shake_m"] < 0.01 }},
		"lostPress":     {"50", func(o outcome) bool { return o.stats["falls"] == 0 }},
		"deck":          {"60", func(o outcome) bool { return o.stats["through"] == 0 }},
	}
	for _, e := range lab.Symptoms {
		before, _ := outcomes(setting.MustParse(e.Query))
		after, _ := outcomes(led(t, e, gone[e.ID].value))
		if is := gone[e.ID].is; len(after) != 2 || is(before[0]) || !is(after[0]) || after[1].health != "good" {
			t.Errorf("%s with %s=%s: %+v", e.ID, e.Lead, gone[e.ID].value, after)
		}
	}
}

func TestAnExperimentLastsUntilMoreThanItsLeadIsChanged(t *testing.T) {
	for _, e := range lab.Experiments {
		s := led(t, e, "37")
		if got := lab.ExperimentOf(s); got == nil || got.ID != e.ID {
			t.Errorf("%s with %s=37 is %v", e.ID, e.Lead, got)
		}
		for _, change := range []string{"render=9", e.Lead + "=38"} {
			if edited, _ := s.Amend(0, change); lab.ExperimentOf(edited) != nil {
				t.Errorf("%s with %s in lane A alone is still an experiment", e.ID, change)
			}
		}
	}
}

func TestDevicesAreWhatTheyClaim(t *testing.T) {
	for _, p := range lab.Devices {
		// Whatever device the lane was before must leave no trace.
		s, err := setting.MustParse("scene=none&loop=fixed&display=9&lag=9&render=90&jitter=90&hitch=90&timer=90").Amend(0, p.Query)
		if err != nil {
			t.Fatal(err)
		}
		all, _ := outcomes(s)
		o := all[0]
		fps := float64(o.tally.Frames) / o.tally.Length.Seconds()
		if !map[string]bool{
			"This screen": near(fps, 60, 0.001) && o.findings == nil,
			"Fast PC":     near(fps, 144, 0.001) && o.tally.Work == time.Duration(o.tally.Steps)*ms,
			"Slow phone":  near(fps, 25, 2) && o.tally.Longest > 100*ms,
			"59.94 Hz TV": near(fps, 59.94, 0.001),
			"1 ms clock":  slices.Equal(o.findings, []string{"coarse-clock"}),
		}[nameOf(p)] {
			t.Errorf("%s runs at %.2f fps with the findings %v", nameOf(p), fps, o.findings)
		}
	}
}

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

func TestExperimentsShowWhatTheyClaim(t *testing.T) {
	claims := map[string]func([]outcome, []report.Determinism) bool{
		"Spiral of death": func(o []outcome, _ []report.Determinism) bool {
			return o[0].Verdict == judge.Spiral && o[1].Verdict == judge.Slow
		},
		"No clock": func(o []outcome, _ []report.Determinism) bool {
			return near(o[0].Speed, 0.5, 0.01) && near(o[1].Speed, 2.4, 0.01) && near(o[2].Speed, 1, 0.001) && near(o[3].Speed, 1, 0.001)
		},
		"Different bounces": func(o []outcome, _ []report.Determinism) bool {
			const apex = "first_apex_m"
			return !near(o[0].stats[apex], o[1].stats[apex], 0.2) && o[2].stats[apex] == o[3].stats[apex]
		},
		"Through the deck": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["through"] >= 3 && o[1].stats["through"] == 0 && o[1].stats["held"] >= 3
		},
		"Toppling stack": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["fell"] > 0 && o[1].stats["fell"] == 0 && o[1].stats["stood"] > 0
		},
		"Exploding spring": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["blow_ups"] > 0 && o[1].stats["max_amplitude_m"] < 0.55
		},
		"Stutter": func(o []outcome, _ []report.Determinism) bool {
			return slices.Equal(o[0].findings, []string{"repeated-poses"}) && o[1].tally.Repeated+o[2].tally.Repeated == 0
		},
		"Drop or keep": func(o []outcome, _ []report.Determinism) bool {
			return slices.Equal(o[0].findings, []string{"time-lost"}) && slices.Equal(o[1].findings, []string{"fast-forward"})
		},
		"Same flight": func(o []outcome, twins []report.Determinism) bool {
			return o[0].Frames > 4*o[1].Frames && twins[0].Parted == 0 && twins[0].Compared > 990
		},
		"Missed jump": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["climbs"] == 3 && o[1].stats["climbs"] == 0 && o[2].stats["climbs"] == 3
		},
		"Short slide": func(o []outcome, _ []report.Determinism) bool {
			const slide = "slide_m"
			return o[1].stats[slide] < o[0].stats[slide]/2 && near(o[2].stats[slide], o[0].stats[slide], 0.001)
		},
		"Shaking camera": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["shake_m"] > 0.09 && o[1].stats["shake_m"] < 1e-6
		},
		"Lost press": func(o []outcome, _ []report.Determinism) bool {
			return o[0].stats["falls"] > 0 && o[1].stats["falls"] == 0 && o[0].stats["presses_seen"] < o[1].stats["presses_seen"]/2
		},
		"Engines": func(o []outcome, _ []report.Determinism) bool {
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
		"missedJump": "poor poor good", "shortSlide": "poor broken good", "shakingCamera": "poor good", "lostPress": "broken good",
	}
	seeds := []string{"1", "2", "3"}
	if testing.Short() {
		seeds = seeds[:1]
	}
	for _, p := range lab.Experiments {
		for _, seed := range seeds {
			s := setting.MustParse(p.Query + "&seed=" + seed)
			o, twins := outcomes(s)
			var health []string
			for _, o := range o {
				health = append(health, o.health)
			}
			if claims[nameOf(p)] == nil || !claims[nameOf(p)](o, twins) || strings.Join(health, " ") != healths[p.ID] || *lab.ExperimentOf(s) != p {
				t.Errorf("%s, seed %s, does not show what it claims: %v", nameOf(p), seed, health)
				for _, o := range o {
					t.Log(o.Verdict, o.Speed, o.stats, o.findings)
				}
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

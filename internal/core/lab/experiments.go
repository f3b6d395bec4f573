package lab

import (
	"slices"
	"sync"

	"github.com/steplab/steplab/internal/core/setting"
)

// An Experiment is a ready-made one. Its query replaces all the settings.
type Experiment struct {
	Preset
	// Lead is the one setting that matters in it. Its control edits LeadLanes, or all lanes if there are none.
	Lead      string
	LeadLanes []int
	// Cures counts the lanes, from the last, that cure the fault of those before them.
	Cures int
	// Lesson is the address of the section that explains it.
	Lesson string
	// View is the one that shows it best, unless that is timing.
	View setting.Part
}

// Symptoms are named for what a player would complain of. Each has two lanes on
// one device, so that they fit a phone and one control drives both.
var Symptoms = []Experiment{
	{Preset: Preset{"spiral", "lag=30"}, Lead: "lag", Cures: 1, Lesson: "lesson.html#spiral"},
	{Preset: Preset{"tooFast", "loop=per-frame,fixed&step=60hz&display=144"}, Lead: "display", Cures: 1, Lesson: "lesson.html#frames"},
	{Preset: Preset{"lowJump", "scene=jump&loop=variable,fixed&display=30"}, Lead: "display", Cures: 1, Lesson: "inside.html#jumps"},
	{Preset: Preset{"jerky", "scene=spinner&step=100&blend=none,interpolate"}, Lead: "step", Cures: 1, Lesson: "lesson.html#stutter", View: setting.Motion},
	{Preset: Preset{"shakingCamera", "scene=jump&mistake=camera,none"}, Lead: "step", Cures: 1, Lesson: "inside.html#camera"},
	{Preset: Preset{"lostPress", "scene=jump&display=144&mistake=press,none"}, Lead: "display", Cures: 1, Lesson: "inside.html#presses"},
	{Preset: Preset{"deck", "scene=deck&loop=variable,fixed&display=15"}, Lead: "display", Cures: 1, Lesson: "lesson.html#deck"},
}

// MoreExperiments are the rest.
var MoreExperiments = []Experiment{
	{
		Preset: Preset{"noClock", "loop=per-frame,per-frame,fixed,fixed&step=60hz&display=30,144,30,144"},
		Lead:   "display", LeadLanes: []int{1, 3}, Cures: 2, Lesson: "lesson.html#frames",
	},
	{
		Preset: Preset{"bounces", "scene=bounce&loop=variable,variable,fixed,fixed&display=144,15,144,15"},
		Lead:   "display", LeadLanes: []int{1, 3}, Cures: 2, Lesson: "lesson.html#delta",
	},
	{Preset: Preset{"stack", "scene=stack&loop=variable,fixed&display=15"}, Lead: "display", Cures: 1, Lesson: "lesson.html#delta"},
	{Preset: Preset{"spring", "scene=spring&loop=variable,fixed&display=120&jitter=42"}, Lead: "jitter", Cures: 1, Lesson: "lesson.html#spring"},
	{
		Preset: Preset{"stutter", "scene=spinner&blend=none,interpolate,extrapolate&step=150&ghosts=on"},
		Lead:   "step", Cures: 2, Lesson: "lesson.html#stutter", View: setting.Motion,
	},
	{Preset: Preset{"excess", "scene=spinner&cap=2&excess=drop,keep&hitch=3"}, Lead: "hitch", Lesson: "lesson.html#guards"},
	{Preset: Preset{"flight", "scene=drone&display=144,24&jitter=0,20"}, Lead: "display", LeadLanes: []int{1}, Lesson: "lesson.html#replays"},
	{
		Preset: Preset{"missedJump", "scene=jump&loop=variable,variable,fixed&display=144,30,30"},
		Lead:   "display", LeadLanes: []int{1, 2}, Cures: 1, Lesson: "inside.html#jumps",
	},
	{
		Preset: Preset{"shortSlide", "scene=jump&loop=variable,variable,fixed&step=60hz&display=60,144,144&mistake=drag"},
		Lead:   "display", LeadLanes: []int{1, 2}, Cures: 1, Lesson: "inside.html#drag",
	},
	{Preset: Preset{"engines", "loop=unity,godot,matter,ebitengine&lag=22"}, Lead: "lag", Lesson: "lesson.html#guards"},
}

// Experiments are all of both.
var Experiments = slices.Concat(Symptoms, MoreExperiments)

// ExperimentOf returns the experiment that some settings are, or nil. It is still
// that one however the page shows it, and wherever its lead control has been put.
func ExperimentOf(s setting.Settings) *Experiment {
	for i := range Experiments {
		e, own := &Experiments[i], experimentSettings()[i]
		if own.Scene == s.Scene && s.Recording == nil && len(own.Lanes) == len(s.Lanes) && slices.Equal(e.ledAs(own, s).Lanes, s.Lanes) {
			return e
		}
	}
	return nil
}

// ledAs returns an experiment's own settings, with its lead control where s has it.
func (e *Experiment) ledAs(own, s setting.Settings) setting.Settings {
	lanes := e.LeadLanes
	if lanes == nil {
		lanes = []int{setting.AllLanes}
	}
	value := s.Values(e.Lead)[max(lanes[0], 0)]
	for _, lane := range lanes {
		own, _ = own.With(lane, e.Lead, value) // The value has been checked once, for s.
	}
	return own
}

var experimentSettings = sync.OnceValue(func() (all []setting.Settings) {
	for _, e := range Experiments {
		all = append(all, setting.MustParse(e.Query))
	}
	return all
})

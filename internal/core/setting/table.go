// Package setting is the one table of settings. It feeds the sliders, the URL,
// the element's attributes, the flags and the reference page.
package setting

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
	"github.com/steplab/steplab/timestep"
)

// MaxLanes is the most lanes that run side by side.
const MaxLanes = 4

// Table holds every setting, in the order that people see them.
var Table = newTable()

func newTable() (t table) {
	t = table{{
		Key: "scene", Default: "harbour", Choices: sceneChoices(), Restarts: true, ofScenes: true,
		recorded: func(h *recording.Header) *string { return &h.Scene },
		store: func(s *Settings, _ *Lane, v string) {
			if !s.Own() {
				s.Scene = sim.Find(v)
			}
		},
	}, {
		Key: "loop", Default: "unguarded,fixed", PerLane: true, Choices: loopChoices(), Shortcuts: knownLoops(), Restarts: true,
		store: func(_ *Settings, l *Lane, v string) { l.Loop = loop.Find(v) },
	}, {
		Key: "step", Default: "20", PerLane: true, OfLoop: true,
		Range:    &Range{Min: 1, Max: 250, Unit: "ms", Notch: 1, Log: true, OrRate: true},
		recorded: func(h *recording.Header) *string { return &h.Step },
		store:    func(_ *Settings, l *Lane, v string) { l.Step = StepOf(v) },
	}, {
		Key: "cap", Default: "5", PerLane: true, OfLoop: true,
		Range: &Range{Min: 1, Max: 240, Unit: "steps", Notch: 1, Log: true, Whole: true, Word: choice("off")},
		store: func(_ *Settings, l *Lane, v string) { l.Cap = int(Number(v)) },
	}, {
		Key: "excess", Default: "drop", PerLane: true, OfLoop: true, Choices: choices("drop", "keep"),
		store: func(_ *Settings, l *Lane, v string) { l.Keep = v == "keep" },
	}, {
		Key: "clamp", Default: "off", PerLane: true, OfLoop: true,
		Range: &Range{Min: 1, Max: 10000, Unit: "ms", Notch: 1, Log: true, Word: choice("off"), Usual: 250},
		store: func(_ *Settings, l *Lane, v string) { l.Clamp = millis(v) },
	}, {
		Key: "blend", Default: "interpolate", PerLane: true, OfLoop: true, Choices: choices("interpolate", "none", "extrapolate"),
		store: func(_ *Settings, l *Lane, v string) { l.Blend = loop.Blend(v) },
	}, {
		Key: "smooth", Default: "off", PerLane: true, OfLoop: true, Choices: choices("off", "on"),
		store: func(_ *Settings, l *Lane, v string) { l.Smooth = v == "on" },
	}, {
		Key: "lag", Default: "0", PerLane: true, Range: &Range{Max: 100, Unit: "ms", Notch: 1},
		store: func(_ *Settings, l *Lane, v string) { l.Lag = millis(v) },
	}, {
		Key: "render", Default: "0", PerLane: true, Range: &Range{Max: 500, Unit: "ms", Notch: 1},
		store: func(_ *Settings, l *Lane, v string) { l.Render = millis(v) },
	}, {
		Key: "display", Default: "real", PerLane: true,
		Range: &Range{Min: 1, Max: 1000, Unit: "Hz", Notch: 1, Log: true, Word: choice("real"), Usual: 60},
		store: func(_ *Settings, l *Lane, v string) { l.Display = rate(v) },
	}, {
		Key: "jitter", Default: "0", PerLane: true, Range: &Range{Max: 100, Unit: "ms", Notch: 1},
		store: func(_ *Settings, l *Lane, v string) { l.Jitter = millis(v) },
	}, {
		Key: "hitch", Default: "0", PerLane: true, Range: &Range{Max: 100, Unit: "%", Notch: 1},
		store: func(_ *Settings, l *Lane, v string) { l.Hitch = Number(v) / 100 },
	}, {
		Key: "timer", Default: "0", PerLane: true, Range: &Range{Max: 100, Unit: "ms", Notch: 1},
		store: func(_ *Settings, l *Lane, v string) { l.Timer = millis(v) },
	}, {
		Key: "integrator", Default: "semi-implicit", PerLane: true, OfGame: true, Choices: choices(sim.Integrators...), Restarts: true, ofScenes: true,
		recorded: func(h *recording.Header) *string { return &h.Integrator },
		store:    func(_ *Settings, l *Lane, v string) { l.Integrator = sim.Integrator(slices.Index(sim.Integrators, v)) },
	}, {
		Key: "mistake", Default: "none", PerLane: true, OfGame: true, Choices: choices(sim.Mistakes...), Restarts: true, ofScenes: true,
		recorded: func(h *recording.Header) *string { return &h.Mistake },
		store:    func(_ *Settings, l *Lane, v string) { l.Mistake = sim.Mistake(slices.Index(sim.Mistakes, v)) },
	}, {
		Key: "seed", Default: "1", Restarts: true, form: words.New("values.seed"), check: checkSeed,
		recorded: func(h *recording.Header) *string { return &h.Seed },
		store:    func(s *Settings, _ *Lane, v string) { s.Seed, _ = strconv.ParseUint(v, 10, 64) },
	}, {
		Key: "speed", Default: "1", PageOnly: true, Range: &Range{Min: 0.05, Max: 4, Unit: "×", Notch: 0.05, Log: true},
		store: func(s *Settings, _ *Lane, v string) { s.Speed = Number(v) },
	}, {
		Key: "ghosts", Default: "off", PageOnly: true, ofScenes: true, Choices: choices("off", "on"),
		store: func(s *Settings, _ *Lane, v string) { s.Ghosts = v == "on" },
	}, {
		// The lab holds this switch, so that nothing that is stored can set it.
		Key: "burn", Default: "off", PageOnly: true, Choices: choices("off", "on"), check: checkBurn,
	}, {
		Key: "inputs", Restarts: true, NoControl: true, ofScenes: true, form: words.New("values.recording"),
		check: func(v string) (string, error) { return t.checkRecording(v) },
		store: func(s *Settings, _ *Lane, v string) { s.Recording, _ = recording.Parse(v) },
	}, {
		Key: "painter", Default: "auto", PageOnly: true, Look: true, NoControl: true, Choices: choices("auto", "webgl", "canvas"),
	}, {
		Key: "controls", Default: "step,cap,lag", PageOnly: true, Look: true, NoControl: true, form: words.New("values.controls"),
		check: func(v string) (string, error) { return t.checkControls(v) },
	}, {
		Key: "theme", Default: "auto", PageOnly: true, Look: true, Choices: choices("auto", "light", "dark"),
	}, {
		Key: "show", Default: "title,scene,gauge,verdict,numbers,buttons", PageOnly: true, Look: true, NoControl: true,
		form: partsForm(), check: checkShow, store: storeShow,
	}, {
		Key: "titles", NoControl: true, form: titlesForm(), check: checkTitles, keepsCase: true,
	}, {
		Key: "layout", Default: "auto", PageOnly: true, Look: true, NoControl: true, Choices: choices("auto", "columns", "rows"),
	}, {
		Key: "lang", Default: "en", Look: true, NoControl: true, Choices: choices(words.Languages...), check: checkLanguage,
	}}
	for _, d := range t {
		d.Label, d.Help = words.New("setting."+d.Key+".label"), words.New("setting."+d.Key+".help")
		if r := d.Range; r != nil {
			r.Usual, r.UnitLabel = cmp.Or(r.Usual, Number(d.Default)), words.New("symbol."+r.Unit)
		}
	}
	return t
}

// Settings is a whole, valid experiment. Its methods return changed copies.
type Settings struct {
	Scene  *sim.Scene
	Seed   uint64
	Speed  float64
	Ghosts bool
	// Show holds the parts that were asked for, in order.
	Show []Part
	// Recording is the flight to replay, or nil.
	Recording *recording.Recording
	Lanes     []Lane
	// Listed holds the keys that Parse found written as a list, with a value for each lane.
	Listed []string

	// values holds each key's stored text: one for each lane, or just one.
	values map[string][]string
}

// A Lane is the settings of one lane: a loop's, a game's and a device's. A zero Timer is
// exact, and a zero Display is the real one.
type Lane struct {
	Loop *loop.Kind
	loop.Settings
	sim.Code
	Display                    timestep.Step
	Lag, Render, Jitter, Timer time.Duration
	Hitch                      float64 // a share, 0 to 1
}

// Uses reports whether a setting has any effect on the lane.
func (l Lane) Uses(key string) bool {
	return !Table.Find(key).OfLoop || slices.Contains(l.Loop.Uses, key)
}

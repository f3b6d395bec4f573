package page

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/lab/report"
	"github.com/steplab/steplab/internal/loop"
	"github.com/steplab/steplab/internal/setting"
	"github.com/steplab/steplab/internal/words"
)

// A Setup describes all that changes only with the settings.
type Setup struct {
	Query string
	// Captured is set while the lanes play a capture in place of their displays.
	Captured bool
	// Written has each setting as an attribute would hold it. Values has one for each lane, or just one.
	Written map[string]string
	Values  map[string][]Value
	Scene   SceneSetup
	Lanes   []LaneSetup
	// Experiment is set if the settings are those of a ready-made one.
	Experiment *Guide
}

// A Guide names a ready-made experiment, and says what to watch in it.
type Guide struct{ Name, Watch words.Message }

// A Value is a setting as a control shows it.
type Value struct {
	Text string
	// Used is false where the lane's loop ignores the setting.
	Used       bool
	Number, Hz *float64
}

// A SceneSetup describes the scene.
type SceneSetup struct {
	Name, About, Hint string
	Flown             bool
}

// A LaneSetup describes a lane.
type LaneSetup struct {
	Letter, Code        string
	Title, Traits, Rule words.Message
	// StepMs is 0 for a loop that has no step size. StepMark labels it on a slider.
	StepMs   float64
	StepMark words.Message
	Engine   *Engine
}

// An Engine says how a loop relates to the real engine. Copy, unless it is empty,
// is the query that makes the fixed loop do the same.
type Engine struct {
	Version, LeftOut, Names words.Message
	Copy                    string
}

func (p *Page) setup() *Setup {
	s := p.player.Settings
	setup := &Setup{
		Query: s.Query(), Captured: p.player.Captured(), Written: map[string]string{}, Values: map[string][]Value{},
		Scene: SceneSetup{s.Scene.Name, s.Scene.About, s.Scene.Hint, s.Scene.Flown},
	}
	if preset := lab.ExperimentOf(s); preset != nil && !setup.Captured {
		setup.Experiment = &Guide{words.New("preset." + preset.ID + ".name"), words.New("watch." + preset.ID)}
	}
	for _, d := range setting.Table {
		setup.Written[d.Key] = s.Text(d.Key)
		for i, text := range s.Values(d.Key) {
			setup.Values[d.Key] = append(setup.Values[d.Key], valueOf(d.Range, text, s.Lanes[i].Uses(d.Key)))
		}
	}
	for i, ln := range p.player.Lanes {
		setup.Lanes = append(setup.Lanes, p.laneSetup(i, ln.Spec))
	}
	return setup
}

func valueOf(r *setting.Range, text string, used bool) Value {
	v := Value{Text: text, Used: used}
	if r != nil && text != r.Word.Value {
		v.Number = new(hundredths(setting.Number(text)))
		if r.OrRate {
			v.Hz = new(hundredths(1000 / setting.Number(text)))
		}
	}
	return v
}

func hundredths(n float64) float64 { return math.Round(100*n) / 100 }

func (p *Page) laneSetup(index int, spec setting.Lane) LaneSetup {
	kind := spec.Loop
	l := LaneSetup{
		Letter: lab.Letter(index), Code: kind.Code(spec.Config()),
		Title: report.Title(spec), Traits: p.traits(spec), Rule: words.New("loop." + kind.ID + ".rule"),
	}
	if kind.NamedByGuards && !p.guardsDiffer() {
		_, guards := report.Guards(spec)
		l.Title, l.Traits = kind.Name(), words.Join("list.traits", l.Traits, guards)
	}
	if !kind.StepIsFrame {
		l.StepMs, l.StepMark = spec.StepMs(), words.New("panel.stepMark", "step", spec.StepMs())
	}
	if kind.Engine != nil {
		l.Engine = &Engine{words.New("engine." + kind.ID + ".version"), words.New("engine." + kind.ID + ".leftOut"), words.New("engine." + kind.ID + ".names"), ""}
	}
	if kind.Plain {
		l.Engine.Copy = setting.AsFixed(kind.Engine) + "&smooth=off"
	}
	return l
}

// guardsDiffer reports whether guards are what the lanes are there to compare.
func (p *Page) guardsDiffer() bool {
	s := p.player.Settings
	return s.Differs("cap") || s.Differs("excess") || s.Differs("clamp") ||
		slices.ContainsFunc(s.Lanes, func(l setting.Lane) bool { return l.Loop.ShowsNoGuard })
}

// traits lists what the title leaves out and a reader could not guess: a
// modelled device, and whatever differs between the lanes.
func (p *Page) traits(spec setting.Lane) words.Message {
	differs := func(key string) bool { return spec.Uses(key) && p.player.Settings.Differs(key) }
	captured, modelled := p.player.Captured(), spec.Display.Seconds() > 0
	return words.Join("list.traits",
		words.New("trait.captured").If(captured),
		words.New("trait.display", "hz", 1/spec.Display.Seconds()).If(!captured && modelled),
		words.New("trait.screen").If(!captured && !modelled && differs("display")),
		words.New("trait.step", "step", spec.StepMs()).If(differs("step") || spec.Loop.Engine != nil),
		words.New("trait.noBlend").If(differs("blend") && spec.Blend == loop.NoBlend),
		words.New("trait.interpolate").If(differs("blend") && spec.Blend == loop.Interpolate),
		words.New("trait.extrapolate").If(differs("blend") && spec.Blend == loop.Extrapolate),
		words.New("trait.lag", "lag", spec.Lag).If(differs("lag")),
		words.New("trait.render", "render", spec.Render).If(differs("render")),
		words.New("trait.jitter", "jitter", spec.Jitter).If(spec.Jitter > 0),
		words.New("trait.hitch", "share", spec.Hitch).If(spec.Hitch > 0),
		words.New("trait.timer", "timer", spec.Timer).If(spec.Timer > 0),
		words.New("trait.smooth").If(spec.Smooth),
	)
}

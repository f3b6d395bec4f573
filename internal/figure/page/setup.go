package page

import (
	"math"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A Setup describes all that changes only with the settings.
type Setup struct {
	// Query is for a link.
	Query string
	// Captured is set while the lanes play a capture in place of their displays.
	Captured bool
	// Written has each setting as an attribute would hold it. Values has one for each lane, or just one.
	Written map[string]string
	Values  map[string][]Value
	Scene   SceneSetup
	Lanes   []LaneSetup
	// Parts are those that a figure shows, in order.
	Parts []setting.Part
	// Experiment is set if the settings are those of a ready-made one.
	Experiment *Guide
}

// A Guide names a ready-made experiment, and says what to watch in it. The other fields are those of lab.Experiment.
type Guide struct {
	ID           string `json:"id"`
	Name, Watch  words.Message
	Lead, Lesson string
	LeadLanes    []int
	Cures        int
	View         setting.Part `json:",omitzero"`
}

// A Value is a setting as a control shows it.
type Value struct {
	Text string
	// Used is false where the lane's loop ignores the setting.
	Used       bool
	Number, Hz *float64
}

// A SceneSetup describes the scene.
type SceneSetup struct {
	Name, About, Hint words.Message
	Controls          []Control
	// Coded is set if its game takes the settings that are OfGame.
	Coded bool
	// View is what is drawn in its place.
	View setting.Part
}

// A LaneSetup describes a lane.
type LaneSetup struct {
	Letter, Code string
	// OwnTitle is the author's, or empty.
	OwnTitle string
	report.Heading
	Rule words.Message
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
		Query: p.player.FromStart().Query(), Captured: p.player.Captured(), Written: map[string]string{}, Values: map[string][]Value{},
		Scene: p.sceneSetup(), Parts: s.Shown(),
	}
	if e := lab.ExperimentOf(s); e != nil && !setup.Captured {
		setup.Experiment = &Guide{e.ID, presetOf(e.Preset).Name, words.New("watch." + e.ID), e.Lead, e.Lesson, e.LeadLanes, e.Cures, e.View}
	}
	for _, d := range setting.Table {
		setup.Written[d.Key] = s.Text(d.Key)
		for i, text := range s.Values(d.Key) {
			setup.Values[d.Key] = append(setup.Values[d.Key], valueOf(d.Range, text, s.Uses(i, d.Key)))
		}
	}
	for i, heading := range report.Headings(s, setup.Captured) {
		setup.Lanes = append(setup.Lanes, laneSetup(i, p.player.Lanes[i].Spec, heading))
		setup.Lanes[i].OwnTitle, setup.Lanes[i].Code = s.Title(i), report.Code(s, i)
	}
	return setup
}

func (p *Page) sceneSetup() SceneSetup {
	if p.player.Settings.Own() {
		return p.ownSetup()
	}
	scene := p.player.Settings.Scene
	return SceneSetup{
		words.New("scene." + scene.ID + ".name"), words.New("scene." + scene.ID + ".about"), words.New("scene." + scene.ID + ".hint"),
		controlsOf(scene), scene.Coded, setting.ViewOf(scene),
	}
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

func laneSetup(index int, spec setting.Lane, heading report.Heading) LaneSetup {
	kind := spec.Loop
	l := LaneSetup{
		Letter: lab.Letter(index), Heading: heading, Rule: words.New("loop." + kind.ID + ".rule"),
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

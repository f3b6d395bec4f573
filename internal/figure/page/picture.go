package page

import (
	"cmp"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/figure/still"
)

// A Shot says what a picture is to show. Look goes over the lab's settings,
// and is for those that only arrange the figure: show, titles and layout.
type Shot struct {
	Width float64
	Look  []setting.Pair
}

// A dryRun is a lab of its own, on a 60 Hz screen that is fed by hand. It does not depend on the machine.
type dryRun struct {
	Page
	frames   int
	renderer still.Renderer
}

func newDryRun(s setting.Settings, width float64) *dryRun {
	stopped := func() time.Duration { return 0 }
	r := &dryRun{Page: Page{clock: stopped, player: lab.NewPlayer(s, stopped)}, renderer: rendererFor(s, width)}
	r.player.Frame(0)
	return r
}

// takeAt returns the picture that the screen shows after so many seconds.
func (r *dryRun) takeAt(seconds float64) still.Picture {
	for float64(r.frames+1) <= seconds*60+1e-6 {
		r.frames++
		r.player.Frame(float64(r.frames) * 1000 / 60)
	}
	return r.renderer.Take(r.player, r.cards())
}

// Render returns a picture of an experiment after so many seconds of lab time.
func Render(s setting.Settings, seconds, width float64) still.Picture {
	s.Speed = 1
	return newDryRun(s, width).takeAt(seconds)
}

func rendererFor(s setting.Settings, width float64) still.Renderer {
	return still.Renderer{Width: min(max(width, still.LeastWidth), still.MostWidth), Parts: s.Shown()}
}

// over returns settings with the shot's look. What does not fit the lanes is left as it is.
func (shot Shot) over(s setting.Settings) setting.Settings {
	s, _ = s.Overlay(shot.Look, nil)
	return s
}

// picture returns what is on show.
func (p *Page) picture(shot Shot) still.Picture {
	own := p.player.Settings
	defer func() { p.player.Settings = own }()
	p.player.Settings = shot.over(own)
	renderer := rendererFor(p.player.Settings, shot.Width)
	return renderer.Take(p.player, p.cards())
}

// svgArgs may ask for other colours than the page's, as a still.Style has them.
type svgArgs struct {
	Shot
	Palette, Dark [][]float32 `json:",omitzero"`
	Font          string      `json:",omitzero"`
	Clear         bool        `json:",omitzero"`
}

func (p *Page) svg(a svgArgs) string {
	return p.picture(a.Shot).SVG(still.Style{
		Palette: cmp.Or(paletteOf(a.Palette), &p.View.Palette), Dark: paletteOf(a.Dark),
		Font: a.Font, Clear: a.Clear, Language: p.player.Settings.Text("lang"),
	})
}

// filmArgs asks for one picture of a film of the experiment. One at 0 seconds
// starts it afresh, and Last lets go of it.
type filmArgs struct {
	Shot
	Seconds float64
	Last    bool
}

func (p *Page) filmFrame(a filmArgs) still.Picture {
	if p.film == nil || a.Seconds == 0 {
		p.film = newDryRun(a.over(p.player.FromStart()), a.Width)
		p.film.renderer.Steady = true
		p.film.player.Frame(0)
	}
	picture := p.film.takeAt(a.Seconds)
	if a.Last {
		p.film = nil
	}
	return picture
}

// cards returns the words that the page has on each lane.
func (p *Page) cards() (cards []still.Card) {
	for i, own := range p.setup().Lanes {
		l := p.lanePanel(i, Extras{Ledger: true})
		cards = append(cards, still.Card{
			Title: own.Title.String(), Traits: own.Traits.String(), Code: own.Code,
			Headline: l.Headline.String(), Caption: l.Caption.String(), Note: l.Note.String(),
			Health: l.Health, Hung: l.Hung, Dropping: l.Dropping, Shares: l.Ledger.Shares,
			Numbers: []still.Row{
				row(words.New("figure.steps"), l.Steps), row(words.New("figure.alpha"), l.Alpha),
				row(words.New("figure.frame"), l.Frame), row(words.New("figure.speed"), l.Speed),
			},
			Ledger: []still.Row{
				row(words.New("ledger.real"), l.Ledger.Real), row(words.New("ledger.simulated"), l.Ledger.Simulated),
				row(words.New("ledger.waiting"), l.Ledger.Waiting), row(words.New("ledger.dropped"), l.Ledger.Dropped),
			},
		})
	}
	return cards
}

func row(name words.Message, value string) still.Row {
	return still.Row{Name: name.String(), Value: value}
}

// A StandIn is what to write where a figure cannot run: a name, a sentence, and the text of a link to the lab.
type StandIn struct{ Title, Sentence, LinkText words.Message }

func (p *Page) standIn(none) StandIn {
	sentence := words.Sentences(words.New("share.fallback"), p.setup().Scene.About)
	return StandIn{words.New("element.title"), sentence, words.New("html.openInLab")}
}

package page

import (
	"errors"
	"time"

	"github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/figure/own"
	"github.com/steplab/steplab/internal/figure/view"
)

// Commands lists all that the page can ask for. After a change here, `make format`
// rewrites the TypeScript that describes it.
var Commands = command.Table[*Page]{
	"schema": command.Of(schema),
	"words":  command.Of(useWords),
	"titles": command.Of(func(_ *Page, titles []string) (string, error) { return setting.JoinTitles(titles), nil }),
	"open":   command.Of((*Page).open),

	"status": ask((*Page).status),
	"setup":  ask(func(p *Page, _ none) Change { return Change{Setup: p.setup()} }),
	"panel":  ask((*Page).panel),
	"texts":  ask(func(p *Page, _ none) []view.Text { return p.View.Texts() }),
	"gaps":   ask((*Page).gaps),

	"flight-query": ask((*Page).flightQuery),

	"stand-in": ask((*Page).standIn),
	"picture":  ask((*Page).picture),
	"svg":      ask((*Page).svg),
	"film":     ask((*Page).filmFrame),

	"set":        change((*Page).set),
	"amend":      change((*Page).amend),
	"lanes":      change((*Page).setLanes),
	"experiment": change((*Page).startExperiment),
	"restart":    change((*Page).restart),
	"record":     change(func(p *Page, _ none) error { return p.player.Record() }),
	"replay":     change(func(p *Page, a struct{ Text string }) error { return p.player.Replay(a.Text) }),

	"pause":          do(func(p *Page, a struct{ Paused bool }) { p.player.Pause(a.Paused) }),
	"suspend":        do(func(p *Page, _ none) { p.player.Suspend() }),
	"forward":        do(func(p *Page, _ none) { p.player.Forward() }),
	"back":           do(func(p *Page, _ none) { p.player.Back() }),
	"skip":           do(func(p *Page, a struct{ Seconds float64 }) { p.player.SkipTo(time.Duration(a.Seconds * 1e9)) }),
	"scrub":          do(func(p *Page, a struct{ Back int64 }) { p.player.Scrub(a.Back) }),
	"burn":           do(func(p *Page, a struct{ On bool }) { p.player.Burn(a.On) }),
	"stop-recording": do(func(p *Page, _ none) { p.player.Recorder.Stop() }),
	"long-frame":     onLanes(func(ln *lane.Lane) { ln.Stall(lab.LongFrame) }),
	"hidden-tab":     onLanes(func(ln *lane.Lane) { ln.Skip(lab.HiddenTab) }),

	"own-code":    change((*Page).ownCode),
	"own-scripts": ask((*Page).ownScripts),
	"own-readout": do(func(p *Page, r own.Readout) { p.own.Show(r) }),

	"key":     do((*Page).key),
	"point":   do((*Page).point),
	"takes":   ask((*Page).takes),
	"slots":   do(func(p *Page, a slotsArgs) { p.View.Slots, p.View.Scale, p.View.Plain = a.Slots, a.Scale, a.Plain }),
	"palette": do((*Page).setPalette),
}

type none = command.None

// ask makes a command that needs an open lab.
func ask[Args, Reply any](f func(*Page, Args) Reply) command.Command[*Page] {
	return command.Of(func(p *Page, args Args) (reply Reply, err error) {
		if p.player == nil {
			return reply, errors.New("the lab has not been opened")
		}
		return f(p, args), nil
	})
}

// do makes one that has no reply.
func do[Args any](f func(*Page, Args)) command.Command[*Page] {
	return ask(func(p *Page, args Args) none {
		f(p, args)
		return none{}
	})
}

// onLanes makes one that acts on the lane with the given index, or on setting.AllLanes.
func onLanes(f func(*lane.Lane)) command.Command[*Page] {
	return do(func(p *Page, a struct{ Lane int }) {
		for i, ln := range p.player.Lanes {
			if a.Lane == i || a.Lane == setting.AllLanes {
				f(ln)
			}
		}
	})
}

// A Status is the report of `steplab run --json`, for a running lab.
type Status struct {
	report.Report
	Paused, Burn bool
}

func (p *Page) status(none) Status {
	r := report.Live(p.player, &p.cures)
	for i := 0; i < len(r.Lanes) && p.player.Settings.Own(); i++ {
		r.Lanes[i].Hash = "" // Nothing is known of the state of an author's code.
	}
	return Status{r, p.player.Paused(), p.player.Burning()}
}

type slotsArgs struct {
	Slots []view.Slot
	Scale float64
	Plain bool `json:",omitzero"`
}

// useWords takes a language and an author's own messages, and says what is wrong with them.
func useWords(_ *Page, layers []words.Catalogue) ([]words.Message, error) {
	return words.Use(layers...), nil
}

// paletteOf takes red, green, blue and opacity for each ink. With no inks it returns nil.
func paletteOf(inks [][]float32) (palette *view.Palette) {
	if len(inks) > 0 {
		palette = new(view.Palette)
	}
	for i := range min(len(inks), len(view.Inks)) {
		copy(palette[i][:], inks[i])
	}
	return palette
}

func (p *Page) setPalette(inks [][]float32) {
	if palette := paletteOf(inks); palette != nil {
		p.View.Palette = *palette
	}
}

package page

import (
	"cmp"
	"errors"
	"slices"

	"github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A Change is the reply to a command that changes settings.
type Change struct {
	// Setup is nil if the change was refused. Nothing has changed then, and Refusal
	// says why. It leaves out the key, as it is shown beside that setting's control.
	Setup   *Setup
	Refusal string
}

func change[Args any](f func(*Page, Args) error) command.Command[*Page] {
	return ask(func(p *Page, args Args) Change {
		if err := f(p, args); err != nil {
			return Change{Refusal: cmp.Or(errors.Unwrap(err), err).Error()}
		}
		return Change{Setup: p.setup()}
	})
}

func (p *Page) apply(s setting.Settings, err error) error {
	if err == nil {
		p.player.Apply(s)
	}
	return err
}

type setArgs struct {
	Lane int
	setting.Pair
}

// set takes a value from a control.
func (p *Page) set(a setArgs) error {
	return p.player.Set(a.Lane, a.Key, setting.Typed(a.Key, a.Value))
}

type amendArgs struct {
	Lane  int
	Query string
}

func (p *Page) amend(a amendArgs) error { return p.apply(p.player.Settings.Amend(a.Lane, a.Query)) }

func (p *Page) setLanes(a struct{ Indexes []int }) error {
	return p.player.SetLanes(a.Indexes...)
}

// restart is a change, as a replay that starts again takes its step again.
func (p *Page) restart(none) error {
	p.player.Restart()
	return nil
}

// startExperiment keeps only how the page looks.
func (p *Page) startExperiment(a struct{ Query string }) error {
	pairs := setting.Split(a.Query)
	for _, d := range setting.Table {
		if d.Look {
			pairs = append(pairs, setting.Pair{Key: d.Key, Value: p.player.Settings.Text(d.Key)})
		}
	}
	s, problems := setting.Parse(pairs)
	if problems != nil {
		return problems[0]
	}
	p.player.Apply(s)
	p.player.Play(nil)
	return nil
}

// openArgs holds settings as they were written in a link or on an element. In a
// figure, the reader's Edits go over them, as Settings.Overlay says.
type openArgs struct {
	Pairs     []setting.Pair
	Edits     []setting.Pair `json:",omitzero"`
	Rewritten []string       `json:",omitzero"`
	// Attributes names all of an element's, whether they are settings or not.
	Attributes []string `json:",omitzero"`
	// Own is set, from the first time on, for a figure that has its author's scene.
	Own bool `json:",omitzero"`
}

// Opened is the reply to open.
type Opened struct {
	Setup Setup
	// Problems says what was wrong. Those settings have their defaults.
	Problems []string
	// UnknownKeys are names that are no setting of this figure, and Hint is for the author alone.
	UnknownKeys []string
	Hint        words.Message
	// Edits are those that still hold.
	Edits []setting.Pair
	// A figure shows a control for each lane for the keys in Split, and one for all for those in Shared.
	Split, Shared []string
}

// open replaces all the settings.
func (p *Page) open(a openArgs) (o Opened, _ error) {
	var s setting.Settings
	var problems, refused []setting.Problem
	if a.Own {
		s, problems, refused = setting.ParseOwn(a.Pairs)
	} else {
		s, problems = setting.Parse(a.Pairs)
	}
	for _, unknown := range slices.Concat(refused, setting.UnknownKeys(a.Pairs), setting.UnknownAttributes(a.Attributes)) {
		o.UnknownKeys = append(o.UnknownKeys, unknown.Error())
	}
	o.Hint = words.Sentences(setting.CommaHint(s), setting.CodeHint(s))
	s, o.Edits = s.Overlay(a.Edits, a.Rewritten)
	if p.player == nil {
		p.player = lab.NewPlayer(s, p.clock)
	} else {
		p.player.Apply(s)
	}
	if a.Own {
		p.player.OnNewLane = p.own.Follow
	}
	o.Setup = *p.setup()
	for _, problem := range problems {
		if !slices.ContainsFunc(o.Edits, func(edit setting.Pair) bool { return edit.Key == problem.Key }) {
			o.Problems = append(o.Problems, problem.Error())
		}
	}
	for _, key := range s.Controls() {
		if slices.Contains(s.Listed, key) {
			o.Split = append(o.Split, key)
		} else {
			o.Shared = append(o.Shared, key)
		}
	}
	return o, nil
}

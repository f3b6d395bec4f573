package page

import (
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/figure/own"
	"github.com/steplab/steplab/sim"
)

// This file has the commands for a scene that an author has written.

// ownCode starts the lanes again for new code, which reads those names of its input.
func (p *Page) ownCode(a struct{ Reads []string }) error {
	p.own.Reads(a.Reads)
	p.player.Controls.Release()
	p.player.Restart()
	return nil
}

// ownScripts is told whether the code is behind with the scripts that it has had.
func (p *Page) ownScripts(a struct{ Behind bool }) []own.Script {
	p.player.Behind = a.Behind
	return p.own.Take(len(p.player.Lanes))
}

func (p *Page) ownSetup() SceneSetup {
	labels := [sim.Buttons]words.Message{
		sim.Left: words.New("own.left"), sim.Right: words.New("own.right"), sim.Up: words.New("own.up"), sim.Down: words.New("own.down"),
		sim.Action: words.New("own.action"),
	}
	s := SceneSetup{Name: words.New("own.name"), About: words.New("own.about"), Hint: words.New("own.hint"), View: setting.Scene}
	for _, c := range p.own.Controls {
		s.Controls = append(s.Controls, Control{Keys[c.Button], c.Keys, labels[c.Button]})
	}
	return s
}

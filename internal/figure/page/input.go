package page

import (
	"slices"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/figure/view"
	"github.com/steplab/steplab/sim"
)

// A Key names one of the player's buttons.
type Key string

// Keys is in the order of sim.Button.
var Keys = []Key{"left", "right", "up", "down", "action"}

// A Control is one of a scene's buttons, with the codes of its keys. One with a Label is on the screen too.
type Control struct {
	Key   Key
	Codes []string
	Label words.Message
}

func controlsOf(scene *sim.Scene) (list []Control) {
	for _, c := range scene.Controls {
		list = append(list, Control{Keys[c.Button], c.Keys, words.OfScene(c.Label)})
	}
	return list
}

type keyArgs struct {
	Key  Key
	Down bool
}

func (p *Page) key(a keyArgs) {
	if !p.player.Paused() {
		p.player.Controls.Press(sim.Button(slices.Index(Keys, a.Key)), a.Down)
	}
}

// A Pointer is a mouse or a finger over a lane, at a place on the canvas in device pixels.
type Pointer struct {
	Lane         int
	X, Y         float64
	Down, Finger bool
}

func (p *Page) toWorld(at Pointer) (x, y float64, onLane bool) {
	if at.Lane < 0 || at.Lane >= min(len(p.View.Slots), len(p.player.Lanes)) {
		return 0, 0, false
	}
	x, y = p.View.ToWorld(p.player, at.Lane, at.X, at.Y)
	return x, y, true
}

// point is also called in every frame of a hold, as the camera may move the world under a pointer that is still.
func (p *Page) point(at Pointer) {
	p.pointer = at
	x, y, onLane := p.toWorld(at)
	p.player.Controls.Point(at.Down && onLane, x, y)
}

// takes reports whether the scene wants a press there.
func (p *Page) takes(at Pointer) bool {
	x, y, onLane := p.toWorld(at)
	return onLane && (view.Takes(p.player, at.Lane, x, y, at.Finger) || (p.own.Pointer && !p.player.Paused()))
}

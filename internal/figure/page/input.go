package page

import (
	"slices"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/figure/view"
)

// A Key names one of the player's buttons.
type Key string

// Keys is in the order of lab.Key.
var Keys = []Key{"left", "right", "up", "down", "action"}

type keyArgs struct {
	Key  Key
	Down bool
}

func (p *Page) key(a keyArgs) {
	if !p.player.Paused() {
		p.player.Controls.Press(lab.Key(slices.Index(Keys, a.Key)), a.Down)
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

func (p *Page) point(at Pointer) {
	x, y, onLane := p.toWorld(at)
	p.player.Controls.Point(at.Down && onLane, x, y)
}

// takes reports whether the scene wants a press there.
func (p *Page) takes(at Pointer) bool {
	x, y, onLane := p.toWorld(at)
	return onLane && view.Takes(p.player, at.Lane, x, y, at.Finger)
}

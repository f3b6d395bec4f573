// Package page is everything that the browser asks of the lab, as plain Go:
// commands in, replies and shapes out. The bridge in cmd/wasm only moves the bytes.
package page

import (
	"time"

	"github.com/steplab/steplab/internal/core/cure"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/figure/own"
	"github.com/steplab/steplab/internal/figure/view"
)

// cureBudget is how much of a real frame goes on trying cures.
const cureBudget = 2 * time.Millisecond

// A Page is one lab and its view.
type Page struct {
	View view.View

	clock func() time.Duration
	// player is nil until the first open command.
	player  *lab.Player
	cures   cure.Live
	pointer Pointer
	own     own.Scene
	// film is set while one is being made.
	film *dryRun
}

// New returns a Page that has not been opened. clock is as for lab.NewPlayer.
func New(clock func() time.Duration) *Page { return &Page{clock: clock} }

// Player returns the lab, or nil before it has been opened.
func (p *Page) Player() *lab.Player { return p.player }

// Frame advances the lab to an animation frame's timestamp, and redraws View. It
// reports whether another frame is wanted.
func (p *Page) Frame(timestampMs float64) (busy bool) {
	if p.player == nil {
		return false
	}
	if p.player.Controls.Pointing() {
		p.point(p.pointer)
	}
	p.player.Frame(timestampMs)
	p.View.Draw(p.player)
	if !p.cures.Busy() {
		return p.player.Busy()
	}
	deadline := p.clock() + cureBudget
	p.cures.Work(func() bool { return p.clock() >= deadline })
	return true // The page has yet to show what was found.
}

// Play runs the lanes on a capture's frames, or with none on their displays.
func (p *Page) Play(frames []time.Duration) {
	if p.player != nil {
		p.player.Play(frames)
	}
}

package view

import (
	"github.com/steplab/steplab/internal/core/lab"
)

// ToWorld returns the place in metres under a point of the canvas, as seen
// through the slot with the given index.
func (v *View) ToWorld(p *lab.Player, slot int, x, y float64) (worldX, worldY float64) {
	c := newCamera(v.Slots[slot].Scene, p.Settings.Scene.View, p.Shown(p.Lanes[slot]).Camera)
	return (x - c.x) / c.pixels, (c.y - y) / c.pixels
}

// Takes reports whether the scene wants a press at a place in metres. A finger
// is only taken on something that it can move, so that the page still scrolls.
func Takes(p *lab.Player, slot int, x, y float64, finger bool) bool {
	const slackM, droneReachM = 0.25, 1.8
	ln := p.Lanes[slot]
	picture, blend := shown(p, ln)
	if picture == nil || p.Paused() || ln.Hung || ln.World.Inputs.Replaying() {
		return false
	}
	for i, bodies := 0, ln.World.Bodies(); i < len(bodies); i++ {
		body, at := &bodies[i], picture.Bodies[i].At(blend)
		near := (at.X-x)*(at.X-x)+(at.Y-y)*(at.Y-y) < droneReachM*droneReachM
		if body.Covers(at, x, y, slackM) || (p.Settings.Scene.Flown && body.Trail && (near || !finger)) {
			return true
		}
	}
	return false
}

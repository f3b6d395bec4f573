package view

import (
	"cmp"
	"math"
	"slices"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

// A Slot is where the page has room for one lane's parts. A part with no room is not drawn.
type Slot struct {
	Scene, Gauge, Timing, Motion, Chart Box `json:",omitzero"`
}

// A View draws the lanes into their slots.
type View struct {
	Slots []Slot
	// Scale is the number of device pixels in a CSS pixel. Zero counts as one.
	Scale   float64
	Palette Palette
	// Plain leaves out the numbers that the timing view can be read without.
	Plain bool
	// Shapes is the result of Draw, back to front.
	Shapes []Shape
	// TextVersion goes up whenever Texts would return something new.
	TextVersion int

	labels, labelsBefore []label
	timings, motions     [setting.MaxLanes]window
	camera               camera
	// ink stands in for the tone sim.Lane.
	ink sim.Tone
}

// A camera fits a scene's region, about some place, into a box. A wider box shows more scenery.
type camera struct {
	box          Box
	x, y, pixels float64 // the world's origin on the canvas, and pixels a metre
}

func newCamera(box Box, r sim.Rect, at sim.Pose) camera {
	pixels := min(box.W/(r.Right-r.Left), box.H/(r.Top-r.Bottom))
	return camera{box, box.X + box.W/2 - pixels*(at.X+(r.Left+r.Right)/2), box.Y + box.H/2 + pixels*(at.Y+(r.Top+r.Bottom)/2), pixels}
}

// Draw replaces Shapes with what the player has on show.
func (v *View) Draw(p *lab.Player) {
	v.Scale = cmp.Or(v.Scale, 1)
	v.Shapes, v.labels, v.labelsBefore = v.Shapes[:0], v.labelsBefore[:0], v.labels
	for i, ln := range p.Lanes[:min(len(p.Lanes), len(v.Slots))] {
		slot := v.Slots[i]
		v.ink = LaneInk(i)
		if setting.ViewOf(p.Settings.Scene) == setting.Timing {
			if slot.Timing.empty() {
				slot.Timing = slot.Scene
			}
			slot.Scene = Box{}
		}
		if v.enter(slot.Scene, SceneRadius) {
			v.scene(p, ln, slot.Scene)
		}
		if v.enter(slot.Gauge, 0) {
			v.gauge(p, ln, slot.Gauge)
		}
		if v.enter(slot.Timing, 0) {
			drawTiming(v.strip(slot.Timing), p, ln, &v.timings[i])
		}
		if v.enter(slot.Motion, 0) {
			drawMotion(v.strip(slot.Motion), p, ln, &v.motions[i])
		}
		if v.enter(slot.Chart, 0) {
			drawChart(v.strip(slot.Chart), p, ln)
		}
	}
	if !slices.Equal(v.labels, v.labelsBefore) {
		v.TextVersion++
	}
}

// SceneRadius rounds a scene's corners, in CSS pixels.
const SceneRadius = 8

// enter confines the shapes that follow to a box, and reports whether it has any room.
func (v *View) enter(box Box, radius float64) bool {
	if !box.empty() {
		v.Shapes = append(v.Shapes, box.Clip(radius*v.Scale))
	}
	return !box.empty()
}

// shown returns a lane's picture, and how far to blend it.
func shown(p *lab.Player, ln *lane.Lane) (*lane.Picture, float64) {
	f := p.Shown(ln)
	return ln.World.Pictures.Of(f), f.Blend
}

// parts draws a body's parts at a pose.
func (v *View) parts(parts []sim.Part, at sim.Pose, opacity float64) {
	sin, cos := math.Sincos(at.Angle)
	for i := range parts {
		part := &parts[i]
		partSin, partCos := sin, cos
		if part.Angle != 0 {
			partSin, partCos = math.Sincos(at.Angle + part.Angle)
		}
		v.put(part, at.X+part.X*cos-part.Y*sin, at.Y+part.X*sin+part.Y*cos, partCos, partSin, opacity)
	}
}

// put adds a part whose centre is at x, y in the world, unless it is out of sight.
func (v *View) put(part *sim.Part, x, y, cos, sin, opacity float64) {
	c, ink := &v.camera, part.Tone
	x, y = c.x+x*c.pixels, c.y-y*c.pixels
	halfW, halfH := (part.HalfW+math.Abs(part.Taper))*c.pixels, part.HalfH*c.pixels
	reachX, reachY := halfW*math.Abs(cos)+halfH*math.Abs(sin), halfW*math.Abs(sin)+halfH*math.Abs(cos)
	if inSight := x+reachX > c.box.X && x-reachX < c.box.X+c.box.W && y+reachY > c.box.Y && y-reachY < c.box.Y+c.box.H; !inSight {
		return
	}
	if ink == sim.Lane {
		ink = v.ink
	}
	v.Shapes = append(v.Shapes, Shape{
		X: float32(x), Y: float32(y), HalfW: float32(part.HalfW * c.pixels), HalfH: float32(part.HalfH * c.pixels),
		Cos: float32(cos), Sin: float32(-sin), Taper: float32(part.Taper * c.pixels), Radius: float32(part.Radius * c.pixels),
		Ink: float32(ink), Opacity: float32(opacity),
	})
}

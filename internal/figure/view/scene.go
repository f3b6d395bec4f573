package view

import (
	"math"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/sim"
)

func (v *View) scene(p *lab.Player, ln *lane.Lane, box Box) {
	world := ln.World
	picture, blend := shown(p, ln)
	v.camera = newCamera(box, p.Settings.Scene.View, sim.Pose{})
	v.parts(world.Horizon(), sim.Pose{}, 1)
	v.camera = newCamera(box, p.Settings.Scene.View, p.Shown(ln).Camera)
	v.parts(world.Backdrop(), sim.Pose{}, 1)
	if picture != nil {
		v.otherLanes(p, ln)
		v.trail(&world.Pictures, picture)
		for _, link := range world.Links() {
			if from, to := &picture.Bodies[link.From], &picture.Bodies[link.To]; !from.Hidden && !to.Hidden {
				v.link(link, from.At(blend), to.At(blend))
			}
		}
		v.bodies(world.Bodies(), picture, blend, p.Settings.Ghosts)
	}
	v.parts(world.Foreground(), sim.Pose{}, 1)
}

func (v *View) bodies(bodies []sim.Body, picture *lane.Picture, blend float64, ghosts bool) {
	for i := range bodies {
		body, pose := &bodies[i], &picture.Bodies[i]
		if pose.Hidden {
			continue
		}
		if ghosts && body.Solid && pose.At(0) != pose.At(1) {
			v.ghost(body.Parts[0], pose.At(0), sim.Steel)
			v.ghost(body.Parts[0], pose.At(1), InkWaiting)
		}
		v.parts(body.Parts, pose.At(blend), 1)
	}
}

func (v *View) ghost(outline sim.Part, at sim.Pose, ink sim.Tone) {
	outline.Tone = ink
	v.parts([]sim.Part{outline}, at, 0.45)
}

// otherLanes draws the other lanes' shared markers, faintly and in their colours.
func (v *View) otherLanes(p *lab.Player, own *lane.Lane) {
	ownInk := v.ink
	for index, ln := range p.Lanes {
		picture, blend := shown(p, ln)
		if ln == own || picture == nil {
			continue
		}
		v.ink = LaneInk(index)
		for i, bodies := 0, ln.World.Bodies(); i < len(bodies); i++ {
			if pose := &picture.Bodies[i]; bodies[i].Shared && !pose.Hidden {
				v.parts(bodies[i].Parts, pose.At(blend), 0.4)
			}
		}
	}
	v.ink = ownInk
}

// trail draws a dot for each step since the body last appeared.
func (v *View) trail(pictures *lane.Pictures, picture *lane.Picture) {
	length := int64(320)
	if pictures.Fades {
		length = 60
	}
	radius := max(v.camera.box.H/220, 0.9) / v.camera.pixels
	dot := sim.Part{HalfW: radius, HalfH: radius, Radius: radius, Tone: sim.Lane}
	newest := picture.TrailLength - 1
	for n := newest; n >= max(newest-length, pictures.Trail.First()); n-- {
		at, opacity := pictures.Trail.At(n), 0.7
		if at.Life != pictures.Trail.At(newest).Life {
			return
		}
		if pictures.Fades {
			opacity *= 1 - float64(newest-n)/float64(length)
		}
		v.put(&dot, at.X, at.Y, 1, 0, opacity)
	}
}

// link draws a rope, or a spring as a zigzag.
func (v *View) link(link sim.Link, from, to sim.Pose) {
	const coilM = 0.22
	dx, dy := to.X-from.X, to.Y-from.Y
	length, last := math.Sqrt(dx*dx+dy*dy), from
	for n := 0; n < 2*link.Coils && length > 0; n++ {
		along, across := (float64(n)+0.5)/float64(2*link.Coils), coilM/length*float64(1-2*(n%2))
		next := sim.Pose{X: from.X + dx*along - dy*across, Y: from.Y + dy*along + dx*across}
		v.line(link, last, next)
		last = next
	}
	v.line(link, last, to)
}

func (v *View) line(link sim.Link, from, to sim.Pose) {
	dx, dy, half := to.X-from.X, to.Y-from.Y, link.Width/2
	if length := math.Sqrt(dx*dx + dy*dy); length > 0 {
		bar := sim.Part{HalfW: length/2 + half, HalfH: half, Radius: half, Tone: link.Tone}
		v.put(&bar, from.X+dx/2, from.Y+dy/2, dx/length, dy/length, 1)
	}
}

package sim

import (
	"math"

	"github.com/ByteArena/box2d"
)

var pileScene = Scene{
	ID:    "pile",
	Name:  "Pile",
	About: "A drum tumbles 250 bodies, enough for the real cost of a step to matter.",
	Hint:  "Drag a crate through the pile.",
	notes: map[string]string{
		"note.pile":     "{bodies} bodies, {contacts} contacts",
		"harm.pile":     "{count} bodies left the drum",
		"harm.pile_one": "a body left the drum",
	},
	View:  Rect{-8.8, -6.7, 8.8, 6.5},
	Heavy: true,
	build: newPile,
	broke: func(n int) Note { return note("harm.pile", "count", n) },
}

const (
	pileBodies  = 250
	drumInsideM = 5 // from the axle to the middle of a side
	tan30       = 0.577
)

type pile struct {
	unforced
	w     *World
	first int // the loose bodies follow on from this one
	// The drum never starts again. Its rounds only say when a throw is over.
	round  round
	leaked int
}

func newPile(w *World) script {
	const groundY = -6.3
	w.addBackdrop(cloud(7, 4.4, 2.8)...)
	w.addBackdrop(cloud(-7.4, -1.5, 2.2)...)
	w.addBackdrop(
		beam(0, 0, -4.6, groundY-0.3, 0.5, Ground), beam(0, 0, 4.6, groundY-0.3, 0.5, Ground),
		box(-farM, -farM, farM, groundY, Ground),
	)
	addDrum(w)
	p := &pile{w: w, first: len(w.bodies), round: round{lengthS: 5}}
	const pitchM = 0.48
	for cell := 0; len(w.bodies) < p.first+pileBodies; cell++ {
		at := Pose{X: float64(cell%21-10) * pitchM, Y: float64(cell/21-10) * pitchM}
		if length(at.X, at.Y) < drumInsideM-0.35 {
			d := w.randomFor(cell)
			at.X += d.between(-0.01, 0.01)
			w.addCrate(at, material{1, 0.4, 0.1}, looseParts(&d)...)
		}
	}
	return p
}

// addDrum adds a heavy drum on a motor. A kinematic one would be simpler, but
// Box2D would sweep every body against it, which costs far more on a long step.
// Its walls are thicker than they look instead.
func addDrum(w *World) {
	parts := append(drumBack(), drumWalls(0.36)...)
	drum := w.solids[w.addSolid(box2d.B2BodyType.B2_dynamicBody, Pose{}, parts...)]
	addShapes(drum, material{density: 5, friction: 0.8}, drumWalls(1)...)
	drum.SetGravityScale(0)
	axle := box2d.MakeB2RevoluteJointDef()
	axle.Initialize(w.anchor, drum, vec(0, 0))
	axle.EnableMotor, axle.MotorSpeed, axle.MaxMotorTorque = true, 0.45, 1e6
	w.engine.CreateJoint(&axle)
}

// drumBack hides the stand, which would clutter the pile. Three bars make a hexagon.
func drumBack() []Part {
	const halfM = drumInsideM + 0.1
	var parts []Part
	for n := range 3 {
		parts = append(parts, Part{Pose: Pose{Angle: math.Pi * float64(n) / 3}, HalfW: halfM * tan30, HalfH: halfM, Tone: Haze})
	}
	return append(parts, disc(0, 0, 0.45, Ground), disc(0, 0, 0.18, Haze))
}

func drumWalls(thicknessM float64) []Part {
	const sides = 6
	half := (drumInsideM + thicknessM) * tan30
	var walls []Part
	for n := range sides {
		wall := box(-half, 0, half, thicknessM, Steel).rounded(0.05)
		wall.Angle = 2 * math.Pi * float64(n) / sides
		wall.X, wall.Y = Pose{Angle: wall.Angle}.toWorld(0, drumInsideM+thicknessM/2)
		walls = append(walls, wall)
	}
	return walls
}

func looseParts(d *random) []Part {
	side := d.between(0.3, 0.44)
	switch d.below(8) {
	case 0:
		return []Part{disc(0, 0, side/2, Lane)}
	case 1, 2:
		return crateParts(side, Cargo, CargoEdge)[:2]
	}
	return crateParts(side, Crate, CrateEdge)[:2]
}

// review puts back anything that was dragged or squeezed out of the drum.
func (p *pile) review(dt float64) {
	w := p.w
	p.round.over(w, dt)
	for n := range pileBodies {
		if at := w.pose(p.first + n); length(at.X, at.Y) > drumInsideM+2 && !w.grip.holds(p.first+n) {
			d := w.randomFor(n)
			w.respawn(p.first+n, Pose{X: d.between(-2.5, 2.5), Y: d.between(1.5, 3.5)})
			if !p.round.touched {
				p.leaked++
			}
		}
	}
}

func (p *pile) harm() Harm { return Harm{Count: p.leaked, Round: p.round.number} }

func (p *pile) contacts() int {
	n := 0
	for c := p.w.engine.GetContactList(); c != nil; c = c.GetNext() {
		if c.IsTouching() {
			n++
		}
	}
	return n
}

func (p *pile) note() Note {
	return note("note.pile", "bodies", pileBodies, "contacts", p.contacts())
}

func (p *pile) stats() []Stat {
	return []Stat{{"bodies", pileBodies}, {"contacts", float64(p.contacts())}}
}

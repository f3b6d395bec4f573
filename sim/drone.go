package sim

import (
	"math"

	"github.com/ByteArena/box2d"
)

var droneScene = Scene{
	ID:    "drone",
	Name:  "Drone",
	About: "A drone ferries crates between two quays, by itself until you take over.",
	Hint:  "Click the picture and fly with the arrow keys, or drag the drone. Touch a crate with the magnet to lift it, and set it down to let go.",
	notes: map[string]string{
		"note.flown":     "Flown by hand: {carried} carried",
		"note.autopilot": "Autopilot: {carried} carried",
	},
	View: droneBounds,
	Controls: []Control{
		{Button: Left, Keys: []string{"ArrowLeft", "KeyA"}},
		{Button: Right, Keys: []string{"ArrowRight", "KeyD"}},
		{Button: Up, Keys: []string{"ArrowUp", "KeyW"}},
		{Button: Down, Keys: []string{"ArrowDown", "KeyS"}},
		{Button: Action, Keys: []string{"Space", "Enter"}},
	},
	Flown: true,
	build: newDrone,
}

var droneBounds = Rect{-6, -1.8, 6, 7.2}

const (
	droneTopSpeed = 4.5 // m/s
	droneDrag     = 4   // 1/s
	ropeM         = 1.5
	magnetRadiusM = 0.16
	parcelHalfM   = 0.4
	shoreX        = 1.3 // water lies between -shoreX and shoreX
	lowQuayY      = 0.5
	highQuayY     = 1.7
)

type drone struct {
	w            *World
	body, magnet int
	crates       [3]int
	pilot        autopilot
	manual       bool

	latch    box2d.B2JointInterface // nil while nothing is carried
	latchDef box2d.B2RevoluteJointDef
	touch    box2d.B2WorldManifold // scratch space, which would otherwise be allocated
	carried  int
	hookedAt Pose
	lifted   bool    // the carried crate has left that place
	restedS  float64 // and has since been down for this long
	// dropped is left alone until the magnet has moved away from it.
	dropped   int
	onLeft    [3]bool // the quay that each crate last stood on
	delivered int
}

func newDrone(w *World) script {
	d := &drone{w: w, carried: nobody, dropped: nobody}
	d.addScenery()
	for n := range d.crates {
		face, edge := Crate, CrateEdge
		if n == 1 {
			face, edge = Cargo, CargoEdge
		}
		d.crates[n] = w.addCrate(d.home(n), material{1, 0.7, 0}, crateParts(2*parcelHalfM, face, edge)...)
		w.bodies[d.crates[n]].Grabbable = false
		d.onLeft[n] = true
	}
	d.addAircraft(Pose{X: 0.5, Y: 4.8})
	return d
}

// berth is where the nth crate belongs on either quay.
func berth(n int, left bool) Pose {
	x := shoreX + 1 + 1.3*float64(n)
	if left {
		return Pose{X: -x, Y: lowQuayY + parcelHalfM}
	}
	return Pose{X: x, Y: highQuayY + parcelHalfM}
}

func (d *drone) home(n int) Pose {
	at, random := berth(n, true), d.w.randomFor(n)
	return Pose{X: at.X + random.between(-0.15, 0.15), Y: at.Y + 0.015}
}

func (d *drone) addScenery() {
	w := d.w
	left, right := box(-farM, -farM, -shoreX, lowQuayY, Ground), box(shoreX, -farM, farM, highQuayY, Ground)
	w.addWalls(0.7, left, right)
	// Unseen walls keep everything in view.
	w.addWalls(0, box(-farM, -farM, -6, farM, 0), box(6, -farM, farM, farM, 0),
		box(-farM, 7.1, farM, farM, 0), box(-farM, -farM, farM, -1.7, 0))
	w.addBackdrop(hills(0.75, 9)...)
	w.addBackdrop(lighthouse(-0.6, 1.5, 1.3)...)
	w.addBackdrop(cloud(3.7, 5.6, 2.4)...)
	w.addBackdrop(cloud(-4.2, 3.9, 1.8)...)
	w.foreground = []Part{
		sea(), left, right,
		box(-farM, lowQuayY-0.2, -shoreX+0.05, lowQuayY, Steel).rounded(0.05),
		box(shoreX-0.05, highQuayY-0.2, farM, highQuayY, Steel).rounded(0.05),
	}
	for n := range 2 * len(d.crates) {
		at := berth(n/2, n%2 == 0)
		y := at.Y - parcelHalfM
		w.foreground = append(w.foreground, box(at.X-0.42, y-0.44, at.X+0.42, y-0.32, Paint).pill())
	}
	w.addFish()
}

func (d *drone) addAircraft(at Pose) {
	w := d.w
	parts := []Part{box(-0.7, 0, 0.7, 0.09, Steel).pill()}
	for _, x := range [...]float64{-0.62, 0.62} {
		parts = append(parts, box(x-0.06, 0, x+0.06, 0.27, Steel).pill(), box(x-0.34, 0.24, x+0.34, 0.31, Steel).pill())
	}
	parts = append(parts, box(-0.38, -0.2, 0.38, 0.22, Lane).pill(), disc(0, 0.01, 0.11, Paint))
	d.magnet = w.addDynamic(Pose{X: at.X, Y: at.Y - ropeM}, material{density: 5, friction: 0.3},
		disc(0, 0, magnetRadiusM, Steel), disc(0, 0, magnetRadiusM/2, Lane))
	d.body = w.addSolid(box2d.B2BodyType.B2_dynamicBody, at, parts...)
	w.bodies[d.body].Trail, w.bodies[d.body].Fades = true, true
	w.links = append(w.links, Link{From: d.body, To: d.magnet, Width: 0.05, Tone: Steel})

	body, magnet := w.solids[d.body], w.solids[d.magnet]
	addShapes(body, material{density: 10}, box(-0.9, -0.2, 0.9, 0.3, Steel))
	body.SetLinearDamping(droneDrag)
	body.SetGravityScale(0) // the rotors hold its own weight
	magnet.SetFixedRotation(true)
	magnet.SetLinearDamping(1.8)

	rope := box2d.MakeB2RopeJointDef()
	rope.BodyA, rope.BodyB, rope.MaxLength = body, magnet, ropeM
	rope.LocalAnchorA, rope.LocalAnchorB = vec(0, 0), vec(0, 0)
	w.engine.CreateJoint(&rope)
}

func (d *drone) push(dt float64, in Input) {
	w := d.w
	d.manual = d.manual || in.X != 0 || in.Y != 0 || in.Action || in.Pointer
	var stick box2d.B2Vec2
	switch {
	case !d.manual:
		stick = d.towards(d.pilot.fly(d, dt), dt)
	case in.Pointer:
		stick = d.towards(in.target(), dt)
	default:
		stick = vec(clamp(float64(in.X), -1, 1), clamp(float64(in.Y), -1, 1))
	}
	if size := stick.Length(); size > 1 {
		stick.OperatorScalarMulInplace(1 / size)
	}
	if in.Action && d.latch != nil {
		d.release()
	} else if in.Action {
		d.hook(0.7, nobody)
	}

	body := w.solids[d.body]
	thrust := body.GetMass() * droneDrag * droneTopSpeed
	body.ApplyForceToCenter(vec(thrust*stick.X, thrust*stick.Y+d.loadN()), true)
	body.SetAngularVelocity(closing(-0.3*stick.X-w.pose(d.body).Angle, 10, dt))
}

// towards returns the stick position that flies to a point and stops there.
func (d *drone) towards(to box2d.B2Vec2, dt float64) box2d.B2Vec2 {
	at, v := d.w.pose(d.body), d.w.solids[d.body].GetLinearVelocity()
	gain := 1 / (droneTopSpeed * (1 + 4*dt)) // gentler on long steps, which would overshoot
	return vec(gain*(4*(to.X-at.X)-0.8*v.X), gain*(4*(to.Y-at.Y)-0.8*v.Y))
}

// slackM is how much of the rope hangs loose.
func (d *drone) slackM() float64 {
	top, end := d.w.pose(d.body), d.w.pose(d.magnet)
	return ropeM - length(top.X-end.X, top.Y-end.Y)
}

// loadN is the weight on the rope. The rotors take it, so that the drone holds
// its height with no key down.
func (d *drone) loadN() float64 {
	if d.slackM() > 0.02 {
		return 0
	}
	kg := d.w.solids[d.magnet].GetMass()
	if d.latch != nil {
		kg += d.w.solids[d.carried].GetMass()
	}
	return kg * gravity
}

func (d *drone) review(dt float64) {
	w := d.w
	for n := range d.crates {
		d.reviewCrate(n)
	}
	if at := w.pose(d.body); !droneBounds.contains(at) || !droneBounds.contains(w.pose(d.magnet)) {
		// Only a very long step gets anything through the walls.
		d.release()
		w.respawn(d.body, Pose{Y: 5})
		w.respawn(d.magnet, Pose{Y: 5 - ropeM})
	}
	d.workMagnet(dt)
}

func (d *drone) reviewCrate(n int) {
	w, crate := d.w, d.crates[n]
	if !droneBounds.contains(w.pose(crate)) {
		if crate == d.carried {
			d.release()
		}
		w.respawn(crate, d.home(n))
		d.onLeft[n] = true
	}
	// These crates float, so that a dropped one can be fished out.
	at, solid := w.pose(crate), w.solids[crate]
	wet := clamp(0.5-at.Y/(2*parcelHalfM), 0, 1)
	solid.SetGravityScale(1 - 1.8*wet)
	drag := 4 * wet
	if crate == d.carried {
		drag += 1.5
	}
	solid.SetLinearDamping(drag)
	solid.SetAngularDamping(2 * drag)

	ashore := math.Abs(at.X) > shoreX && crate != d.carried && solid.GetLinearVelocity().Length() < 0.5
	if ashore && d.onLeft[n] != (at.X < 0) {
		d.onLeft[n] = at.X < 0
		d.delivered++
	}
}

func (d *drone) note() Note {
	if d.manual {
		return note("note.flown", "carried", d.delivered)
	}
	return note("note.autopilot", "carried", d.delivered)
}

func (d *drone) stats() []Stat { return []Stat{{"delivered", float64(d.delivered)}} }

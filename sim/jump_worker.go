package sim

import (
	"math"

	"github.com/ByteArena/box2d"
)

const (
	workerHalfM, workerHeightM = 0.25, 1.3
	// restingGapM is how far apart Box2D leaves two boxes that lie on each other.
	restingGapM = 0.015
)

// A worker is the player's figure: one Box2D box, whose origin is between his feet, and markers for what moves on it.
type worker struct {
	w    *World
	body int
	// The legs hang behind the body, and the rest is in front.
	legs        [2]int
	arm, face   int
	left, right int // the ends of the cooldown's bar
	// waiting is the share of the cooldown that is left.
	waiting float64
	// walked drives his legs. swing is how far they reach, and turned runs from -1 to 1 as he faces about.
	walked, swing, turned float64
}

func (k *worker) build(w *World) {
	k.w = w
	for n := range k.legs {
		k.legs[n] = w.addMarker(Pose{}, box(-0.085, -0.44, 0.085, 0.06, Steel).pill(), box(-0.11, -0.47, 0.11, -0.34, Plank).rounded(0.05))
	}
	k.body = w.addSolid(box2d.B2BodyType.B2_dynamicBody, Pose{},
		box(-0.24, 0.38, 0.24, 0.9, Lane).rounded(0.13), box(-0.24, 0.53, 0.24, 0.6, Paint),
		disc(0, 1.04, 0.19, Crate), box(-0.2, 1.1, 0.2, 1.32, Lane).rounded(0.11))
	k.face = w.addMarker(Pose{}, box(-0.19, 1.09, 0.19, 1.15, Lane).pill(), disc(0, 1.01, 0.035, Hull))
	k.arm = w.addMarker(Pose{}, box(-0.065, -0.36, 0.065, 0.06, Steel).pill(), disc(0, -0.35, 0.075, Crate))
	k.left, k.right = w.addHiddenMarker(), w.addHiddenMarker()
	w.links = append(w.links, Link{From: k.left, To: k.right, Width: 0.09, Tone: CargoEdge})

	solid := w.solids[k.body]
	addShapes(solid, material{density: 2}, box(-workerHalfM, 0, workerHalfM, workerHeightM, Lane))
	solid.SetFixedRotation(true)
	solid.SetGravityScale(0) // The game's own integrator makes him fall.
	solid.SetSleepingAllowed(false)
}

func (k *worker) place(at Pose, facing float64) {
	k.walked, k.swing, k.turned = 0, 0, facing
	k.w.respawn(k.body, at)
	k.w.park(k.left)
	k.w.park(k.right)
	k.pose(at, 0, k.w.respawn)
}

func (k *worker) animate(s *stride, facing float64) {
	const stepsPerM = 3.6 // radians of his stride
	k.walked += math.Abs(s.to.X - s.from.X)
	swing := 0.0
	switch {
	case !s.standing:
		swing = 0.7
	case s.heading != 0 && !s.blocked:
		swing = 0.85 * math.Sin(stepsPerM*k.walked)
	case s.heading == 0:
		swing = 0.6 * min(math.Abs(s.speed)/2, 1)
	}
	k.swing += s.dt * closing(swing-k.swing, 45, s.dt)
	k.turned += s.dt * closing(facing-k.turned, 30, s.dt)
	k.pose(s.to, 2.6*ease(k.waiting, 0.55, 1), k.w.move)

	if k.waiting == 0 {
		k.w.park(k.left)
		k.w.park(k.right)
		return
	}
	k.w.show(k.left, Pose{X: s.to.X - 0.35*k.waiting, Y: s.to.Y + 1.55})
	k.w.show(k.right, Pose{X: s.to.X + 0.35*k.waiting, Y: s.to.Y + 1.55})
}

// pose puts his limbs on him. raised is the angle that a throw adds to his arm.
func (k *worker) pose(at Pose, raised float64, put func(int, Pose)) {
	put(k.legs[0], Pose{at.X - 0.09*k.turned, at.Y + 0.46, -k.turned * k.swing})
	put(k.legs[1], Pose{at.X + 0.09*k.turned, at.Y + 0.46, k.turned * k.swing})
	put(k.face, Pose{X: at.X + 0.11*k.turned, Y: at.Y})
	put(k.arm, Pose{at.X - 0.03*k.turned, at.Y + 0.8, k.turned * (raised - 1.2*k.swing)})
}

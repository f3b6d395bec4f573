package sim

import (
	"math"

	"github.com/ByteArena/box2d"
)

// The values that the Box2D manual recommends.
const (
	gravity            = 10 // m/s²
	velocityIterations = 8
	positionIterations = 3
)

// maxStepS is longer than any time.Duration, and short enough that a scene's
// own clocks, which move its markers, can never overflow.
const maxStepS = 1e10

var (
	errBadStep   = &failure{note("notice.badStep")}
	errNonFinite = &failure{note("notice.nonFinite")}
)

// A World is one running copy of a scene.
type World struct {
	engine *box2d.B2World // nil in a scene with no physics
	script script
	game   game // the script again, if it is one
	code   Code
	// subject is the mistake whose effect the note is about.
	subject Mistake
	seed    uint64
	timeS   float64
	broken  error

	bodies []Body
	// solids runs parallel to bodies, and is nil at markers.
	solids []*box2d.B2Body
	// anchor has no shape. Joints to the world hold on to it, because a joint
	// to the ground would stop its body colliding with the ground.
	anchor *box2d.B2Body
	grip   grip

	drifters []drifter

	links                         []Link
	horizon, backdrop, foreground []Part
}

// New builds a scene's world. The seed decides everything random in it.
func New(scene *Scene, seed uint64) *World { return NewWithCode(scene, seed, Code{}, NoMistake) }

// NewWithCode is New for a Coded scene. The world's Note reads out the effect of subject,
// so that worlds with and without a mistake can be compared.
func NewWithCode(scene *Scene, seed uint64, code Code, subject Mistake) *World {
	w := &World{seed: seed, code: code, subject: subject}
	if scene.build == nil {
		return w
	}
	engine := box2d.MakeB2World(vec(0, -gravity))
	w.engine = &engine
	w.anchor = engine.CreateBody(box2d.NewB2BodyDef())
	w.script = scene.build(w)
	w.game, _ = w.script.(game)
	w.addGrip()
	return w
}

// Step advances the world by dt seconds. A dt of zero does nothing, and one
// that is negative, NaN or over 1e10 is refused and leaves the world as it was.
// Box2D bounds all its iterations, so Step returns whatever dt and in are.
//
// Any other error means that Box2D panicked or the world went non-finite. The
// bodies then keep finite poses and can still be drawn, but every later Step
// returns the same error: make a new World.
func (w *World) Step(dt float64, in Input) error {
	switch {
	case dt < 0 || dt > maxStepS || math.IsNaN(dt):
		return errBadStep
	case w.engine != nil && w.broken == nil && dt > 0:
		w.advance(dt, in)
	}
	return w.broken
}

func (w *World) advance(dt float64, in Input) {
	defer func() {
		if cause := recover(); cause != nil {
			w.broken = &failure{note("notice.panicked", "cause", cause)}
		}
	}()
	for i := range w.bodies {
		w.bodies[i].Previous = w.bodies[i].Current
	}
	w.steerGrip(in)
	w.script.push(dt, in)
	w.engine.Step(dt, velocityIterations, positionIterations)
	w.timeS += dt
	w.broken = w.readPoses()
	if w.broken != nil {
		return
	}
	w.script.review(dt)
	w.moveDrifters()
	w.showGrip()
}

func (w *World) readPoses() error {
	for i, solid := range w.solids {
		if solid == nil {
			continue
		}
		p, v := solid.M_xf.P, solid.M_linearVelocity
		// One NaN or infinity spoils the whole sum.
		if !finite(p.X + p.Y + solid.M_sweep.A + v.X + v.Y + solid.M_angularVelocity) {
			return errNonFinite
		}
		w.bodies[i].Current = Pose{p.X, p.Y, solid.M_sweep.A}
	}
	return nil
}

// Bodies returns the world's own list of bodies, in drawing order. Its length
// and the bodies' parts never change. The caller must not modify it.
func (w *World) Bodies() []Body { return w.bodies }

// Links returns the ropes and springs, which are drawn behind the bodies.
func (w *World) Links() []Link { return w.links }

// Horizon returns the scenery that is so far off that it moves with the camera. It is drawn first.
func (w *World) Horizon() []Part { return w.horizon }

// Backdrop returns the static scenery behind the bodies.
func (w *World) Backdrop() []Part { return w.backdrop }

// Foreground returns the static scenery in front of the bodies.
func (w *World) Foreground() []Part { return w.foreground }

// Hash digests the exact pose and velocity of every Box2D body. Markers and
// scenery are left out, so a scene can be redrawn without changing its hashes.
func (w *World) Hash() uint64 {
	h := uint64(golden)
	for _, solid := range w.solids {
		if solid == nil {
			continue
		}
		p, v := solid.M_xf.P, solid.M_linearVelocity
		for _, x := range [...]float64{p.X, p.Y, solid.M_sweep.A, v.X, v.Y, solid.M_angularVelocity} {
			h = (h ^ math.Float64bits(x)) * golden
			h ^= h >> 32 // a product never carries the sign bit downwards
		}
	}
	return h
}

// Note returns the scene's readout, such as "Apex 1.85 m". It may be empty.
func (w *World) Note() Note {
	if w.script == nil {
		return Note{}
	}
	return w.script.note()
}

// AppendNote appends the text of [World.Note].
func (w *World) AppendNote(b []byte) []byte { return append(b, w.Note().String()...) }

// Stats returns the scene's measurements as numbers. Its keys never change.
func (w *World) Stats() []Stat {
	if w.script == nil {
		return nil
	}
	return w.script.stats()
}

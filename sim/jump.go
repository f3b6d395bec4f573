package sim

import (
	"math"
	"time"

	"github.com/ByteArena/box2d"
)

var jumpScene = Scene{
	ID:    "jump",
	Name:  "Platformer",
	About: "A dock worker runs, slides and jumps, by the same presses in every lane until you take over.",
	Hint:  "Click the picture: the arrows run, Space jumps and X throws. Crates can be dragged.",
	notes: map[string]string{
		"note.jumped":      "Jump {apex:metres}, ledge {ledge:metres}",
		"note.ledge":       "Ledge {ledge:metres}",
		"note.ran":         "Runs {distance:metres} a second",
		"note.slid":        "Slides {distance:metres}",
		"note.cooled":      "A throw every {wait} ms",
		"note.trails":      "Camera {distance:metres} behind",
		"note.shakes":      "Shakes by {distance:metres}",
		"note.presses":     "The game saw {count} presses",
		"note.presses_one": "The game saw 1 press",
		"pad.left":         "Left",
		"pad.right":        "Right",
		"pad.throw":        "Throw",
		"pad.jump":         "Jump",
	},
	View: Rect{-4.8, -1.5, 4.8, 5.7},
	Controls: []Control{
		{Left, []string{"ArrowLeft", "KeyA"}, note("pad.left")},
		{Right, []string{"ArrowRight", "KeyD"}, note("pad.right")},
		{Down, []string{"KeyX", "ArrowDown", "KeyS", "Enter"}, note("pad.throw")},
		{Action, []string{"Space", "ArrowUp", "KeyW", "KeyZ"}, note("pad.jump")},
	},
	Demo:  &jumpDemo,
	Coded: true,
	build: newJump,
}

// The demo crosses two gaps, slides, throws, and has two tries at the ledge. Neither its presses nor its
// length keep time with a display, so over a few rounds they fall at every point between two steps.
var jumpDemo = Demo{
	Length: 7130 * time.Millisecond,
	Cues: []Cue{
		{300 * time.Millisecond, Input{X: 1}},
		{747 * time.Millisecond, Input{X: 1, Action: true}},
		{1509 * time.Millisecond, Input{X: 1, Action: true}},
		{2250 * time.Millisecond, Input{}},
		{2500 * time.Millisecond, Input{Y: -1}},
		{3700 * time.Millisecond, Input{}},
		{3900 * time.Millisecond, Input{X: 1}},
		{4071 * time.Millisecond, Input{X: 1, Action: true}},
		{4500 * time.Millisecond, Input{}},
		{5200 * time.Millisecond, Input{X: 1}},
		{5228 * time.Millisecond, Input{X: 1, Action: true}},
		{5600 * time.Millisecond, Input{}},
		{6190 * time.Millisecond, Input{Action: true}},
	},
}

// The game was tuned at 60 Hz. Each wrong line has the value that gives the right result there.
const (
	tunedHz      = 60
	jumpGravity  = 40  // m/s²
	jumpSpeed    = 12  // m/s
	runSpeed     = 6   // m/s
	restSpeed    = 0.1 // m/s, under which a slide is over
	keptEachStep = 0.9
	// decayPerS is the rate that keeps as much: −60 ln 0.9.
	decayPerS = 6.321630939469578
	cooldownS = 0.5
	// A press counts this long before he lands, and this long after he has run off an edge.
	earlyPressS, latePressS = 0.1, 0.08
)

type jump struct {
	w      *World
	worker worker
	level  level
	camera camera
	marks  jumpMarks
	meter  jumpMeter

	// velocity is the game's own. moving is what it gave Box2D, which only stops him at walls and floors.
	velocity, moving box2d.B2Vec2
	// heading is the key that is held, and facing the last that was.
	heading, facing float64
	// airS is the time since he stood on something, and pressS what is left of the latest press.
	airS, pressS float64
	// wait counts the cooldown down: in seconds, or by mistake in steps.
	wait float64
}

func newJump(w *World) script {
	j := &jump{w: w, facing: 1}
	w.engine.SetGravity(vec(0, -jumpGravity))
	j.level.build(w)
	j.marks.build(w)
	j.worker.build(w)
	j.camera.build(w)
	w.engine.SetContactFilter(j)
	j.forget()
	j.rewind()
	return j
}

// ShouldCollide lets him walk through the parcels that he has thrown.
func (j *jump) ShouldCollide(a, b *box2d.B2Fixture) bool {
	own := j.w.solids[j.worker.body]
	return (a.GetBody() != own || !j.level.isParcel(b.GetBody())) && (b.GetBody() != own || !j.level.isParcel(a.GetBody()))
}

func (j *jump) rewind() {
	j.facing = 1
	j.place(Pose{Y: pierY + restingGapM})
	j.level.tidy()
	j.marks.newRound()
}

func (j *jump) place(at Pose) {
	j.velocity, j.airS, j.pressS = vec(0, 0), 0, 0
	j.worker.place(at, j.facing)
	j.camera.cut(at)
	j.meter.interrupt()
}

func (j *jump) push(dt float64, in Input) {
	j.heading = clamp(float64(in.X), -1, 1)
	if j.heading != 0 {
		j.facing = j.heading
	}
	j.run(dt)
	j.leap(dt, in.Action)
	j.throw(dt, in.Y < 0)
	j.w.solids[j.worker.body].SetLinearVelocity(j.moving)
}

// kept returns the share that decay leaves after some time. Unlike math.Exp, Expm1 rounds alike on every processor.
func kept(dt float64) float64 { return 1 + math.Expm1(-decayPerS*dt) }

func (j *jump) run(dt float64) {
	v, mistake := &j.velocity, j.w.code.Mistake
	if j.heading != 0 {
		v.X = j.heading * runSpeed
		if mistake == MovesPerStep {
			v.X = j.heading * runSpeed / tunedHz / dt
		}
		j.moving.X = v.X
		v.X = clamp(v.X, -4*runSpeed, 4*runSpeed) // One very short step must not start a slide of miles.
		return
	}
	if math.Abs(v.X) < restSpeed {
		v.X = 0
	}
	before := v.X
	if mistake == DragsPerStep {
		v.X *= keptEachStep
	} else {
		v.X *= kept(dt)
	}
	// Either speed alone would make the right line's slide depend on the step too.
	j.moving.X = (before + v.X) / 2
}

func (j *jump) leap(dt float64, pressed bool) {
	j.pressS -= dt
	if pressed {
		j.pressS = earlyPressS
		j.meter.presses++
	}
	if j.pressS > 0 && j.airS < latePressS {
		j.velocity.Y, j.pressS, j.airS = jumpSpeed, 0, latePressS
		j.meter.takeOff(j.w.pose(j.worker.body))
	}
	j.moving.Y, j.velocity.Y = j.w.code.Integrator.fall(j.velocity.Y, jumpGravity, dt)
}

func (j *jump) throw(dt float64, held bool) {
	tick, full := dt, cooldownS
	if j.w.code.Mistake == CountsSteps {
		tick, full = 1, cooldownS*tunedHz
	}
	if j.wait > 0 {
		j.wait -= tick
		// Steps that add up to the cooldown may fall short by their rounding.
		if j.wait < 1e-6 {
			j.wait = 0
		}
		j.meter.cool(dt, j.wait == 0)
	}
	if held && j.wait == 0 {
		j.wait = full
		j.level.throw(j.w.pose(j.worker.body), j.facing)
		j.meter.throw()
	}
	j.worker.waiting = j.wait / full
}

func (j *jump) review(dt float64) {
	w, solid := j.w, j.w.solids[j.worker.body]
	body, got := &w.bodies[j.worker.body], solid.GetLinearVelocity()
	stopped := func(asked, got float64) bool { return touching(solid) && math.Abs(got-asked) > 1e-6 }
	blocked, bumped := stopped(j.moving.X, got.X), stopped(j.moving.Y, got.Y)
	if blocked {
		j.velocity.X = got.X
	}
	if bumped {
		j.velocity.Y = min(got.Y, max(j.velocity.Y, 0)) // A floor stops him. It does not throw him.
	}
	switch {
	case bumped && got.Y > j.moving.Y && j.moving.Y <= 0:
		j.airS = 0
	case math.Abs(j.moving.Y) > 1e-6: // The explicit integrator does not move a standing body in every second step.
		j.airS += dt
	}

	s := stride{dt: dt, from: body.Previous, to: body.Current, heading: j.heading, speed: j.velocity.X, blocked: blocked, bumped: bumped, standing: j.airS == 0}
	j.meter.add(&s, &j.marks)
	j.marks.trace(&s)
	j.worker.animate(&s, j.facing)
	j.level.review(&s)
	j.camera.follow(body.Current, dt)
	if at, lost := j.level.rescue(body.Current); lost {
		j.meter.falls++
		j.marks.miss(Pose{X: body.Current.X, Y: 0.35})
		j.place(at)
	}
}

func (j *jump) frame(blend float64) Pose {
	body := &j.w.bodies[j.worker.body]
	camera := j.camera.at(body, blend)
	j.meter.watch(body.Blend(blend).X - camera.X)
	return camera
}

func (j *jump) effect(of Mistake) Effect { return j.meter.effect(of) }
func (j *jump) forget()                  { j.meter.forget() }
func (j *jump) note() Note               { return j.meter.note(j.w.subject) }
func (j *jump) stats() []Stat            { return j.meter.stats(j.level.climbs) }

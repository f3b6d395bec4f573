package sim

import (
	"math"
)

var deckScene = Scene{
	ID:    "deck",
	Name:  "Thin deck",
	About: "A crate is thrown down at a thin deck, and a long step can carry it clean through.",
	Hint:  "Drag the crate to throw it yourself. Your throws are not counted.",
	notes: map[string]string{
		"note.deck":     "{through} through, {held} held",
		"harm.deck":     "{count} crates went through the deck",
		"harm.deck_one": "a crate went through the deck",
	},
	View:  Rect{-5.6, -1.3, 5.6, 7.1},
	build: newDeck,
	broke: func(n int) Note { return note("harm.deck", "count", n) },
}

const (
	deckY      = 1 // the middle of the plank
	throwSpeed = 12
)

type deck struct {
	unforced
	w            *World
	round        round
	plank, crate int
	hook, next   int // markers: the hoist, and the crate that it will throw
	hole         int // marks where a crate went through
	from, to     Pose
	// aim gives the start of the nth throw.
	aim           func(n int) Pose
	decided       bool
	through, held int
}

func newDeck(w *World) script {
	d := &deck{w: w, round: round{lengthS: 1.25}}
	d.aim = func(n int) Pose {
		random := w.randomFor(n)
		return Pose{X: random.between(-2, 2), Y: deckY + random.between(3, 5)}
	}
	d.addBoat()
	// The plank must be a dynamic body. Box2D sweeps fast bodies against static
	// ones, so a static deck would stop the crate at any step.
	d.plank = w.addDynamic(Pose{Y: deckY}, material{density: 50, friction: 0.6}, box(-3, -0.05, 3, 0.05, Plank))
	d.hole = w.addHiddenMarker(box(-0.45, -0.09, 0.45, 0.09, Alert).pill())
	d.next = w.addHiddenMarker(starParts(0.5)...)
	d.hook = w.addHiddenMarker(box(-0.025, 0.3, 0.025, farM, Steel), box(-0.2, 0.25, 0.2, 0.38, Steel).rounded(0.05))
	d.crate = w.addCrate(Pose{}, material{density: 1, friction: 0.6}, starParts(0.5)...)
	w.bodies[d.crate].Trail = true
	d.throw()
	return d
}

// addBoat draws the boat cut open, so that a crate in the hold shows.
func (d *deck) addBoat() {
	w := d.w
	const postY, holdY = deckY - 0.06, -0.3
	stern, bow := box(-3.5, holdY, -2.8, postY, Hull), box(2.8, holdY, 3.5, postY, Hull)
	cabin := box(-4.3, postY, -3.15, 2.1, Paint)
	w.addWalls(0.6, stern, bow, cabin, box(-3.5, -0.7, 3.5, holdY, Hull), box(-4.5, 0.3, -3.4, postY, Hull), box(3.4, 0.3, 4.5, postY, Hull))
	w.addBackdrop(hills(3.2, 9)...)
	w.addBackdrop(cloud(3.9, 4.6, 2.2)...)
	w.addBackdrop(cloud(-3.9, 3.6, 1.6)...)
	w.addBackdrop(
		box(-4.05, 2.1, -3.65, 2.75, Lane), cabin, box(-4.42, 2.05, -3.03, 2.22, Hull).pill(),
		box(-3.85, 1.45, -3.33, 1.87, Steel).rounded(0.1),
		sea(),
		box(-4.2, -0.7, 4.2, postY, Hull).tapered(0.55),
		box(-2.8, holdY, 2.8, postY, Ground),
		disc(3.5, 0.45, 0.13, Paint), disc(-3.5, 0.45, 0.13, Paint),
	)
}

func (d *deck) throw() {
	w := d.w
	d.from, d.to, d.decided = d.aim(d.round.number), d.aim(d.round.number+1), false
	w.respawn(d.plank, Pose{Y: deckY})
	w.respawn(d.crate, d.from)
	w.solids[d.crate].SetLinearVelocity(vec(0, -throwSpeed))
	w.park(d.hole)
	d.moveHoist()
}

// moveHoist takes the empty hook up out of view, and lowers the next crate to
// the start of its throw.
func (d *deck) moveHoist() {
	const topY = 10
	t := d.round.ageS / d.round.lengthS
	at := Pose{
		X: lerp(d.from.X, d.to.X, ease(t, 0.3, 0.4)),
		Y: lerp(lerp(d.from.Y, topY, ease(t, 0, 0.35)), d.to.Y, ease(t, 0.35, 0.95)),
	}
	d.w.show(d.hook, at)
	if t > 0.35 {
		d.w.show(d.next, at)
	} else {
		d.w.park(d.next)
	}
}

func (d *deck) review(dt float64) {
	w := d.w
	if !d.decided && !d.round.touched && w.grip.joint == nil {
		d.judge()
	}
	if d.round.over(w, dt) {
		d.throw()
	}
	if d.round.touched {
		w.park(d.hook)
		w.park(d.next)
	} else {
		d.moveHoist()
	}
}

// judge counts a throw once the crate is wholly under the plank, or has
// stopped on top of it.
func (d *deck) judge() {
	w := d.w
	const clearM = 0.27
	at := w.pose(d.crate)
	_, above := w.pose(d.plank).toLocal(at.X, at.Y)
	switch {
	case above < -clearM:
		d.through++
		w.respawn(d.hole, Pose{X: at.X, Y: deckY})
	case above > clearM && above < 2*clearM && math.Abs(w.solids[d.crate].GetLinearVelocity().Y) < 1:
		d.held++
	default:
		return
	}
	d.decided = true
}

func (d *deck) harm() Harm { return Harm{d.through, d.round.number, !d.w.bodies[d.hole].Hidden} }

func (d *deck) note() Note { return note("note.deck", "through", d.through, "held", d.held) }

func (d *deck) stats() []Stat {
	return []Stat{{"through", float64(d.through)}, {"held", float64(d.held)}}
}

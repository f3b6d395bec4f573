package sim

import (
	"math"

	"github.com/ByteArena/box2d"
)

var harbourScene = Scene{
	ID:    "harbour",
	Name:  "Harbour",
	About: "A crane drops crates on a small boat faster than the boat can hold them.",
	Hint:  "Drag a crate to pick it up and throw it.",
	notes: map[string]string{
		"note.harbour": "{aboard} aboard, {overboard} overboard",
	},
	View:  Rect{-6, -2.1, 6, 6.9},
	build: newHarbour,
}

const (
	boatX         = -1.9
	quayX         = 3.1
	quayY         = 0.9
	binX          = 4.2 // the open container that crates come out of
	jibY          = 5.75
	hookLowY      = 2.0
	hookHighY     = 4.9
	liftPeriodS   = 2.6
	cratesPerSize = 5
)

var harbourSidesM = [...]float64{0.62, 0.8, 1}

// A harbourCrate is one of the crates that the harbour uses again and again.
type harbourCrate struct {
	body   int
	lift   int  // the trip that last brought it
	landed bool // it has touched something since then
	lost   bool // and has been counted as overboard
}

type harbour struct {
	w                   *World
	boat, trolley, hook int
	crates              [len(harbourSidesM)][cratesPerSize]harbourCrate
	sling               tether
	hookLag             Pose    // how far the hook trails its path
	lift                int     // counts the crane's trips
	liftS               float64 // time into this trip
	dropX               float64
	list                float64 // radians that the load tips the boat
	aboard, sunk        int
}

func newHarbour(w *World) script {
	h := &harbour{w: w, liftS: 0.38 * liftPeriodS}
	h.addScenery()
	w.addDrifter(-1, 4.7, 0.8, 0.12, gullParts(0.7)...)
	w.addFish()
	h.addBoat()
	for size, side := range harbourSidesM {
		face, edge := Crate, CrateEdge
		if size == 1 {
			face, edge = Cargo, CargoEdge
		}
		for n := range cratesPerSize {
			crate := w.addCrate(Pose{}, material{1, 0.45, 0.2}, crateParts(side, face, edge)...)
			h.crates[size][n].body = crate
			w.park(crate)
		}
	}
	h.addCrane()

	h.scatterCrates()
	h.startLift()
	h.review(0)
	for _, marker := range [...]int{h.trolley, h.hook} {
		w.respawn(marker, w.pose(marker))
	}
	return h
}

// scatterCrates opens in the thick of it: three crates aboard and two in mid-fall.
func (h *harbour) scatterCrates() {
	w, d := h.w, h.w.randomFor(-1)
	for n, at := range [...]Pose{{-2.75, 1.16, 0}, {-1.7, 1.26, 0}, {-0.7, 1.07, 0}, {-1.6, 3.5, 0.3}, {0.9, 2.7, -0.5}} {
		at.X += d.between(-0.06, 0.06)
		crate := &h.crates[(n+1)%3][n/3]
		w.respawn(crate.body, at)
		crate.landed = n < 3
		if !crate.landed {
			w.solids[crate.body].SetLinearVelocity(vec(0, -1))
			w.solids[crate.body].SetAngularVelocity(3 * at.Angle)
		}
	}
}

func (h *harbour) addScenery() {
	w := h.w
	const towerX = 5.5
	quay := box(quayX, -farM, farM, quayY, Ground)
	// A slippery face, so that crates cannot wedge between the quay and the bow.
	w.addWalls(0, quay)
	w.addWalls(0.6, box(quayX+0.1, 0, farM, quayY+0.01, Ground))
	w.addBackdrop(hills(-4.1, 9)...)
	w.addBackdrop(lighthouse(-5.4, 1.5, 1.3)...)
	w.addBackdrop(cloud(-3.6, 3.9, 2.2)...)
	w.addBackdrop(cloud(1.9, 2.8, 1.7)...)
	w.addBackdrop(
		box(towerX-0.2, quayY, towerX+0.2, 6.7, Steel).tapered(-0.09),
		box(-2.7, jibY, 7.4, jibY+0.2, Steel).pill(),
		beam(towerX, 6.65, -0.6, jibY+0.15, 0.06, Steel),
		beam(towerX, 6.65, 7.2, jibY+0.15, 0.06, Steel),
		box(6.5, jibY-0.6, 7.3, jibY, Steel).rounded(0.08),
		box(towerX-0.55, 4.75, towerX+0.35, 5.6, Lane).rounded(0.16),
		box(towerX-0.43, 5.1, towerX-0.02, 5.48, Paint).rounded(0.08),
	)
	w.foreground = []Part{
		quay,
		box(quayX-0.06, quayY-0.2, farM, quayY, Steel).rounded(0.06),
		box(3.5, -farM, 3.72, quayY-0.2, Plank), box(4.7, -farM, 4.92, quayY-0.2, Plank), box(5.9, -farM, 6.12, quayY-0.2, Plank),
		box(binX-0.85, quayY, binX+0.85, 2.3, CargoEdge).rounded(0.06),
	}
	for rib := -1.5; rib < 2; rib++ {
		x := binX + rib*0.38
		w.foreground = append(w.foreground, box(x-0.12, quayY+0.16, x+0.12, 2.14, Cargo).rounded(0.04))
	}
	w.foreground = append(w.foreground, sea())
}

func (h *harbour) addBoat() {
	hull := box(-2.4, -0.55, 2.4, 0.62, Hull).tapered(0.4)
	deck := box(-2.9, 0.62, 2.9, 0.74, Plank).pill()
	cabin := box(-2.5, 0.74, -1.4, 1.75, Paint)
	funnel := box(-2.25, 1.8, -1.87, 2.4, Lane)
	h.boat = h.w.addSolid(box2d.B2BodyType.B2_dynamicBody, Pose{X: boatX},
		funnel, box(-2.29, 2.3, -1.83, 2.44, Steel).rounded(0.04),
		cabin, box(-2.62, 1.72, -1.25, 1.88, Hull).pill(), box(-2.05, 1.15, -1.55, 1.55, Steel).rounded(0.1),
		hull, deck, disc(-1.5, 0.3, 0.12, Paint), disc(-0.9, 0.3, 0.12, Paint), disc(-0.3, 0.3, 0.12, Paint),
	)
	boat := h.w.solids[h.boat]
	addShapes(boat, material{density: 7, friction: 0.06}, hull, deck)
	addShapes(boat, material{friction: 0.02}, box(-2.5, 0.74, -1.4, 1.88, Paint), funnel)
	boat.SetLinearDamping(1.6)
	boat.SetAngularDamping(1.6)
}

func (h *harbour) addCrane() {
	w := h.w
	h.trolley = w.addMarker(Pose{}, box(-0.36, -0.14, 0.36, 0.14, Lane).rounded(0.08))
	h.hook = w.addMarker(Pose{}, box(-0.22, 0, 0.22, 0.13, Steel).rounded(0.05), disc(0, 0.16, 0.12, Steel))
	w.links = append(w.links, Link{From: h.trolley, To: h.hook, Width: 0.06, Tone: Steel})
}

// path returns where the crane wants its hook: up out of the container, over
// the boat, and back.
func (h *harbour) path() box2d.B2Vec2 {
	t := h.liftS / liftPeriodS
	return vec(
		lerp(binX, h.dropX, ease(t, 0.1, 0.6)-ease(t, 0.6, 0.94)),
		lerp(hookLowY, hookHighY, ease(t, 0, 0.3)-ease(t, 0.78, 1)),
	)
}

// startLift hangs the next crate on the hook. Sizes come in rotated threes, so
// none runs short.
func (h *harbour) startLift() {
	w := h.w
	three, d := w.randomFor(-2-h.lift/3), w.randomFor(h.lift)
	size := (three.below(3) + h.lift) % 3
	h.dropX = d.between(-1.3, 0.5)
	h.lift++

	// Take a spare crate, or failing that the one that has been out longest.
	var pick *harbourCrate
	for n := range h.crates[size] {
		crate := &h.crates[size][n]
		if w.bodies[crate.body].Hidden {
			pick = crate
			break
		}
		if !w.grip.holds(crate.body) && (pick == nil || crate.lift < pick.lift) {
			pick = crate
		}
	}
	*pick = harbourCrate{body: pick.body, lift: h.lift}
	crate, half, hook := pick.body, harbourSidesM[size]/2, h.path()
	h.sling.letGo(w)
	w.respawn(crate, Pose{X: hook.X, Y: hook.Y - half})
	h.sling.attach(w, crate, 0, half, 3)
}

func (h *harbour) push(float64, Input) {
	w := h.w
	if h.liftS > 0.58*liftPeriodS || w.grip.holds(h.sling.body) {
		h.sling.letGo(w)
	}
	if h.sling.joint != nil {
		h.sling.joint.SetTarget(h.path())
	}

	// Soft springs stand in for buoyancy and moorings. They are slow enough to
	// stay stable at a 250 ms step.
	boat, at := w.solids[h.boat], w.pose(h.boat)
	swell, roll := 0.08+0.08*math.Sin(1.9*w.timeS), 0.05*math.Sin(1.3*w.timeS)
	mass := boat.GetMass()
	boat.ApplyForceToCenter(vec(mass*8*(boatX-at.X), mass*(gravity+12*(swell-at.Y))), true)
	boat.ApplyTorque(boat.GetInertia()*7*(roll-h.list-at.Angle), true)
}

func (h *harbour) review(dt float64) {
	w := h.w
	h.aboard = 0
	for size := range h.crates {
		for n := range h.crates[size] {
			h.reviewCrate(&h.crates[size][n])
		}
	}
	// An overloaded boat leans until it sheds some, so the deck never clogs.
	h.list += dt * closing(0.06*clamp(float64(h.aboard-5), 0, 4)-h.list, 0.7, dt)

	h.liftS += dt
	if h.liftS >= liftPeriodS {
		h.liftS = math.Mod(h.liftS, liftPeriodS)
		h.startLift()
	}
	path := h.path()
	if h.sling.joint != nil {
		held := h.sling.point()
		h.hookLag = Pose{held.X - path.X, held.Y - path.Y, w.pose(h.sling.body).Angle}
	} else {
		fade := 1 / (1 + 8*dt)
		h.hookLag = Pose{h.hookLag.X * fade, h.hookLag.Y * fade, h.hookLag.Angle * fade}
	}
	w.move(h.trolley, Pose{X: path.X, Y: jibY})
	w.move(h.hook, Pose{path.X + h.hookLag.X, path.Y + h.hookLag.Y, h.hookLag.Angle})
}

func (h *harbour) reviewCrate(f *harbourCrate) {
	w, crate := h.w, f.body
	if w.bodies[crate].Hidden {
		return
	}
	at, solid := w.pose(crate), w.solids[crate]
	wet := 0.0
	if at.Y < 0 {
		wet = 1
	}
	solid.SetGravityScale(1 - 0.6*wet)
	solid.SetLinearDamping(4 * wet)
	solid.SetAngularDamping(1.5 * wet)
	if at.Y < 0 && !f.lost {
		f.lost = true
		h.sunk++
	}
	switch {
	case h.sling.holds(crate):
		solid.SetAngularDamping(90)
	case w.grip.holds(crate):
	case !(Rect{-farM, -3.6, 10, farM}).contains(at):
		w.park(crate)
	case (Rect{binX - 0.9, quayY, binX + 0.9, quayY + 0.6}).contains(at):
		w.park(crate) // thrown back into the container
	case at.Y > 0 && at.X < quayX:
		f.landed = f.landed || touching(solid)
		if f.landed {
			h.aboard++
		}
	}
}

func touching(solid *box2d.B2Body) bool {
	for edge := solid.GetContactList(); edge != nil; edge = edge.Next {
		if edge.Contact.IsTouching() {
			return true
		}
	}
	return false
}

func (h *harbour) note() Note {
	return note("note.harbour", "aboard", h.aboard, "overboard", h.sunk)
}

func (h *harbour) stats() []Stat {
	return []Stat{{"aboard", float64(h.aboard)}, {"overboard", float64(h.sunk)}}
}

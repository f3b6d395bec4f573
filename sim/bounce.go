package sim

var bounceScene = Scene{
	ID:    "bounce",
	Name:  "Bounce",
	About: "The same crate falls the same 3 m, and how high it comes back depends on the step.",
	Hint:  "Marks show the top of each bounce. The first should reach the dashed line.",
	notes: map[string]string{
		"note.dropped": "Dropped from {height:metres}",
		"note.bounced": "Apex {apex:metres}, ideal {ideal:metres}",
	},
	View:  Rect{-3.6, -0.6, 3.6, 4.8},
	build: func(w *World) script { return newBounce(w, 3) },
}

const (
	bounceRestitution = 0.8
	bounceHalfM       = 0.5
)

type bounce struct {
	unforced
	w     *World
	round round
	dropM float64
	crate int
	marks [4]int
	// marked counts this round's apexes.
	marked     int
	rising     bool
	firstApexM float64
}

func newBounce(w *World, dropM float64) script {
	b := &bounce{w: w, dropM: dropM, round: round{lengthS: 4.6}}
	w.addYard(7.2, 0)
	w.addBackdrop(cloud(2, 3.6, 1.6)...)
	// Heights are drawn at the crate's centre, where its trail runs.
	ideal := b.idealM() + bounceHalfM
	for x := -3.5; x < 3.5; x += 0.45 {
		w.addBackdrop(box(x, ideal-0.015, x+0.25, ideal+0.015, Ground).pill())
	}
	b.crate = w.addCrate(Pose{}, material{1, 0, bounceRestitution}, starParts(2*bounceHalfM)...)
	w.bodies[b.crate].Trail = true
	for n := range b.marks {
		b.marks[n] = w.addHiddenMarker(box(-0.45, -0.025, 0.45, 0.025, Lane).pill())
		w.bodies[b.marks[n]].Shared = true
	}
	b.drop()
	return b
}

// idealM is the first apex with no step at all: a bounce keeps restitution² of
// the energy.
func (b *bounce) idealM() float64 { return b.dropM * bounceRestitution * bounceRestitution }

func (b *bounce) drop() {
	b.w.respawn(b.crate, Pose{X: -2.85, Y: b.dropM + bounceHalfM})
	b.w.solids[b.crate].SetLinearVelocity(vec(1.25, 0))
	b.marked, b.rising = 0, false
}

func (b *bounce) review(dt float64) {
	w := b.w
	if b.round.over(w, dt) {
		b.drop()
		return
	}
	wasRising := b.rising
	b.rising = w.solids[b.crate].GetLinearVelocity().Y > 0
	if !wasRising || b.rising || b.round.touched || b.marked == len(b.marks) {
		return
	}
	// A step moves by its final velocity, so the first one to fall began at the top.
	apex := w.bodies[b.crate].Previous
	w.respawn(b.marks[b.marked], Pose{X: apex.X, Y: apex.Y})
	b.marked++
	if b.marked == 1 {
		b.firstApexM = apex.Y - bounceHalfM
	}
}

func (b *bounce) note() Note {
	if b.firstApexM == 0 {
		return note("note.dropped", "height", b.dropM)
	}
	return note("note.bounced", "apex", b.firstApexM, "ideal", b.idealM())
}

func (b *bounce) stats() []Stat {
	return []Stat{{"first_apex_m", b.firstApexM}, {"ideal_apex_m", b.idealM()}}
}

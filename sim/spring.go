package sim

import (
	"math"

	"github.com/ByteArena/box2d"
)

var springScene = Scene{
	ID:    "spring",
	Name:  "Spring",
	About: "A crate on a stiff spring keeps its swing with equal steps, and gains energy from nowhere with unequal ones.",
	Hint:  "Marks show the widest swing. Drag the crate to pluck the spring.",
	notes: map[string]string{
		"note.swinging":    "Swing {swing:metres}, from {start:metres}",
		"note.blownUp":     "Swing {swing:metres}, blew up {count} times",
		"note.blownUp_one": "Swing {swing:metres}, blew up once",
		"harm.spring":      "the spring blew up {count} times",
		"harm.spring_one":  "the spring blew up",
	},
	View:  Rect{-3.2, -0.9, 3.2, 3.9},
	build: newSpring,
	broke: func(n int) Note { return note("harm.spring", "count", n) },
}

const (
	springHz     = 5
	springStartM = 0.5
	springY      = 1.2
	// The spring has blown up once it swings this far, with six times the
	// energy that it was given.
	blownM = 2.5 * springStartM
	// runawayM is where the crate would reach the wall.
	runawayM = 2.2
)

type spring struct {
	w            *World
	round        round
	crate, alarm int
	marks        [2]int
	widestM      float64 // in this round
	recordM      float64 // in any round
	blowUps      int
}

func newSpring(w *World) script {
	const wallX, half = -2.7, 0.45
	s := &spring{w: w, round: round{lengthS: 20}}
	w.addBackdrop(hills(1.9, 3.8)...)
	w.addBackdrop(cloud(1.7, 2.8, 1.5)...)
	w.addBackdrop(
		floor(), box(2.75, 0, 2.9, springY-half-0.1, Ground),
		box(wallX, springY-half-0.12, 3.05, springY-half, Steel).pill(),
		box(-farM, 0, wallX, 2.1, Ground).rounded(0.08), box(-farM, -0.08, farM, 0, Steel),
		box(-springStartM, 0.3, springStartM, 0.42, Ground).pill(),
	)
	s.alarm = w.addHiddenMarker(box(-blownM, -0.06, blownM, 0.06, Alert).pill())
	for n := range s.marks {
		s.marks[n] = w.addHiddenMarker(box(-0.025, -0.22, 0.025, 0.22, Lane).pill())
		w.bodies[s.marks[n]].Shared = true
	}
	mount := w.addMarker(Pose{X: wallX, Y: springY}, box(-0.06, -0.32, 0.08, 0.32, Steel).rounded(0.04))
	s.crate = w.addCrate(Pose{Y: springY}, material{density: 1}, starParts(2*half)...)
	w.links = append(w.links, Link{From: mount, To: s.crate, Coils: 9, Width: 0.05, Tone: Steel})

	rail := box2d.MakeB2PrismaticJointDef()
	rail.Initialize(w.anchor, w.solids[s.crate], vec(0, springY), vec(1, 0))
	w.engine.CreateJoint(&rail)
	s.pluck()
	return s
}

func (s *spring) pluck() {
	s.w.respawn(s.crate, Pose{X: springStartM, Y: springY})
	s.w.park(s.alarm)
	for _, mark := range s.marks {
		s.w.park(mark)
	}
	s.widestM = 0
	s.measure()
}

// push applies Hooke's law once a step, as game code would. Box2D's own spring
// joints are solved implicitly, and would hide the effect by losing energy.
func (s *spring) push(float64, Input) {
	const omega = 2 * math.Pi * springHz
	crate := s.w.solids[s.crate]
	crate.ApplyForceToCenter(vec(-crate.GetMass()*omega*omega*s.w.pose(s.crate).X, 0), true)
}

func (s *spring) review(dt float64) {
	w := s.w
	if w.grip.joint == nil {
		if !s.round.touched {
			s.measure()
		}
		if math.Abs(w.pose(s.crate).X) > runawayM {
			s.round.endWithin(0)
		}
	}
	if s.round.over(w, dt) {
		s.pluck()
	}
}

func (s *spring) measure() {
	w := s.w
	swing := math.Abs(w.pose(s.crate).X)
	if swing > blownM && s.widestM <= blownM {
		s.blowUps++
		s.round.endWithin(1.5)
		w.respawn(s.alarm, Pose{Y: 0.36})
	}
	s.widestM, s.recordM = max(s.widestM, swing), max(s.recordM, swing)
	w.show(s.marks[0], Pose{X: -s.widestM, Y: 0.36})
	w.show(s.marks[1], Pose{X: s.widestM, Y: 0.36})
}

func (s *spring) harm() Harm { return Harm{s.blowUps, s.round.number, s.widestM > blownM} }

func (s *spring) note() Note {
	if s.blowUps == 0 {
		return note("note.swinging", "swing", s.widestM, "start", springStartM)
	}
	return note("note.blownUp", "swing", s.widestM, "count", s.blowUps)
}

func (s *spring) stats() []Stat {
	return []Stat{{"amplitude_m", s.widestM}, {"max_amplitude_m", s.recordM}, {"blow_ups", float64(s.blowUps)}}
}

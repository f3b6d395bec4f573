package sim

import (
	"math"
)

var stackScene = Scene{
	ID:    "stack",
	Name:  "Stack",
	About: "Twelve crates have to stand for 15 seconds, and long steps shake them down.",
	Hint:  "Drag a crate out of the stack.",
	notes: map[string]string{
		"note.stack":     "{stood} stood for 15 s, {fell} fell",
		"harm.stack":     "{count} stacks fell",
		"harm.stack_one": "a stack fell",
	},
	View:  Rect{-9.6, -1, 9.6, 13.4},
	build: newStack,
	broke: func(n int) Note { return note("harm.stack", "count", n) },
}

type stack struct {
	unforced
	w           *World
	round       round
	crates      [12]int
	hand        int // of the clock that times the round
	fallen      bool
	toppled     bool // it has fallen by itself
	stood, fell int
}

func newStack(w *World) script {
	const clockX, clockY = 5.8, 5.4
	s := &stack{w: w, round: round{lengthS: 15}}
	w.addYard(19.2, 0.6)
	w.addBackdrop(cloud(-5.6, 7, 4)...)
	w.addBackdrop(cloud(5.2, 10.4, 3.2)...)
	w.addBackdrop(
		box(clockX-0.16, 0, clockX+0.16, clockY, Ground),
		disc(clockX, clockY, 1.6, Ground), disc(clockX, clockY, 1.4, Paint),
	)
	for quarter := range 4 {
		x, y := Pose{clockX, clockY, float64(quarter) * math.Pi / 2}.toWorld(0, 1.15)
		w.addBackdrop(disc(x, y, 0.1, Ground))
	}
	s.hand = w.addMarker(Pose{X: clockX, Y: clockY}, box(-0.1, -0.3, 0.1, 1.2, Lane).pill(), disc(0, 0, 0.22, Lane))
	w.addDrifter(-6, 9.8, 1.8, 0.25, gullParts(1.2)...)
	w.addDrifter(6.5, 8.6, 1.8, 0.2, gullParts(1)...)
	for n := range s.crates {
		parts := crateParts(1, Crate, CrateEdge)
		if n == len(s.crates)-1 {
			parts = starParts(1)
		} else if n%3 == 2 {
			parts = crateParts(1, Cargo, CargoEdge)
		}
		s.crates[n] = w.addCrate(Pose{}, material{density: 1, friction: 0.6}, parts...)
	}
	s.pileUp()
	return s
}

func (s *stack) pileUp() {
	// The crates start a little apart and settle. With twice the offset, about
	// one stack in fourteen falls even at a 20 ms step.
	const offsetM, pitchM = 0.01, 1.05
	d := s.w.randomFor(s.round.number)
	for _, crate := range s.crates {
		s.w.park(crate)
	}
	for n, crate := range s.crates {
		s.w.respawn(crate, Pose{X: d.between(-offsetM, offsetM), Y: 0.5 + float64(n)*pitchM})
	}
	s.fallen, s.toppled = false, false
	s.w.respawn(s.hand, s.handPose())
}

func (s *stack) handPose() Pose {
	at := s.w.pose(s.hand)
	at.Angle = -2 * math.Pi * s.round.ageS / s.round.lengthS
	return at
}

func (s *stack) review(dt float64) {
	w := s.w
	if !s.fallen && w.pose(s.crates[len(s.crates)-1]).Y < float64(len(s.crates))-2 {
		s.fallen, s.toppled = true, !s.round.touched
		if s.toppled {
			s.fell++
		}
		s.round.ageS = s.round.lengthS - 3.5 // time to watch it land
	}
	fair := !s.round.touched
	if s.round.over(w, dt) {
		if fair && !s.fallen {
			s.stood++
		}
		s.pileUp()
	}
	if !s.fallen && !s.round.touched {
		w.move(s.hand, s.handPose())
	}
}

func (s *stack) harm() Harm { return Harm{s.fell, s.round.number, s.toppled} }

func (s *stack) note() Note { return note("note.stack", "stood", s.stood, "fell", s.fell) }

func (s *stack) stats() []Stat {
	return []Stat{{"stood", float64(s.stood)}, {"fell", float64(s.fell)}}
}

package sim

// jumpMarks are what the worker leaves behind, so that one picture tells what he did.
// They stay from round to round, until the same thing happens again.
type jumpMarks struct {
	w *World
	// pen draws his arcs, as it shows only while he is in the air.
	pen              int
	apexes           [5]int
	jumps            int
	skidFrom, skidTo int
	cross            int
}

func (m *jumpMarks) build(w *World) {
	m.w, m.pen = w, w.addHiddenMarker()
	w.bodies[m.pen].Trail = true
	for n := range m.apexes {
		m.apexes[n] = w.addHiddenMarker(box(-0.45, -0.025, 0.45, 0.025, Lane).pill())
		w.bodies[m.apexes[n]].Shared = true
	}
	m.skidFrom = w.addHiddenMarker(box(-0.035, -0.13, 0.035, 0.13, Lane).pill())
	m.skidTo = w.addHiddenMarker(box(-0.035, -0.2, 0.035, 0.2, Lane).pill())
	w.bodies[m.skidTo].Shared = true
	w.links = append(w.links, Link{From: m.skidFrom, To: m.skidTo, Width: 0.09, Tone: Lane})
	m.cross = w.addHiddenMarker(beam(-0.2, -0.2, 0.2, 0.2, 0.1, Alert).pill(), beam(-0.2, 0.2, 0.2, -0.2, 0.1, Alert).pill())
}

// newRound starts a new trail, and lets the marks be used again from the first.
func (m *jumpMarks) newRound() {
	m.w.respawn(m.pen, Pose{})
	m.w.park(m.pen)
	m.w.park(m.cross)
	m.jumps = 0
}

func (m *jumpMarks) trace(s *stride) {
	m.w.move(m.pen, s.to)
	m.w.bodies[m.pen].Hidden = s.standing
}

func (m *jumpMarks) apex(at Pose) {
	m.w.respawn(m.apexes[m.jumps%len(m.apexes)], at)
	m.jumps++
	if top := pierY + ledgeM; at.X > ledgeX-1 && at.Y < top {
		m.miss(Pose{X: ledgeX + 0.45, Y: top + 0.45})
	}
}

// skid draws a slide on the face of the quay, under his feet.
func (m *jumpMarks) skid(fromX float64, to Pose) {
	to.Y -= 0.42
	m.w.respawn(m.skidFrom, Pose{X: fromX, Y: to.Y})
	m.w.respawn(m.skidTo, to)
}

func (m *jumpMarks) miss(at Pose) { m.w.respawn(m.cross, at) }

package sim

import "math"

// A stride is what one step did to the worker.
type stride struct {
	dt       float64
	from, to Pose
	// heading is the key that was held, and speed what the step left him with.
	heading, speed float64
	// He is blocked by a wall, and bumped by a floor or a ceiling.
	blocked, bumped, standing bool
}

// A measure is one quantity that the platformer measures, again and again.
type measure struct {
	// whole is the latest measurement that ran to its end.
	whole float64
	// latest may also be one that was cut short when it was already too large.
	latest Effect
	// taking is set while one is being made.
	taking bool
}

func (m *measure) finish(value float64) {
	m.whole, m.latest.Seen, m.latest.Measured = value, value, true
}

func (m *measure) cutShort(value float64) {
	if m.taking && value > max(m.latest.Meant, m.latest.Seen) {
		m.latest.Seen, m.latest.Measured = value, true
	}
	m.taking = false
}

// A jumpMeter measures the worker from outside, by where he is and is drawn.
type jumpMeter struct {
	apex, run, slide, cooldown, trail, shake measure
	presses, throws, falls                   int

	// forgotten is how many of the presses the note leaves out.
	forgotten int

	takeOffY, coolingS float64
	// The present run began at runFrom, and has lasted runS. A slide begins at slideFrom, where one ends.
	heading, runFrom, runS, slideFrom float64
	slid                              float64
	// ahead is the furthest that this run has drawn him ahead of the camera, and back the furthest that he then fell back.
	ahead, back float64
}

// settleS is how long a camera is given to find its distance.
const settleS = 1.5

func (m *jumpMeter) forget() {
	m.run.latest, m.slide.latest = Effect{Meant: runSpeed}, Effect{Meant: (runSpeed - restSpeed) / decayPerS}
	m.cooldown.latest, m.shake.latest = Effect{Meant: cooldownS}, Effect{}
	m.trail.latest = Effect{Meant: runSpeed * keptEachStep / (1 - keptEachStep) / tunedHz}
	m.slide.taking, m.cooldown.taking, m.trail.taking, m.heading = false, false, false, 0
	m.forgotten = m.presses
}

// interrupt ends what he was doing, as he has been put somewhere else.
func (m *jumpMeter) interrupt() {
	m.apex.taking = false
	m.slide.cutShort(m.slid)
	m.endRun()
}

func (m *jumpMeter) takeOff(at Pose) { m.apex.taking, m.takeOffY = true, at.Y }

func (m *jumpMeter) throw() {
	m.throws++
	m.cooldown.taking, m.coolingS = true, 0
}

func (m *jumpMeter) cool(dt float64, ready bool) {
	m.coolingS += dt
	if ready && m.cooldown.taking {
		m.cooldown.finish(m.coolingS)
	}
}

func (m *jumpMeter) add(s *stride, marks *jumpMarks) {
	if m.apex.taking && (s.to.Y <= s.from.Y || s.bumped) {
		m.apex.taking = false
		if !s.bumped || s.standing {
			m.apex.finish(s.from.Y - m.takeOffY)
			marks.apex(s.from)
		}
	}
	if m.heading != 0 && s.heading == 0 && m.run.taking {
		m.slide.taking, m.slideFrom, m.slid = true, s.from.X, 0
	}
	m.addSlide(s, marks)
	m.addRun(s)
}

func (m *jumpMeter) addSlide(s *stride, marks *jumpMarks) {
	switch {
	case !m.slide.taking:
	case s.heading != 0 || s.blocked || !s.standing:
		m.slide.cutShort(m.slid)
	default:
		m.slid = math.Abs(s.to.X - m.slideFrom)
		marks.skid(m.slideFrom, s.to)
		if math.Abs(s.speed) < restSpeed {
			m.slide.finish(m.slid)
			m.slide.taking = false
		}
	}
}

func (m *jumpMeter) addRun(s *stride) {
	if s.heading != m.heading || s.blocked {
		m.endRun()
	}
	if s.heading == 0 || s.blocked {
		return
	}
	if m.heading == 0 {
		m.heading, m.runFrom, m.runS = s.heading, s.from.X, 0
		m.trail.taking, m.ahead, m.back = true, math.Inf(-1), 0
	}
	m.runS += s.dt
	if distance := math.Abs(s.to.X - m.runFrom); distance >= 1 || m.runS >= 0.25 {
		m.run.taking = true
		m.run.finish(distance / m.runS)
	}
}

func (m *jumpMeter) endRun() {
	m.trail.cutShort(m.ahead)
	m.heading, m.run.taking = 0, false
}

// watch takes how far a frame draws him from the middle of the picture. While he runs
// steadily, a smooth camera only ever lets that grow, until it has settled.
func (m *jumpMeter) watch(offset float64) {
	if m.heading == 0 {
		return
	}
	m.ahead = max(m.ahead, m.heading*offset)
	m.back = max(m.back, m.ahead-m.heading*offset)
	if m.runS >= settleS {
		m.trail.finish(max(m.ahead, 0))
		m.shake.finish(m.back)
	} else if m.back > m.shake.latest.Seen {
		m.shake.finish(m.back)
	}
}

func (m *jumpMeter) effect(of Mistake) Effect {
	switch of {
	case MovesPerStep:
		return m.run.latest
	case DragsPerStep:
		return m.slide.latest
	case CountsSteps:
		return m.cooldown.latest
	case EasesPerFrame:
		return m.trail.latest
	case UnblendedCamera:
		return m.shake.latest
	}
	return Effect{}
}

// note reads out what a mistake would change, or with none the jump.
func (m *jumpMeter) note(of Mistake) Note {
	switch e := m.effect(of); {
	case of == NoMistake && m.apex.whole == 0:
		return note("note.ledge", "ledge", ledgeM)
	case of == NoMistake:
		return note("note.jumped", "apex", m.apex.whole, "ledge", ledgeM)
	case of == ClearsPerFrame:
		return note("note.presses", "count", m.presses-m.forgotten)
	case !e.Measured:
		return Note{}
	case of == MovesPerStep:
		return note("note.ran", "distance", e.Seen)
	case of == DragsPerStep:
		return note("note.slid", "distance", e.Seen)
	case of == CountsSteps:
		return note("note.cooled", "wait", int(math.Round(1000*e.Seen)))
	case of == EasesPerFrame:
		return note("note.trails", "distance", e.Seen)
	default:
		return note("note.shakes", "distance", e.Seen)
	}
}

func (m *jumpMeter) stats(climbs int) []Stat {
	return []Stat{
		{"apex_m", m.apex.whole}, {"run_mps", m.run.whole}, {"slide_m", m.slide.whole}, {"cooldown_s", m.cooldown.whole},
		{"trail_m", m.trail.whole}, {"shake_m", m.shake.whole},
		{"presses_seen", float64(m.presses)}, {"throws", float64(m.throws)}, {"climbs", float64(climbs)}, {"falls", float64(m.falls)},
	}
}

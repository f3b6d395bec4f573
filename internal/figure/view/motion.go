package view

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// A motion draws a thing that moves right at a steady speed, once for each frame:
// a tick where the clock puts it, joined to a dot where the lane draws it. Stutter
// spaces the dots unevenly, and delay slants the lines. So that overshoot shows too,
// the thing runs into a wall if any lane extrapolates.
//
// A place is the game time, in milliseconds, at which the thing is there.
type motion struct {
	strip
	window
	// The place origin is at the left edge, and due is where the clock puts the thing in the newest frame.
	perMs, origin, due float64
	wall               float64
	radius             float64
}

const (
	noWall = 1e300
	// These are heights in the strip.
	tickTop, tickBottom, dotsAt = lineHeight + 2, lineHeight + 10, lineHeight + 38
)

func motionSpan(w window, width float64) float64 {
	frames := min(max(width/20, 10), 24)
	return roundUp(max(frames*w.typical, 3*w.stepMs(), 2*w.longest), spans)
}

func drawMotion(s strip, p *lab.Player, ln *lane.Lane, before *window) {
	const margin = 6
	w := before.follow(p, present(p, ln, false), s.width, motionSpan)
	f := &w.newest
	m := motion{strip: s, window: w, wall: noWall, perMs: (s.width - 2*margin) / w.span}
	m.radius = min(max(0.3*w.typical*m.perMs, 2.5), 4.5)
	// A lane that is far off the clock is drawn nearer, and its label has the truth.
	m.due = words.Ms(f.Drawn) + min(max(words.Ms(delayOf(f)), -w.span/4), max(w.span/4, 2*w.stepMs()))
	m.origin = max(m.due, words.Ms(f.Drawn)) + w.pending - w.now()
	if slices.ContainsFunc(p.Lanes, extrapolates) {
		m.buildWall()
	}
	m.origin -= margin / m.perMs

	s.rect(0, dotsAt-0.5, s.width, dotsAt+0.5, InkTrack, 1, 0)
	if m.wall != noWall {
		x := m.x(m.wall)
		s.rect(x-1, tickTop-2, x+1, s.height-lineHeight-4, InkText, 0.7, 1)
		if x > 135 {
			s.above(x, centred, InkText, say("view.stop"))
		}
	}
	seen := m.frames()
	s.above(0, fromLeft, InkMuted, say("view.due"))
	m.explain(seen)
}

// delayOf returns how far a frame's picture is behind the clock, apart from dropped time.
func delayOf(f *lane.Frame) time.Duration { return f.Ledger.Real - f.Ledger.Dropped - f.Drawn }

func extrapolates(ln *lane.Lane) bool { return ln.Spec.Blend == loop.Extrapolate }

// buildWall stops the thing where the step before the latest left it, so that all that follows can be seen.
func (m *motion) buildWall() {
	for n := m.newest.Number; n >= m.oldest(); n-- {
		if f := m.frame(n); f.Steps > 0 {
			if f.Ledger.Simulated > f.Simulated {
				m.wall = words.Ms(f.Ledger.Simulated - f.Simulated)
				m.origin = max(m.wall+m.stepMs()-m.span, 0)
			}
			return
		}
	}
}

func (m *motion) x(place float64) float64 { return (place - m.origin) * m.perMs }

// drawn returns where a frame draws the thing, by the blend that it gives every body.
func (m *motion) drawn(f *lane.Frame) float64 {
	if m.wall == noWall {
		return words.Ms(f.Drawn)
	}
	current := words.Ms(f.Ledger.Simulated)
	previous := min(max(current-1000*f.Dt, 0), m.wall)
	return previous + (min(current, m.wall)-previous)*f.Blend
}

// A sighting says what the frames on the strip showed.
type sighting struct {
	frames              int
	delay               time.Duration // in all
	repeats, overshoots bool
}

func (m *motion) frames() (seen sighting) {
	dueIn := func(f *lane.Frame) float64 { return min(m.due-words.Ms(m.newest.Start-f.Start), m.wall) }
	first := m.newest.Number + 1
	for first > m.oldest() && m.x(max(dueIn(m.frame(first-1)), m.drawn(m.frame(first-1)))) > 0 {
		first--
	}
	before, level, bottom := -1e9, 0.0, m.height-lineHeight-m.radius
	for n := first; n <= m.newest.Number; n++ {
		f := m.frame(n)
		tick, place := m.x(dueIn(f)), m.drawn(f)
		dot, ink := m.x(place), m.v.ink
		repeated := math.Abs(dot-before) < 1e-3
		stopped := repeated && place >= m.wall-1e-3
		before, level = dot, level+1
		switch {
		case stopped:
		case repeated && f.Drawn == 0: // No lane has anything to show before its first step.
			ink = InkMuted
		case repeated:
			ink, seen.repeats = sim.Alert, true
		case place > m.wall+1e-3:
			ink, level, seen.overshoots = sim.Alert, 0, true
		default:
			level = 0
		}
		m.line(tick, tickBottom, dot, dotsAt, ink, 0.3)
		m.rect(tick-0.75, tickTop, tick+0.75, tickBottom, InkMuted, 1, 0.75)
		if stopped {
			continue
		}
		m.dot(dot, min(dotsAt+level*min(2*m.radius+1, 7), bottom), m.radius, ink)
		seen.frames++
		seen.delay += delayOf(f)
	}
	return seen
}

// explain says, as far as there is room, what the dots are, how late they are, and why some are red.
func (m *motion) explain(seen sighting) {
	const nameRoom, lateRoom, redRoom = 115, 95, 110
	var red phrase
	if seen.overshoots {
		red = say("view.overshoots")
	} else if seen.repeats {
		red = say("view.repeats")
	}
	room := m.width
	if red.id != "" {
		m.below(m.width, fromRight, InkBad, red)
		room -= redRoom
	} else if seen.frames > 0 {
		m.below(m.width, fromRight, InkText, lateness(words.Ms(seen.delay)/float64(seen.frames)))
		room -= lateRoom
	}
	if room >= nameRoom {
		m.below(0, fromLeft, InkMuted, say("view.drawn"))
	}
}

func lateness(ms float64) phrase {
	switch {
	case ms >= 0.05:
		return say("view.behind", ms)
	case ms <= -0.05:
		return say("view.ahead", -ms)
	}
	return say("view.onTime")
}

package check_test

import (
	"math"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/check/trace"
)

// ageMs is the age of the page when a loop starts.
const ageMs = 3000

// A game notes what a loop does in one turn.
type game struct{ trace.Turn }

func (g *game) update(dt float64)  { g.Steps, g.Sum, g.Last = g.Steps+1, g.Sum+dt, dt }
func (g *game) draw(alpha float64) { g.Drew, g.Alpha = 1, alpha }

// A frame is a loop's callback. now is in milliseconds.
type frame func(g *game, now float64)

// A pasted loop is one that a test has written in Go.
type pasted struct {
	given check.Given
	start func() frame
	// timerMs, unless it is 0, has a timer call the loop in place of the display.
	timerMs float64
}

// A browser stands in for the sandbox.
type browser struct {
	*check.Machine
	frame                frame
	timerMs              float64
	offset, away         float64
	periods, frames, hid int
	hung                 bool
}

func (p pasted) on(m *check.Machine) *browser {
	return &browser{Machine: m, frame: p.start(), timerMs: p.timerMs}
}

func (b *browser) at() float64 {
	if b.timerMs > 0 {
		return b.offset + float64(b.periods)*b.timerMs
	}
	return b.offset + float64(b.periods)*1000/b.Hz
}

// run goes on to a lab time.
func (b *browser) run(until float64) (turns []trace.Turn) {
	for !b.hung && b.at()-b.away <= until {
		g := game{trace.Turn{At: b.at(), Away: b.away, Lag: b.Lag, Timer: min(b.timerMs, 1)}}
		now := g.At
		if b.Grain > 0 {
			now = math.Floor(now/b.Grain+1e-6) * b.Grain
		}
		b.frame(&g, ageMs+now)
		if g.Steps+g.Drew > 0 {
			turns = append(turns, g.Turn)
		}
		b.hung = g.Steps*b.Lag > b.Hang
		for b.periods++; b.at() < g.At+g.Steps*b.Lag-1e-6; {
			b.periods++
		}
		if len(b.Extras) > 0 {
			b.offset += b.Extras[b.frames%len(b.Extras)]
		}
		b.frames++
		if b.Hidden > 0 && g.At-b.away >= b.Shown*float64(b.hid+1) {
			b.offset, b.away, b.hid = b.offset+b.Hidden, b.away+b.Hidden, b.hid+1
		}
	}
	return turns
}

func (p pasted) check() *check.Scorecard {
	c := check.New(p.given)
	for m := c.Next(); m != nil; m = c.Next() {
		c.Add(p.on(m).run(m.Length), false)
	}
	return c.Finish()
}

// faults lists a card's findings that are more than notes, worst first.
func faults(card *check.Scorecard) string {
	var ids []string
	for _, f := range card.Findings {
		if f.Severity > 0 {
			ids = append(ids, string(f.ID))
		}
	}
	return strings.Join(ids, " ")
}

func gradeOf(card *check.Scorecard, id string) check.Grade {
	return card.Devices[slices.IndexFunc(card.Devices, func(g check.Grade) bool { return g.ID == id })]
}

// An accumulator is a sound loop, but for the mistakes that are set in it. Its times are in milliseconds.
type accumulator struct {
	step, clamp float64
	cap         int
	keep        bool
	// fromZero starts its clock when the page opened, and throttle skips frames that come too soon.
	fromZero, throttle, zeroes, unfilled bool
	// dt times the step is what update is given. With 0 it is given nothing.
	dt float64
	// alpha is nil if draw is given nothing.
	alpha func(waiting, step float64) float64
}

const sixtieth = 1000.0 / 60

func divided(waiting, step float64) float64 { return waiting / step }

func sound(change func(*accumulator)) pasted {
	a := accumulator{step: sixtieth, clamp: 250, dt: 0.001, alpha: divided}
	if change != nil {
		change(&a)
	}
	return pasted{given: check.Given{Timed: a.dt != 0, Alpha: a.alpha != nil, ReadsClock: true}, start: a.start}
}

func (a accumulator) start() frame {
	waiting, last := 0.0, float64(ageMs)
	if a.fromZero {
		last = 0
	}
	return func(g *game, now float64) {
		elapsed := now - last
		if a.throttle && elapsed < sixtieth {
			return
		}
		last = now
		if a.clamp > 0 {
			elapsed = min(elapsed, a.clamp)
		}
		if !a.unfilled {
			waiting += elapsed
		}
		for n := 0; waiting >= a.step && (a.cap == 0 || n < a.cap); n++ {
			g.update(a.step * a.dt)
			waiting -= a.step
			if a.zeroes {
				waiting = 0
			}
		}
		if !a.keep {
			waiting = math.Mod(waiting, a.step)
		}
		g.draw(0)
		if a.alpha != nil {
			g.draw(a.alpha(waiting, a.step))
		}
	}
}

// blind steps once each time that it is called.
func blind(dt, timerMs float64) pasted {
	return pasted{given: check.Given{Timed: dt != 0}, timerMs: timerMs, start: func() frame {
		return func(g *game, _ float64) {
			g.update(dt)
			g.draw(0)
		}
	}}
}

// delta gives update what it makes of each frame's time.
func delta(last float64, dt func(elapsed float64) float64) pasted {
	return pasted{given: check.Given{Timed: true, ReadsClock: true}, start: func() frame {
		before := last
		return func(g *game, now float64) {
			g.update(dt(now - before))
			g.draw(0)
			before = now
		}
	}}
}

// throttled steps once an interval has gone by on a clock of whole milliseconds. With carry it keeps its lateness.
func throttled(interval float64, carry bool) pasted {
	return pasted{given: check.Given{Timed: true, ReadsClock: true}, start: func() frame {
		then := float64(ageMs)
		return func(g *game, now float64) {
			now = math.Floor(now)
			elapsed := now - then
			if elapsed < interval {
				return
			}
			then = now
			if carry {
				then -= math.Mod(elapsed, interval)
			}
			g.update(1.0 / 60)
			g.draw(0)
		}
	}}
}

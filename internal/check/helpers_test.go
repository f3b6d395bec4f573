package check_test

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/check/trace"
)

// ageMs is the age of the page when a loop starts.
const ageMs = 3000

// nothing is what a function reads where it is given no number.
var nothing = math.NaN()

// Every test's code has these points, and then its own lines.
const (
	loopPoint = iota
	updatePoint
	drawPoint
	firstLine
)

// A game notes what some code does in one turn, as the sandbox does.
type game struct {
	trace.Turn
	*browser
}

func (g *game) sample(point int) (s *trace.Sample, first bool) {
	g.ran[point] = true
	i := slices.IndexFunc(g.Samples, func(s trace.Sample) bool { return s.Point == point })
	if first = i < 0; first {
		i, g.Samples = len(g.Samples), append(g.Samples, trace.Sample{Point: point})
	}
	g.Samples[i].Count++
	return &g.Samples[i], first
}

func (g *game) call(point int, given float64) {
	if s, first := g.sample(point); first {
		s.Numbers = [3]float64{given, nothing, nothing}
	}
	if point == g.plan.Step {
		g.Steps, g.Sum, g.Last = g.Steps+1, g.Sum+given, given
	}
	if point == g.plan.Alpha {
		g.Alpha = given
	}
	if point == g.plan.Draw {
		g.Drew = 1
	}
}

func (g *game) update(dt float64)  { g.call(updatePoint, dt) }
func (g *game) draw(alpha float64) { g.call(drawPoint, alpha) }

// set runs one of the code's lines, which are counted from 0. own is the number that its form has.
func (g *game) set(line int, value *float64, to, own float64) {
	s, _ := g.sample(firstLine + line)
	n := &s.Numbers
	n[0], n[1], n[2], *value = n[0]+math.Abs(to-*value), n[1]+*value, n[2]+math.Abs(own), to
}

func (g *game) paint(x float64) { g.Drew, g.Marks, g.Picture = 1, g.Marks+1, g.Picture+x }

// A frame is a loop's callback. now is in milliseconds.
type frame func(g *game, now float64)

// A pasted loop is one that a test has written in Go.
type pasted struct {
	given check.Given
	start func() frame
	// lines are those that change its game. With none, update and draw are only stand-ins.
	lines []trace.Point
	// untimed is set if update is written with no argument, and library if a library asks for the frames.
	untimed, library bool
	// timerMs, unless it is 0, has a timer call the loop in place of the display.
	timerMs float64
}

func (p pasted) points() []trace.Point {
	hollow := len(p.lines) == 0
	points := []trace.Point{
		{Kind: trace.Call, Name: "frame", Line: 1, In: trace.None, Asks: 1},
		{Kind: trace.Call, Name: "update", Line: 2, In: trace.None, StepRank: 3, Hollow: hollow, Given: !p.untimed},
		{Kind: trace.Call, Name: "draw", Line: 3, In: trace.None, DrawRank: 3, Hollow: hollow, Given: true},
	}
	if p.library || p.timerMs > 0 {
		points[loopPoint].Asks = 0
	}
	for i, line := range p.lines {
		line.Kind, line.Line, line.In = trace.Change, 10+i, updatePoint
		points = append(points, line)
	}
	return points
}

// A browser stands in for the sandbox.
type browser struct {
	machine              *check.Machine
	plan                 trace.Plan
	code                 pasted
	frame                frame
	ran                  map[int]bool
	offset, away         float64
	periods, frames, hid int
	// stopped is set by code that asks for no more frames.
	hung, stopped bool
}

func (p pasted) on(m *check.Machine, plan trace.Plan) *browser {
	return &browser{machine: m, plan: plan, code: p, frame: p.start(), ran: map[int]bool{}}
}

func (b *browser) at() float64 {
	if b.code.timerMs > 0 {
		return b.offset + float64(b.periods)*b.code.timerMs
	}
	return b.offset + float64(b.periods)*1000/b.machine.Hz
}

// run goes on to a lab time.
func (b *browser) run(until float64) (turns []trace.Turn) {
	m := b.machine
	for !b.hung && !b.stopped && b.at()-b.away <= until {
		g := game{trace.Turn{At: b.at(), Away: b.away, Lag: m.Lag, Timer: min(b.code.timerMs, 1)}, b}
		now := g.At
		if m.Grain > 0 {
			now = math.Floor(now/m.Grain+1e-6) * m.Grain
		}
		if !b.code.library {
			g.call(loopPoint, nothing)
		}
		b.frame(&g, ageMs+now)
		turns = append(turns, g.Turn)
		b.hung = g.Steps*m.Lag > m.Hang
		for b.periods++; b.at() < g.At+g.Steps*m.Lag-1e-6; {
			b.periods++
		}
		if len(m.Extras) > 0 {
			b.offset += m.Extras[b.frames%len(m.Extras)]
		}
		b.frames++
		if m.Hidden > 0 && g.At-b.away >= m.Shown*float64(b.hid+1) {
			b.offset, b.away, b.hid = b.offset+m.Hidden, b.away+m.Hidden, b.hid+1
		}
	}
	return turns
}

func (b *browser) ending() check.Ending {
	return check.Ending{Hung: b.hung, Running: !b.stopped, Spoilt: trace.None, Ran: slices.Collect(maps.Keys(b.ran))}
}

// judged takes the code through every device, unless it is refused.
func (p pasted) judged() (*check.Check, *check.Scorecard, *check.Refusal) {
	p.given.Points, p.given.Paste = p.points(), true
	c := check.New(p.given)
	for task := c.Next(); task != nil; task = c.Next() {
		b := p.on(&task.Machine, task.Plan)
		turns := b.run(task.Machine.Length)
		if refusal := c.Add(turns, b.ending()); refusal != nil {
			return c, nil, refusal
		}
	}
	return c, c.Finish(), nil
}

func (p pasted) check() *check.Scorecard {
	_, card, refusal := p.judged()
	if refusal != nil {
		panic(refusal.Text.String())
	}
	return card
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

// speedOf returns NaN for a speed that was not measured.
func speedOf(card *check.Scorecard, id string) float64 {
	if speed := gradeOf(card, id).Speed; speed != nil {
		return *speed
	}
	return nothing
}

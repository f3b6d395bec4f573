package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/words"
)

// This file says what a player would notice of a guilty line, by comparing 60 Hz with one other display.

// usual returns the middle one of a number of each visit.
func usual(v trace.Visits, of func(*trace.Visit) float64) float64 {
	numbers := make([]float64, len(v))
	for i := range v {
		numbers[i] = of(&v[i])
	}
	return trace.Median(numbers)
}

// amount writes how much something changes. It is in pixels if that is a position.
func amount(p *trace.Point, n float64) words.Message {
	if p.Place {
		return words.New("line.pixels", "amount", number(n))
	}
	return words.New("line.amount", "amount", number(n))
}

func number(n float64) string {
	switch {
	case n >= 10:
		return words.Format("", n)
	case n >= 0.1 || n == 0:
		return words.Format("millis", n)
	}
	return numberText(n)
}

func differ(a, b float64) bool { return a > 0 && b > 0 && trace.Finite(a+b) && !trace.Near(a, b, 0.2) }

// why says what a line does once a frame.
func why(p *trace.Point) words.Message {
	switch p.Form {
	case trace.Share:
		return words.New("line.whyShare")
	case trace.Ease:
		return words.New("line.whyEase")
	case trace.Chance:
		return words.New("line.whyChance")
	case trace.Tick:
		return words.New("line.whyTick")
	}
	return words.New("line.whyAmount")
}

func (c *Check) noticed(point int) words.Message {
	p, other := &c.Points[point], hz144
	if c.rate(hz144, point) < 1.3*c.rate(hz60, point) && c.slowsAt30(point) {
		other = hz30
	}
	home, away := c.changes(hz60, point).Moving(), c.changes(other, point).Moving()
	both := func(of func(trace.Visits) float64) (there, here float64) { return of(away), of(home) }
	hz := other.hz()
	switch p.Form {
	case trace.Ease:
		if there, here := both(trail); differ(there, here) && here > 0.01*usual(home[:min(len(home), 9)], trace.Own) {
			return words.New("line.trails", "hz", hz, "name", p.Name, "there", amount(p, there), "here", number(here))
		}
		fallthrough
	case trace.Share:
		if follower := c.follower(p); follower != trace.None && p.Form == trace.Share {
			if there, here := slide(away, c.changes(other, follower)), slide(home, c.changes(hz60, follower)); differ(there, here) {
				return words.New("line.slides", "hz", hz, "name", c.Points[follower].Name, "there", amount(&c.Points[follower], there), "here", number(here))
			}
		}
		if there, here := both(halfLife); differ(there, here) && p.Form == trace.Share {
			return words.New("line.halves", "hz", hz, "name", p.Name, "there", there, "here", here)
		} else if differ(there, here) {
			return words.New("line.closes", "hz", hz, "name", p.Name, "there", there, "here", here)
		}
	case trace.Amount:
		if there, here := firstStretch(away), firstStretch(home); !p.Place && len(here) > 2 && here[len(here)-1].At < c.runs[hz60].length-trace.RestMs && len(there) == len(here) {
			return words.New("line.lasts", "hz", hz, "name", p.Name, "there", float64(len(there))*1000/hz, "here", float64(len(here))*sixtiethMs)
		}
		if there, here := both(func(v trace.Visits) float64 { return usual(v, trace.Each) * v.PerSecond(trace.Once) }); differ(there, here) {
			return words.New("line.changes", "hz", hz, "name", p.Name, "there", amount(p, there), "here", number(here))
		}
	}
	if there, here := c.rate(other, point), c.rate(hz60, point); differ(there, here) {
		return words.New("line.runs", "hz", hz, "there", there, "here", here)
	}
	return words.New("line.timeless", "name", p.Name)
}

// trail returns the gap that an eased value usually leaves, once it has had time to settle.
func trail(v trace.Visits) float64 {
	return usual(v[len(v)/2:], func(visit *trace.Visit) float64 { return (trace.Own(visit) - trace.Size(visit)) / visit.Count })
}

// halfLife returns the time in which a line takes half of a value, or of a gap.
func halfLife(v trace.Visits) float64 {
	share := usual(v, func(visit *trace.Visit) float64 { return trace.Size(visit) / trace.Own(visit) })
	return math.Log(0.5) / math.Log(1-share) * 1000 / v.PerSecond(trace.Once)
}

// slide returns how far something moves from its speed's first push, or 0 if it is pushed again before it has come to rest.
func slide(speed, moves trace.Visits) float64 {
	end := 0
	for end+1 < len(speed) && trace.Size(&speed[end+1]) <= trace.Size(&speed[end]) {
		end++
	}
	if end == 0 || trace.Size(&speed[end]) > 0.01*trace.Size(&speed[0]) {
		return 0
	}
	return slices.DeleteFunc(slices.Clone(moves), func(v trace.Visit) bool { return v.At < speed[0].At || v.At > speed[end].At }).Total(trace.Each)
}

// follower returns a line that rightly moves something by a value, or trace.None.
func (c *Check) follower(value *trace.Point) int {
	for _, point := range c.lines.byTime {
		if p := &c.Points[point]; p.File == value.File && slices.Contains(p.Reads, value.Name) {
			return point
		}
	}
	return trace.None
}

// firstStretch returns the visits up to the first frame that a line sits out.
func firstStretch(v trace.Visits) trace.Visits {
	for i := 1; i < len(v); i++ {
		if v[i].Frame > v[i-1].Frame+1 {
			return v[:i]
		}
	}
	return v
}

func (c *Check) noticedRounding(point int) words.Message {
	p, other := &c.Points[point], hz144
	if !(math.Abs(c.kept(hz144, point)-c.kept(hz60, point)) >= math.Abs(c.kept(hz30, point)-c.kept(hz60, point))) && trace.Finite(c.kept(hz30, point)) {
		other = hz30
	}
	// How fast it was meant to go may differ between two runs, so the same one stands for both.
	meant := c.changes(hz60, point).PerSecond(func(v *trace.Visit) float64 { return trace.Own(v) / v.Count })
	return words.New("line.changes", "hz", other.hz(), "name", p.Name, "there", amount(p, meant*c.kept(other, point)), "here", number(meant*c.kept(hz60, point)))
}

package check

import (
	"cmp"
	"math"
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
)

// This file finds the lines that make a game differ from one display to the next.

// lines sorts the points that change the game. Each list has first what a player would notice most.
type lines struct {
	byFrames, rounded, byTime []int
	// These are guilty too, but a comment accepts them.
	acceptedByFrames, acceptedRounded []int
	// These are set if the picture goes by frames, though no line was seen to: it drifts through empty ones, or lags in long ones.
	drifts, lags bool
	// lead is the first guilty line, or trace.None.
	lead int
}

func (c *Check) changes(d *device, point int) trace.Visits { return c.runs[d].trace.InFrames[point] }

func (c *Check) judgeLines() {
	s, l := c.survey, &c.lines
	bursts := trace.NewBursts(c.runs[empty].trace, s.Loop == trace.None)
	reached := !s.Timed || s.Paced || s.Counts || len(s.Times) == 0 || bursts.Reached(trace.Time{Point: s.Step, Slot: s.Slot, Ms: c.read.Unit.ms()})
	for point := range c.Points {
		p := &c.Points[point]
		if p.Kind != trace.Change || p.Aside {
			continue
		}
		verdict := bursts.Judge(p, point)
		// Empty frames say nothing of a line that they never came to, or came to with some other time.
		if skipped := verdict == trace.Unseen && s.Loop == trace.None && !s.Paced; skipped && s.Unscaled(point) && c.slowsAt30(point) {
			verdict = trace.ByFrames
		} else if verdict == trace.ByFrames && !reached && (s.Scales(point, trace.Size) || c.shrinksAt144(point)) {
			verdict = trace.ByTime
		}
		switch {
		case p.Rounds && s.Scales(point, trace.Own) && c.roundingMatters(point):
			l.rounded = append(l.rounded, point)
		case verdict == trace.ByFrames && !c.isMeter(point):
			l.byFrames = append(l.byFrames, point)
		case slices.Contains(s.Moving, point) && (verdict == trace.ByTime || s.Scales(point, trace.Size)):
			l.byTime = append(l.byTime, point)
		}
	}
	for _, list := range [][]int{l.byFrames, l.rounded, l.byTime} {
		slices.SortStableFunc(list, func(a, b int) int { return cmp.Compare(c.weight(b), c.weight(a)) })
	}
	l.acceptedByFrames, l.acceptedRounded = c.setAside(&l.byFrames), c.setAside(&l.rounded)
	if guilty := slices.Concat(l.byFrames, l.rounded); len(guilty) > 0 {
		l.lead = guilty[0]
	} else if len(l.acceptedByFrames)+len(l.acceptedRounded) == 0 {
		l.drifts = !c.bare && reached && bursts.Drifts()
		l.lags = s.Limited && len(l.byTime) == 0 && c.runs[varied].trace.Lags()
	}
}

// weight is highest for a position that is always on the move.
func (c *Check) weight(point int) float64 {
	weight := 1 + math.Round(c.changes(hz60, point).Moving().Active()/2000)
	if c.Points[point].Place {
		weight *= 3
	}
	return weight
}

func (c *Check) rate(d *device, point int) float64 {
	return c.changes(d, point).Moving().PerSecond(trace.Once)
}

func (c *Check) slowsAt30(point int) bool {
	return c.rate(hz30, point) > 0 && c.rate(hz30, point) < 0.7*c.rate(hz60, point)
}

func (c *Check) shrinksAt144(point int) bool {
	return usual(c.changes(hz144, point).Moving(), trace.Each) < 0.7*usual(c.changes(hz60, point).Moving(), trace.Each)
}

// kept returns how far a line that rounds moves something, as a share of how far it would have. It is NaN if it hardly ran.
func (c *Check) kept(d *device, point int) float64 {
	if v := c.changes(d, point); len(v) >= 10 {
		return v.Total(trace.Size) / v.Total(trace.Own)
	}
	return math.NaN()
}

func (c *Check) roundingMatters(point int) bool {
	differs := func(d *device) bool {
		return math.Abs(c.kept(d, point)-c.kept(hz60, point)) > gameSlack*max(c.kept(d, point), c.kept(hz60, point))
	}
	return differs(hz144) || differs(hz30)
}

// isMeter reports whether a line only measures the frame rate: as an average, or as a count that starts again by the clock.
func (c *Check) isMeter(point int) bool {
	p := &c.Points[point]
	slow, fast := c.changes(hz60, point), c.changes(hz144, point)
	value := func(v *trace.Visit) float64 { return v.Numbers[1] / v.Count }
	isRate := func(v trace.Visits, hz float64) bool {
		return slices.ContainsFunc([]float64{hz, 1000 / hz, 60 / hz, 1 / hz}, func(n float64) bool { return trace.Near(usual(v, value), n, 0.05) })
	}
	restarts := func(v trace.Visits) (n float64) {
		for i := 1; i < len(v); i++ {
			if value(&v[i]) < value(&v[i-1]) {
				n++
			}
		}
		return n
	}
	isCount := usual(slow, trace.Each) == 1 && !p.Decides && !p.Place && restarts(slow) >= 3 && math.Abs(restarts(slow)-restarts(fast)) <= 1
	return isCount || (isRate(slow, 60) && isRate(fast, 144))
}

// leadsAlone reports whether the guilty lines are all that moves the game, so that their speed is the game's.
// A library may move things too, so under one it takes several.
func (c *Check) leadsAlone() bool {
	l := &c.lines
	guilty := len(l.byFrames) + len(l.rounded)
	return l.lead != trace.None && (c.survey.Loop != trace.None || guilty >= 3) && !c.survey.Paced && !c.survey.ByTimer && (len(l.byTime) == 0 || (guilty >= 8 && guilty >= 4*len(l.byTime)))
}

// leadSpeed returns the first guilty line's speed on a device, where 60 Hz is 1. It is NaN if the line did not run.
func (c *Check) leadSpeed(r *run) float64 {
	point := c.lines.lead
	if slices.Contains(c.lines.rounded, point) {
		return c.kept(r.device, point) / cmp.Or(c.kept(hz60, point), 1)
	}
	if rate := c.rate(r.device, point); rate > 0 {
		return rate / cmp.Or(c.rate(hz60, point), 60)
	}
	return math.NaN()
}

// takeLeadSpeeds puts those speeds in the place of the loop's.
func (d *diagnosis) takeLeadSpeeds() {
	d.pace = 1
	for _, device := range devices {
		r := d.runs[device]
		speed := d.leadSpeed(r)
		r.speed, r.measured = trace.Within(speed, 1e6), trace.Finite(speed)
	}
}

func (d *diagnosis) knowsSpeed() bool {
	s := d.survey
	return d.bare || d.leadsAlone() || d.has(judge.FrameTied, WrongSpeed) || (s.Step != trace.None && !d.speedRises() && (s.Paced || s.ByTimer || (s.Timed && len(d.lines.byTime) > 0)))
}

// tiedThroughout finds a game in which the cause is the loop, as nothing in it goes by time.
func (d *diagnosis) tiedThroughout() bool {
	l := &d.lines
	blind := d.survey.Loop != trace.None && d.speedRises() && 4*len(l.byTime) <= len(l.byFrames)
	switch {
	case blind && (len(l.byFrames) > 0 || l.drifts):
	case d.leadsAlone() && len(l.byFrames) > 3 && (d.survey.Loop != trace.None || len(l.byFrames) >= 8):
		d.takeLeadSpeeds()
	default:
		return false
	}
	d.model.kind = loop.PerFrame
	on := d.where(func(r *run) bool { return d.off(r) || (r.exact && r.device != hz60 && !r.measured) })
	f := d.add(judge.FrameTied, finding.Broken, on, holdLoop, words.New("fault.frameTied"), d.seen(on), words.New("fault.frameTiedWhy"), d.example())
	if d.survey.Loop == trace.None {
		d.place(f, l.lead)
	}
	return true
}

// example names a line that shows what a frame-tied loop does.
func (d *diagnosis) example() words.Message {
	if len(d.lines.byFrames) == 0 {
		return words.Message{}
	}
	p := &d.Points[d.lines.byFrames[0]]
	return words.New("fault.example", "place", placeOf(p.File, p.Line), "seen", d.noticed(d.lines.byFrames[0]))
}

// guiltyLines makes one finding for each line.
func (d *diagnosis) guiltyLines() {
	if d.leadsAlone() {
		d.takeLeadSpeeds()
	}
	once := func(f *finding.Finding, point int) {
		d.place(f, point)
		if i := slices.IndexFunc(d.faults, func(other *finding.Finding) bool {
			return other.ID == f.ID && other.File == f.File && other.Line == f.Line
		}); i >= 0 && d.faults[i] != f {
			d.faults[i].Also, d.faults = append(d.faults[i].Also, point), d.faults[:len(d.faults)-1]
		}
	}
	// A device with a throttle of its own, such as p5's, may keep the frame rate.
	otherRate := d.where(func(r *run) bool {
		if r.overloaded || r.hides {
			return false
		}
		speed := math.NaN()
		if len(d.lines.byFrames) > 0 {
			speed = d.leadSpeed(r)
		}
		return !trace.Near(speed, 1, gameSlack) && (trace.Finite(speed) || !trace.Near(r.hz(), 60, gameSlack))
	})
	for _, point := range slices.Concat(d.lines.byFrames, d.lines.acceptedByFrames) {
		p, severity := &d.Points[point], finding.Broken
		if p.Form == trace.Ease {
			severity = finding.Poor
		}
		once(d.add(PerFrameChange, severity, otherRate, scaleLine, words.New("fault.perFrame"), d.noticed(point), why(p)), point)
	}
	for _, point := range slices.Concat(d.lines.rounded, d.lines.acceptedRounded) {
		on := d.where(func(r *run) bool {
			return r.exact && r.device != hz60 && !trace.Near(d.kept(r.device, point), d.kept(hz60, point), 0.02) && (point == d.lines.lead || r.hz() > 60)
		})
		severity := finding.Poor
		if !trace.Near(d.kept(hz144, point), d.kept(hz60, point), 0.1) {
			severity = finding.Broken
		}
		once(d.add(RoundedMotion, severity, on, unround, words.New("fault.rounded"), d.noticedRounding(point), words.New("fault.roundedWhy")), point)
	}
	if d.lines.drifts {
		on := d.where(func(r *run) bool { return r.exact && r.device != hz60 })
		d.place(d.add(PerFrameChange, finding.Poor, on, holdLoop, words.New("fault.perFrame"), words.New("fault.drifts")), trace.None)
	} else if d.lines.lags {
		d.place(d.add(PerFrameChange, finding.Broken, []*device{hz30}, noEdit, words.New("fault.perFrame"), words.New("fault.lags")), trace.None)
	}
}

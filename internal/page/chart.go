package page

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/words"
)

// A chart's frames are merged into columns of this much time, each showing its
// longest frame. The columns stay put as the chart scrolls.
const column = lab.History / 125

// A Chart holds a lane's recent frames. Times are counted back from now, in ms.
type Chart struct {
	At, Length []time.Duration
	Steps      []int
	// Span is the chart's width, and Moment the time on show.
	Span, Moment time.Duration
	// The two scales agree: a step is as high as the time that it covers.
	TopMs, TopSteps     float64
	MsLabel, StepsLabel string
}

func (p *Page) chart(a struct{ Lane int }) (c Chart) {
	if a.Lane < 0 || a.Lane >= len(p.player.Lanes) {
		return c
	}
	ln, now := p.player.Lanes[a.Lane], p.player.Now()
	if ln.Hung { // The chart stops too, or the spiral would scroll out of sight.
		now = ln.Last().Start + max(ln.Last().Work, column)
	}
	from := ln.Frames.Count()
	for from > ln.Frames.First() && (from == ln.Frames.Count() || now-ln.Frames.At(from).Start < lab.History) {
		from--
	}
	stepMs, top, last := ln.Spec.StepMs(), 0.0, time.Duration(-1)
	add := func(f *lane.Frame, steps int) {
		if n := len(c.At) - 1; f.Start/column == last {
			c.Length[n], c.Steps[n] = max(c.Length[n], f.Elapsed), max(c.Steps[n], steps)
		} else {
			c.At, c.Length, c.Steps = append(c.At, f.Start-f.Start%column-now), append(c.Length, f.Elapsed), append(c.Steps, steps)
		}
		top, last = max(top, words.Ms(f.Elapsed)/stepMs, float64(steps)), f.Start/column
	}
	for i := from; i < ln.Frames.Count(); i++ {
		add(ln.Frames.At(i), ln.Frames.At(i).Steps)
	}
	if open, left, ok := ln.Progress(); ok {
		add(open, open.Steps+left)
	}
	if n := len(c.At) - 1; n >= 0 { // The line runs on to the edge.
		c.At, c.Length, c.Steps = append(c.At, column), append(c.Length, c.Length[n]), append(c.Steps, c.Steps[n])
	}
	at, _ := p.player.Moment()
	top = roundUp(max(1.1*top, 5))
	c.Span, c.Moment, c.TopSteps, c.TopMs = lab.History, at-p.player.Now(), top, top*stepMs
	c.MsLabel, c.StepsLabel = words.Text("panel.chartTop", "ms", c.TopMs), words.Format("steps", top)
	return c
}

// roundUp returns the next of 1, 2, 5, 10, 20 and so on.
func roundUp(n float64) float64 {
	for power := 1.0; !math.IsInf(power, 0); power *= 10 {
		for _, digit := range [...]float64{1, 2, 5} {
			if digit*power >= n {
				return digit * power
			}
		}
	}
	return n
}

// Gaps holds how far apart two worlds were at their latest steps.
type Gaps struct {
	Steps  []int64
	Metres []float64
}

func (p *Page) gaps(a struct{ Twins int }) (g Gaps) {
	if a.Twins >= 0 && a.Twins < len(p.player.Twins) {
		gaps := &p.player.Twins[a.Twins].Gaps
		for i := gaps.First(); i < gaps.Count(); i++ {
			g.Steps, g.Metres = append(g.Steps, gaps.At(i).Step), append(g.Metres, gaps.At(i).Metres)
		}
	}
	return g
}

package view

import (
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// The chart merges frames into columns, each showing its longest frame and its most steps.
const (
	columns     = 125
	columnWidth = lab.History / columns
)

type column struct{ ms, steps float64 }

var chartTops = []float64{1, 2, 5}

// drawChart draws the last ten seconds. Its two scales agree: a step is as high as the time that it covers.
func drawChart(s strip, p *lab.Player, ln *lane.Lane) {
	now := p.Now()
	if ln.Hung { // The chart stops too, or the spiral would scroll out of sight.
		now = ln.Last().Start + max(ln.Last().Work, columnWidth)
	}
	all := columnsOf(ln, now)
	stepMs, most := ln.Spec.StepMs(), 0.0
	for _, c := range all {
		most = max(most, c.ms/stepMs, c.steps)
	}
	most = roundUp(max(1.1*most, 5), chartTops)

	top, bottom, each := float64(lineHeight), s.height-lineHeight, s.width/columns
	y := func(steps float64) float64 { return bottom - (bottom-top)*steps/most }
	s.rect(0, top, s.width, bottom, InkTrack, 0.55, 4)
	before := 0.0
	for from, to := 0, 1; to <= columns; to++ {
		if to < columns && all[to] == all[from] {
			continue
		}
		if c := all[from]; c.ms > 0 {
			left, right, line := s.onPixel(float64(from)*each), s.onPixel(float64(to)*each), y(c.ms/stepMs)
			s.rect(left, y(c.steps), right, bottom, s.v.ink, 0.38, 0)
			s.rect(left-0.6, line-0.6, right+0.6, line+0.6, InkText, 1, 0)
			if before > 0 {
				s.rect(left-0.6, min(line, before), left+0.6, max(line, before), InkText, 1, 0)
			}
			before = line
		}
		from = to
	}
	if at, past := p.Moment(); past {
		x := s.width * (1 - float64(now-at)/float64(lab.History))
		s.rect(x-0.5, top, x+0.5, bottom, InkText, 1, 0)
	}

	s.above(0, fromLeft, InkMuted, say("view.chartTop", most*stepMs, most))
	if s.width > 220 {
		s.above(s.width, fromRight, InkMuted, say("view.chartSpan", words.Ms(lab.History)))
	}
	key := s.height - lineHeight/2
	s.rect(0, key-1, 10, key+1, InkText, 1, 0)
	s.below(14, fromLeft, InkMuted, say("view.frameTime"))
	s.rect(88, key-4, 98, key+4, s.v.ink, 0.45, 0)
	s.below(102, fromLeft, InkMuted, say("view.steps"))
}

// columnsOf returns the columns up to a time. One in which no frame began repeats the one before.
func columnsOf(ln *lane.Lane, now time.Duration) (all [columns]column) {
	first := now/columnWidth - columns + 1
	add := func(f *lane.Frame, steps int) (inside bool) {
		i := min(max(f.Start/columnWidth-first, 0), columns-1)
		// Uneven nanoseconds would keep equal columns apart.
		all[i] = column{max(all[i].ms, words.Ms(f.Elapsed.Round(10*time.Microsecond))), max(all[i].steps, float64(steps))}
		return f.Start/columnWidth >= first
	}
	if open, unrun, ok := ln.Progress(); ok {
		add(open, open.Steps+unrun)
	}
	for n := ln.Frames.Count() - 1; n >= ln.Frames.First() && add(ln.Frames.At(n), ln.Frames.At(n).Steps); {
		n--
	}
	for i := 1; i < columns; i++ {
		if all[i] == (column{}) {
			all[i] = all[i-1]
		}
	}
	return all
}

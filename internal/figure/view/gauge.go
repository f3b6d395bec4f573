package view

import (
	"math"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/sim"
)

// gauge draws the accumulator as a row of cells, one step each. The first cell
// holds the remainder, so its level is alpha. After it come the frame's steps,
// which fade as they are run, then any debt, then what a guard dropped.
func (v *View) gauge(p *lab.Player, ln *lane.Lane, box Box) {
	f := p.Shown(ln)
	stepS := ln.Spec.Step.Seconds()
	steps, left := f.Simulated.Seconds()/stepS, 0.0
	debt, dropped := 0.0, f.Dropped.Seconds()/stepS
	if ln.Spec.Keep {
		debt = max(f.Debt().Seconds()/stepS, 0)
	}
	_, past := p.Moment()
	switch open, unrun := p.Running(ln); {
	case ln.Hung && !past:
		steps, left, dropped = float64(ln.HungSteps), float64(ln.HungSteps), 0
	case open != nil:
		f, left, dropped = open, float64(unrun)*open.Dt/stepS, open.Dropped.Seconds()/stepS
		steps = float64(open.Steps)*open.Dt/stepS + left
	case p.Paused():
		left = steps // A still frame shows its steps at full strength.
	}

	first, gap := box, math.Ceil(box.H/6)
	first.W = math.Round(box.W / 7)
	v.cells(first, 1, 0, 1, InkTrack, 1)
	v.cells(first, 1, 0, f.Alpha, InkWaiting, 1)

	box.X, box.W = box.X+first.W+2*gap, box.W-first.W-2*gap
	count := 8.0
	for count < steps+debt+dropped-0.01 {
		count *= 2
	}
	if ln.Spec.Loop.Uneven { // Its steps do not fit the cells, so they make one bar.
		steps, left, debt, dropped, count = steps/count, left/count, debt/count, dropped/count, 1
	}
	v.cells(box, count, 0, count, InkTrack, 1)
	v.cells(box, count, 0, left, v.ink, 1)
	v.cells(box, count, left, steps, v.ink, 0.4)
	v.cells(box, count, steps, steps+debt, InkWaiting, 1)
	// Dropped time is a thinner bar, so that it does not differ by colour alone.
	box.Y, box.H = box.Y+box.H*0.3, box.H*0.4
	v.cells(box, count, steps+debt, steps+debt+dropped, sim.Alert, 1)
}

// cells fills a stretch of a box that is divided into count cells. Cells that
// are too narrow to tell apart become one bar.
func (v *View) cells(box Box, count, from, to float64, ink sim.Tone, opacity float64) {
	const finest = 32
	width, gap, stride := box.W/count, math.Ceil(box.W/250), 1.0
	if count == 1 || count > finest {
		gap, stride = 0, count
	}
	for cell := math.Floor(from/stride+1e-6) * stride; cell < to; cell += stride {
		left, right := max(cell, from)*width, min((cell+stride)*width-gap, to*width)
		if right-left > 0.25 {
			v.Shapes = append(v.Shapes, Box{box.X + left, box.Y, right - left, box.H}.Fill(ink, opacity, box.H/4))
		}
	}
}

//go:build js

package main

import (
	"math"
	"syscall/js"
	"time"

	"github.com/steplab/steplab/sim"
	"github.com/steplab/steplab/timestep"
)

// A Box is one part of a scene, in pixels with y down.
type Box struct {
	X, Y, HalfW, HalfH, Cos, Sin float64
	Tone                         sim.Tone
}

// Worlds steps the harbour twice over, side by side, with a plain accumulator each.
type Worlds struct {
	scene  *sim.Scene
	worlds [2]*sim.World
	clocks [2]*timestep.Accumulator
	alphas [2]float64
	lastMs float64
	steps  int
	boxes  []Box
}

// newWorlds builds the worlds, and gives the page peerSteps(), which counts one world's steps.
func newWorlds() *Worlds {
	w := &Worlds{scene: sim.Find("harbour"), lastMs: math.NaN()}
	for i := range w.worlds {
		clock, err := timestep.New(timestep.Config{Step: timestep.Hz(50), MaxSteps: 5})
		if err != nil {
			panic(err)
		}
		w.worlds[i], w.clocks[i] = sim.New(w.scene, 1), clock
	}
	js.Global().Set("peerSteps", js.FuncOf(func(js.Value, []js.Value) any { return w.steps / len(w.worlds) }))
	return w
}

// Advance runs the steps that are due at an animation frame's timestamp.
func (w *Worlds) Advance(timestampMs float64) error {
	elapsedMs := timestampMs - w.lastMs
	w.lastMs = timestampMs
	if math.IsNaN(elapsedMs) {
		return nil
	}
	for i, world := range w.worlds {
		frame := w.clocks[i].Advance(time.Duration(elapsedMs * 1e6))
		w.alphas[i] = frame.Alpha
		for range frame.Steps {
			w.steps++
			if err := world.Step(0.02, sim.Input{}); err != nil {
				return err
			}
		}
	}
	return nil
}

// Boxes returns the parts that are in sight on a canvas, back to front.
func (w *Worlds) Boxes(width, height float64) []Box {
	w.boxes = w.boxes[:0]
	view, laneWidth := w.scene.View, width/float64(len(w.worlds))
	pixels := min(laneWidth/(view.Right-view.Left), height/(view.Top-view.Bottom))
	for i, world := range w.worlds {
		left := float64(i) * laneWidth
		w.add(world.Backdrop(), sim.Pose{}, left, pixels)
		for j, bodies := 0, world.Bodies(); j < len(bodies); j++ {
			if body := &bodies[j]; !body.Hidden {
				w.add(body.Parts, body.Blend(w.alphas[i]), left, pixels)
			}
		}
		w.add(world.Foreground(), sim.Pose{}, left, pixels)
	}
	return w.boxes
}

func (w *Worlds) add(parts []sim.Part, at sim.Pose, left, pixels float64) {
	view := w.scene.View
	sin, cos := math.Sincos(at.Angle)
	for i := range parts {
		p := &parts[i]
		x, y, halfW := at.X+p.X*cos-p.Y*sin, at.Y+p.X*sin+p.Y*cos, p.HalfW
		if reach := halfW + p.HalfH; x+reach < view.Left || x-reach > view.Right {
			continue
		}
		// The sea and the ground are far wider than the view, and would cover the other world.
		if halfW > view.Right-view.Left {
			from, to := max(x-halfW, view.Left), min(x+halfW, view.Right)
			x, halfW = (from+to)/2, (to-from)/2
		}
		partSin, partCos := sin, cos
		if p.Angle != 0 {
			partSin, partCos = math.Sincos(at.Angle + p.Angle)
		}
		w.boxes = append(w.boxes, Box{
			left + (x-view.Left)*pixels, (view.Top - y) * pixels, halfW * pixels, p.HalfH * pixels, partCos, -partSin, p.Tone,
		})
	}
}

// Package view turns the lab's state into a flat list of shapes, which a small
// painter draws: Ebitengine in package webgl, SVG in package still, or Canvas2D
// in web/src/common/paint.
package view

import "github.com/steplab/steplab/sim"

// A Shape is a box with rounded corners, in device pixels with y down. The
// Canvas2D painter reads a list of them straight from memory, as eleven floats each.
type Shape struct {
	X, Y, HalfW, HalfH float32
	// Cos and Sin turn it clockwise about X, Y.
	Cos, Sin float32
	// Taper is added to the half width at the top and taken from it at the bottom.
	Taper, Radius float32
	// Ink is an index into Inks, or Clip.
	Ink, Opacity float32
	// Shear moves the top right and the bottom left. A shape with any has sharp corners.
	Shear float32
}

// Clip is the Ink of a shape whose box becomes the bounds of the shapes that follow.
const Clip = -1

// Inks names the colours. The page's style sheet gives each a value, as --ink-NAME.
var Inks = [...]string{
	sim.Haze: "haze", sim.Cloud: "cloud", sim.Ground: "ground", sim.Steel: "steel", sim.Water: "water",
	sim.Hull: "hull", sim.Paint: "paint", sim.Plank: "plank", sim.Crate: "crate", sim.CrateEdge: "crate-edge",
	sim.Cargo: "cargo", sim.CargoEdge: "cargo-edge", sim.Alert: "alert",
	sim.Lane: "a", inkLaneB: "b", inkLaneB + 1: "c", inkLaneB + 2: "d",
	InkWaiting: "waiting", InkTrack: "track", InkText: "text", InkMuted: "muted", InkCard: "card",
	InkGood: "good", InkWarn: "warn", InkBad: "bad", InkSkyHigh: "sky-high", InkSkyLow: "sky-low",
	InkOnLane: "on-a", InkOnLane + 1: "on-b", InkOnLane + 2: "on-c", InkOnLane + 3: "on-d",
}

const inkLaneB = sim.Tones

// The inks that no scene uses. They come after those of lanes B, C and D.
const (
	InkWaiting = inkLaneB + 3 + iota
	InkTrack
	InkText
	InkMuted
	InkCard
	InkGood
	InkWarn
	InkBad
	InkSkyHigh
	InkSkyLow
	// InkOnLane is for writing on lane A's colour. Those for the other lanes follow it.
	InkOnLane
)

// LaneInk returns the colour of the lane with the given index.
func LaneInk(index int) sim.Tone {
	if index == 0 {
		return sim.Lane
	}
	return inkLaneB + sim.Tone(index-1)
}

// A Palette holds each ink's red, green, blue and opacity, from 0 to 1.
type Palette [len(Inks)][4]float32

// A Box is a region of the canvas, in device pixels.
type Box struct{ X, Y, W, H float64 }

// Fill returns a shape that fills the box.
func (b Box) Fill(ink sim.Tone, opacity, radius float64) Shape {
	return b.shape(float32(ink), opacity, radius)
}

// Clip returns a shape that confines those after it to the box. Only stills round its corners.
func (b Box) Clip(radius float64) Shape { return b.shape(Clip, 1, radius) }

func (b Box) empty() bool { return b.W < 1 || b.H < 1 }

func (b Box) shape(ink float32, opacity, radius float64) Shape {
	return Shape{
		X: float32(b.X + b.W/2), Y: float32(b.Y + b.H/2), HalfW: float32(b.W / 2), HalfH: float32(b.H / 2),
		Cos: 1, Radius: float32(min(radius, b.W/2, b.H/2)), Ink: ink, Opacity: float32(opacity),
	}
}

//go:build js

// Ebitengine is the full program's peer. It draws each part of two harbours as
// a flat grey quad, all in one batch, with no text and no smoothed edges.
package main

import (
	"image/color"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/steplab/steplab/sim"
)

type game struct {
	worlds   *Worlds
	timeline js.Value
	white    *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
}

func (g *game) Update() error { return g.worlds.Advance(g.timeline.Get("currentTime").Float()) }

func (*game) Layout(width, height int) (int, int) { return width, height }

func (g *game) Draw(screen *ebiten.Image) {
	g.vertices, g.indices = g.vertices[:0], g.indices[:0]
	size := screen.Bounds().Size()
	for _, b := range g.worlds.Boxes(float64(size.X), float64(size.Y)) {
		n, grey := uint32(len(g.vertices)), float32(b.Tone+1)/float32(sim.Tones)
		for corner := range 4 {
			x, y := b.HalfW*float64(corner&1*2-1), b.HalfH*float64(corner&2-1)
			g.vertices = append(g.vertices, ebiten.Vertex{
				DstX: float32(b.X + x*b.Cos - y*b.Sin), DstY: float32(b.Y + x*b.Sin + y*b.Cos), SrcX: 1.5, SrcY: 1.5,
				ColorR: grey, ColorG: grey, ColorB: grey, ColorA: 1,
			})
		}
		g.indices = append(g.indices, n, n+1, n+2, n+1, n+2, n+3)
	}
	screen.DrawTriangles32(g.vertices, g.indices, g.white, nil)
}

func main() {
	g := &game{worlds: newWorlds(), timeline: js.Global().Get("document").Get("timeline"), white: ebiten.NewImage(3, 3)}
	g.white.Fill(color.White)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(g); err != nil {
		panic(err)
	}
}

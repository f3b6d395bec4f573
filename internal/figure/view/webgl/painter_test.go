//go:build js

package webgl

import (
	"image/color"
	"math"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/steplab/steplab/internal/figure/view"
)

// Pixels can only be read once Ebitengine runs, so the tests run inside a game.
type tests struct {
	Painter
	m    *testing.M
	ran  bool
	code int
}

func (g *tests) Update() error {
	if !g.ran { // Start-up calls Update more than once.
		g.ran, g.code = true, g.m.Run()
	}
	return ebiten.Termination
}

func (*tests) DrawFinalScreen(ebiten.FinalScreen, *ebiten.Image, ebiten.GeoM) {}

func TestMain(m *testing.M) {
	game := &tests{m: m, code: 1}
	if err := Run(game); err != nil {
		panic(err)
	}
	os.Exit(game.code)
}

func TestPixels(t *testing.T) {
	const diagonal = math.Sqrt2 / 2
	v := &view.View{Shapes: []view.Shape{
		{X: 50, Y: 20, HalfW: 50, HalfH: 20, Ink: view.Clip},
		{X: 10, Y: 10, HalfW: 4.5, HalfH: 4, Cos: 1, Opacity: 1},
		{X: 30, Y: 10, HalfW: 8, HalfH: 8, Radius: 8, Cos: 1, Opacity: 0.5},
		{X: 50, Y: 10, HalfW: 10, HalfH: 2, Cos: diagonal, Sin: diagonal, Opacity: 1},
		{X: 80, Y: 10, HalfW: 6, HalfH: 6, Taper: 5, Cos: 1, Opacity: 1},
		{X: 20, Y: 24, HalfW: 4, HalfH: 4, Shear: 12, Cos: 1, Opacity: 1},
		{X: 0, Y: 5030, HalfW: 5000, HalfH: 5000, Cos: 1, Opacity: 1},
	}}
	v.Palette[0] = [4]float32{1, 0, 0, 1}
	painter, err := New(v)
	if err != nil {
		t.Fatal(err)
	}
	screen := ebiten.NewImage(120, 60)
	painter.DrawFinalScreen(screen, nil, ebiten.GeoM{})

	for name, c := range map[string]struct{ x, y, cover int }{
		"inside a box": {10, 10, 255}, "half a pixel of its edge": {14, 10, 128}, "beside it": {15, 10, 0},
		"a faint disc": {30, 10, 128}, "the corner that it leaves": {22, 2, 0},
		"along a bar turned clockwise": {55, 15, 255}, "across it": {55, 4, 0},
		"a hull's wide top": {88, 4, 255}, "beside its narrow bottom": {84, 15, 0},
		"a ribbon's top": {30, 20, 255}, "its bottom": {9, 27, 255}, "where its top would be with no shear": {20, 20, 0},
		"the ground": {99, 39, 255}, "right of the clip": {100, 39, 0}, "below the clip": {99, 40, 0},
	} {
		got := color.RGBAModel.Convert(screen.At(c.x, c.y)).(color.RGBA)
		if math.Abs(float64(got.A)-float64(c.cover)) > 2 || got.R != got.A || got.G != 0 {
			t.Errorf("%s: got %v, want red at %d", name, got, c.cover)
		}
	}
}

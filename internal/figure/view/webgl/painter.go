//go:build js

// Package webgl paints a view's shapes with Ebitengine, in one antialiased batch.
package webgl

import (
	_ "embed"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/steplab/steplab/internal/figure/view"
)

//go:embed shape.kage
var shapeShader []byte

// A Painter is an ebiten.Game that only draws.
type Painter struct {
	view     *view.View
	shader   *ebiten.Shader
	vertices []ebiten.Vertex
	indices  []uint32
	options  ebiten.DrawTrianglesShaderOptions
}

// New returns a Painter for whatever shapes v holds at each frame.
func New(v *view.View) (*Painter, error) {
	shader, err := ebiten.NewShader(shapeShader)
	return &Painter{view: v, shader: shader}, err
}

// Run gives a game to Ebitengine, set up to be a guest on a page.
func Run(game ebiten.Game) error {
	// Ebitengine has an accumulator of its own. This turns it off.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	// The page sizes the canvas in device pixels, because Ebitengine would keep
	// the first pixel ratio that it saw for ever.
	return ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{InitUnfocused: true, ScreenTransparent: true, DisableHiDPI: true})
}

// Update does nothing: the lab has advanced before Ebitengine's frame begins.
func (*Painter) Update() error { return nil }

// Layout asks for the smallest offscreen image, because none is used.
func (*Painter) Layout(_, _ int) (int, int) { return 1, 1 }

// Draw does nothing. Ebitengine still clears the offscreen image, which keeps it
// from skipping the frame.
func (*Painter) Draw(*ebiten.Image) {}

// DrawFinalScreen paints the shapes straight on the canvas, which saves clearing
// and copying an image of its size on every frame.
func (p *Painter) DrawFinalScreen(screen ebiten.FinalScreen, _ *ebiten.Image, _ ebiten.GeoM) {
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
	var clip bounds
	for i := range p.view.Shapes {
		if s := &p.view.Shapes[i]; s.Ink == view.Clip {
			clip = bounds{s.X - s.HalfW, s.Y - s.HalfH, s.X + s.HalfW, s.Y + s.HalfH}
		} else {
			p.quad(s, clip)
		}
	}
	screen.DrawTrianglesShader32(p.vertices, p.indices, p.shader, &p.options)
}

type bounds struct{ left, top, right, bottom float32 }

func (b bounds) within(clip bounds) bounds {
	return bounds{max(b.left, clip.left), max(b.top, clip.top), min(b.right, clip.right), min(b.bottom, clip.bottom)}
}

func abs(x float32) float32 { return max(x, -x) }

// quad covers a shape with two triangles, and the shader cuts the shape out. A
// shape that is sheared or crosses the clip gets the upright box that is left of it.
func (p *Painter) quad(s *view.Shape, clip bounds) {
	const fringe = 1 // room for the smoothed edge
	halfW, halfH := s.HalfW+abs(s.Taper)+abs(s.Shear)+fringe, s.HalfH+fringe
	reachX, reachY := halfW*abs(s.Cos)+halfH*abs(s.Sin), halfW*abs(s.Sin)+halfH*abs(s.Cos)
	whole := bounds{s.X - reachX, s.Y - reachY, s.X + reachX, s.Y + reachY}
	seen := whole.within(clip)
	if seen.left >= seen.right || seen.top >= seen.bottom {
		return
	}

	ink, n := &p.view.Palette[int(s.Ink)], uint32(len(p.vertices))
	opacity := ink[3] * s.Opacity
	v := ebiten.Vertex{
		ColorR: ink[0] * opacity, ColorG: ink[1] * opacity, ColorB: ink[2] * opacity, ColorA: opacity,
		Custom0: s.HalfW, Custom1: s.HalfH, Custom2: s.Radius, Custom3: s.Taper,
	}
	for corner := range 4 {
		right, below := float32(corner&1), float32(corner>>1)
		if seen == whole && s.Shear == 0 {
			v.SrcX, v.SrcY = halfW*(2*right-1), halfH*(2*below-1)
			v.DstX, v.DstY = s.X+v.SrcX*s.Cos-v.SrcY*s.Sin, s.Y+v.SrcX*s.Sin+v.SrcY*s.Cos
		} else {
			v.DstX, v.DstY = seen.left+(seen.right-seen.left)*right, seen.top+(seen.bottom-seen.top)*below
			x, y := v.DstX-s.X, v.DstY-s.Y
			v.SrcX, v.SrcY = x*s.Cos+y*s.Sin, y*s.Cos-x*s.Sin
			v.SrcX += s.Shear * v.SrcY / max(s.HalfH, 0.001)
		}
		p.vertices = append(p.vertices, v)
	}
	p.indices = append(p.indices, n, n+1, n+2, n+1, n+2, n+3)
}

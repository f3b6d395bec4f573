package view

import (
	"math"

	"github.com/steplab/steplab/sim"
)

const (
	// A strip has a line of labels above its picture, and one below.
	lineHeight = 18
	// A strip in a taller box, such as a scene's, grows to this and is centred.
	tallestStrip = 150
)

// The values of Text.Anchor.
const (
	fromLeft  = 0
	centred   = 0.5
	fromRight = 1
)

// A strip is a box to draw in, measured in CSS pixels from its own corner.
type strip struct {
	v *View
	// x and y place it on the canvas.
	x, y          float64
	width, height float64
}

func (v *View) strip(box Box) strip {
	height := min(box.H/v.Scale, tallestStrip)
	return strip{v, box.X, box.Y + math.Round((box.H-height*v.Scale)/2), box.W / v.Scale, height}
}

func (s strip) box(left, top, right, bottom float64) Box {
	scale := s.v.Scale
	return Box{s.x + left*scale, s.y + top*scale, (right - left) * scale, (bottom - top) * scale}
}

// onPixel moves x to the edge of a device pixel, so that neighbours meet with no seam.
func (s strip) onPixel(x float64) float64 { return math.Round(x*s.v.Scale) / s.v.Scale }

// rect fills a box, which may reach far out of the strip.
func (s strip) rect(left, top, right, bottom float64, ink sim.Tone, opacity, radius float64) {
	left, right = max(left, -2*radius), min(right, s.width+2*radius)
	if right-left > 0.1 && bottom-top > 0.1 {
		s.v.Shapes = append(s.v.Shapes, s.box(left, top, right, bottom).Fill(ink, opacity, radius*s.v.Scale))
	}
}

func (s strip) dot(x, y, radius float64, ink sim.Tone) {
	s.rect(x-radius, y-radius, x+radius, y+radius, ink, 1, radius)
}

// A stretch is a part of a horizontal line.
type stretch struct{ from, to float64 }

func (r stretch) length() float64 { return r.to - r.from }
func (r stretch) middle() float64 { return (r.from + r.to) / 2 }

// seen returns the part of a stretch that is on the strip.
func (s strip) seen(r stretch) stretch { return stretch{max(r.from, 0), min(r.to, s.width)} }

// ribbon joins a stretch at one height to a stretch lower down.
func (s strip) ribbon(upper, lower stretch, top, bottom float64, ink sim.Tone, opacity float64) {
	if max(upper.to, lower.to) <= 0 {
		return
	}
	shape := s.box((upper.from+lower.from)/2, top, (upper.to+lower.to)/2, bottom).Fill(ink, opacity, 0)
	shape.Taper = float32((upper.length() - lower.length()) / 4 * s.v.Scale)
	shape.Shear = float32((upper.middle() - lower.middle()) / 2 * s.v.Scale)
	s.v.Shapes = append(s.v.Shapes, shape)
}

// line joins two points.
func (s strip) line(x1, y1, x2, y2 float64, ink sim.Tone, opacity float64) {
	s.thickLine(x1, y1, x2, y2, 1, ink, opacity)
}

func (s strip) thickLine(x1, y1, x2, y2, width float64, ink sim.Tone, opacity float64) {
	length, x, y := math.Sqrt((x2-x1)*(x2-x1)+(y2-y1)*(y2-y1)), (x1+x2)/2, (y1+y2)/2
	if max(x1, x2) > 0 && length > 0 {
		shape := s.box(x-length/2, y-width/2, x+length/2, y+width/2).Fill(ink, opacity, 0)
		shape.Cos, shape.Sin = float32((x2-x1)/length), float32((y2-y1)/length)
		s.v.Shapes = append(s.v.Shapes, shape)
	}
}

func (s strip) write(x, y, anchor float64, ink sim.Tone, p phrase) {
	s.v.labels = append(s.v.labels, label{math.Round(s.x + x*s.v.Scale), math.Round(s.y + y*s.v.Scale), anchor, ink, p})
}

// above and below write on the strip's two lines of labels.
func (s strip) above(x, anchor float64, ink sim.Tone, p phrase) {
	s.write(x, lineHeight/2, anchor, ink, p)
}
func (s strip) below(x, anchor float64, ink sim.Tone, p phrase) {
	s.write(x, s.height-lineHeight/2, anchor, ink, p)
}

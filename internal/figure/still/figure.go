// Package still makes a picture of a whole figure, with its words, and writes it as SVG.
package still

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/figure/view"
	"github.com/steplab/steplab/sim"
)

// The widths that a picture may have, in pixels.
const (
	LeastWidth = 240
	MostWidth  = 4000
)

const (
	padding, laneGap = view.Padding, 14
	// A lane is this wide at least, unless columns are asked for.
	leastLane, leastStripLane = 140, 300
)

// A Picture is shapes, back to front, and then words.
type Picture struct {
	Width, Height float64
	Shapes        []view.Shape
	Texts         []view.Text
	// Description says in words what it shows.
	Description string
}

// A Renderer takes pictures of a lab. Over a run of them, its strips hold and glide as a page's do.
type Renderer struct {
	Width float64
	Parts []setting.Part
	// Steady leaves room for the longest caption, so that all pictures have one size.
	Steady bool

	view view.View
}

// A sheet is a picture in the making. What is under lies behind the lanes' own shapes, and what is over before them.
type sheet struct {
	*Renderer
	player      *lab.Player
	under, over []view.Shape
	texts       []view.Text
	// rows is set if each lane has the whole width.
	rows bool
}

// Take returns a picture of what the player has on show, given what to say of each lane.
func (c *Renderer) Take(p *lab.Player, cards []Card) Picture {
	s, columns := sheet{Renderer: c, player: p}, c.columns(p.Settings)
	s.rows = columns < len(cards) && columns == 1
	c.view.Slots = make([]view.Slot, len(cards))
	width := math.Floor((c.Width-2*padding+laneGap)/float64(columns) - laneGap)
	y := float64(padding)
	for first := 0; first < len(cards); first += columns {
		for _, part := range c.Parts {
			// Lanes are there to be compared, so a part starts at one height in all of a row.
			tallest := 0.0
			for i := first; i < min(first+columns, len(cards)); i++ {
				at := view.Box{X: padding + float64(i-first)*(width+laneGap), Y: y, W: width}
				tallest = max(tallest, s.part(part, i, &cards[i], at))
			}
			y += tallest
		}
		y += laneGap
	}
	c.view.Draw(p)

	whole := view.Box{W: c.Width, H: y - laneGap + padding - partGap}
	return Picture{
		Width: whole.W, Height: whole.H, Description: describe(cards),
		Shapes: slices.Concat([]view.Shape{whole.Fill(view.InkCard, 1, 0)}, s.under, c.view.Shapes, []view.Shape{whole.Clip(0)}, s.over),
		Texts:  append(s.texts, c.view.Texts()...),
	}
}

func (c *Renderer) columns(s setting.Settings) int {
	var scene, strips bool
	for _, part := range c.Parts {
		if part == setting.Scene {
			part = setting.ViewOf(s.Scene)
		}
		scene, strips = scene || part == setting.Scene, strips || part.IsStrip()
	}
	least, lanes := float64(leastLane), len(s.Lanes)
	if strips {
		least = leastStripLane
	}
	switch layout := s.Text("layout"); {
	case layout == "columns":
		return lanes
	case layout == "rows", strips && !scene:
		return 1
	case c.Width >= float64(lanes)*(least+laneGap+20):
		return lanes
	case c.Width >= 2*(least+laneGap):
		return min(lanes, 2)
	}
	return 1
}

func (s *sheet) fill(box view.Box, ink sim.Tone, opacity, radius float64) {
	s.over = append(s.over, box.Fill(ink, opacity, radius))
}

// sky draws a gradient as bands, each laid over all those below it so that no seam shows.
func (s *sheet) sky(box view.Box) {
	const bands = 24
	s.under = append(s.under, box.Clip(view.SceneRadius), box.Fill(view.InkSkyLow, 1, 0))
	for n := float64(bands); n > 0; n-- {
		band := box
		band.H *= 0.8 * n / bands
		s.under = append(s.under, band.Fill(view.InkSkyHigh, 1/n, 0))
	}
}

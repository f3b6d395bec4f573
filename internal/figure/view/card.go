package view

import "math"

// The measurements that an embed's card and a still picture have in common, in CSS pixels.
// web/src/element/size.ts gets them from here, and adds those of the parts that are HTML.
const (
	Padding    = 12
	LineHeight = 16
	// StripHeight is what the timing, motion and chart views are designed for.
	StripHeight = 112
	// Rag is what a line of text loses to its ragged end.
	Rag = 22
)

// A SceneFit gives a scene its height: a share of its width, up to a limit.
type SceneFit struct{ Share, Tallest float64 }

// The fits for lanes that stand side by side, and for those that each have the whole width.
var (
	Beside  = SceneFit{0.75, 250}
	Stacked = SceneFit{0.56, 200}
)

// Height goes past the limit only to keep the given share of the width.
func (f SceneFit) Height(width, leastShare float64) float64 {
	return math.Round(min(f.Share*width, max(f.Tallest, leastShare*width)))
}

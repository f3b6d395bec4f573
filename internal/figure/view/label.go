package view

import (
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// labelSize is that of the letters on a strip, in CSS pixels.
const labelSize = 11

// Baseline is how far below the middle of a line its letters stand, as a share of their size.
const Baseline = 0.35

// A Text is a line of words over the shapes. The painters leave it to the page, or to SVG.
type Text struct {
	// X and Y are in device pixels. Y is the middle of the line, and Anchor is
	// the share of its width that lies left of X: 0, a half or 1.
	X, Y, Anchor float64
	Size         float64
	Ink          int
	Bold, Code   bool `json:",omitzero"`
	Words        string
}

// A label is a Text whose message is not made yet, so that drawing allocates nothing.
type label struct {
	x, y, anchor float64
	ink          sim.Tone
	phrase
}

// A phrase is a message with no values yet, and the numbers that Texts gives it.
type phrase struct {
	id           string
	value, other float64
}

// say makes a phrase. Its message may use the first number as {value}, and the second as {other}.
func say(id string, numbers ...float64) phrase {
	var given [2]float64
	copy(given[:], numbers)
	return phrase{id, given[0], given[1]}
}

// Texts returns the words that go with Shapes.
func (v *View) Texts() []Text {
	texts := make([]Text, len(v.labels))
	for i, l := range v.labels {
		texts[i] = Text{X: l.x, Y: l.y, Anchor: l.anchor, Size: labelSize * v.Scale, Ink: int(l.ink), Words: words.Text(l.id, "value", l.value, "other", l.other)}
	}
	return texts
}

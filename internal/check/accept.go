package check

import (
	"slices"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/words"
)

// This file makes notes of the faults that a game's author means to keep.

// A Place is a line of a game. File is empty for a paste.
type Place struct {
	File string
	Line int
}

// setAside takes the accepted lines out of the guilty ones, so that they neither lead the game's speed nor make it frame-tied.
func (c *Check) setAside(guilty *[]int) (accepted []int) {
	*guilty = slices.DeleteFunc(*guilty, func(point int) bool {
		is := slices.Contains(c.Accepted, Place{c.Points[point].File, c.Points[point].Line})
		if is {
			accepted = append(accepted, point)
		}
		return is
	})
	return accepted
}

// accept comes last, as a fault still explains what follows from it.
func (d *diagnosis) accept() {
	for _, f := range d.faults {
		if f.IsFault() && slices.Contains(d.Accepted, Place{f.File, f.Line}) {
			f.Severity, f.Accepted, f.Edit = finding.Note, true, noEdit
			f.Text = words.Sentences(words.New("check.accepted"), f.Text)
		}
	}
}

package capture

import (
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// LengthOf gives a clock the length of a row's frame.
func (c *Builder) LengthOf(col *Column, n scan.Number) float64 {
	if c.Choices.As == Rates || c.Choices.As == "" && col.Meaning == Rate {
		return Period(n)
	}
	return n.Float()
}

// Period is in seconds.
func Period(rate scan.Number) float64 {
	if rate.Float() == 0 {
		return 0
	}
	return 1 / rate.Float()
}

// CheckClock refuses rows that the file's own clock shows to be samples, and
// notes a smaller difference. remedy may say nothing.
func (c *Builder) CheckClock(col *Column, k *Clock, remedy words.Message) error {
	v, ok := k.Coverage(c.Reading.As.unit())
	if !ok || c.Reading.As == Timestamps {
		return nil
	}
	// The user may know better, or want a part of each frame if rows come as often as frames do. A rate has no such use.
	isWanted := c.Reading.As != Rates && (c.Choices.As != "" || col.Chosen && v.step < slowFrameNs)
	switch {
	case !v.AreSamples() || isWanted:
		// A console's clock tells when the lines were printed, and a rate may be smoothed.
		if !k.SeesRates && (!k.OfDay || !v.isOverfull()) && (k.HasUnit || v.ratio > 0.9) {
			c.NoteCoverage(v, remedy)
		}
		return nil
	case col.Meaning == lengths && v.step < slowFrameNs/2:
		return c.Ask(AboutColumn, col.Line, words.Error("unreadable.partOfFrame", "column", scan.Quote(col.Label), "why", v.message()))
	// A clock with no unit could be a count of frames, which the user knows.
	case !k.HasUnit && !k.SeesRates && c.Reading.As != Rates:
		return c.Ask(AboutAs, col.Line, words.Error("unreadable.maybeSamples", "column", scan.Quote(k.Label), "why", v.message()))
	}
	return SamplesError(col, v, remedy)
}

// SamplesError refuses rows that are not every frame. remedy may say nothing.
func SamplesError(col *Column, v Coverage, remedy words.Message) error {
	if remedy.ID == "" {
		remedy = words.New("reader.recordEveryFrame")
	}
	return scan.AtLine(max(col.Line, 1), words.Error("unreadable.samples", "why", words.Join("list.clauses", v.message(), remedy)))
}

package capture

import "github.com/steplab/steplab/internal/core/words"

// lengthOf gives a clock the length of a row's frame.
func (c *Capture) lengthOf(h *header, n number) float64 {
	if c.choices.As == Rates || c.choices.As == "" && h.meaning == rates {
		return period(n)
	}
	return n.float()
}

// period is in seconds.
func period(rate number) float64 {
	if rate.float() == 0 {
		return 0
	}
	return 1 / rate.float()
}

// checkClock refuses rows that the file's own clock shows to be samples, and
// notes a smaller difference. remedy may say nothing.
func (c *Capture) checkClock(h *header, k *clock, remedy words.Message) error {
	u := seconds
	for _, used := range units {
		if asOf(used) == c.Reading.As {
			u = used
		}
	}
	v, ok := k.coverage(u)
	if !ok || c.Reading.As == Timestamps {
		return nil
	}
	// The user may want a part of each frame, or know better. A rate has no such use.
	isWanted := c.Reading.As != Rates && (c.choices.As != "" || h.chosen)
	switch {
	case !v.areSamples() || isWanted:
		// A console's clock tells when the lines were printed, and a rate may be smoothed.
		if !k.seesRates && (!k.ofDay || !v.isOverfull()) && (k.hasUnit || v.ratio > 0.9) {
			c.noteCoverage(v, remedy)
		}
		return nil
	case h.meaning == lengths && v.step < slowFrameNs/2:
		return c.ask(aboutColumn, h.line, words.Error("unreadable.partOfFrame", "column", quote(h.labels[h.time]), "why", v.message()))
	// A clock with no unit could be a count of frames, which the user knows.
	case !k.hasUnit && !k.seesRates && c.Reading.As != Rates:
		return c.ask(aboutAs, h.line, words.Error("unreadable.maybeSamples", "column", quote(h.labels[k.column]), "why", v.message()))
	}
	return samplesError(h, v, remedy)
}

func samplesError(h *header, v coverage, remedy words.Message) error {
	if remedy.ID == "" {
		remedy = words.New("reader.recordEveryFrame")
	}
	return atLine(max(h.line, 1), words.Error("unreadable.samples", "why", words.Join("list.clauses", v.message(), remedy)))
}

package capture

import "cmp"

// lengthOf gives a clock the length of a row's frame.
func (c *Capture) lengthOf(h *header, d decimal) float64 {
	if c.choices.As == Rates || c.choices.As == "" && h.meaning == rates {
		return period(d)
	}
	return d.float()
}

// period is in seconds.
func period(rate decimal) float64 {
	if rate.digits == 0 {
		return 0
	}
	return 1 / rate.float()
}

// checkClock refuses rows that the file's own clock shows to be samples, and
// notes a smaller difference. remedy may be empty.
func (c *Capture) checkClock(h *header, k *clock, remedy string) error {
	u := seconds
	for _, used := range units {
		if used.as() == c.Reading.As {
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
		return c.askf(aboutColumn, h.line, "%s holds samples, or only a part of each frame: %v", quote(h.labels[h.time]), v)
	// A clock with no unit could be a count of frames, which the user knows.
	case !k.hasUnit && !k.seesRates && c.Reading.As != Rates:
		return c.askf(aboutAs, h.line, "if %s is a clock, the rows are samples, not every frame: %v", quote(h.labels[k.column]), v)
	}
	return samplesError(h, v, remedy)
}

func samplesError(h *header, v coverage, remedy string) error {
	return lineErrorf(max(h.line, 1), "the rows are samples, not every frame: %v; %s", v, cmp.Or(remedy, "record a row for each frame"))
}

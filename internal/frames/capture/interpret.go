package capture

import (
	"math"
	"slices"
	"time"
)

// slowFrameNs is a typical frame that is possible, but rare enough to ask about.
const slowFrameNs = 100e6

// interpret decides whether a series holds durations, timestamps or rates, and
// in which unit. The user's choice comes first, then the header, then the numbers.
func (c *Capture) interpret(h *header, s *series, k *clock) (m meaning, u unit, err error) {
	if h.fixed && h.meaning == timestamps {
		return timestamps, h.unit, c.fix(Timestamps, h.unit)
	}
	if h.fixed {
		return durations, h.unit, c.fix(h.unit.as(), h.unit)
	}
	m, err = c.judgeMeaning(h, s)
	switch {
	case err != nil:
	case m == rates:
		u, c.Reading.As, c.Reading.Unit = seconds, Rates, Rates
		c.notef("The numbers are frame rates, and each became one frame of 1/rate seconds. A rate is often an average, which hides hitches.")
	case m == timestamps:
		u = c.stampUnit(h, profileOf(s.withoutCutOff()))
		c.Reading.As, c.Reading.Unit = Timestamps, u.as()
	default:
		u = c.frameUnit(h, s, k)
		c.Reading.As, c.Reading.Unit = u.as(), u.as()
	}
	return m, u, err
}

func (c *Capture) judgeMeaning(h *header, s *series) (meaning, error) {
	as := c.choices.As
	switch {
	case as == Rates || as == "" && h.meaning == rates:
		return rates, nil
	case as == Timestamps:
		return timestamps, nil
	case as != "" || h.meaning >= lengths:
		return durations, nil
	case h.meaning == timestamps:
		c.notef("The times are timestamps, as the header says, so each frame is the difference between two of them.")
		return timestamps, nil
	}
	return c.judgeRise(h, profileOf(s.values))
}

// judgeRise tells timestamps from frame times where nothing says which they are.
func (c *Capture) judgeRise(h *header, p profile) (meaning, error) {
	u := h.unit
	if !h.hasUnit {
		u = likelyUnit(p.rise)
	}
	// 12.016, 12.033, 12.050 is a clock in seconds, or frames in ms that were sorted.
	couldBeFrames := u != h.unit && h.meaning == unnamed && !h.isTable() && p.first >= 0.5 && plausibleIn(p.median, milliseconds)
	// Three or four frames can rise by a few µs by chance.
	isClock := p.isClock(u) && (u == h.unit || p.n >= 5 || !plausibleIn(p.median, milliseconds))
	isStairs := p.falls == 0 && p.n >= 10 && p.last >= p.first+2*p.rise && p.rise > 0
	switch {
	case isClock && (couldBeFrames || p.falls > 0):
		c.doubtf(aboutAs, "The numbers were read as frame times, but they rise steadily, so they may be timestamps in %v.", u)
	case isClock:
		c.notef("The numbers rise steadily, so they were read as timestamps, and each frame is the difference between two of them.")
		return timestamps, nil
	case (p.isRamp() || isStairs) && h.isTable() && !isUnitWord(h.names[h.time]):
		return unnamed, c.askf(aboutAs, h.line, "the column %s only rises, like a clock, but its steps are not like a game's frames", quote(h.labels[h.time]))
	case p.isRamp():
		c.notef("The numbers only rise, but were read as frame times and not as timestamps.")
	}
	return durations, nil
}

func (c *Capture) stampUnit(h *header, p profile) unit {
	u := h.unit
	if h.hasUnit {
		c.noteStatedUnit(u)
	} else {
		u = likelyUnit(p.rise)
		c.notef("No unit is given. The timestamps were read as %v, which makes a typical frame %s.", u, showTime(p.rise*u.ns()))
	}
	switch {
	case c.choices.As != "" || p.n < 3:
	case !h.hasUnit && p.lowStep == 1 && p.highStep == 1:
		c.doubtf(aboutAs, "The numbers were read as timestamps in %v, but they go up by 1, so they may count frames or seconds.", u)
	case p.rise*u.ns() >= slowFrameNs && plausibleIn(p.rise, u):
		c.notef("The timestamps are typically %s apart, so the rows may be samples and not every frame.", showTime(p.rise*u.ns()))
	}
	return u
}

func (c *Capture) noteStatedUnit(u unit) {
	if u != milliseconds {
		c.notef("The times are in %v, as the file says.", u)
	}
}

func (c *Capture) frameUnit(h *header, s *series, k *clock) unit {
	for _, u := range units {
		if u.as() == c.choices.As {
			return u
		}
	}
	if h.evidence != "" {
		c.notef("The frame times are in %v, going by %s.", h.unit, h.evidence)
		return h.unit
	}
	if h.hasUnit {
		c.noteStatedUnit(h.unit)
		return h.unit
	}
	p := profileOf(s.values)
	u, matches := k.matchingUnit()
	if matches && plausibleIn(p.median, u) {
		c.notef("The frame times are in %v, going by the file's own clock.", u)
		return u
	}
	u = p.frameUnit()
	typical := p.lowMedian * u.ns()
	// Milliseconds between 20 and 1000 fps are what everyone expects, and need no note.
	if u != milliseconds || typical < 1e6 || typical > 50e6 {
		c.notef("No unit is given. The numbers were read as %v, which makes a typical frame %s.", u, showTime(typical))
	}
	switch {
	case u == nanoseconds && typical > slowFrameNs:
		c.doubtf(aboutAs, "Even in nanoseconds, a typical frame takes %s, which is very slow. The numbers may be something else.", showTime(typical))
	case u != milliseconds && typical > slowFrameNs, u == milliseconds && typical > 5*slowFrameNs && p.n >= 20:
		c.doubtf(aboutAs, "Read as %v, a typical frame takes %s, which is very slow. In %v it would take %s.", u, showTime(typical), u-3, showTime(typical/1000))
	// Someone may type a few very long frames, to see what they do.
	case u == microseconds && p.n < 20 && p.lowMedian <= 10_000:
		c.doubtf(aboutAs, "Read as microseconds, a typical frame takes %s. In milliseconds it would take %s.", showTime(typical), showTime(typical*1000))
	case u == milliseconds && h.meaning == unnamed && looksLikeRates(s.values, p.median):
		c.doubtf(aboutAs, "The numbers were read as milliseconds, but they stay near %.0f and only drop from there, so they may be frame rates.", p.median)
	}
	return u
}

// looksLikeRates goes by two signs together: the numbers sit at a display's
// refresh rate, and they stray only downwards, where frame times stray upwards.
func looksLikeRates(values []value, median float64) bool {
	isNear := func(rate float64) bool { return math.Abs(median/rate-1) < 0.02 }
	if len(values) < 4 || !slices.ContainsFunc([]float64{60, 72, 75, 90, 120, 144, 165, 240}, isNear) {
		return false
	}
	return !slices.ContainsFunc(values, func(v value) bool { return v.float() > median*1.1 }) &&
		slices.ContainsFunc(values, func(v value) bool { return v.float() < median*0.8 })
}

// checkFrames holds the default stream up against what a game can be.
func (c *Capture) checkFrames() {
	frames := c.Streams[0].Frames
	sorted := spread(len(frames), func(i int) float64 { return float64(frames[i]) })
	low, median, high := time.Duration(sorted[(len(sorted)-1)/2]), time.Duration(sorted[len(sorted)/2]), sorted[len(sorted)*9/10]
	switch {
	case Plausible(low) || Plausible(median):
	case c.Reading.Fixed:
		c.notef("A typical frame here takes %s, which no game's does.", showTime(median))
	case c.choices.As == "":
		c.doubtf(aboutAs, "Read as %s, a typical frame takes %s. %s", c.Reading.As, showTime(median), c.otherUnit(median))
	}
	if len(frames) >= 6 && sorted[len(sorted)/3] < min(high/10, 1e6) && high > 5e6 {
		c.notef("Many frames take almost no time. If frame generation was on, those are not the game's own.")
	}
	if len(frames) >= 3 && frames[0] > 2*time.Second && frames[0] > 20*slices.Max(frames[1:]) {
		c.notef("The first frame takes %s, far more than any other. It may be the time before the recording started.", showTime(frames[0]))
	}
}

// otherUnit names a unit in which the typical frame would be a game's.
func (c *Capture) otherUnit(median time.Duration) string {
	for _, used := range units {
		number := float64(median) / used.ns()
		u := likelyUnit(number)
		if used.as() == c.Reading.Unit && plausibleIn(number, u) {
			return "In " + u.String() + " it would take " + showTime(number*u.ns()) + "."
		}
	}
	return "The numbers may be something else."
}

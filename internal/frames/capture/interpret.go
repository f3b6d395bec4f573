package capture

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/words"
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
		return durations, h.unit, c.fix(asOf(h.unit), h.unit)
	}
	m, err = c.judgeMeaning(h, s)
	switch {
	case err != nil:
	case m == rates:
		u, c.Reading.As, c.Reading.Unit = seconds, Rates, Rates
		c.note(words.New("reader.rates"))
	case m == timestamps:
		u = c.stampUnit(h, profileOf(s.withoutCutOff()))
		c.Reading.As, c.Reading.Unit = Timestamps, asOf(u)
	default:
		u = c.frameUnit(h, s, k)
		c.Reading.As, c.Reading.Unit = asOf(u), asOf(u)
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
		c.note(words.New("reader.timestamps"))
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
		c.doubt(aboutAs, words.New("reader.maybeTimestamps", "unit", unitName(u)))
	case isClock:
		c.note(words.New("reader.rising"))
		return timestamps, nil
	case (p.isRamp() || isStairs) && h.isTable() && !isUnitWord(h.names[h.time]):
		return unnamed, c.ask(aboutAs, h.line, words.Error("unreadable.onlyRises", "column", quote(h.labels[h.time])))
	case p.isRamp():
		c.note(words.New("reader.ramp"))
	}
	return durations, nil
}

func (c *Capture) stampUnit(h *header, p profile) unit {
	u := h.unit
	if h.hasUnit {
		c.noteStatedUnit(u)
	} else {
		u = likelyUnit(p.rise)
		c.note(words.New("reader.stampUnit", "unit", unitName(u), "frame", showTime(p.rise*u.ns())))
	}
	switch {
	case c.choices.As != "" || p.n < 3:
	case !h.hasUnit && p.lowStep == 1 && p.highStep == 1:
		c.doubt(aboutAs, words.New("reader.maybeCount", "unit", unitName(u)))
	case p.rise*u.ns() >= slowFrameNs && plausibleIn(p.rise, u):
		c.note(words.New("reader.farApart", "frame", showTime(p.rise*u.ns())))
	}
	return u
}

func (c *Capture) noteStatedUnit(u unit) {
	if u != milliseconds {
		c.note(words.New("reader.statedUnit", "unit", unitName(u)))
	}
}

func (c *Capture) frameUnit(h *header, s *series, k *clock) unit {
	for _, u := range units {
		if asOf(u) == c.choices.As {
			return u
		}
	}
	if h.evidence != "" {
		c.note(words.New("reader.shownUnit", "unit", unitName(h.unit), "evidence", h.evidence))
		return h.unit
	}
	if h.hasUnit {
		c.noteStatedUnit(h.unit)
		return h.unit
	}
	p := profileOf(s.values)
	u, matches := k.matchingUnit()
	if matches && plausibleIn(p.median, u) {
		c.note(words.New("reader.clockUnit", "unit", unitName(u)))
		return u
	}
	u = p.frameUnit()
	typical := p.lowMedian * u.ns()
	// Milliseconds between 20 and 1000 fps are what everyone expects, and need no note.
	if u != milliseconds || typical < 1e6 || typical > 50e6 {
		c.note(words.New("reader.guessedUnit", "unit", unitName(u), "frame", showTime(typical)))
	}
	switch {
	case u == nanoseconds && typical > slowFrameNs:
		c.doubt(aboutAs, words.New("reader.slowInAny", "frame", showTime(typical)))
	case u != milliseconds && typical > slowFrameNs, u == milliseconds && typical > 5*slowFrameNs && p.n >= 20:
		c.doubt(aboutAs, words.New("reader.slow", "unit", unitName(u), "frame", showTime(typical), "otherUnit", unitName(u-3), "other", showTime(typical/1000)))
	// Someone may type a few very long frames, to see what they do.
	case u == microseconds && p.n < 20 && p.lowMedian <= 10_000:
		c.doubt(aboutAs, words.New("reader.maybeMillis", "frame", showTime(typical), "other", showTime(typical*1000)))
	case u == milliseconds && h.meaning == unnamed && looksLikeRates(s.values, p.median):
		c.doubt(aboutAs, words.New("reader.maybeRates", "median", p.median))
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
		c.note(words.New("reader.implausible", "frame", showTime(median)))
	case c.choices.As == "":
		c.doubt(aboutAs, words.New("reader.maybeOther", "as", string(c.Reading.As), "frame", showTime(median), "other", c.otherUnit(median)))
	}
	if len(frames) >= 6 && sorted[len(sorted)/3] < min(high/10, 1e6) && high > 5e6 {
		c.note(words.New("reader.instant"))
	}
	if len(frames) >= 3 && frames[0] > 2*time.Second && frames[0] > 20*slices.Max(frames[1:]) {
		c.note(words.New("reader.longFirst", "frame", showTime(frames[0])))
	}
}

// otherUnit names a unit in which the typical frame would be a game's.
func (c *Capture) otherUnit(median time.Duration) words.Message {
	for _, used := range units {
		number := float64(median) / used.ns()
		u := likelyUnit(number)
		if asOf(used) == c.Reading.Unit && plausibleIn(number, u) {
			return words.New("reader.inOtherUnit", "unit", unitName(u), "frame", showTime(number*u.ns()))
		}
	}
	return words.New("reader.somethingElse")
}

package capture

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// slowFrameNs is a typical frame that is possible, but rare enough to ask about.
const slowFrameNs = 100e6

// interpret decides whether a series holds durations, timestamps or rates, and
// in which unit. The user's choice comes first, then the header, then the numbers.
func (c *Builder) interpret(col *Column, s *Series, k *Clock) (m Meaning, u scan.Unit, err error) {
	if col.Fixed && col.Meaning == Timestamp {
		return Timestamp, col.Unit, c.Fix(Timestamps, col.Unit)
	}
	if col.Fixed {
		return Duration, col.Unit, c.Fix(asOf(col.Unit), col.Unit)
	}
	m, err = c.judgeMeaning(col, s)
	switch {
	case err != nil:
	case m == Rate:
		u, c.Reading.As, c.Reading.Unit = scan.Seconds, Rates, Rates
		c.Note(words.New("reader.rates"))
	case m == Timestamp:
		u = c.stampUnit(col, ProfileOf(s.WithoutCutOff()))
		c.Reading.As, c.Reading.Unit = Timestamps, asOf(u)
	default:
		u = c.frameUnit(col, s, k)
		c.Reading.As, c.Reading.Unit = asOf(u), asOf(u)
	}
	return m, u, err
}

func (c *Builder) judgeMeaning(col *Column, s *Series) (Meaning, error) {
	as := c.Choices.As
	switch {
	case as == Rates || as == "" && col.Meaning == Rate:
		return Rate, nil
	case as == Timestamps:
		return Timestamp, nil
	case as != "" || col.Meaning >= lengths:
		return Duration, nil
	case col.Meaning == Timestamp:
		c.Note(words.New("reader.timestamps"))
		return Timestamp, nil
	}
	return c.judgeRise(col, ProfileOf(s.Values))
}

// judgeRise tells timestamps from frame times where nothing says which they are.
func (c *Builder) judgeRise(col *Column, p Profile) (Meaning, error) {
	u := col.Unit
	if !col.HasUnit {
		u = likelyUnit(p.rise)
	}
	// 12.016, 12.033, 12.050 is a clock in seconds, or frames in ms that were sorted.
	couldBeFrames := u != col.Unit && col.Meaning == Unnamed && !col.InTable && p.First >= 0.5 && plausibleIn(p.median, scan.Milliseconds)
	// Three or four frames can rise by a few µs by chance.
	isClock := p.IsClock(u) && (u == col.Unit || p.N >= 5 || !plausibleIn(p.median, scan.Milliseconds))
	isStairs := p.falls == 0 && p.N >= 10 && p.last >= p.First+2*p.rise && p.rise > 0
	switch {
	case isClock && (couldBeFrames || p.falls > 0):
		c.Suspect(AboutAs, words.New("reader.maybeTimestamps", "unit", UnitName(u)))
	case isClock:
		c.Note(words.New("reader.rising"))
		return Timestamp, nil
	case (p.isRamp() || isStairs) && col.InTable && !scan.IsUnitWord(ColumnName(col.Label)):
		return Unnamed, c.Ask(AboutAs, col.Line, words.Error("unreadable.onlyRises", "column", scan.Quote(col.Label)))
	case p.isRamp():
		c.Note(words.New("reader.ramp"))
	}
	return Duration, nil
}

func (c *Builder) stampUnit(col *Column, p Profile) scan.Unit {
	u := col.Unit
	if col.HasUnit {
		c.noteStatedUnit(u)
	} else {
		u = likelyUnit(p.rise)
		c.Note(words.New("reader.stampUnit", "unit", UnitName(u), "frame", ShowTime(p.rise*u.Ns())))
	}
	switch {
	case c.Choices.As != "" || p.N < 3:
	case !col.HasUnit && p.LowStep == 1 && p.highStep == 1:
		c.Suspect(AboutAs, words.New("reader.maybeCount", "unit", UnitName(u)))
	case p.rise*u.Ns() >= slowFrameNs && plausibleIn(p.rise, u):
		c.Note(words.New("reader.farApart", "frame", ShowTime(p.rise*u.Ns())))
	}
	return u
}

func (c *Builder) noteStatedUnit(u scan.Unit) {
	if u != scan.Milliseconds {
		c.Note(words.New("reader.statedUnit", "unit", UnitName(u)))
	}
}

func (c *Builder) frameUnit(col *Column, s *Series, k *Clock) scan.Unit {
	for _, u := range scan.Units {
		if asOf(u) == c.Choices.As {
			return u
		}
	}
	if col.Evidence != "" {
		c.Note(words.New("reader.shownUnit", "unit", UnitName(col.Unit), "evidence", col.Evidence))
		return col.Unit
	}
	if col.HasUnit {
		c.noteStatedUnit(col.Unit)
		return col.Unit
	}
	p := ProfileOf(s.Values)
	u, matches := k.matchingUnit()
	if matches && plausibleIn(p.median, u) {
		c.Note(words.New("reader.clockUnit", "unit", UnitName(u)))
		return u
	}
	u = p.frameUnit()
	typical := p.lowMedian * u.Ns()
	// Milliseconds between 20 and 1000 fps are what everyone expects, and need no note.
	if u != scan.Milliseconds || typical < 1e6 || typical > 50e6 {
		c.Note(words.New("reader.guessedUnit", "unit", UnitName(u), "frame", ShowTime(typical)))
	}
	switch {
	case u == scan.Nanoseconds && typical > slowFrameNs:
		c.Suspect(AboutAs, words.New("reader.slowInAny", "frame", ShowTime(typical)))
	case u != scan.Milliseconds && typical > slowFrameNs, u == scan.Milliseconds && typical > 5*slowFrameNs && p.N >= 20:
		c.Suspect(AboutAs, words.New("reader.slow", "unit", UnitName(u), "frame", ShowTime(typical), "otherUnit", UnitName(u-3), "other", ShowTime(typical/1000)))
	// Someone may type a few very long frames, to see what they do.
	case u == scan.Microseconds && p.N < 20 && p.lowMedian <= 10_000:
		c.Suspect(AboutAs, words.New("reader.maybeMillis", "frame", ShowTime(typical), "other", ShowTime(typical*1000)))
	case u == scan.Milliseconds && col.Meaning == Unnamed && looksLikeRates(s.Values, p.median):
		c.Suspect(AboutAs, words.New("reader.maybeRates", "median", p.median))
	}
	return u
}

// looksLikeRates goes by two signs together: the numbers sit at a display's
// refresh rate, and they stray only downwards, where frame times stray upwards.
func looksLikeRates(values []Value, median float64) bool {
	isNear := func(rate float64) bool { return math.Abs(median/rate-1) < 0.02 }
	if len(values) < 4 || !slices.ContainsFunc([]float64{60, 72, 75, 90, 120, 144, 165, 240}, isNear) {
		return false
	}
	return !slices.ContainsFunc(values, func(v Value) bool { return v.Float() > median*1.1 }) &&
		slices.ContainsFunc(values, func(v Value) bool { return v.Float() < median*0.8 })
}

// checkFrames holds the default stream up against what a game can be.
func (c *Builder) checkFrames() {
	frames := c.Streams[0].Frames
	sorted := Spread(len(frames), func(i int) float64 { return float64(frames[i]) })
	low, median, high := time.Duration(sorted[(len(sorted)-1)/2]), time.Duration(sorted[len(sorted)/2]), sorted[len(sorted)*9/10]
	switch {
	case Plausible(low) || Plausible(median):
	case c.Reading.Fixed:
		c.Note(words.New("reader.implausible", "frame", ShowTime(median)))
	case c.Choices.As == "":
		c.Suspect(AboutAs, words.New("reader.maybeOther", "as", string(c.Reading.As), "frame", ShowTime(median), "other", c.otherUnit(median)))
	}
	if len(frames) >= 6 && sorted[len(sorted)/3] < min(high/10, 1e6) && high > 5e6 {
		c.Note(words.New("reader.instant"))
	}
	if len(frames) >= 3 && frames[0] > 2*time.Second && frames[0] > 20*slices.Max(frames[1:]) {
		c.Note(words.New("reader.longFirst", "frame", ShowTime(frames[0])))
	}
}

// otherUnit names a unit in which the typical frame would be a game's.
func (c *Builder) otherUnit(median time.Duration) words.Message {
	for _, used := range scan.Units {
		number := float64(median) / used.Ns()
		u := likelyUnit(number)
		if asOf(used) == c.Reading.Unit && plausibleIn(number, u) {
			return words.New("reader.inOtherUnit", "unit", UnitName(u), "frame", ShowTime(number*u.Ns()))
		}
	}
	return words.New("reader.somethingElse")
}

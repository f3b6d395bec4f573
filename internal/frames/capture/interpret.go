package capture

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// slowFrameNs is a typical frame that is possible, but rare enough to ask about: a tenth of a second, with room for noise.
const slowFrameNs = 95e6

// interpret decides whether a series holds durations, timestamps or rates, and in which unit.
// The user's choice comes first, then the header, then the numbers. Where those leave several readings, it sets a doubt.
func (c *Builder) interpret(col *Column, s *Series, k *Clock) (m Meaning, u scan.Unit, err error) {
	if col.Fixed && col.Meaning == Timestamp {
		return Timestamp, col.Unit, c.Fix(Timestamps, col.Unit)
	}
	if col.Fixed {
		return Duration, col.Unit, c.Fix(asOf(col.Unit), col.Unit)
	}
	m, err = c.judgeMeaning(col, s, k)
	switch {
	case err != nil:
	case m == Rate:
		u, c.Reading.As, c.Reading.Unit = scan.Seconds, Rates, Rates
		c.Note(words.New("reader.rates"))
	case m == Timestamp:
		u = c.stampUnit(col, s)
		c.Reading.As, c.Reading.Unit = Timestamps, asOf(u)
	default:
		u = c.frameUnit(col, s, k)
		c.Reading.As, c.Reading.Unit = asOf(u), asOf(u)
	}
	return m, u, err
}

func (c *Builder) judgeMeaning(col *Column, s *Series, k *Clock) (Meaning, error) {
	as := c.Choices.As
	switch {
	case as == Rates || as == "" && col.Meaning == Rate:
		return Rate, nil
	case as == Timestamps:
		return Timestamp, nil
	case as != "":
		return Duration, nil
	case col.Meaning == Timestamp:
		c.Note(words.New("reader.timestamps"))
		return Timestamp, nil
	}
	return c.judgeRise(col, s, k)
}

// judgeRise tells timestamps from frame times, where no header says that they are timestamps.
func (c *Builder) judgeRise(col *Column, s *Series, k *Clock) (Meaning, error) {
	p, u := ProfileOf(s.Values), col.Unit
	if !col.HasUnit {
		u = likelyUnit(p.rise)
	}
	// 12.016, 12.033, 12.050 is a clock in seconds, or frames in ms that were sorted. Those do not go on in even steps.
	couldBeFrames := u != col.Unit && col.Meaning == Unnamed && !col.InTable && p.First >= 0.5 && plausibleIn(p.median, scan.Milliseconds) &&
		(p.N < frametime.Few || p.highStep > 3*p.LowStep)
	// Three or four frames can rise by a few µs by chance.
	isClock := p.IsClock(u) && (u == col.Unit || p.N >= 5 || !plausibleIn(p.median, scan.Milliseconds))
	isStairs := p.falls == 0 && p.N >= 10 && p.last >= p.First+2*p.rise && p.rise > 0
	rises := isClock || p.isRamp()
	isClock = isClock && !k.disagrees(p.rise)
	switch {
	case col.Meaning >= lengths: // It is easy to log the clock in place of the frame.
		rises = isClock && p.N >= 2*frametime.Few
	case isClock && !couldBeFrames && p.falls == 0:
		c.Note(words.New("reader.rising"))
		return Timestamp, nil
	case !isClock && (rises || isStairs) && col.InTable && !scan.IsUnitWord(ColumnName(col.Label)):
		return Unnamed, c.Ask(AboutAs, col.Line, words.Error("unreadable.onlyRises", "column", scan.Quote(col.Label)))
	}
	if rises {
		c.Suspect(AboutAs, words.New("doubt.rises"), c.readAs(col, s, p.readingsOf(col)[0], Timestamps)...)
	}
	return Duration, nil
}

func (c *Builder) stampUnit(col *Column, s *Series) scan.Unit {
	p, u := ProfileOf(s.WithoutCutOff()), col.Unit
	if col.HasUnit {
		c.noteStatedUnit(u)
	} else {
		u = likelyUnit(p.rise)
		c.Note(words.New("reader.stampUnit", "unit", UnitName(u), "frame", ShowTime(p.rise*u.Ns())))
	}
	suspect := func(why, name, means words.Message) {
		c.Suspect(AboutAs, why, append(c.readAs(col, s, Timestamps), Possible{Name: name, Means: means})...)
	}
	switch {
	case c.Choices.As != "" || p.N < 3:
	case !col.HasUnit && p.LowStep == 1 && p.highStep == 1:
		suspect(words.New("doubt.byOne"), words.New("doubt.count"), words.New("doubt.countMeans"))
	case p.rise*u.Ns() >= slowFrameNs && plausibleIn(p.rise, u):
		suspect(words.New("doubt.farApart", "frame", ShowTime(p.rise*u.Ns())), words.New("doubt.samples"), words.New("doubt.samplesMean"))
	}
	return u
}

func (c *Builder) noteStatedUnit(u scan.Unit) {
	if u != scan.Milliseconds {
		c.Note(words.New("reader.statedUnit", "unit", UnitName(u)))
	}
}

func (c *Builder) frameUnit(col *Column, s *Series, k *Clock) scan.Unit {
	if c.Choices.As != "" {
		return c.Choices.As.unit()
	}
	if col.Evidence != "" {
		c.Note(words.New("reader.shownUnit", "unit", UnitName(col.Unit), "evidence", col.Evidence))
		return col.Unit
	}
	p := ProfileOf(s.Values)
	u, matches := k.matchingUnit()
	if !col.HasUnit && matches && plausibleIn(p.median, u) {
		c.Note(words.New("reader.clockUnit", "unit", UnitName(u)))
		return u
	}
	all := p.readingsOf(col)
	u = all[0].unit()
	switch {
	case len(all) > 1 && col.HasUnit:
		c.Suspect(AboutAs, words.New("doubt.stated", "unit", UnitName(u)), c.readAs(col, s, all...)...)
	case len(all) > 1:
		c.Suspect(AboutAs, words.New("doubt.unsaid"), c.readAs(col, s, all...)...)
	case col.HasUnit:
		c.noteStatedUnit(u)
	case u != scan.Milliseconds:
		c.Note(words.New("reader.guessedUnit", "unit", UnitName(u), "frame", ShowTime(p.lowMedian*u.Ns())))
	}
	return u
}

// checkFrames holds the default stream up against what a game can be.
func (c *Builder) checkFrames() {
	frames := c.Streams[0].Frames
	sample := frametime.Sample(frames)
	if median := sample[len(sample)/2]; c.Reading.Fixed && !Plausible(median) && !Plausible(sample[(len(sample)-1)/2]) {
		c.Note(words.New("reader.implausible", "frame", ShowTime(median)))
	}
	if len(frames) >= 3 && frames[0] > 2*time.Second && frames[0] > 20*slices.Max(frames[1:]) {
		c.Note(words.New("reader.longFirst", "frame", ShowTime(frames[0])))
	}
}

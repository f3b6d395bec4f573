package format

import (
	"cmp"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// readColumn reads the one column of times in a table or a console log.
func (c *file) readColumn(in *scan.Lines, h *header) error {
	s, k, err := c.collect(in, h)
	if err != nil {
		return err
	}
	return c.finishColumn(h, s, k)
}

// collect reads a column, and compares it with the table's clock on the way.
func (c *file) collect(in *scan.Lines, h *header) (*capture.Series, *capture.Clock, error) {
	s, k := &capture.Series{}, newClock(h)
	// Where the times may be the clock themselves, a rate shows whether they are samples.
	rate := -1
	if (h.Meaning == capture.TimeOrDuration || h.Meaning == capture.Timestamp) && h.other(capture.Rate) >= 0 && k.Column < 0 {
		k, rate = clockIn(h, h.time), h.other(capture.Rate)
		k.SeesRates = true
	}
	t := c.newTable(in, h, k.Column, rate)
	for t.next() {
		n, ok := t.number()
		if !ok {
			continue
		}
		text := t.cell(h.time)
		h.HasUnit = h.HasUnit || t.rows == 1 && endsInMs(text)
		if t.afterGap() {
			s.Gap = true
			k.Skip()
		}
		length := c.LengthOf(&h.Column, n)
		if rate >= 0 {
			fps, _ := scan.ParseNumber(t.cell(rate))
			length = capture.Period(fps)
		}
		s.OpenEnd = !in.Ended
		for range t.repeats {
			t.err = cmp.Or(t.err, s.Add(n, t.line, text))
			k.See(t.cell(k.Column), length)
		}
	}
	return s, &k, t.finish()
}

func (c *file) finishColumn(h *header, s *capture.Series, k *capture.Clock) error {
	switch {
	case h.log != nil:
		c.Skips.Of = capture.SkippedLines
		h.log.repeats.note(c)
		c.Note(words.New("reader.fromLines", "example", h.log.example(h.time)))
	case h.tool == nil || h.Chosen:
		c.Note(words.New("reader.fromColumn", "column", scan.Quote(h.labels[h.time])))
	}
	// Samples are refused whatever else is wrong with them.
	if k.SeesRates {
		err := c.CheckClock(&h.Column, k, words.Message{})
		if err != nil {
			return err
		}
		k = &capture.Clock{}
	}
	err := c.FinishSeries(&h.Column, k, capture.Busiest, s)
	if err != nil {
		return err
	}
	return c.CheckClock(&h.Column, k, words.Message{})
}

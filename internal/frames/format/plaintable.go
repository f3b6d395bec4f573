package capture

import (
	"cmp"

	"github.com/steplab/steplab/internal/core/words"
)

// readColumn reads the one column of times in a table or a console log.
func (c *Capture) readColumn(in *lines, h *header) error {
	s, k, err := c.collect(in, h)
	if err != nil {
		return err
	}
	return c.finishColumn(h, s, k)
}

// collect reads a column, and compares it with the table's clock on the way.
func (c *Capture) collect(in *lines, h *header) (*series, *clock, error) {
	s, k := &series{}, newClock(h)
	// Where the times may be the clock themselves, a rate shows whether they are samples.
	rate := -1
	if (h.meaning == either || h.meaning == timestamps) && h.other(rates) >= 0 && k.column < 0 {
		k, rate = clockIn(h, h.time), h.other(rates)
		k.seesRates = true
	}
	t := c.newTable(in, h, k.column, rate)
	for t.next() {
		n, ok := t.number()
		if !ok {
			continue
		}
		text := t.cell(h.time)
		h.hasUnit = h.hasUnit || t.rows == 1 && endsInMs(text)
		if t.afterGap() {
			s.gap = true
			k.skip()
		}
		length := c.lengthOf(h, n)
		if rate >= 0 {
			fps, _ := parseNumber(t.cell(rate))
			length = period(fps)
		}
		s.openEnd = !in.ended
		for range t.repeats {
			t.err = cmp.Or(t.err, s.add(n, t.line, text))
			k.see(t.cell(k.column), length)
		}
	}
	return s, &k, t.finish()
}

func (c *Capture) finishColumn(h *header, s *series, k *clock) error {
	switch {
	case h.log != nil:
		c.skips.of = skippedLines
		h.log.repeats.note(c)
		c.note(words.New("reader.fromLines", "example", h.log.example(h.time)))
	case h.tool == nil || h.chosen:
		c.note(words.New("reader.fromColumn", "column", quote(h.labels[h.time])))
	}
	// Samples are refused whatever else is wrong with them.
	if k.seesRates {
		err := c.checkClock(h, k, words.Message{})
		if err != nil {
			return err
		}
		k = &clock{}
	}
	err := c.finishSeries(h, k, Busiest, s)
	if err != nil {
		return err
	}
	return c.checkClock(h, k, words.Message{})
}

package capture

import (
	"bytes"
	"iter"
	"strings"
)

// entry strips what may surround a number in a list: padding, quotes, a
// trailing separator and "ms".
func entry(text []byte) []byte {
	text = bytes.Trim(bytes.TrimRight(text, ",; \t\u00a0"), "\"; \t\u00a0\ufeff")
	if n := len(text); n > 2 && bytes.EqualFold(text[n-2:], []byte("ms")) {
		return bytes.TrimSpace(text[:n-2])
	}
	return text
}

// entries yields the numbers of a line that holds several. Spaces, tabs and
// semicolons always part them. A bare comma does only where it cannot be a
// decimal mark or group thousands, as in "16,17,18" and "16.6,16.7", or where
// the user says so.
func entries(line []byte, commas Commas) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		parts := func(r rune) bool { return r == ' ' || r == '\t' || r == ';' || r == '\u00a0' }
		for field := range bytes.FieldsFuncSeq(line, parts) {
			field = entry(field)
			if len(field) == 0 || bytes.EqualFold(field, []byte("ms")) {
				continue
			}
			if commas != Separators && isNumber(field) {
				if !yield(field) {
					return
				}
				continue
			}
			for piece := range bytes.SplitSeq(field, []byte{','}) {
				if !yield(entry(piece)) {
					return
				}
			}
		}
	}
}

// isNumbers reports whether a line starts a list rather than being a title. A
// line that opens with two numbers does, so that a slip later in it is named.
func isNumbers(line []byte) bool {
	n := 0
	for text := range entries(line, "") {
		if !isNumber(text) {
			return false
		}
		n++
		if n == 2 {
			break
		}
	}
	return n > 0
}

// listReader reads a list, in which every entry counts, is a missing value or is an error.
type listReader struct {
	series
	c       *Capture
	h       *header
	marks   marks
	counted int // entries such as "1,16" and "2,17", whose whole parts count up
	origin  uint64

	wideLine int // the line with several numbers, which must be the only line
	blanks   blanks
	repeats  *repeats
	clock    clock
}

func (c *Capture) readList(in *lines, h *header) error {
	wanted := strings.TrimSpace(c.choices.Column)
	if wanted != "1" && !h.has(columnName(wanted)) && wanted != "" {
		return c.refuseColumn("a list")
	}
	l := listReader{c: c, h: h, repeats: newRepeats(in.ahead()), clock: dayClock(0)}
	for in.next() {
		err := l.readLine(in.line)
		if err != nil {
			return err
		}
	}
	err := in.err()
	if err != nil {
		return err
	}
	l.blanks.finish(c, l.values)
	l.repeats.note(c)
	err = l.checkCommas()
	if err != nil {
		return err
	}
	return l.finish()
}

func (l *listReader) finish() error {
	c := l.c
	if len(l.values) == 0 {
		return lineErrorf(max(c.skips.line, 1), "the list is empty: it holds no frame times")
	}
	if len(l.values) == 1 && l.h.hasStatistics() && c.choices.As == "" {
		return l.h.summaryError()
	}
	err := l.marks.finish(c)
	if err == nil {
		err = c.finishSeries(l.h, &l.clock, Busiest, &l.series)
	}
	if err != nil {
		return err
	}
	return c.checkClock(l.h, &l.clock, "")
}

func (l *listReader) readLine(in line) error {
	text := entry(in.text)
	n, err := parseNumber(text)
	// Nearly every line is one plain number, and takes this short way.
	if err == nil && n.mark != ',' && len(text) == len(in.text) && l.wideLine == 0 {
		l.blanks.see(in.number)
		return l.addNumber(n, in.number, text)
	}
	switch {
	case isConsoleNoise(in.text):
		l.blanks.areLayout = true
		return nil
	case isConsoleGap(in.text):
		l.skip(in.number, in.text)
		return nil
	case l.wideLine > 0:
		return severalColumns(l.wideLine)
	}
	l.blanks.see(in.number)
	stripped := stripConsole(in.text)
	text = entry(stripped.text)
	err = l.seeUnit(stripped.text, in.number)
	if err != nil {
		return err
	}
	isOne := isNumber(text) && (l.c.choices.Commas != Separators || bytes.IndexByte(text, ',') < 0)
	if !isOne && isNumbers(stripped.text) {
		return l.addLine(stripped.text, in.number)
	}
	for range l.repeats.of(stripped) {
		err = l.addEntry(text, in.number)
		if err != nil || !isOne {
			return err
		}
		l.clock.see(stripped.stamp, l.c.lengthOf(l.h, l.values[len(l.values)-1].decimal()))
	}
	return nil
}

// seeUnit takes "16 ms" as stating the unit.
func (l *listReader) seeUnit(text []byte, line int) error {
	if !endsInMs(text) {
		return nil
	}
	if l.h.unit != milliseconds && l.c.choices.As == "" {
		return l.c.askf(aboutAs, line, "%s is in milliseconds, but the header says %v", quote(text), l.h.unit)
	}
	l.h.hasUnit = true
	return nil
}

func endsInMs(text []byte) bool {
	text = bytes.TrimRight(text, "\",; \t\u00a0")
	return len(text) > 2 && isAnyOf(text[len(text)-2:], "ms") && !isLetter(text[len(text)-3])
}

func severalColumns(line int) error {
	return lineErrorf(line, `several numbers share this line of a list: keep one on each line, or add a header that names one column "frametime"`)
}

func (l *listReader) skip(line int, text []byte) {
	l.c.skips.add(line, text)
	l.gap = true
}

func (l *listReader) addEntry(text []byte, line int) error {
	n, err := parseNumber(text)
	switch {
	case err == nil:
		return l.addNumber(n, line, text)
	// A list that was pasted twice has its header twice.
	case isMissing(text), isAnyOf(text, l.h.labels...):
		l.skip(line, text)
		return nil
	}
	return valueError(line, text, err)
}

func (l *listReader) addNumber(n number, line int, text []byte) error {
	l.marks.see(n, line, text)
	if n.mark == ',' && l.counted == len(l.values) {
		whole := newDecimal(text[:countDigits(text)], nil, 0).digits
		if l.counted == 0 {
			l.origin = whole
		}
		if whole == l.origin+uint64(l.counted) {
			l.counted++
		}
	}
	return l.add(n.decimal, line, text)
}

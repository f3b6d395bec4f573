package capture

import (
	"iter"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

// entries yields the numbers of a line that holds several. Spaces, tabs and
// semicolons always part them. A bare comma does only where it cannot be a
// decimal mark or group thousands, as in "16,17,18" and "16.6,16.7", or where
// the user says so.
func entries(line string, commas Commas) iter.Seq[string] {
	return func(yield func(string) bool) {
		parts := func(r rune) bool { return r == ' ' || r == '\t' || r == ';' || r == '\u00a0' }
		for field := range strings.FieldsFuncSeq(line, parts) {
			field = entry(field)
			if len(field) == 0 || strings.EqualFold(field, "ms") {
				continue
			}
			if commas != Separators && isNumber(field) {
				if !yield(field) {
					return
				}
				continue
			}
			for piece := range strings.SplitSeq(field, ",") {
				if !yield(entry(piece)) {
					return
				}
			}
		}
	}
}

// isNumbers reports whether a line starts a list rather than being a title. A
// line that opens with two numbers does, so that a slip later in it is named.
func isNumbers(line string) bool {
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
	origin  int64

	wideLine int // the line with several numbers, which must be the only line
	blanks   blanks
	repeats  *repeats
	clock    clock
}

func (c *Capture) readList(in *lines, h *header) error {
	wanted := strings.TrimSpace(c.choices.Column)
	if wanted != "1" && !h.has(columnName(wanted)) && wanted != "" {
		return c.refuseColumn(words.New("unreadable.list"))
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
		return atLine(max(c.skips.line, 1), words.Error("unreadable.emptyList"))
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
	return c.checkClock(l.h, &l.clock, words.Message{})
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
	isOne := isNumber(text) && (l.c.choices.Commas != Separators || strings.IndexByte(text, ',') < 0)
	if !isOne && isNumbers(stripped.text) {
		return l.addLine(stripped.text, in.number)
	}
	for range l.repeats.of(stripped) {
		err = l.addEntry(text, in.number)
		if err != nil || !isOne {
			return err
		}
		l.clock.see(stripped.stamp, l.c.lengthOf(l.h, l.values[len(l.values)-1].number))
	}
	return nil
}

// seeUnit takes "16 ms" as stating the unit.
func (l *listReader) seeUnit(text string, line int) error {
	if !endsInMs(text) {
		return nil
	}
	if l.h.unit != milliseconds && l.c.choices.As == "" {
		return l.c.ask(aboutAs, line, words.Error("unreadable.otherUnit", "text", quote(text), "unit", unitName(l.h.unit)))
	}
	l.h.hasUnit = true
	return nil
}

func endsInMs(text string) bool {
	text = strings.TrimRight(text, "\",; \t\u00a0")
	return len(text) > 2 && isAnyOf(text[len(text)-2:], "ms") && !isLetter(text[len(text)-3])
}

func severalColumns(line int) error {
	return atLine(line, words.Error("unreadable.severalColumns"))
}

func (l *listReader) skip(line int, text string) {
	l.c.skips.add(line, text)
	l.gap = true
}

func (l *listReader) addEntry(text string, line int) error {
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

func (l *listReader) addNumber(n number, line int, text string) error {
	l.marks.see(n, line, text)
	if n.mark == ',' && l.counted == len(l.values) {
		if l.counted == 0 {
			l.origin = n.whole
		}
		if n.whole == l.origin+int64(l.counted) {
			l.counted++
		}
	}
	return l.add(n, line, text)
}

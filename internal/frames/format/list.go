package format

import (
	"iter"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// entries yields the numbers of a line that holds several. Spaces, tabs and
// semicolons always part them. A bare comma does only where it cannot be a
// decimal mark or group thousands, as in "16,17,18" and "16.6,16.7", or where
// the user says so.
func entries(line string, commas capture.Commas) iter.Seq[string] {
	return func(yield func(string) bool) {
		parts := func(r rune) bool { return r == ' ' || r == '\t' || r == ';' || r == '\u00a0' }
		for field := range strings.FieldsFuncSeq(line, parts) {
			field = scan.Entry(field)
			if len(field) == 0 || strings.EqualFold(field, "ms") {
				continue
			}
			if commas != capture.Separators && scan.IsNumber(field) {
				if !yield(field) {
					return
				}
				continue
			}
			for piece := range strings.SplitSeq(field, ",") {
				if !yield(scan.Entry(piece)) {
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
		if !scan.IsNumber(text) {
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
	capture.Series
	c       *file
	h       *header
	marks   capture.Marks
	counted int // entries such as "1,16" and "2,17", whose whole parts count up
	origin  int64

	wideLine int // the line with several numbers, which must be the only line
	blanks   blanks
	repeats  *repeats
	clock    capture.Clock
}

func (c *file) readList(in *scan.Lines, h *header) error {
	wanted := strings.TrimSpace(c.Choices.Column)
	if wanted != "1" && !h.has(capture.ColumnName(wanted)) && wanted != "" {
		return c.RefuseColumn(words.New("unreadable.list"))
	}
	l := listReader{c: c, h: h, repeats: newRepeats(in.Ahead()), clock: dayClock(0)}
	for in.Next() {
		err := l.readLine(in.Line)
		if err != nil {
			return err
		}
	}
	err := in.Err()
	if err != nil {
		return err
	}
	l.blanks.finish(c, l.Values)
	l.repeats.note(c)
	err = l.checkCommas()
	if err != nil {
		return err
	}
	return l.finish()
}

func (l *listReader) finish() error {
	c := l.c
	if len(l.Values) == 0 {
		return scan.AtLine(max(c.Skips.Line, 1), words.Error("unreadable.emptyList"))
	}
	if len(l.Values) == 1 && l.h.hasStatistics() && c.Choices.As == "" {
		return l.h.summaryError()
	}
	err := l.marks.Finish(c.Builder)
	if err == nil {
		err = c.FinishSeries(&l.h.Column, &l.clock, capture.Busiest, &l.Series)
	}
	if err != nil {
		return err
	}
	return c.CheckClock(&l.h.Column, &l.clock, words.Message{})
}

func (l *listReader) readLine(in scan.Line) error {
	text := scan.Entry(in.Text)
	n, err := scan.ParseNumber(text)
	// Nearly every line is one plain number, and takes this short way.
	if err == nil && n.Mark != ',' && len(text) == len(in.Text) && l.wideLine == 0 {
		l.blanks.see(in.Number)
		return l.addNumber(n, in.Number, text)
	}
	switch {
	case scan.IsConsoleNoise(in.Text):
		l.blanks.areLayout = true
		return nil
	case scan.IsConsoleGap(in.Text):
		l.skip(in.Number, in.Text)
		return nil
	case l.wideLine > 0:
		return severalColumns(l.wideLine)
	}
	l.blanks.see(in.Number)
	stripped := scan.StripConsole(in.Text)
	text = scan.Entry(stripped.Text)
	err = l.seeUnit(stripped.Text, in.Number)
	if err != nil {
		return err
	}
	isOne := scan.IsNumber(text) && (l.c.Choices.Commas != capture.Separators || strings.IndexByte(text, ',') < 0)
	if !isOne && isNumbers(stripped.Text) {
		return l.addLine(stripped.Text, in.Number)
	}
	for range l.repeats.of(stripped) {
		err = l.addEntry(text, in.Number)
		if err != nil || !isOne {
			return err
		}
		l.clock.See(stripped.Stamp, l.c.LengthOf(&l.h.Column, l.Values[len(l.Values)-1].Number))
	}
	return nil
}

// seeUnit takes "16 ms" as stating the unit.
func (l *listReader) seeUnit(text string, line int) error {
	if !endsInMs(text) {
		return nil
	}
	if l.h.Unit != scan.Milliseconds && l.c.Choices.As == "" {
		return l.c.Ask(capture.AboutAs, line, words.Error("unreadable.otherUnit", "text", scan.Quote(text), "unit", capture.UnitName(l.h.Unit)))
	}
	l.h.HasUnit = true
	return nil
}

func endsInMs(text string) bool {
	text = strings.TrimRight(text, "\",; \t\u00a0")
	return len(text) > 2 && scan.IsAnyOf(text[len(text)-2:], "ms") && !scan.IsLetter(text[len(text)-3])
}

func severalColumns(line int) error {
	return scan.AtLine(line, words.Error("unreadable.severalColumns"))
}

func (l *listReader) skip(line int, text string) {
	l.c.Skips.Add(line, text)
	l.Gap = true
}

func (l *listReader) addEntry(text string, line int) error {
	n, err := scan.ParseNumber(text)
	switch {
	case err == nil:
		return l.addNumber(n, line, text)
	// A list that was pasted twice has its header twice.
	case scan.IsMissing(text), scan.IsAnyOf(text, l.h.labels...):
		l.skip(line, text)
		return nil
	}
	return scan.ValueError(line, text, err)
}

func (l *listReader) addNumber(n scan.Number, line int, text string) error {
	l.marks.See(n, line, text)
	if n.Mark == ',' && l.counted == len(l.Values) {
		if l.counted == 0 {
			l.origin = n.Whole
		}
		if n.Whole == l.origin+int64(l.counted) {
			l.counted++
		}
	}
	return l.Add(n, line, text)
}

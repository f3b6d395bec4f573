package capture

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"time"
)

// maxQuotedLines bounds a quoted cell, so that a stray quote cannot swallow the file.
const maxQuotedLines = 100

const cutOffNote = "is cut off, and was left out"

// table walks the rows under a header, skipping and counting those without a time.
type table struct {
	in     *lines
	h      *header
	needed int // columns to split; the rest of a row is only counted

	cells [][]byte
	width int // the row's cells, split or not
	line  int // where the row starts
	err   error

	joined    []byte // a row that spans lines
	rows      int    // rows that gave a time
	narrowest int    // of those rows
	decimals  int    // what every time so far has had, or -1
	marks     marks
	skips     skips
	lastLine  string // a note on a last line that has no line end
	cutOff    bool
}

// newTable prepares to read h's times and the given columns, where -1 is none.
func newTable(in *lines, h *header, columns ...int) *table {
	return &table{in: in, h: h, skips: h.skips, needed: 1 + slices.Max(append(columns, h.time, h.wait))}
}

func (t *table) cell(column int) []byte {
	if column < 0 || column >= len(t.cells) {
		return nil
	}
	return t.cells[column]
}

// next moves to the next whole row.
func (t *table) next() bool {
	for t.err == nil && t.in.next() {
		t.line = t.in.number
		closed := t.split()
		switch {
		case t.err != nil:
		case !t.in.ended && (!closed || t.isCutOff()):
			t.cutOff, t.lastLine = true, cutOffNote
		case isTotal(t.cell(0)):
			t.skips.add(t.line, t.cell(0))
		default:
			return true
		}
	}
	if t.err == nil {
		t.err = t.in.err()
	}
	return false
}

// split fills cells, and reports whether the row's quotes are all closed.
func (t *table) split() (closed bool) {
	text, separator := t.in.text, t.h.separator
	t.width = 1 + bytes.Count(text, []byte{separator})
	if bytes.IndexByte(text, '"') >= 0 {
		return t.splitQuoted()
	}
	if separator == ',' && t.width > len(t.h.names) && t.splitLong() {
		return true
	}
	t.cells, _ = splitCells(t.cells[:0], text, separator, t.needed)
	return true
}

func (t *table) splitQuoted() (closed bool) {
	text := t.in.text
	for extra := 0; ; extra++ {
		var open bool
		t.cells, open = splitCells(t.cells[:0], text, t.h.separator, maxColumns)
		t.width = len(t.cells)
		if !open {
			return true
		}
		if extra == 0 && !t.in.ended {
			return false
		}
		t.joined = append(append(t.joined[:0], text...), '\n')
		if extra == maxQuotedLines || len(t.joined) > maxHeaderBytes || !t.in.nextRaw() {
			t.err = lineErrorf(t.line, "a quote opens here and is never closed")
			return false
		}
		t.joined = append(t.joined, t.in.text...)
		text = t.joined
	}
}

// splitLong deals with a row that has more commas than its header, if those
// commas would put another column's number where the time belongs.
func (t *table) splitLong() (handled bool) {
	text := t.in.text
	extra := t.width - len(t.h.names) - (len(text) - len(bytes.TrimRight(text, ", ")))
	if extra <= 0 {
		return false
	}
	t.cells, _ = splitCells(t.cells[:0], text, ',', maxColumns)
	// PresentMon does not quote a name such as "Papers, Please.exe".
	if len(t.h.names) > 1 && t.h.names[0] == "application" && t.h.names[1] == "processid" {
		end := len(text) - len(bytes.TrimLeftFunc(text, func(r rune) bool { return r != ',' }))
		for n := 1; n <= extra && n+1 < len(t.cells) && !isNumber(t.cells[n]); n++ {
			end += 1 + bytes.IndexByte(text[end+1:], ',')
			if isNumber(t.cells[n+1]) {
				t.cells, t.width = slices.Replace(t.cells, 0, n+1, bytes.TrimSpace(text[:end])), t.width-n
				return true
			}
		}
	}
	hasPoint := func(cell []byte) bool { return bytes.IndexByte(cell, '.') >= 0 && isNumber(cell) }
	if isWhole(t.cell(t.h.time)) && isWhole(t.cell(t.h.time+1)) && !slices.ContainsFunc(t.cells, hasPoint) {
		t.err = lineErrorf(t.line, "the row has %d cells under a header of %d, as if commas were both separators and decimal marks: save it with semicolons or decimal points",
			t.width, len(t.h.names))
	}
	return true
}

// isCutOff judges a last line that has no line end by the rows before it.
func (t *table) isCutOff() bool {
	last := max(t.h.time, t.h.wait)
	// One row is too few to go by: OCAT's first is longer than the rest.
	if t.width < t.needed || t.rows >= 2 && t.width < min(t.narrowest, len(t.h.names)) {
		return true
	}
	if t.width > last+1 {
		return false
	}
	// The file ends inside the time itself. The tools print a fixed number of
	// decimals; a hand or a spreadsheet does not, and then nothing tells.
	n, err := parseCell(t.cell(last), t.h.unit)
	if errors.Is(err, errNotNumber) || t.width < len(t.h.names) && t.rows < 2 || t.rows >= 2 && t.decimals >= 3 && n.decimals < t.decimals {
		return true
	}
	if n.decimals < t.decimals || t.decimals < 0 {
		t.lastLine = "has no line end, and was taken as complete"
	}
	return false
}

// isTotal recognises the label of a row that a spreadsheet added below the data.
func isTotal(cell []byte) bool {
	cell = bytes.TrimSuffix(cell, []byte(":"))
	return slices.ContainsFunc([]string{"total", "totals", "grand total", "sum", "average", "mean"}, func(label string) bool {
		return bytes.EqualFold(cell, []byte(label))
	})
}

// time returns the row's time. Without one, it skips the row or sets err.
func (t *table) time() (_ time.Duration, ok bool) {
	n, ok := t.number(t.h.time)
	if ok && t.h.wait >= 0 {
		busy := n.value
		n, ok = t.number(t.h.wait)
		if ok && max(busy, n.value) > maxFrame {
			t.fail(errAbsurd)
			return 0, false
		}
		n.value += busy
	}
	if !ok {
		return 0, false
	}
	t.rows++
	if t.rows == 1 {
		t.narrowest, t.decimals = t.width, n.decimals
	} else if n.decimals != t.decimals {
		t.decimals = -1
	}
	t.narrowest = min(t.narrowest, t.width)
	return n.value, true
}

func (t *table) number(column int) (_ number, ok bool) {
	text := t.cell(column)
	n, err := parseCell(text, t.h.unit)
	switch {
	case err == nil:
		t.marks.see(n, t.line, text)
	case !errors.Is(err, errNotNumber):
		t.err = valueError(t.line, text, err)
	case t.isOtherHeader(column):
		t.err = lineErrorf(t.line, "a second table with other columns starts here: keep one capture in a file")
	default:
		t.skips.add(t.line, text)
	}
	return n, err == nil
}

// parseCell also reads "16 ms", and "1 250", which in a list would be two numbers.
func parseCell(text []byte, u unit) (number, error) {
	n, err := parseNumber(text, u)
	if err == nil || !errors.Is(err, errNotNumber) || len(text) < 3 || len(text) > 64 {
		return n, err
	}
	if u == milliseconds {
		text = entry(text)
	}
	return parseNumber(bytes.ReplaceAll(text, []byte(" "), []byte("\u00a0")), u)
}

// isOtherHeader spots captures joined end to end whose columns differ.
func (t *table) isOtherHeader(column int) bool {
	first := bytes.TrimPrefix(t.cell(0), []byte(utf8Mark))
	return len(first) > 0 && bytes.EqualFold(first, []byte(t.h.labels[0])) &&
		!bytes.EqualFold(t.cell(column), []byte(t.h.labels[column]))
}

// fail stops the table at the current row's time.
func (t *table) fail(cause error) { t.err = valueError(t.line, t.cell(t.h.time), cause) }

// finish returns what stopped the table, or else records what it left out.
func (t *table) finish(c *Capture) error {
	switch {
	case t.err != nil:
		return t.err
	case t.rows == 0 && t.skips.rows > 0:
		return lineErrorf(t.skips.line, "no row has a number under %s; this one has %s", quote(t.h.labels[t.h.time]), t.skips.text)
	case t.rows == 0:
		return t.h.noRows()
	}
	c.Format = t.h.format
	t.skips.finish(c, "row")
	if t.cutOff {
		c.Skipped++
	}
	if t.lastLine != "" {
		c.notef("The last line, %d, %s.", t.line, t.lastLine)
	}
	return t.marks.finish(c)
}

// skips counts the rows without a time, and remembers the first.
type skips struct {
	rows, line int
	text       string
}

func (s *skips) add(line int, text []byte) {
	s.rows++
	if s.rows == 1 {
		s.line, s.text = line, quote(text)
	}
}

func (s *skips) finish(c *Capture, noun string) {
	c.Skipped += s.rows
	if s.rows > 0 {
		c.notef("Skipped %s with no frame time, starting at line %d, which has %s.", count(s.rows, noun), s.line, s.text)
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

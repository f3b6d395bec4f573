package format

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// table walks the rows under a header, skipping and counting those without a time.
type table struct {
	*scan.Splitter
	c      *file
	in     *scan.Lines
	h      *header
	needed int // the columns up to the last that is read

	line    int // where the row starts
	repeats int // the frames that the row stands for
	err     error

	rows      int   // rows that gave a time
	narrowest int   // of those rows
	decimals  int16 // what every time so far has had, or -1
	marks     capture.Marks
	unsure    bool // the last line has no line end, and nothing shows whether it is whole
	skipped   int  // the count of skipped rows when afterGap was last asked
	others    otherRows
}

// newTable prepares to read h's times and the given columns, where -1 is none.
func (c *file) newTable(in *scan.Lines, h *header, columns ...int) *table {
	return &table{c: c, in: in, h: h, Splitter: scan.NewSplitter(h.separator), repeats: 1, needed: 1 + slices.Max(append(columns, h.time, h.wait))}
}

func (t *table) cell(column int) string {
	if column < 0 || column >= len(t.Cells) {
		return ""
	}
	return t.Cells[column]
}

// next moves to the next whole row.
func (t *table) next() bool {
	for t.err == nil && t.in.Next() {
		t.line = t.in.Number
		cutOff := t.readCells()
		switch {
		case t.err != nil, t.h.ignore != nil && t.h.ignore(t):
		case t.h.log != nil && len(t.Cells) == 0:
			t.skip(t.in.Text)
		case t.h.log != nil:
			return true
		case !t.in.Ended && (cutOff || t.isCutOff()):
			t.c.Skips.CutOffLine = t.line
		case t.isOtherRow():
			t.skip(t.cell(0))
		default:
			return true
		}
	}
	if t.err == nil {
		t.err = t.in.Err()
	}
	return false
}

func (t *table) skip(text string) { t.c.Skips.Add(t.line, text) }

// afterGap reports whether a row was skipped since it was last asked. In a log,
// other lines are other messages, and no frame is missing.
func (t *table) afterGap() bool {
	before := t.skipped
	t.skipped = t.c.Skips.Rows
	return t.skipped > before && t.h.log == nil
}

// readCells fills cells, and reports whether the file ends inside a quote.
func (t *table) readCells() (cutOff bool) {
	if t.h.log != nil {
		var l scan.ConsoleLine
		t.Cells, l = t.h.log.split(t.Cells[:0], t.in.Text)
		if len(t.Cells) > 0 {
			t.repeats = t.h.log.repeats.of(l)
		}
		return false
	}
	cutOff, t.err = t.Row(t.in, t.needed)
	if t.Width > len(t.h.names) && t.h.separator == ',' && !strings.Contains(t.in.Text, `"`) {
		t.mendLongRow()
	}
	return cutOff
}

// mendLongRow deals with a row that has more commas than its header, if those
// commas would put another column's number where the time belongs.
func (t *table) mendLongRow() {
	extra := len(t.All()) - len(t.h.names)
	if extra <= 0 {
		return
	}
	// PresentMon does not quote a name such as "Papers, Please.exe".
	if t.h.names[0] == "application" && t.h.names[1] == "processid" {
		for n := 1; n <= extra && !scan.IsNumber(t.Cells[n]); n++ {
			if scan.IsNumber(t.Cells[n+1]) {
				name := strings.Join(strings.SplitN(t.in.Text, ",", n+2)[:n+1], ",")
				t.Cells, t.Width = slices.Replace(t.Cells, 0, n+1, strings.TrimSpace(name)), t.Width-n
				return
			}
		}
	}
	hasPoint := func(cell string) bool { return strings.Contains(cell, ".") && scan.IsNumber(cell) }
	if scan.IsWhole(t.cell(t.h.time)) && scan.IsWhole(t.cell(t.h.time+1)) && !slices.ContainsFunc(t.Cells, hasPoint) {
		t.err = scan.AtLine(t.line, words.Error("unreadable.longRow", "cells", t.Width, "columns", len(t.h.names)))
	}
}

// isCutOff judges a last line that has no line end by the rows before it.
func (t *table) isCutOff() bool {
	last := max(t.h.time, t.h.wait)
	// One row is too few to go by: OCAT's first is longer than the rest.
	if t.Width < t.needed || t.rows >= 2 && t.Width < min(t.narrowest, len(t.h.names)) {
		return true
	}
	if t.Width > last+1 {
		return false
	}
	// The file ends inside the time itself. The tools print a fixed number of
	// decimals; a hand or a spreadsheet does not, and then nothing tells.
	n, err := scan.ParseCell(t.cell(last), t.h.Unit)
	if errors.Is(err, scan.ErrNotNumber) || t.Width < len(t.h.names) && t.rows < 2 || t.rows >= 2 && t.decimals >= 3 && n.Decimals < t.decimals {
		return true
	}
	if n.Decimals < t.decimals || t.decimals < 0 {
		t.unsure = true
	}
	return false
}

// number returns the row's time as it is written. Without one, it skips the row or sets err.
func (t *table) number() (_ scan.Number, ok bool) {
	n, ok := t.numberIn(t.h.time)
	if ok {
		t.accept(n)
	}
	return n, ok
}

// time is number for a tool whose unit is known.
func (t *table) time() (_ time.Duration, ok bool) {
	var sum time.Duration
	var n scan.Number
	for _, column := range [...]int{t.h.time, t.h.wait} {
		if column < 0 {
			break
		}
		n, ok = t.numberIn(column)
		if !ok {
			return 0, false
		}
		part, fits := n.In(t.h.Unit)
		if !fits || part > capture.MaxFrame {
			t.err = scan.ValueError(t.line, t.cell(column), capture.ErrAbsurd)
			return 0, false
		}
		sum += part
	}
	t.accept(n)
	return sum, true
}

// accept counts a row, and keeps what isCutOff and isOtherRow go by.
func (t *table) accept(n scan.Number) {
	t.rows++
	if t.rows == 1 {
		t.narrowest, t.decimals = t.Width, n.Decimals
	} else if n.Decimals != t.decimals {
		t.decimals = -1
	}
	t.narrowest = min(t.narrowest, t.Width)
	t.others.unnumbered = t.others.unnumbered || !scan.StartsWithDigit(t.cell(0))
	// Each stream of timestamps needs one row more than it has frames.
	if t.rows > capture.MaxFrames+capture.MaxStreams {
		t.err = capture.ErrTooManyFrames
	}
}

func (t *table) numberIn(column int) (_ scan.Number, ok bool) {
	text := t.cell(column)
	n, err := scan.ParseCell(text, t.h.Unit)
	switch {
	case err == nil && n.Float() == 0 && t.h.zeroIsMissing:
		t.skip(text)
		return n, false
	case err == nil:
		t.marks.See(n, t.line, text)
	case !errors.Is(err, scan.ErrNotNumber):
		t.err = scan.ValueError(t.line, text, err)
	default:
		t.seeText()
		t.skip(text)
	}
	return n, err == nil
}

// fail stops the table at the current row's time.
func (t *table) fail(cause error) { t.err = scan.ValueError(t.line, t.cell(t.h.time), cause) }

// finish returns what stopped the table, if anything did.
func (t *table) finish() error {
	c, h := t.c, t.h
	switch {
	case t.err != nil:
		return t.err
	case t.rows == 0 && c.Skips.Rows > 0:
		cause := words.Error("unreadable.noNumberUnder", "column", scan.Quote(h.labels[h.time]), "reason", c.Skips.Reason)
		if len(c.Reading.Columns) > 1 {
			return c.Ask(capture.AboutColumn, c.Skips.Line, cause)
		}
		return scan.AtLine(c.Skips.Line, cause)
	case t.rows == 0:
		return h.noRows()
	case t.rows == 1 && h.hasStatistics() && c.Choices.Column == "":
		return h.summaryError()
	case t.unsure:
		c.Note(words.New("reader.noLineEnd", "line", t.line))
	}
	if h.separator == ',' && t.marks.Commas == 0 {
		return c.RefuseDecimalCommas()
	}
	return t.marks.Finish(c.Builder)
}

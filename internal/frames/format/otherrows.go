package format

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// otherRows keeps the rows of a second table, and totals, out of a table's frames.
type otherRows struct {
	// unnumbered is set once a row of the table has started with something other than a number.
	unnumbered bool
	// headerLine and width are those of the latest line that could head another table.
	headerLine, width int
}

// isOtherRow reports a row that may have a number in the column of times, and is no frame.
func (t *table) isOtherRow() bool {
	first := t.cell(0)
	if t.others.width > 0 && t.isInOtherTable() {
		return true
	}
	// Below many numbered rows, one with no number holds a total or an average.
	if len(first) == 0 || scan.IsDigit(first[0]) {
		return len(first) == 0 && t.rows >= frametime.Few && !t.others.unnumbered && t.h.time > 0
	}
	// Below rows that all start with a number, "Max" or "Frames" starts a footer.
	isFooter := t.rows >= 2 && !t.others.unnumbered && t.h.time > 0 && !scan.IsMissing(first) && !scan.IsNumberCell(first)
	if isFooter || scan.IsAnyOf(strings.TrimSuffix(first, ":"), "total", "totals", "grand total", "sum", "average", "mean") {
		t.seeText()
		return true
	}
	return false
}

func (t *table) isInOtherTable() bool {
	o := &t.others
	if len(t.All()) != o.width || t.repeatsHeader() {
		o.width = 0
		return false
	}
	// Such a row fits both tables, so neither reading it nor leaving it out is safe.
	if o.width == len(t.h.labels) && scan.IsNumberCell(t.cell(t.h.time)) && scan.StartsWithDigit(t.cell(0)) != o.unnumbered {
		t.err = secondTable(o.headerLine)
	}
	return true
}

// seeText looks at whether a row without a time is the header of another table.
func (t *table) seeText() {
	o := &t.others
	if t.h.log != nil || t.repeatsHeader() {
		return
	}
	// Captures that were joined end to end start with the same column.
	if t.h.time > 0 && t.repeatsLabel(0) && len(t.h.labels[0]) > 0 && !t.h.missing {
		t.err = secondTable(t.line)
		return
	}
	if t.rows == 0 || scan.StartsWithDigit(t.cell(0)) {
		return
	}
	cells := t.All()
	isValue := func(cell string) bool { return scan.IsMissing(cell) || scan.StartsWithDigit(cell) }
	if len(cells) > 1 && !slices.ContainsFunc(cells, isValue) {
		o.headerLine, o.width = t.line, len(cells)
	}
}

// repeatsHeader compares the columns that are read.
func (t *table) repeatsHeader() bool {
	for column := range min(t.needed, len(t.h.labels)) {
		if !t.repeatsLabel(column) {
			return false
		}
	}
	return true
}

func (t *table) repeatsLabel(column int) bool {
	return scan.IsAnyOf(strings.Trim(strings.TrimPrefix(t.cell(column), "\ufeff"), `"`), t.h.labels[column])
}

func secondTable(line int) error {
	return scan.AtLine(line, words.Error("unreadable.secondTable"))
}

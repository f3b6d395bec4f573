package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// tableAt recognises a table by its rows, of which all[at] is one, where no
// header has named a column of times.
func (p *preamble) tableAt(all []scan.Line, at int, separators string) (layout, bool) {
	for _, separator := range []byte(separators) {
		g := grid{all, separator}
		width, isRow := g.measure(at)
		if width < 2 || !isRow || separator == ' ' && strings.Contains(all[at].Text, ", ") {
			continue
		}
		start := at
		for separator != ' ' && g.isRow(start-1, width) {
			start--
		}
		above, isNumeric := g.measure(start - 1)
		hasHeader := above == width && !isNumeric
		// "16,5" is one number, unless a header or the user says that it is two.
		isTwo := separator == ',' && (p.choices.Commas == capture.Separators || hasHeader && p.choices.Commas != capture.Decimal)
		if scan.IsNumber(scan.Entry(scan.StripConsole(all[at].Text).Text)) && !isTwo {
			continue
		}
		onlyRow := hasHeader && separator != ' ' && at == len(all)-1
		switch {
		case !onlyRow && !g.goesOn(at, width):
		case hasHeader:
			h := splitHeader(all[start-1].Text, all[start-1].Number, string(separator))
			h.recognise()
			return layout{h, start, start - 1}, true
		default:
			return layout{numberedHeader(all[start].Number, separator, width), start, start}, true
		}
	}
	return layout{}, false
}

func numberedHeader(line int, separator byte, width int) *header {
	labels := make([]string, width)
	for i := range labels {
		labels[i] = strconv.Itoa(i + 1)
	}
	h := newHeader(line, separator, labels)
	h.missing = true
	return h
}

// grid is some lines, split by one separator.
type grid struct {
	lines     []scan.Line
	separator byte
}

func (g grid) measure(at int) (width int, hasNumber bool) {
	// A whole list on one line is too long to be a row.
	if at < 0 || len(g.lines[at].Text) > maxRowBytes {
		return 0, false
	}
	cells := scan.Filled(scan.SplitLine(g.lines[at].Text, g.separator))
	return len(cells), slices.ContainsFunc(cells, scan.IsNumberCell)
}

func (g grid) isRow(at, width int) bool {
	n, hasNumber := g.measure(at)
	return n == width && hasNumber
}

// goesOn reports whether at least half of the next few lines are rows of that width.
func (g grid) goesOn(at, width int) bool {
	next := min(len(g.lines)-1-at, 6)
	alike := 0
	for i := range next {
		if g.isRow(at+1+i, width) {
			alike++
		}
	}
	return alike > 0 && alike*2 >= next
}

package capture

import (
	"slices"
	"strconv"
	"strings"
)

// tableAt recognises a table by its rows, of which all[at] is one, where no
// header has named a column of times.
func (p *preamble) tableAt(all []line, at int, separators string) (layout, bool) {
	for _, separator := range []byte(separators) {
		g := grid{all, separator}
		width, isRow := g.measure(at)
		if width < 2 || !isRow || separator == ' ' && strings.Contains(all[at].text, ", ") {
			continue
		}
		start := at
		for separator != ' ' && g.isRow(start-1, width) {
			start--
		}
		above, isNumeric := g.measure(start - 1)
		hasHeader := above == width && !isNumeric
		// "16,5" is one number, unless a header or the user says that it is two.
		isTwo := separator == ',' && (p.choices.Commas == Separators || hasHeader && p.choices.Commas != Decimal)
		if isNumber(entry(stripConsole(all[at].text).text)) && !isTwo {
			continue
		}
		onlyRow := hasHeader && separator != ' ' && at == len(all)-1
		switch {
		case !onlyRow && !g.goesOn(at, width):
		case hasHeader:
			h := splitHeader(all[start-1].text, all[start-1].number, string(separator))
			h.recognise()
			return layout{h, start, start - 1}, true
		default:
			return layout{numberedHeader(all[start].number, separator, width), start, start}, true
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
	lines     []line
	separator byte
}

func (g grid) measure(at int) (width int, hasNumber bool) {
	// A whole list on one line is too long to be a row.
	if at < 0 || len(g.lines[at].text) > maxRowBytes {
		return 0, false
	}
	cells := filled(splitLine(g.lines[at].text, g.separator))
	return len(cells), slices.ContainsFunc(cells, isNumberCell)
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

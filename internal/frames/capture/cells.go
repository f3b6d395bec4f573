package capture

import (
	"bytes"
)

// maxColumns bounds the cells of a line that is all separators.
const maxColumns = 4096

// splitCells appends up to limit cells of line, with their padding and outer
// quotes removed. open reports a quote that the line does not close.
func splitCells(cells [][]byte, line []byte, separator byte, limit int) (_ [][]byte, open bool) {
	for len(cells) < limit {
		if separator == ' ' {
			line = bytes.TrimSpace(line)
		}
		cell, rest, more := cutByte(line, separator)
		cell = bytes.TrimSpace(cell)
		if len(cell) > 0 && cell[0] == '"' {
			line = line[bytes.IndexByte(line, '"')+1:]
			end := closingQuote(line)
			if end < 0 {
				return append(cells, line), true
			}
			cell = bytes.TrimSpace(line[:end])
			_, rest, more = cutByte(line[end:], separator)
		}
		cells, line = append(cells, cell), rest
		if !more {
			break
		}
	}
	return cells, false
}

// cutByte is bytes.Cut without its search for a longer separator, which shows in a million rows.
func cutByte(text []byte, separator byte) (before, after []byte, found bool) {
	at := bytes.IndexByte(text, separator)
	if at < 0 {
		return text, nil, false
	}
	return text[:at], text[at+1:], true
}

// filledCells splits a whole line, and leaves out the empty cells at its end.
func filledCells(cells [][]byte, line []byte, separator byte) [][]byte {
	cells, _ = splitCells(cells, line, separator, maxColumns)
	for len(cells) > 1 && len(cells[len(cells)-1]) == 0 {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// closingQuote finds the first quote that is not doubled.
func closingQuote(text []byte) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '"' {
			if i+1 == len(text) || text[i+1] != '"' {
				return i
			}
			i++
		}
	}
	return -1
}

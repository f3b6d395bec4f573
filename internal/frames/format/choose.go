package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// chooseColumn lists the columns that hold numbers in the first rows, and
// points h at the one that the user chose, if any.
func (c *file) chooseColumn(h *header, rows []scan.Line) error {
	names := h.choiceNames()
	if h.pair != "" {
		c.Reading.Columns = []string{h.pair}
	}
	for i, numeric := range h.survey(rows) {
		if i == h.time || numeric && h.names[i] != "processid" {
			c.Reading.Columns = append(c.Reading.Columns, names[i])
		}
	}
	wanted := strings.TrimSpace(c.Choices.Column)
	if wanted != "" && !strings.EqualFold(wanted, h.pair) {
		column := h.find(wanted, names)
		if column < 0 {
			return words.Error("unreadable.noColumn", "column", scan.Quote(wanted), "names", scan.QuoteNames(c.Reading.Columns))
		}
		if column != h.time || h.pair != "" {
			h.useColumn(column)
			h.Chosen, h.Fixed, h.wait, h.pair = true, false, -1, ""
			h.unnamedClock = h.risingColumn(rows)
		}
	}
	switch {
	case h.time >= 0:
	case len(c.Reading.Columns) == 0:
		return scan.AtLine(h.Line, words.Error("unreadable.noNumbers", "header", h.quoted()))
	case h.missing:
		return c.Ask(capture.AboutColumn, h.Line, words.Error("unreadable.noHeader", "columns", len(names)))
	default:
		return c.Ask(capture.AboutColumn, h.Line, words.Error("unreadable.unknownColumns", "header", h.quoted()))
	}
	c.Reading.Column = names[h.time]
	if h.pair != "" {
		c.Reading.Column = h.pair
	}
	return nil
}

// survey reports which columns hold numbers, and finds one that tells the time of day.
func (h *header) survey(rows []scan.Line) (numeric []bool) {
	numeric = make([]bool, len(h.labels))
	for _, row := range rows {
		cells := h.cellsOf(row)
		for i, cell := range cells[:min(len(cells), len(numeric))] {
			numeric[i] = numeric[i] || scan.IsNumberCell(cell)
			if !numeric[i] && h.dayClock < 0 && scan.IsTimeOfDay(cell) {
				h.dayClock = i
			}
		}
	}
	return numeric
}

func (h *header) cellsOf(row scan.Line) []string {
	if h.log == nil {
		return scan.SplitLine(row.Text, h.separator)
	}
	cells, _ := h.log.split(nil, row.Text)
	return cells
}

// risingColumn returns the first column, apart from the times, that rises in even steps and does not number the rows, or -1.
func (h *header) risingColumn(rows []scan.Line) int {
	const mostColumns = 64
	columns := make([][]capture.Value, min(len(h.labels), mostColumns))
	for _, row := range rows {
		cells := h.cellsOf(row)
		for i, cell := range cells[:min(len(cells), len(columns))] {
			if n, err := scan.ParseNumber(cell); err == nil && i != h.time {
				columns[i] = append(columns[i], capture.Value{Number: n})
			}
		}
	}
	return slices.IndexFunc(columns, func(values []capture.Value) bool {
		return len(values) >= 3 && capture.ProfileOf(values).Ticks() && (values[1].Mark != 0 || values[1].Whole != values[0].Whole+1)
	})
}

// choiceNames gives each column a name that picks it and no other: its label, or else its number.
func (h *header) choiceNames() []string {
	names := make([]string, len(h.labels))
	taken := map[string]bool{"": true}
	for i, label := range h.labels {
		name := strings.TrimSpace(scan.Printable(label))
		if taken[name] || scan.IsWhole(name) {
			name = strconv.Itoa(i + 1)
		}
		names[i], taken[name] = name, true
	}
	return names
}

// find returns the column with that name or number, or -1.
func (h *header) find(wanted string, names []string) int {
	number, err := strconv.Atoi(wanted)
	switch {
	case slices.Contains(names, wanted):
		return slices.Index(names, wanted)
	case err == nil && number >= 1 && number <= len(names):
		return number - 1
	case capture.ColumnName(wanted) == "":
		return -1
	}
	return h.index(capture.ColumnName(wanted))
}

package capture

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

// header is a line read as the names of columns.
type header struct {
	line      int
	separator byte
	labels    []string // as written
	names     []string // by columnName

	keyValues bool      // //Key=Value lines stand above it
	missing   bool      // the file has none, and the labels are numbers
	log       *logShape // set for a console log, whose lines have no separator

	// The rest is filled in by the format that recognises it.
	tool   *format // nil for a list or a table of someone's own making
	format string
	// ownPreamble is set if the tool writes the lines above its header too.
	ownPreamble bool
	// ignore, if set, recognises lines among the rows that are not rows.
	ignore func(*table) bool

	time     int    // the column of times, or -1
	wait     int    // a second column to add to it, or -1
	pair     string // the name of two columns that are read together
	dayClock int    // a column of times such as 10:00:01, or -1
	meaning  meaning
	unit     unit
	hasUnit  bool // the file states the unit
	fixed    bool // the tool's column has one meaning
	// evidence names what showed the unit, where the file does not state it.
	evidence string
	// zeroIsMissing is set for a tool that writes 0 in a row that has no frame.
	zeroIsMissing bool
	chosen        bool // the user picked a column that would not have been read
}

func newHeader(line int, separator byte, labels []string) *header {
	h := &header{line: line, separator: separator, labels: labels, format: "plain list", time: -1, wait: -1, dayClock: -1, unit: milliseconds}
	for _, label := range labels {
		h.names = append(h.names, columnName(label))
	}
	if h.isTable() {
		h.format = "plain table"
	}
	return h
}

// splitHeader splits a line by whichever of the separators gives it the most cells.
func splitHeader(text string, line int, separators string) *header {
	var separator byte
	most := 0
	for _, candidate := range []byte(separators) {
		cells := splitLine(text, candidate)
		if len(cells) > most {
			most, separator = len(cells), candidate
		}
	}
	var labels []string
	for _, cell := range filled(splitLine(text, separator)) {
		labels = append(labels, clip(cell))
	}
	// "Frame time, ms" is one label, but "frame,ms" is two.
	if len(labels) == 2 && separator == ',' && namesDurations(labels[0]) && isUnitWord(columnName(labels[1])) {
		labels = []string{labels[0] + ", " + labels[1]}
	}
	return newHeader(line, separator, labels)
}

// recognise finds the tool that wrote the header, or else a column of times.
func (h *header) recognise() {
	for _, f := range formats {
		if h.isTable() && f.recognise != nil && f.recognise(h) {
			h.tool = f
			return
		}
	}
	h.recogniseColumn()
}

func (h *header) isTable() bool { return len(h.names) > 1 }

// index returns the column of the first of names that the header has, or -1.
func (h *header) index(names ...string) int {
	for _, name := range names {
		if i := slices.Index(h.names, name); i >= 0 {
			return i
		}
	}
	return -1
}

func (h *header) has(anyOf ...string) bool { return h.index(anyOf...) >= 0 }

// useColumn takes the times from a column, as its label describes them.
func (h *header) useColumn(column int) {
	h.time = column
	h.meaning, h.unit, h.hasUnit = describe(h.labels[column])
}

// useToolColumn is for a column whose meaning and unit a tool defines.
func (h *header) useToolColumn(column int, m meaning, u unit) {
	h.time, h.meaning, h.unit, h.hasUnit, h.fixed = column, m, u, true, true
}

// assumeUnit gives a chosen column its tool's usual unit, unless its label has another.
func (h *header) assumeUnit(u unit) {
	if !h.hasUnit && h.meaning != rates {
		h.unit, h.hasUnit = u, true
	}
}

// meaningOf says what a column holds, going by its label and those beside it.
func (h *header) meaningOf(column int) meaning {
	m, _, _ := describe(h.labels[column])
	name := h.names[column]
	switch {
	case column == h.dayClock, m == rates && h.isTable() && (namesStatistic(name) || namesGoal(name)):
		return unnamed
	// A column called just "ms" holds frame times, whatever clock is beside it.
	case isUnitWord(name) && h.isTable() && h.has("timestamp", "time", "t", "elapsed"):
		return durations
	}
	return m
}

// recogniseColumn finds the times in a table or a list of someone's own making.
func (h *header) recogniseColumn() {
	h.time, h.meaning = -1, unnamed
	for i := range h.labels {
		m := h.meaningOf(i)
		if m > h.meaning || len(h.names) == 1 {
			h.useColumn(i)
			h.meaning = m
		}
	}
}

// other returns the first column with that meaning, apart from the times, or -1.
func (h *header) other(m meaning) int {
	for i := range h.labels {
		if i != h.time && h.meaningOf(i) == m {
			return i
		}
	}
	return -1
}

// hasStatistics reports columns such as "Average FPS".
func (h *header) hasStatistics() bool {
	return h.has("min") && h.has("max") && h.has("avg") || slices.ContainsFunc(h.names, namesStatistic)
}

// isSummary recognises the files of averages that the tools write beside their logs.
func (h *header) isSummary() bool {
	if !h.isTable() || h.tool != nil || !h.hasStatistics() {
		return false
	}
	// A log may have a running average beside each frame's own time or rate.
	return h.meaning != durations && h.meaning != rates && h.other(rates) < 0 && !h.has("ms")
}

func (h *header) quoted() string { return quote(strings.Join(h.labels, string(h.separator))) }

func (h *header) noRows() error {
	return atLine(h.line, words.Error("unreadable.noRows"))
}

func (h *header) summaryError() error {
	return atLine(h.line, words.Error("unreadable.summary"))
}

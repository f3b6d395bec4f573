package format

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// header is a line read as the names of columns.
type header struct {
	// Column describes the one that holds the times.
	capture.Column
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
	// unnamedClock is a column that rises as a clock does, beside one that the user chose, or -1.
	unnamedClock int
	// zeroIsMissing is set for a tool that writes 0 in a row that has no frame.
	zeroIsMissing bool
}

func newHeader(line int, separator byte, labels []string) *header {
	h := &header{Column: capture.Column{Line: line, InTable: len(labels) > 1, Unit: scan.Milliseconds}, separator: separator, labels: labels, format: "plain list", time: -1, wait: -1, dayClock: -1, unnamedClock: -1}
	for _, label := range labels {
		h.names = append(h.names, capture.ColumnName(label))
	}
	if h.InTable {
		h.format = "plain table"
	}
	return h
}

// splitHeader splits a line by whichever of the separators gives it the most cells.
func splitHeader(text string, line int, separators string) *header {
	var separator byte
	most := 0
	for _, candidate := range []byte(separators) {
		if most > 0 && strings.IndexByte(text, candidate) < 0 {
			continue
		}
		cells := scan.SplitLine(text, candidate)
		if len(cells) > most {
			most, separator = len(cells), candidate
		}
	}
	var labels []string
	for _, cell := range scan.Filled(scan.SplitLine(text, separator)) {
		labels = append(labels, scan.Clip(cell))
	}
	// "Frame time, ms" is one label, but "frame,ms" is two.
	if len(labels) == 2 && separator == ',' && capture.NamesDurations(labels[0]) && scan.IsUnitWord(capture.ColumnName(labels[1])) {
		labels = []string{labels[0] + ", " + labels[1]}
	}
	return newHeader(line, separator, labels)
}

// recognise finds the tool that wrote the header, or else a column of times.
func (h *header) recognise() {
	for _, f := range formats {
		if h.InTable && f.recognise != nil && f.recognise(h) {
			h.tool = f
			return
		}
	}
	h.recogniseColumn()
}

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
	h.time, h.Label = column, h.labels[column]
	h.Meaning, h.Unit, h.HasUnit = capture.Describe(h.labels[column])
}

// useToolColumn is for a column whose meaning and unit a tool defines.
func (h *header) useToolColumn(column int, m capture.Meaning, u scan.Unit) {
	h.time, h.Label, h.Meaning, h.Unit, h.HasUnit, h.Fixed = column, h.labels[column], m, u, true, true
}

// assumeUnit gives a chosen column its tool's usual unit, unless its label has another.
func (h *header) assumeUnit(u scan.Unit) {
	if !h.HasUnit && h.Meaning != capture.Rate {
		h.Unit, h.HasUnit = u, true
	}
}

// meaningOf says what a column holds, going by its label and those beside it.
func (h *header) meaningOf(column int) capture.Meaning {
	m, _, _ := capture.Describe(h.labels[column])
	name := h.names[column]
	switch {
	case column == h.dayClock, m == capture.Rate && h.InTable && (capture.NamesStatistic(name) || capture.NamesGoal(name)):
		return capture.Unnamed
	// A column called just "ms" holds frame times, whatever clock is beside it.
	case scan.IsUnitWord(name) && h.InTable && h.has("timestamp", "time", "t", "elapsed"):
		return capture.Duration
	}
	return m
}

// recogniseColumn finds the times in a table or a list of someone's own making.
func (h *header) recogniseColumn() {
	h.time, h.Meaning = -1, capture.Unnamed
	for i := range h.labels {
		m := h.meaningOf(i)
		if m > h.Meaning || len(h.names) == 1 {
			h.useColumn(i)
			h.Meaning = m
		}
	}
}

// other returns the first column with that meaning, apart from the times, or -1.
func (h *header) other(m capture.Meaning) int {
	for i := range h.labels {
		if i != h.time && h.meaningOf(i) == m {
			return i
		}
	}
	return -1
}

// hasStatistics reports columns such as "Average FPS".
func (h *header) hasStatistics() bool {
	return h.has("min") && h.has("max") && h.has("avg") || slices.ContainsFunc(h.names, capture.NamesStatistic)
}

// isSummary recognises the files of averages that the tools write beside their logs.
func (h *header) isSummary() bool {
	if !h.InTable || h.tool != nil || !h.hasStatistics() {
		return false
	}
	// A log may have a running average beside each frame's own time or rate.
	return h.Meaning != capture.Duration && h.Meaning != capture.Rate && h.other(capture.Rate) < 0 && !h.has("ms")
}

func (h *header) quoted() string { return scan.Quote(strings.Join(h.labels, string(h.separator))) }

func (h *header) noRows() error {
	return scan.AtLine(h.Line, words.Error("unreadable.noRows"))
}

func (h *header) summaryError() error {
	return scan.AtLine(h.Line, words.Error("unreadable.summary"))
}

// newClock finds a table's clock, apart from the column of times.
func newClock(h *header) capture.Clock {
	if h.dayClock >= 0 {
		return dayClock(h.dayClock)
	}
	column := h.other(capture.Timestamp)
	if column < 0 {
		column = h.other(capture.TimeOrDuration)
	}
	if column < 0 {
		column = h.unnamedClock
	}
	return clockIn(h, column)
}

func dayClock(column int) capture.Clock {
	return capture.Clock{Column: column, OfDay: true, Unit: scan.Seconds, HasUnit: true}
}

func clockIn(h *header, column int) capture.Clock {
	// A column called just "ms" is some length of time.
	if column < 0 || h.names[column] == "ms" {
		return capture.Clock{Column: -1}
	}
	_, u, hasUnit := capture.Describe(h.labels[column])
	return capture.Clock{Column: column, Label: h.labels[column], Unit: u, HasUnit: hasUnit}
}

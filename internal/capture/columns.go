package capture

import (
	"slices"
	"strings"
	"unicode"
)

// meaning is what a column's name says about its numbers, in rising order of
// preference among the columns of one table.
type meaning int

const (
	unnamed    meaning = iota
	either             // "time" or "ms": the numbers must tell
	timestamps         // cumulative
	durations
)

// header is a line read as the names of columns.
type header struct {
	line      int
	separator byte
	labels    []string // as written
	names     []string // by columnName

	// keyValues is set if //Key=Value lines stand above it.
	keyValues bool

	// The rest is filled in by the format that recognises it.
	tool   *format // nil for a list or a table of someone's own making
	format string
	// ownPreamble is set if the tool writes the lines above its header too.
	ownPreamble bool
	time        int // the column of times, or -1
	wait        int // a second column to add to it, or -1
	meaning     meaning
	unit        unit
	hasUnit     bool  // the header states the unit
	skips       skips // rows without a time that came before the header could be trusted
}

var (
	meanings = map[string]meaning{
		"": either, "t": either, "time": either, "times": either, "elapsed": either, "elapsedtime": either,
		"timestamp": timestamps, "timestamps": timestamps, "cumulative": timestamps, "cumulativetime": timestamps,
		"frametime": durations, "frametimes": durations, "frameduration": durations, "duration": durations,
		"dt": durations, "delta": durations, "deltatime": durations, "framedelta": durations, "frame": durations,
		"interval": durations, "frameinterval": durations, "msbetweenpresents": durations,
	}
	unitWords = map[string]unit{
		"ms": milliseconds, "msec": milliseconds, "millis": milliseconds, "milliseconds": milliseconds,
		"us": microseconds, "µs": microseconds, "μs": microseconds, "usec": microseconds, "microseconds": microseconds,
		"ns": nanoseconds, "nsec": nanoseconds, "nanoseconds": nanoseconds,
		"s": seconds, "sec": seconds, "secs": seconds, "seconds": seconds,
	}
)

func isUnitWord(name string) bool {
	_, ok := unitWords[name]
	return ok
}

// words splits a label into lower-case runs of letters and digits.
func words(label string) []string {
	return strings.FieldsFunc(strings.ToLower(label), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// columnName makes "MsBetweenPresents" and "ms between presents" the same.
func columnName(label string) string { return strings.Join(words(label), "") }

// describe reads a label such as "dt", "Frame time (µs)" or "timestampMs".
func describe(label string) (m meaning, u unit, hasUnit bool) {
	parts := words(label)
	if len(parts) == 0 {
		return unnamed, milliseconds, false
	}
	if u, ok := unitWords[parts[len(parts)-1]]; ok {
		// "Physics (s)" states a unit. A title such as "Recorded for 30 s" does not.
		m := meanings[strings.TrimSuffix(strings.Join(parts[:len(parts)-1], ""), "in")]
		if m != unnamed || strings.ContainsAny(label, "([_") && !strings.ContainsAny(label, "0123456789") {
			return m, u, true
		}
	}
	name := strings.Join(parts, "")
	// A bare "frame" counts frames, though "frame (ms)" times them.
	if m, ok := meanings[name]; ok && name != "frame" {
		return m, milliseconds, false
	}
	for cut := 1; cut < len(name)-1; cut++ {
		u, ok := unitWords[name[cut:]]
		if m := meanings[strings.TrimSuffix(name[:cut], "in")]; ok && m != unnamed {
			return m, u, true
		}
	}
	return unnamed, milliseconds, false
}

// parseHeader splits a line by whichever separator gives it the most cells,
// and looks for a column of times.
func parseHeader(line []byte, number int, keyValues bool) *header {
	h := &header{line: number, keyValues: keyValues, time: -1, wait: -1, unit: milliseconds}
	var cells [][]byte
	for _, separator := range []byte{'\t', ';', ','} {
		if split, _ := splitCells(nil, line, separator, maxColumns); len(split) > len(cells) {
			cells, h.separator = split, separator
		}
	}
	for len(cells) > 1 && len(cells[len(cells)-1]) == 0 {
		cells = cells[:len(cells)-1]
	}
	for _, cell := range cells {
		label := string(cell[:min(len(cell), maxNameBytes)])
		h.labels, h.names = append(h.labels, label), append(h.names, columnName(label))
	}
	// "Frame time, ms" is one label, but "frame,ms" is two.
	if len(cells) == 2 && h.separator == ',' && namesDurations(h.labels[0]) && isUnitWord(h.names[1]) {
		label := h.labels[0] + ", " + h.labels[1]
		h.labels, h.names = []string{label}, []string{columnName(label)}
	}
	for _, f := range formats {
		if h.isTable() && f.recognise != nil && f.recognise(h) {
			h.tool = f
			return h
		}
	}
	h.recogniseColumn()
	return h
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

func namesDurations(label string) bool {
	m, _, _ := describe(label)
	return m == durations
}

// recogniseColumn finds the times in a table or a list of someone's own making.
func (h *header) recogniseColumn() {
	h.format = "plain list"
	if h.isTable() {
		h.format = "plain table"
	}
	for i, label := range h.labels {
		m, u, hasUnit := describe(label)
		// A column called just "ms" holds frame times, whatever clock is beside it.
		if isUnitWord(h.names[i]) && len(h.names) > 1 && h.has("timestamp", "time", "t", "elapsed") {
			m = durations
		}
		if m > h.meaning || len(h.names) == 1 {
			h.time, h.meaning, h.unit, h.hasUnit = i, m, u, hasUnit
		}
	}
}

// isSummary recognises the files of averages that the tools write beside their logs.
func (h *header) isSummary() bool {
	if len(h.names) < 2 || h.tool != nil || h.meaning == durations {
		return false
	}
	return h.has("min") && h.has("max") && h.has("avg") || slices.ContainsFunc(h.names, func(name string) bool {
		return strings.HasPrefix(name, "averagefps") || strings.HasPrefix(name, "avgfps") || strings.HasSuffix(name, "1minfps")
	})
}

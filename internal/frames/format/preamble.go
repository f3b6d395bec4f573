package capture

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

// maxTitleLines makes a large file that is no capture fail at once.
const maxTitleLines = 1000

// preamble is what stands above the first frame.
type preamble struct {
	choices Choices
	// seen holds its lines, since some may turn out to be rows after all.
	seen        []line
	first, last *header
	named       *header // the latest line to name a column of times
	namedAt     int     // where in seen that is
	belowNamed  int     // where in seen its rows would start
	missing     int     // lines such as "NA" at the end of seen
	summary     *header
	typo        *header // a lone cell that looks more like a bad time than a title
	keyValues   bool
}

// layout is a header, and where its rows start among the lines that were seen.
type layout struct {
	h      *header
	start  int
	titles int // lines above the rows that say nothing about them
}

// findHeader reads past titles and the header, and leaves in before the first row of data.
func (c *Capture) findHeader(in *lines) (*header, error) {
	p := preamble{choices: c.choices}
	found, err := p.read(in)
	if err != nil {
		return nil, err
	}
	if found.h.isSummary() && c.choices.Column == "" {
		return nil, found.h.summaryError()
	}
	in.putBack(p.seen[found.start:]...)
	if found.titles > 0 && !found.h.ownPreamble {
		c.note(words.New("reader.titles", "count", found.titles, "line", p.seen[0].number, "text", quote(strings.TrimSpace(p.seen[0].text))))
	}
	return found.h, nil
}

func (p *preamble) read(in *lines) (layout, error) {
	for len(p.seen) < maxTitleLines && in.next() {
		if isConsoleNoise(in.text) {
			continue
		}
		text := stripConsole(in.text).text
		switch {
		case p.isRowOfNamed(in.text):
			in.putBack(in.line)
			return p.namedTable(), nil
		case isNumbers(text):
			in.putBack(in.line)
			return p.aboveNumbers(in.ahead())
		}
		in.text = in.text[:min(len(in.text), maxRowBytes)]
		p.seen = append(p.seen, in.line)
		p.add(text[:min(len(text), maxRowBytes)], in.number)
		if p.last != nil && p.last.tool != nil {
			return p.namedTable(), nil
		}
	}
	err := in.err()
	if err != nil {
		return layout{}, err
	}
	return p.withoutNumbers()
}

func (p *preamble) add(text string, line int) {
	if isMissing(entry(text)) {
		p.missing++
		return
	}
	p.missing = 0
	if strings.HasPrefix(strings.TrimLeft(text, `" `), "//") && strings.ContainsRune(text, '=') {
		p.keyValues = true
	}
	h := splitHeader(text, line, "\t;,")
	h.keyValues = p.keyValues
	h.recognise()
	if p.first == nil {
		p.first = h
	}
	u, isUnits := p.unitIn(h)
	if isUnits {
		p.named.unit, p.named.hasUnit, p.belowNamed = u, true, len(p.seen)
		return
	}
	p.last = h
	switch {
	case h.isSummary():
		p.summary = h
	case h.meaning != unnamed || h.tool != nil:
		p.named, p.namedAt, p.belowNamed = h, len(p.seen)-1, len(p.seen)
	case p.typo == nil && len(h.labels) == 1 && (p.isInList() || looksLikeBadTime(h.labels[0])):
		p.typo = h
	}
}

// isInList reports a header such as "ms" above, below which only numbers
// belong. "Frame times" may be a title with more to follow.
func (p *preamble) isInList() bool {
	h := p.named
	return h != nil && !h.isTable() && (h.hasUnit || !strings.Contains(h.labels[0], " "))
}

// unitIn reads row as a row of units below the header above it.
func (p *preamble) unitIn(row *header) (unit, bool) {
	above := p.last
	if above == nil || above != p.named || above.time < 0 || above.time >= len(row.names) {
		return 0, false
	}
	u, ok := unitWords[row.names[above.time]]
	return u, ok && len(row.names) <= len(above.names)
}

// looksLikeBadTime keeps "Infinity" or "16..7" at the top of a list from passing as its title.
func looksLikeBadTime(label string) bool {
	text, _ := cutSign(strings.ToLower(label))
	if isAnyOf(text, "nan", "inf", "infinity", "∞") {
		return true
	}
	// A spreadsheet's errors are #DIV/0!, #NAME? and the like.
	if strings.HasPrefix(label, "#") && strings.ContainsAny(label, "!?") && !strings.Contains(label, " ") {
		return true
	}
	text = respell(text)
	// A date or a phrase such as "60 Hz run" is a title.
	return len(text) > 0 && isDigit(text[0]) && !strings.ContainsAny(text, " -/:_")
}

// isRowOfNamed reports whether a line has a number where the table above has its times.
func (p *preamble) isRowOfNamed(text string) bool {
	h := p.named
	if h == nil || !h.isTable() {
		return false
	}
	cells := splitLine(text, h.separator)
	if len(cells) <= max(h.time, 1) {
		return false
	}
	// A column called "Time" that holds 10:00:01 is a clock, and another one has the frames.
	if isTimeOfDay(cells[h.time]) && !slices.ContainsFunc(h.labels, func(label string) bool { return isTimeOfDay(label) }) {
		h.dayClock = h.time
		h.recogniseColumn()
		return true
	}
	return isNumberCell(cells[h.time])
}

func (p *preamble) namedTable() layout { return layout{p.named, p.belowNamed, p.namedAt} }

// aboveNumbers decides what governs a line of numbers, the first of rows.
func (p *preamble) aboveNumbers(rows []line) (layout, error) {
	// A stray number in a long log does not make it a list.
	found, isLog := p.findLog(10)
	if isLog {
		return found, nil
	}
	if p.typo != nil {
		return layout{}, p.typoError()
	}
	found, isTable := p.tableAt(slices.Concat(p.seen, rows), len(p.seen), "\t; ,")
	if isTable {
		return found, nil
	}
	h := p.last
	switch {
	case h == nil:
	case h == p.summary:
		return layout{}, h.summaryError()
	case h.has("frame", "framenumber", "frameindex") && !h.isTable() && p.choices.As == "" && isAnyOf(entry(rows[0].text), "0", "1"):
		return layout{}, atLine(h.line, words.Error("unreadable.onlyNumbered", "header", h.quoted()))
	}
	return p.list(), nil
}

func (p *preamble) list() layout {
	start := len(p.seen) - p.missing
	h := p.last
	switch {
	case h == nil || h.isTable():
		return layout{newHeader(0, 0, nil), start, start}
	case h == p.named:
		return layout{h, start, p.namedAt}
	}
	return layout{h, start, start}
}

// withoutNumbers looks again at lines of which none began like a row of data.
func (p *preamble) withoutNumbers() (layout, error) {
	if p.missing > 0 && p.typo == nil && (p.named == nil || !p.named.isTable()) {
		return p.list(), nil
	}
	if p.summary != nil && p.choices.Column == "" {
		return layout{}, p.summary.summaryError()
	}
	log, isLog := p.findLog(2)
	// The comma in "dt: 0,016" does not make a table.
	if isLog && !log.h.log.hasSeparator() {
		return log, nil
	}
	if p.named != nil && p.named.isTable() && p.belowNamed < len(p.seen) && p.summary == nil {
		return p.namedTable(), nil
	}
	for i := range min(len(p.seen), 100) {
		found, isTable := p.tableAt(p.seen, i, "\t;,")
		if isTable {
			return found, nil
		}
	}
	if isLog {
		return log, nil
	}
	return layout{}, p.noData()
}

func (p *preamble) typoError() error { return valueError(p.typo.line, p.typo.labels[0], errNotNumber) }

func (p *preamble) noData() error {
	switch {
	case p.first == nil:
		return words.Error("unreadable.empty")
	case p.summary != nil:
		return p.summary.summaryError()
	case p.typo != nil:
		return p.typoError()
	case p.keyValues:
		return atLine(p.last.line, words.Error("unreadable.noTable"))
	case p.last.has("os") && p.last.has("kernel"):
		return p.last.noRows()
	case p.named == p.last:
		return p.named.noRows()
	}
	return atLine(p.first.line, words.Error("unreadable.unknown", "text", p.first.quoted()))
}

package format

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// maxTitleLines and maxTitleBytes make a large file that is no capture fail at once.
const maxTitleLines, maxTitleBytes = 5000, 4 << 20

// maxRowBytes is ten times FrameView's header, the longest row that a tool writes.
const maxRowBytes = 32 << 10

// preamble is what stands above the first frame.
type preamble struct {
	choices capture.Choices
	// seen holds its lines, since some may turn out to be rows after all.
	seen        []scan.Line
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
func (c *file) findHeader(in *scan.Lines) (*header, error) {
	p := preamble{choices: c.Choices}
	found, err := p.read(in)
	if err != nil {
		return nil, err
	}
	if found.h.isSummary() && c.Choices.Column == "" {
		return nil, found.h.summaryError()
	}
	in.PutBack(p.seen[found.start:]...)
	if found.titles > 0 && !found.h.ownPreamble {
		c.Note(words.New("reader.titles", "count", found.titles, "line", p.seen[0].Number, "text", scan.Quote(strings.TrimSpace(p.seen[0].Text))))
	}
	return found.h, nil
}

func (p *preamble) read(in *scan.Lines) (layout, error) {
	for size := 0; in.Next(); size += len(in.Text) {
		if len(p.seen) > maxTitleLines || size > maxTitleBytes {
			in.PutBack(in.Line)
			return p.atLimit()
		}
		if scan.IsConsoleNoise(in.Text) {
			continue
		}
		text := scan.StripConsole(in.Text).Text
		switch {
		case p.isRowOfNamed(in.Text):
			in.PutBack(in.Line)
			return p.namedTable(), nil
		case isNumbers(text):
			in.PutBack(in.Line)
			return p.aboveNumbers(in.Ahead())
		}
		in.Text = in.Text[:min(len(in.Text), maxRowBytes)]
		p.seen = append(p.seen, in.Line)
		p.add(text[:min(len(text), maxRowBytes)], in.Number)
		if p.last != nil && p.last.tool != nil {
			return p.namedTable(), nil
		}
	}
	err := in.Err()
	if err != nil {
		return layout{}, err
	}
	return p.withoutNumbers()
}

// atLimit decides by the lines so far. They may be a log's, which has no line that begins like a row.
func (p *preamble) atLimit() (layout, error) {
	found, err := p.withoutNumbers()
	if err != nil {
		err = words.Error("unreadable.longTitle")
	}
	return found, err
}

func (p *preamble) add(text string, line int) {
	if scan.IsMissing(scan.Entry(text)) {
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
		p.named.Unit, p.named.HasUnit, p.belowNamed = u, true, len(p.seen)
		return
	}
	p.last = h
	switch {
	case h.isSummary():
		p.summary = h
	case h.Meaning != capture.Unnamed || h.tool != nil:
		p.named, p.namedAt, p.belowNamed = h, len(p.seen)-1, len(p.seen)
	case p.typo == nil && len(h.labels) == 1 && (p.isInList() || looksLikeBadTime(h.labels[0])):
		p.typo = h
	}
}

// isInList reports a header such as "ms" above, below which only numbers
// belong. "Frame times" may be a title with more to follow.
func (p *preamble) isInList() bool {
	h := p.named
	return h != nil && !h.InTable && (h.HasUnit || !strings.Contains(h.labels[0], " "))
}

// unitIn reads row as a row of units below the header above it.
func (p *preamble) unitIn(row *header) (scan.Unit, bool) {
	above := p.last
	if above == nil || above != p.named || above.time < 0 || above.time >= len(row.names) {
		return 0, false
	}
	u, ok := scan.UnitWords[row.names[above.time]]
	return u, ok && len(row.names) <= len(above.names)
}

// looksLikeBadTime keeps "Infinity" or "16..7" at the top of a list from passing as its title.
func looksLikeBadTime(label string) bool {
	text, _ := scan.CutSign(strings.ToLower(label))
	if scan.IsAnyOf(text, "nan", "inf", "infinity", "∞") {
		return true
	}
	// A spreadsheet's errors are #DIV/0!, #NAME? and the like.
	if strings.HasPrefix(label, "#") && strings.ContainsAny(label, "!?") && !strings.Contains(label, " ") {
		return true
	}
	text = scan.Respell(text)
	// A date or a phrase such as "60 Hz run" is a title.
	return len(text) > 0 && scan.IsDigit(text[0]) && !strings.ContainsAny(text, " -/:_")
}

// isRowOfNamed reports whether a line has a number where the table above has its times.
func (p *preamble) isRowOfNamed(text string) bool {
	h := p.named
	if h == nil || !h.InTable {
		return false
	}
	cells := scan.SplitLine(text, h.separator)
	if len(cells) <= max(h.time, 1) {
		return false
	}
	// A column called "Time" that holds 10:00:01 is a clock, and another one has the frames.
	if scan.IsTimeOfDay(cells[h.time]) && !slices.ContainsFunc(h.labels, scan.IsTimeOfDay) {
		h.dayClock = h.time
		h.recogniseColumn()
		return true
	}
	// The first row may have a number and no time yet.
	return scan.IsNumberCell(cells[h.time]) || cells[h.time] == "" && len(cells) == len(h.labels) && scan.IsNumberCell(cells[0])
}

func (p *preamble) namedTable() layout { return layout{p.named, p.belowNamed, p.namedAt} }

// aboveNumbers decides what governs a line of numbers, the first of rows.
func (p *preamble) aboveNumbers(rows []scan.Line) (layout, error) {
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
	case h.has("frame", "framenumber", "frameindex") && !h.InTable && p.choices.As == "" && scan.IsAnyOf(scan.Entry(rows[0].Text), "0", "1"):
		return layout{}, scan.AtLine(h.Line, words.Error("unreadable.onlyNumbered", "header", h.quoted()))
	}
	return p.list(), nil
}

func (p *preamble) list() layout {
	start := len(p.seen) - p.missing
	h := p.last
	switch {
	case h == nil || h.InTable:
		return layout{newHeader(0, 0, nil), start, start}
	case h == p.named:
		return layout{h, start, p.namedAt}
	}
	return layout{h, start, start}
}

// withoutNumbers looks again at lines of which none began like a row of data.
func (p *preamble) withoutNumbers() (layout, error) {
	if p.missing > 0 && p.typo == nil && (p.named == nil || !p.named.InTable) {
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
	if p.named != nil && p.named.InTable && p.belowNamed < len(p.seen) && p.summary == nil {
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

func (p *preamble) typoError() error {
	return scan.ValueError(p.typo.Line, p.typo.labels[0], scan.ErrNotNumber)
}

func (p *preamble) noData() error {
	switch {
	case p.first == nil:
		return words.Error("unreadable.empty")
	case p.summary != nil:
		return p.summary.summaryError()
	case p.typo != nil:
		return p.typoError()
	case p.keyValues:
		return scan.AtLine(p.last.Line, words.Error("unreadable.noTable"))
	case p.last.has("os") && p.last.has("kernel"):
		return p.last.noRows()
	case p.named == p.last:
		return p.named.noRows()
	}
	return scan.AtLine(p.first.Line, words.Error("unreadable.unknown", "text", p.first.quoted()))
}

package capture

import (
	"bytes"
	"errors"
	"slices"
	"strings"
)

const (
	// maxTitleLines makes a large file that is no capture fail at once.
	maxTitleLines = 1000
	// maxHeaderBytes is ten times FrameView's header, the longest.
	maxHeaderBytes = 32 << 10
)

// preamble is what stands above the first frame.
type preamble struct {
	count       int
	first, last *header
	named       *header // the latest line to name a column of times
	summary     *header
	typo        *header // a lone cell that looks more like a bad time than a title
	keyValues   bool
}

// findHeader reads past titles and the header, and leaves in before the first row of data.
func (c *Capture) findHeader(in *lines) (*header, error) {
	var p preamble
	for n := 0; n < maxTitleLines && in.next(); n++ {
		if h, err := p.headerFor(in.text); err != nil || h != nil {
			in.again = true
			if err == nil {
				p.note(c, h)
			}
			return h, err
		}
		if bytes.HasPrefix(bytes.TrimLeft(in.text, `" `), []byte("//")) && bytes.ContainsRune(in.text, '=') {
			p.keyValues = true
		}
		h := parseHeader(in.text[:min(len(in.text), maxHeaderBytes)], in.number, p.keyValues)
		p.add(h)
		if h.tool != nil {
			if !h.ownPreamble {
				p.note(c, h)
			}
			return h, nil
		}
	}
	if err := in.err(); err != nil {
		return nil, err
	}
	return nil, p.noData()
}

func (p *preamble) add(h *header) {
	p.count++
	if p.first == nil {
		p.first = h
	}
	previous := p.last
	p.last = h
	if u, ok := p.unitUnder(previous, h); ok {
		previous.unit, previous.hasUnit = u, true
		p.count, p.last = p.count-1, previous
		return
	}
	switch {
	case h.isSummary():
		p.summary = h
	case h.meaning != unnamed:
		p.named = h
	case p.named != nil && p.named.isTable() && len(h.labels) > 1:
		var text string
		if p.named.time < len(h.labels) {
			text = h.labels[p.named.time]
		}
		p.named.skips.add(h.line, []byte(text))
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

// unitUnder reads row as a row of units below the header above it.
func (p *preamble) unitUnder(above, row *header) (unit, bool) {
	if above == nil || above != p.named || above.time >= len(row.names) {
		return 0, false
	}
	u, ok := unitWords[row.names[above.time]]
	return u, ok && len(row.names) <= len(above.names)
}

// looksLikeBadTime keeps "NaN" or "16..7" at the top of a list from passing as its title.
func looksLikeBadTime(label string) bool {
	text, _ := cutSign([]byte(strings.ToLower(label)))
	if slices.Contains([]string{"nan", "inf", "infinity", "∞", "na", "n/a", "#n/a", "null", "undefined"}, string(text)) {
		return true
	}
	// A spreadsheet's errors are #DIV/0!, #NAME? and the like.
	if strings.HasPrefix(label, "#") && strings.ContainsAny(label, "!?") && !strings.Contains(label, " ") {
		return true
	}
	text = respell(text)
	// A date or a phrase such as "60 Hz run" is a title.
	return len(text) > 0 && isDigit(text[0]) && !bytes.ContainsAny(text, " -/:_")
}

// headerFor returns the header that governs line if line is data, and nil if it is not.
func (p *preamble) headerFor(line []byte) (*header, error) {
	if h := p.named; h != nil && h.isTable() {
		cells, _ := splitCells(nil, line, h.separator, maxColumns)
		if len(cells) > max(h.time, 1) {
			if _, err := parseCell(cells[h.time], h.unit); !errors.Is(err, errNotNumber) {
				return h, nil
			}
		}
	}
	if !isNumbers(line) {
		return nil, nil
	}
	h := p.last
	if h == nil {
		return &header{format: "plain list", unit: milliseconds}, nil
	}
	cells, _ := splitCells(nil, line, h.separator, maxColumns)
	switch {
	case p.typo != nil:
		return nil, valueError(p.typo.line, []byte(p.typo.labels[0]), errNotNumber)
	case h == p.summary:
		return nil, p.noData()
	case len(h.labels) > 1 && len(cells) == len(h.labels):
		return nil, lineErrorf(h.line, `no column of %s is known to hold frame times: name one "frametime"`, h.quoted())
	case len(h.labels) > 1:
		return &header{format: "plain list", unit: milliseconds}, nil
	case h.has("frame", "framenumber", "frameindex") && len(cells) > 0 && (string(cells[0]) == "0" || string(cells[0]) == "1"):
		return nil, lineErrorf(h.line, `%s numbers the frames, and no column times them: if these are times, head them "frametime"`, h.quoted())
	case h.has("fps", "framerate", "framespersecond"):
		return nil, lineErrorf(h.line, "%s heads frame rates, not frame times: use the file that lists each frame in ms", h.quoted())
	}
	return h, nil
}

func (p *preamble) noData() error {
	switch {
	case p.first == nil:
		return errors.New("the file is empty: it holds no frame times")
	case p.summary != nil:
		return lineErrorf(p.summary.line, "this is a summary file, which holds averages but no frames: use the per-frame log saved beside it")
	case p.typo != nil:
		return valueError(p.typo.line, []byte(p.typo.labels[0]), errNotNumber)
	case p.keyValues:
		return lineErrorf(p.last.line, "no table of frames follows the //Key=Value lines: the file may be cut off")
	case p.last.has("os") && p.last.has("kernel"):
		return p.last.noRows()
	case p.named == p.last:
		return p.named.noRows()
	}
	return lineErrorf(p.first.line, "%s is not a frame time, and no known header or list of numbers follows it", p.first.quoted())
}

// note tells of the lines that were passed over.
func (p *preamble) note(c *Capture, h *header) {
	titles, first := p.count, p.first
	if h.tool != nil || h.meaning != unnamed {
		titles -= 1 + h.skips.rows
	}
	if titles > 0 {
		c.notef("Passed over %s of text above the frames, from line %d: %s.", count(titles, "line"), first.line, first.quoted())
	}
}

func (h *header) quoted() string { return quote(strings.Join(h.labels, string(h.separator))) }

func (h *header) noRows() error {
	return lineErrorf(h.line, "there are no frames below the header")
}

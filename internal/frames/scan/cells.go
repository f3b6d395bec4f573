package capture

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

const (
	// maxRowBytes is ten times FrameView's header, the longest row that a tool writes.
	maxRowBytes = 32 << 10
	// maxColumns bounds the cells of a line that is all separators.
	maxColumns = 4096
	// These bound a quoted cell, so that a stray quote cannot swallow the file.
	maxQuotedLines, maxQuotedBytes = 100, 1 << 20
)

// paddedQuote is a closing quote with spaces after it, which encoding/csv would take for part of its cell.
var paddedQuote = regexp.MustCompile(`" +([,;\t]|$)`)

// A splitter gives encoding/csv one row at a time, as a file's rows lie among titles and other text.
type splitter struct {
	// cells are those of the latest row, and width counts them all, split or not.
	cells []string
	width int

	csv       *csv.Reader
	separator string
	// unread is what is left of the present line. in, unless it is nil, has the lines that a quoted cell goes on in.
	unread      string
	ended       bool
	in          *lines
	lines, size int
	open        bool
}

func newSplitter(separator byte) *splitter {
	s := &splitter{separator: string(separator)}
	s.csv = csv.NewReader(s)
	s.csv.Comma, s.csv.FieldsPerRecord, s.csv.LazyQuotes, s.csv.ReuseRecord = rune(separator), -1, true, true
	s.csv.TrimLeadingSpace = separator != '\t'
	return s
}

func (s *splitter) Read(p []byte) (int, error) {
	if s.ended {
		s.open = s.open || s.in == nil || s.lines == maxQuotedLines || s.size > maxQuotedBytes || !s.in.nextRaw()
		if s.open {
			return 0, io.EOF
		}
		s.take(s.in.text)
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	if n < len(p) {
		p[n], s.ended = '\n', true
		n++
	}
	return n, nil
}

func (s *splitter) take(text string) {
	text = strings.TrimRight(text[:min(len(text), maxQuotedBytes)], " ")
	if s.separator != " " && strings.Contains(text, `" `) {
		text = paddedQuote.ReplaceAllString(text, `"$1`)
	}
	s.unread, s.ended = text, false
	s.lines, s.size = s.lines+1, s.size+len(text)
}

func (s *splitter) split(text string, in *lines, needed int) {
	s.in, s.lines, s.size, s.open = in, 0, 0, false
	if s.separator == " " || strings.Contains(text, `"`) {
		s.take(text)
		s.cells, _ = s.csv.Read() // With lazy quotes, the only error is the end of a line that has no cells.
		s.width = len(s.cells)
	} else { // Splitting no more than is needed saves the reader of a million rows several seconds.
		s.cells, s.width = s.cells[:0], 1+strings.Count(text, s.separator)
		for cell := range strings.SplitSeq(text, s.separator) {
			if len(s.cells) == needed {
				break
			}
			s.cells = append(s.cells, cell)
		}
	}
	for i, cell := range s.cells {
		s.cells[i] = strings.TrimSpace(cell)
	}
}

// row splits the row that starts at the present line, at least as far as the cells that are needed.
// It is cut off if the file ends in one of its quotes.
func (s *splitter) row(in *lines, needed int) (cutOff bool, err error) {
	first := in.line
	s.split(first.text, in, needed)
	if s.open && first.ended {
		return false, atLine(first.number, words.Error("unreadable.openQuote"))
	}
	return s.open, nil
}

// all splits the rest of that row, and returns its filled cells.
func (s *splitter) all() []string {
	if len(s.cells) < s.width {
		s.split(s.in.text, s.in, maxColumns)
	}
	return filled(s.cells)
}

// splitLine returns the cells of one line.
func splitLine(text string, separator byte) []string {
	s := newSplitter(separator)
	s.split(text, nil, maxColumns)
	return s.cells
}

// filled leaves out the empty cells at the end of a row.
func filled(cells []string) []string {
	for len(cells) > 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

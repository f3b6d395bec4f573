package scan

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

const (
	// maxColumns bounds the cells of a line that is all separators.
	maxColumns = 4096
	// These bound a quoted cell, so that a stray quote cannot swallow the file.
	maxQuotedLines, maxQuotedBytes = 100, 1 << 20
)

// paddedQuote is a closing quote with spaces after it, which encoding/csv would take for part of its cell.
var paddedQuote = regexp.MustCompile(`" +([,;\t]|$)`)

// A Splitter gives encoding/csv one row at a time, as a file's rows lie among titles and other text.
type Splitter struct {
	// Cells are those of the latest row, and Width counts them all, split or not.
	Cells []string
	Width int

	csv       *csv.Reader
	separator string
	// unread is what is left of the present line. in, unless it is nil, has the lines that a quoted cell goes on in.
	unread      string
	ended       bool
	in          *Lines
	lines, size int
	open        bool
}

// NewSplitter takes a comma, a semicolon or a tab, or a space for any run of spaces.
func NewSplitter(separator byte) *Splitter {
	s := &Splitter{separator: string(separator)}
	s.csv = csv.NewReader(s)
	s.csv.Comma, s.csv.FieldsPerRecord, s.csv.LazyQuotes, s.csv.ReuseRecord = rune(separator), -1, true, true
	s.csv.TrimLeadingSpace = separator != '\t'
	return s
}

func (s *Splitter) Read(p []byte) (int, error) {
	if s.ended {
		s.open = s.open || s.in == nil || s.lines == maxQuotedLines || s.size > maxQuotedBytes || !s.in.nextRaw()
		if s.open {
			return 0, io.EOF
		}
		s.take(s.in.Text)
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	if n < len(p) {
		p[n], s.ended = '\n', true
		n++
	}
	return n, nil
}

func (s *Splitter) take(text string) {
	text = strings.TrimRight(text[:min(len(text), maxQuotedBytes)], " ")
	if s.separator != " " && strings.Contains(text, `" `) {
		text = paddedQuote.ReplaceAllString(text, `"$1`)
	}
	s.unread, s.ended = text, false
	s.lines, s.size = s.lines+1, s.size+len(text)
}

func (s *Splitter) split(text string, in *Lines, needed int) {
	s.in, s.lines, s.size, s.open = in, 0, 0, false
	if s.separator == " " || strings.Contains(text, `"`) {
		s.take(text)
		s.Cells, _ = s.csv.Read() // With lazy quotes, the only error is the end of a line that has no cells.
		s.Width = len(s.Cells)
	} else { // Splitting no more than is needed saves the reader of a million rows several seconds.
		s.Cells, s.Width = s.Cells[:0], 1+strings.Count(text, s.separator)
		for cell := range strings.SplitSeq(text, s.separator) {
			if len(s.Cells) == needed {
				break
			}
			s.Cells = append(s.Cells, cell)
		}
	}
	for i, cell := range s.Cells {
		s.Cells[i] = strings.TrimSpace(cell)
	}
}

// Row splits the row that starts at the present line, at least as far as the cells that are needed.
// It is cut off if the file ends in one of its quotes.
func (s *Splitter) Row(in *Lines, needed int) (cutOff bool, err error) {
	first := in.Line
	s.split(first.Text, in, needed)
	if s.open && first.Ended {
		return false, AtLine(first.Number, words.Error("unreadable.openQuote"))
	}
	return s.open, nil
}

// All splits the rest of that row, and returns its filled cells.
func (s *Splitter) All() []string {
	if len(s.Cells) < s.Width {
		s.split(s.in.Text, s.in, maxColumns)
	}
	return Filled(s.Cells)
}

// SplitLine returns the cells of one line.
func SplitLine(text string, separator byte) []string {
	s := NewSplitter(separator)
	s.split(text, nil, maxColumns)
	return s.Cells
}

// Filled leaves out the empty cells at the end of a row.
func Filled(cells []string) []string {
	for len(cells) > 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

package capture

import (
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// Skips counts the rows without a time, and remembers the first.
type Skips struct {
	Rows, Line int
	Reason     words.Message // completes "line 2, which"
	Of         Skipped
	CutOffLine int
}

// Skipped says what a file has in place of rows.
type Skipped int

// What can be skipped.
const (
	SkippedRows Skipped = iota
	SkippedLines
	SkippedValues
)

// Add counts a row that has some text in place of a time.
func (s *Skips) Add(line int, text string) {
	if s.Rows == 0 || line < s.Line {
		s.Line, s.Reason = line, words.New("reader.has", "text", scan.Quote(text))
	}
	s.Rows++
}

// AddBecause counts rows that are skipped for another reason.
func (s *Skips) AddBecause(rows, line int, reason words.Message) {
	if s.Rows == 0 || line < s.Line {
		s.Line, s.Reason = line, reason
	}
	s.Rows += rows
}

// reportSkips writes the one note that tells of every skipped row.
func (c *Builder) reportSkips() {
	s := c.Skips
	c.Skipped = s.Rows + min(s.CutOffLine, 1)
	total := [...]words.Message{
		words.New("reader.rows", "count", c.Skipped), words.New("reader.lines", "count", c.Skipped), words.New("reader.values", "count", c.Skipped),
	}[s.Of]
	empty := words.New("reader.empty", "line", s.Line, "reason", s.Reason)
	switch {
	case s.Rows > 0 && s.CutOffLine > 0:
		c.Note(words.New("reader.skippedBoth", "total", total, "number", s.Rows, "empty", empty, "line", s.CutOffLine))
	case s.Rows > 0:
		c.Note(words.New("reader.skipped", "total", total, "empty", empty))
	case s.CutOffLine > 0:
		c.Note(words.New("reader.skippedCutOff", "total", total, "line", s.CutOffLine))
	}
}

package capture

import "github.com/steplab/steplab/internal/core/words"

// skips counts the rows without a time, and remembers the first.
type skips struct {
	rows, line int
	reason     words.Message // completes "line 2, which"
	of         skipped
	cutOffLine int
}

// skipped says what a file has in place of rows.
type skipped int

// What can be skipped.
const (
	skippedRows skipped = iota
	skippedLines
	skippedValues
)

// add counts a row that has some text in place of a time.
func (s *skips) add(line int, text string) {
	if s.rows == 0 || line < s.line {
		s.line, s.reason = line, words.New("reader.has", "text", quote(text))
	}
	s.rows++
}

// addBecause counts rows that are skipped for another reason.
func (s *skips) addBecause(rows, line int, reason words.Message) {
	if s.rows == 0 || line < s.line {
		s.line, s.reason = line, reason
	}
	s.rows += rows
}

// reportSkips writes the one note that tells of every skipped row.
func (c *Capture) reportSkips() {
	s := c.skips
	c.Skipped = s.rows + min(s.cutOffLine, 1)
	total := [...]words.Message{
		words.New("reader.rows", "count", c.Skipped), words.New("reader.lines", "count", c.Skipped), words.New("reader.values", "count", c.Skipped),
	}[s.of]
	empty := words.New("reader.empty", "line", s.line, "reason", s.reason)
	switch {
	case s.rows > 0 && s.cutOffLine > 0:
		c.note(words.New("reader.skippedBoth", "total", total, "number", s.rows, "empty", empty, "line", s.cutOffLine))
	case s.rows > 0:
		c.note(words.New("reader.skipped", "total", total, "empty", empty))
	case s.cutOffLine > 0:
		c.note(words.New("reader.skippedCutOff", "total", total, "line", s.cutOffLine))
	}
}

package capture

import (
	"cmp"
	"fmt"
)

// skips counts the rows without a time, and remembers the first.
type skips struct {
	rows, line int
	reason     string // completes "line 2, which"
	noun       string // for a row, where that is not the word
	cutOffLine int
}

func (s *skips) add(line int, text []byte) {
	s.rows++
	if s.rows == 1 || line < s.line {
		s.line, s.reason = line, "has "+quote(text)
	}
}

func (s *skips) addBecause(rows, line int, reason string) {
	if s.rows == 0 || line < s.line {
		s.line, s.reason = line, reason
	}
	s.rows += rows
}

// reportSkips writes the one note that tells of every skipped row.
func (c *Capture) reportSkips() {
	s := c.skips
	c.Skipped = s.rows + min(s.cutOffLine, 1)
	total := count(c.Skipped, cmp.Or(s.noun, "row"))
	empty := fmt.Sprintf("with no frame time, starting at line %d, which %s", s.line, s.reason)
	switch {
	case s.rows > 0 && s.cutOffLine > 0:
		c.notef("Skipped %s: %d %s; and the last line, %d, which is cut off.", total, s.rows, empty, s.cutOffLine)
	case s.rows > 0:
		c.notef("Skipped %s %s.", total, empty)
	case s.cutOffLine > 0:
		c.notef("Skipped %s because the last line, %d, is cut off.", total, s.cutOffLine)
	}
}

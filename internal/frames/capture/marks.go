package capture

import (
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// Marks watches a file's decimal marks, because "1,250" alone could be a
// frame of one and a quarter ms or a hitch of over a second.
type Marks struct {
	points, Commas, Wholes int
	sureComma              bool // some comma cannot be grouping thousands
	CommaLine              int
	CommaText              string
}

// See takes a number, and where and how it was written.
func (m *Marks) See(n scan.Number, line int, text string) {
	switch n.Mark {
	case '.':
		m.points++
	case ',':
		m.Commas++
		if m.Commas == 1 {
			m.CommaLine, m.CommaText = line, scan.Quote(text)
		}
		lead := scan.CountDigits(text)
		m.sureComma = m.sureComma || n.Decimals != 3 || lead > 3 || lead+4 != len(text) || text[0] == '0'
	default:
		m.Wholes++
	}
}

// Finish refuses commas that are ambiguous, and notes those that were read as decimal marks.
func (m *Marks) Finish(c *Builder) error {
	switch {
	case m.Commas == 0:
	case c.Choices.Commas == Separators:
		return scan.AtLine(m.CommaLine, words.Error("unreadable.onlyDecimal", "text", m.CommaText))
	case c.Choices.Commas == Decimal:
		c.Reading.Commas = Decimal
	case m.points > 0:
		return scan.AtLine(m.CommaLine, words.Error("unreadable.twoMarks", "text", m.CommaText))
	case !m.sureComma && m.Wholes > m.Commas:
		return scan.AtLine(m.CommaLine, words.Error("unreadable.amongWholes", "text", m.CommaText))
	case c.Doubt == nil || c.Doubt.About != AboutCommas: // A doubt has said it already.
		c.Note(words.New("reader.decimalCommas", "text", m.CommaText, "line", m.CommaLine))
	}
	return nil
}

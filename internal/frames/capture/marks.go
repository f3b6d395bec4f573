package capture

import "github.com/steplab/steplab/internal/core/words"

// marks watches a file's decimal marks, because "1,250" alone could be a
// frame of one and a quarter ms or a hitch of over a second.
type marks struct {
	points, commas, wholes int
	sureComma              bool // some comma cannot be grouping thousands
	commaLine              int
	commaText              string
}

func (m *marks) see(n number, line int, text string) {
	switch n.mark {
	case '.':
		m.points++
	case ',':
		m.commas++
		if m.commas == 1 {
			m.commaLine, m.commaText = line, quote(text)
		}
		lead := countDigits(text)
		m.sureComma = m.sureComma || n.decimals != 3 || lead > 3 || lead+4 != len(text) || text[0] == '0'
	default:
		m.wholes++
	}
}

func (m *marks) finish(c *Capture) error {
	switch {
	case m.commas == 0:
	case c.choices.Commas == Separators:
		return atLine(m.commaLine, words.Error("unreadable.onlyDecimal", "text", m.commaText))
	case c.choices.Commas == Decimal:
		c.Reading.Commas = Decimal
	case m.points > 0:
		return atLine(m.commaLine, words.Error("unreadable.twoMarks", "text", m.commaText))
	case !m.sureComma && m.wholes > m.commas:
		return atLine(m.commaLine, words.Error("unreadable.amongWholes", "text", m.commaText))
	case c.Doubt == nil || c.Doubt.About != aboutCommas: // A doubt has said it already.
		c.note(words.New("reader.decimalCommas", "text", m.commaText, "line", m.commaLine))
	}
	return nil
}

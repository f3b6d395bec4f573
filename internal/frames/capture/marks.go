package capture

// marks watches a file's decimal marks, because "1,250" alone could be a
// frame of one and a quarter ms or a hitch of over a second.
type marks struct {
	points, commas, wholes int
	sureComma              bool // some comma cannot be grouping thousands
	commaLine              int
	commaText              string
}

func (m *marks) see(n number, line int, text []byte) {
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
		return lineErrorf(m.commaLine, `the comma in %s is inside one value, so it can only be "decimal"`, m.commaText)
	case c.choices.Commas == Decimal:
		c.Reading.Commas = Decimal
	case m.points > 0:
		return lineErrorf(m.commaLine, "%s is ambiguous, since other times have a decimal point: use one decimal mark, and no thousands separator", m.commaText)
	case !m.sureComma && m.wholes > m.commas:
		return lineErrorf(m.commaLine, "%s is ambiguous among whole numbers: remove the comma if it groups thousands, or else write a decimal point", m.commaText)
	case c.Doubt == nil || c.Doubt.About != aboutCommas: // A doubt has said it already.
		c.notef("Commas were read as decimal marks, as in %s on line %d.", m.commaText, m.commaLine)
	}
	return nil
}

package capture

import "github.com/steplab/steplab/internal/core/words"

// blanks counts the blank lines between the entries of a list. A spreadsheet
// saves an empty cell as one, so they are missing values.
type blanks struct {
	previous, entries int
	count, first      int
	touching          bool // two entries have no blank line between them
	areLayout         bool // a console put them there
}

func (b *blanks) see(line int) {
	between := line - b.previous - 1
	if b.entries > 0 {
		if b.count == 0 {
			b.first = b.previous + 1
		}
		b.count += between
		b.touching = b.touching || between == 0
	}
	b.previous = line
	b.entries++
}

func (b *blanks) finish(c *Capture, values []value) {
	isDoubleSpaced := b.entries > 2 && !b.touching
	if b.count == 0 || b.areLayout || isDoubleSpaced {
		return
	}
	c.skips.addBecause(b.count, b.first, words.New("reader.blank"))
	for i := 1; i < len(values); i++ {
		values[i].afterGap = values[i].afterGap || values[i].line > values[i-1].line+1
	}
}

package format

import (
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
)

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

func (b *blanks) finish(c *file, values []capture.Value) {
	isDoubleSpaced := b.entries > 2 && !b.touching
	if b.count == 0 || b.areLayout || isDoubleSpaced {
		return
	}
	c.Skips.AddBecause(b.count, b.first, words.New("reader.blank"))
	for i := 1; i < len(values); i++ {
		values[i].AfterGap = values[i].AfterGap || values[i].Line > values[i-1].Line+1
	}
}

package format

import (
	"bufio"
	"cmp"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// printedArray is an array as a console shows it, which is not JSON. Chrome writes "(300) [16.6, 16.7, …]",
// Firefox "Array(300) [ 16.6, … ]", and Node "[ 16.6, ... 200 more items ]" over several lines.
var printedArray = format{
	matches: func(head string) bool {
		before, inside, opens := strings.Cut(head, "[")
		inside, _, _ = strings.Cut(inside, "]")
		_, isLabel := arrayLength(before)
		hasNumbers := opens && scan.StartsWithDigit(strings.TrimLeft(inside, " \t\r\n'\"")) && strings.Contains(inside, ",") && !scan.IsTimeOfDay(inside)
		isCut := strings.Contains(inside, "...") || strings.Contains(inside, "…")
		return hasNumbers && (isLabel || isCut && strings.TrimSpace(before) == "")
	},
	readFile: (*file).readPrinted,
}

// arrayLength reads what stands before the bracket: "(300)", "Array(300)" or "Float32Array(300)", after any place in the code or name.
func arrayLength(before string) (length int, isLabel bool) {
	before = strings.TrimSpace(before)
	before = before[strings.LastIndexAny(before, "\r\n")+1:]
	name, count, _ := strings.Cut(before[strings.LastIndexAny(before, " \t")+1:], "(")
	length, err := strconv.Atoi(strings.TrimSuffix(count, ")"))
	return length, err == nil && (name == "" || strings.HasSuffix(name, "Array")) || name == "Array"
}

// readPrinted reads the first array. Anything below it is skipped, such as its entries again where it was unfolded.
func (c *file) readPrinted(text *bufio.Reader) error {
	if err := cmp.Or(c.RefuseColumn(words.New("unreadable.list")), c.RefuseDecimalCommas()); err != nil {
		return err
	}
	in, l := scan.NewLines(text), listReader{c: c, h: newHeader(0, 0, nil)}
	c.Format, c.Skips.Of = l.h.format, capture.SkippedLines
	var opened, closed bool
	all, shown := 0, 0
	for in.Next() {
		inside := in.Text
		switch {
		case closed && !scan.IsConsoleNoise(in.Text):
			c.Skips.Add(in.Number, in.Text)
		case !opened:
			var before string
			before, inside, opened = strings.Cut(inside, "[")
			all, _ = arrayLength(before)
		}
		if closed || !opened {
			continue
		}
		inside, _, closed = strings.Cut(inside, "]")
		for entry := range strings.SplitSeq(inside, ",") {
			entry = strings.Trim(strings.TrimSpace(entry), `'"`)
			more, isCut := strings.CutPrefix(entry, "...")
			switch {
			case isCut:
				more = strings.TrimSpace(more)
				left, _ := strconv.Atoi(more[:scan.CountDigits(more)])
				all = max(all, shown+left)
			case entry == "" || entry == "…" || strings.Contains(entry, ":"): // A typed array goes on with its properties.
			default:
				shown++
				if err := l.addEntry(entry, in.Number); err != nil {
					return err
				}
			}
		}
	}
	if shown < all {
		c.Note(words.New("reader.printed", "shown", shown, "all", all))
	}
	if err := in.Err(); err != nil {
		return err
	}
	return l.finish()
}

package capture

import (
	"bytes"
	"errors"
	"iter"
)

// entry strips what may surround a number in a list: padding, quotes, a
// trailing separator and "ms".
func entry(text []byte) []byte {
	text = bytes.Trim(bytes.TrimRight(text, ",; \t\u00a0"), "\"; \t\u00a0\ufeff")
	if n := len(text); n > 2 && bytes.EqualFold(text[n-2:], []byte("ms")) {
		return bytes.TrimSpace(text[:n-2])
	}
	return text
}

// entries yields the numbers of a line that holds several. Spaces, tabs and
// semicolons always part them. A bare comma does only where it cannot be a
// decimal mark or group thousands: in "16,17,18" and "16.6,16.7".
func entries(line []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		parts := func(r rune) bool { return r == ' ' || r == '\t' || r == ';' || r == '\u00a0' }
		for field := range bytes.FieldsFuncSeq(line, parts) {
			field = entry(field)
			if len(field) == 0 || bytes.EqualFold(field, []byte("ms")) {
				continue
			}
			if isNumber(field) {
				if !yield(field) {
					return
				}
				continue
			}
			for piece := range bytes.SplitSeq(field, []byte{','}) {
				if !yield(entry(piece)) {
					return
				}
			}
		}
	}
}

// isNumbers reports whether a line starts a list rather than being a title. A
// line that opens with two numbers does, so that a slip later in it is named.
func isNumbers(line []byte) bool {
	n := 0
	for text := range entries(line) {
		if !isNumber(text) {
			return false
		}
		n++
		if n == 2 {
			break
		}
	}
	return n > 0
}

// listReader reads a list, in which nothing is skipped: every entry counts or is an error.
type listReader struct {
	series
	marks   marks
	counted int // entries such as "1,16" and "2,17", whose whole parts count up
	origin  int
}

func (c *Capture) readList(in *lines, h *header) error {
	l := listReader{series: series{h: h}}
	wideLine := 0 // the line with several numbers, which must be the only line
	for in.next() {
		if wideLine > 0 {
			return severalColumns(wideLine)
		}
		text := entry(in.text)
		err := l.addEntry(text, in.number)
		if err == nil {
			continue
		}
		if !errors.Is(err, errNotNumber) || !isNumbers(in.text) {
			return err
		}
		wideLine = in.number
		if len(l.values) > 0 {
			return severalColumns(wideLine)
		}
		if err := l.addLine(in.text, in.number); err != nil {
			return err
		}
	}
	if err := in.err(); err != nil {
		return err
	}
	if l.counted >= 3 && l.counted == len(l.values) && l.origin <= 1 {
		return lineErrorf(l.marks.commaLine, `%s is ambiguous: if the comma parts a frame's number from its time, add the header "frame,ms"; if not, write a decimal point`, l.marks.commaText)
	}
	if err := l.marks.finish(c); err != nil {
		return err
	}
	return l.finish(c)
}

func severalColumns(line int) error {
	return lineErrorf(line, `several numbers share this line of a list: keep one on each line, or add a header that names one column "frametime"`)
}

func (l *listReader) addLine(line []byte, number int) error {
	for text := range entries(line) {
		if err := l.addEntry(text, number); err != nil {
			return err
		}
	}
	m := &l.marks
	partedByCommas := bytes.Count(bytes.TrimRight(line, ", \t"), []byte{','}) > m.commas
	if m.commas > 0 && m.wholes > 0 && partedByCommas {
		return lineErrorf(number, "%s is ambiguous, since commas also part the numbers: write a decimal point, or a space after the comma", m.commaText)
	}
	if len(l.values) > 2 && isThousands(entry(line)) {
		return lineErrorf(number, "%s is ambiguous: remove the commas if they group thousands, or else put a space after each", quote(line))
	}
	return nil
}

// isThousands recognises the shape of "1,250,000".
func isThousands(text []byte) bool {
	for i, b := range text {
		if (b == ',') != ((len(text)-i)%4 == 0) {
			return false
		}
	}
	return !bytes.ContainsAny(text, ". \t;")
}

func (l *listReader) addEntry(text []byte, line int) error {
	n, err := parseNumber(text, l.h.unit)
	if err != nil {
		return valueError(line, text, err)
	}
	l.marks.see(n, line, text)
	if n.mark == ',' && l.counted == len(l.values) {
		whole, _ := parseNumber(text[:countDigits(text)], nanoseconds)
		if l.counted == 0 {
			l.origin = int(whole.value)
		}
		if int(whole.value) == l.origin+l.counted {
			l.counted++
		}
	}
	return l.add(n.value, line, text)
}

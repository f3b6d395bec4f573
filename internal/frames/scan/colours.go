package scan

import (
	"bytes"

	"golang.org/x/text/transform"
)

const (
	escape = 0x1b
	// longestColour has room for a background and a foreground, each in red, green and blue.
	longestColour = 48
)

// withoutColours drops the codes with which a terminal's text is coloured, such as "\x1b[33m", and "\x1b[K", which often follows.
type withoutColours struct{ transform.NopResetter }

func (withoutColours) Transform(dst, src []byte, atEOF bool) (written, read int, _ error) {
	for read < len(src) {
		rest := src[read:]
		if rest[0] == escape && !atEOF && len(rest) < longestColour {
			return written, read, transform.ErrShortSrc
		}
		if n := colourLength(rest); n > 0 {
			read += n
			continue
		}
		if next := bytes.IndexByte(rest[1:], escape); next >= 0 {
			rest = rest[:1+next]
		}
		n := copy(dst[written:], rest)
		written, read = written+n, read+n
		if n < len(rest) {
			return written, read, transform.ErrShortDst
		}
	}
	return written, read, nil
}

// colourLength measures the code at the start of some text, or returns 0.
func colourLength(text []byte) int {
	text = text[:min(len(text), longestColour)]
	numbers, isCode := bytes.CutPrefix(text, []byte{escape, '['})
	end := bytes.TrimLeft(numbers, "0123456789;")
	if !isCode || len(end) == 0 || end[0] != 'm' && end[0] != 'K' {
		return 0
	}
	return len(text) - len(end) + 1
}

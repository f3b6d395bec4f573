package scan

import (
	"bufio"

	"github.com/steplab/steplab/internal/core/words"
)

// tidyJSON turns what people paste and edit into strict JSON. It drops spaces, // comments, a Markdown
// fence and a comma before a closing bracket. It quotes bare words such as NaN, and numbers with them.
type tidyJSON struct {
	in *bufio.Reader
	// line is that of the last byte given. Reads stop at a line's end, so it is the decoder's line too.
	line, breaks int
	// given counts bytes, and used returns how many of them the decoder has done with.
	given int64
	used  func() int64

	previous, mark               byte // mark is a comma or a colon that waits for its value
	inString, escaped, inComment bool
	word, out                    []byte
}

func (t *tidyJSON) Read(p []byte) (int, error) {
	if t.given-t.used() > maxValueBytes {
		return 0, words.Error("unreadable.jsonValue")
	}
	for len(t.out) < len(p) && (t.breaks == 0 || len(t.out) == 0) {
		b, err := t.in.ReadByte()
		if err != nil {
			t.endWord()
			if len(t.out) == 0 {
				return 0, err
			}
			break
		}
		t.add(b)
	}
	n := copy(p, t.out)
	t.out, t.given = append(t.out[:0], t.out[n:]...), t.given+int64(n)
	return n, nil
}

func (t *tidyJSON) add(b byte) {
	switch {
	case t.inString:
		t.inString, t.escaped = b != '"' || t.escaped, b == '\\' && !t.escaped
		t.out = append(t.out, b)
	case b == '\r' || b == '\n':
		t.endWord()
		t.inComment = false
		if b == '\r' || t.previous != '\r' {
			t.breaks++
		}
	case t.inComment:
	case (IsDigit(b) || IsLetter(b) || b == '.' || b == '-' || b == '+') && len(t.word) < maxNameBytes:
		t.word = append(t.word, b)
	default:
		t.endWord()
		t.punctuate(b)
	}
	t.previous = b
}

func (t *tidyJSON) punctuate(b byte) {
	switch {
	case b <= ' ':
	case b == '/' || b == '`':
		t.inComment = true
	case (b == ',' || b == ':') && t.mark == 0:
		t.mark = b
	default:
		if (b == ']' || b == '}') && t.mark == ',' {
			t.mark = 0
		}
		t.begin()
		t.out, t.inString = append(t.out, b), b == '"'
	}
}

// begin comes before each value or bracket.
func (t *tidyJSON) begin() {
	if t.mark != 0 {
		t.out = append(t.out, t.mark)
	}
	t.line, t.breaks, t.mark = t.line+t.breaks, 0, 0
}

func (t *tidyJSON) endWord() {
	if len(t.word) == 0 {
		return
	}
	t.begin()
	if string(t.word) == "null" {
		t.out = append(t.out, t.word...)
	} else {
		t.out = append(append(append(t.out, '"'), t.word...), '"')
	}
	t.out = append(t.out, ' ') // The decoder would read on to find the value's end.
	t.word = t.word[:0]
}

package capture

import (
	"bufio"
	"bytes"
	"cmp"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	maxJSONDepth = 64
	// maxTokenBytes is what is kept of a string, and the most that a number may take.
	maxTokenBytes = 1024
)

// jsonFormat returns a format whose files are one JSON value that opens with the bracket.
func jsonFormat(bracket byte, read func(*Capture, *jsonReader) error) format {
	return format{
		matches: func(head []byte) bool { return opensWith(head, bracket) },
		readFile: func(c *Capture, in *bufio.Reader) error {
			j := &jsonReader{in: in, line: 1}
			err := cmp.Or(c.refuseColumn("JSON"), c.refuseDecimalCommas())
			if err == nil {
				err = read(c, j)
			}
			if err != nil || j.peek() == 0 {
				return err
			}
			return j.unexpected("the end of the file")
		},
	}
}

// opensWith looks past blank lines, comments and a Markdown fence for the bracket.
func opensWith(head []byte, bracket byte) bool {
	for {
		head = bytes.TrimSpace(head)
		if !bytes.HasPrefix(head, []byte("//")) && !bytes.HasPrefix(head, []byte("```")) {
			break
		}
		_, head, _ = bytes.Cut(head, []byte{'\n'})
	}
	if len(head) == 0 || head[0] != bracket {
		return false
	}
	// A log whose lines start with the time, as in "[10:00:01] 16.7", is not JSON.
	first, _, _ := bytes.Cut(head, []byte{'\n'})
	inside, after, _ := bytes.Cut(first, []byte("] "))
	if !bytes.ContainsAny(inside, `{"`) && (isTimeOfDay(inside) || len(after) > 0 && isLetter(after[0])) {
		return false
	}
	// Nor is a title such as "[Benchmark]".
	rest := bytes.TrimSpace(head[1:])
	return len(rest) == 0 || !isLetter(rest[0]) || bytes.HasPrefix(rest, []byte("null")) || bytes.HasPrefix(rest, []byte("NaN"))
}

// jsonReader walks JSON in constant memory. Unlike encoding/json, it lets pass
// what hand edits leave: // comments and a comma before a closing bracket.
type jsonReader struct {
	in    *bufio.Reader
	line  int
	depth int
	token []byte
	// allowRepeats is for traces, in which a page can log any keys that it likes.
	allowRepeats bool
}

// peek returns the next byte that matters without consuming it, or 0 at the end.
func (j *jsonReader) peek() byte {
	for comment := false; ; {
		b, err := j.in.ReadByte()
		switch {
		case err != nil:
			return 0
		case b == '\n':
			j.line, comment = j.line+1, false
		case b == '\r':
			comment = false
			if string(peek(j.in, 1)) != "\n" {
				j.line++
			}
		case b == '/' || b == '`':
			comment = true
		case comment || b <= ' ':
		default:
			_ = j.in.UnreadByte() // cannot fail after ReadByte
			return b
		}
	}
}

func (j *jsonReader) accept(b byte) bool {
	if j.peek() != b {
		return false
	}
	_, _ = j.in.ReadByte() // peek has buffered it
	return true
}

func (j *jsonReader) unexpected(wanted string) error {
	if j.peek() == 0 {
		return lineErrorf(j.line, "the JSON is cut off: save or copy the whole file")
	}
	return lineErrorf(j.line, "the JSON is broken: expected %s at %s", wanted, quote(peek(j.in, 16)))
}

// items calls each for every item between the brackets. A null has no items.
func (j *jsonReader) items(open, closing byte, each func() error) error {
	if j.peek() == 'n' {
		_, err := j.scalar()
		return err
	}
	if !j.accept(open) {
		return j.unexpected(string(open))
	}
	j.depth++
	if j.depth > maxJSONDepth {
		return lineErrorf(j.line, "the JSON is nested more than %d deep, which no capture is", maxJSONDepth)
	}
	for !j.accept(closing) {
		if err := each(); err != nil {
			return err
		}
		if !j.accept(',') && j.peek() != closing {
			return j.unexpected("a comma or " + string(closing))
		}
	}
	j.depth--
	return nil
}

func (j *jsonReader) array(each func() error) error { return j.items('[', ']', each) }

// object calls the member named by each key, in any letter case, and skips the others.
func (j *jsonReader) object(members ...member) error {
	var seen uint
	return j.items('{', '}', func() error {
		if j.peek() != '"' {
			return j.unexpected("a name in quotes")
		}
		key, err := j.scalar()
		if err != nil {
			return err
		}
		if !j.accept(':') {
			return j.unexpected("a colon")
		}
		for i, m := range members {
			if len(key) == len(m.key) && bytes.EqualFold(key, []byte(m.key)) {
				if seen&(1<<i) != 0 && !j.allowRepeats {
					return lineErrorf(j.line, "%s appears twice in one object: keep one", quote(key))
				}
				seen |= 1 << i
				return m.read()
			}
		}
		return j.skip()
	})
}

type member struct {
	key  string
	read func() error
}

// text is a member that keeps a string or a number, and passes over any other value.
func (j *jsonReader) text(key string, into *[]byte) member {
	return member{key, func() error {
		b := j.peek()
		if b == '{' || b == '[' || b == 'n' {
			return j.skip()
		}
		text, err := j.scalar()
		*into = append((*into)[:0], text...)
		return err
	}}
}

// objectOrSkip is for a value that is not always an object.
func (j *jsonReader) objectOrSkip(members ...member) error {
	if j.peek() != '{' {
		return j.skip()
	}
	return j.object(members...)
}

func (j *jsonReader) skip() error {
	switch j.peek() {
	case '{':
		return j.object()
	case '[':
		return j.array(j.skip)
	}
	_, err := j.scalar()
	return err
}

// scalar returns the text of a string, number or literal, valid until the next call.
func (j *jsonReader) scalar() ([]byte, error) {
	j.token = j.token[:0]
	if j.accept('"') {
		return j.restOfString()
	}
	for len(j.token) < maxTokenBytes {
		b, err := j.in.ReadByte()
		if err != nil {
			break
		}
		if !isDigit(b) && !isLetter(b) && b != '.' && b != '-' && b != '+' {
			_ = j.in.UnreadByte() // cannot fail after ReadByte
			break
		}
		j.token = append(j.token, b)
	}
	if len(j.token) == 0 {
		return nil, j.unexpected("a value")
	}
	return j.token, nil
}

func (j *jsonReader) restOfString() ([]byte, error) {
	for escaped := false; ; {
		b, err := j.in.ReadByte()
		switch {
		case err != nil:
			return nil, j.unexpected("a closing quote")
		case b == '"' && !escaped:
			return unescape(j.token), nil
		case b == '\n':
			j.line++
		}
		escaped = b == '\\' && !escaped
		if len(j.token) < maxTokenBytes {
			j.token = append(j.token, b)
		}
	}
}

// unescape works in place. It leaves escapes such as \n as they are written,
// which is how Printable would show them.
func unescape(text []byte) []byte {
	unitAt := func(i int) (rune, bool) {
		if i+6 > len(text) || text[i] != '\\' || text[i+1] != 'u' {
			return 0, false
		}
		n, err := strconv.ParseUint(string(text[i+2:i+6]), 16, 16)
		return rune(n), err == nil
	}
	out := text[:0]
	for i := 0; i < len(text); i++ {
		if r, ok := unitAt(i); ok {
			if low, ok := unitAt(i + 6); ok && utf16.IsSurrogate(r) {
				r, i = utf16.DecodeRune(r, low), i+6
			}
			out, i = utf8.AppendRune(out, r), i+5
			continue
		}
		if text[i] == '\\' && i+1 < len(text) && !isLetter(text[i+1]) {
			i++
		}
		out = append(out, text[i])
	}
	return out
}

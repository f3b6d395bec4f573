package capture

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

const (
	maxJSONDepth  = 64
	maxValueBytes = 64 << 20
)

// errCutOff is what a jsonReader finds at the end of a file that is not whole.
var errCutOff = words.Error("unreadable.jsonCutOff")

// A jsonReader walks a file's arrays and objects with encoding/json, one value at a time.
// Every number comes as a string, as it was written.
type jsonReader struct {
	decoder *json.Decoder
	text    *tidyJSON
	depth   int
}

func newJSONReader(in *bufio.Reader) *jsonReader {
	text := &tidyJSON{in: in, line: 1}
	j := &jsonReader{decoder: json.NewDecoder(text), text: text}
	text.used = j.decoder.InputOffset
	return j
}

// line is that of the latest value.
func (j *jsonReader) line() int { return j.text.line }

// peek returns the first byte of the next value, or 0 at the end of the file.
func (j *jsonReader) peek() byte {
	j.decoder.More()
	var next [2]byte
	_, _ = j.decoder.Buffered().Read(next[:]) // It leaves zeros at the end of the file.
	if next[0] == ',' || next[0] == ':' {
		return next[1]
	}
	return next[0]
}

func (j *jsonReader) explain(err error) error {
	var syntax *json.SyntaxError
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = errCutOff
	case errors.As(err, &syntax):
		err = words.Error("unreadable.jsonBroken", "cause", Printable(err.Error()))
	}
	return atLine(j.line(), err)
}

func (j *jsonReader) token() (json.Token, error) {
	token, err := j.decoder.Token()
	return token, j.explain(err)
}

func (j *jsonReader) unexpected(wanted string) error {
	return atLine(j.line(), words.Error("unreadable.jsonUnexpected", "wanted", wanted))
}

// items calls each for every item of an array or an object. A null has none.
func (j *jsonReader) items(open json.Delim, each func() error) error {
	token, err := j.token()
	switch {
	case err != nil || token == nil:
		return err
	case token != open:
		return j.unexpected(open.String())
	case j.depth == maxJSONDepth:
		return atLine(j.line(), words.Error("unreadable.jsonDeep", "depth", maxJSONDepth))
	}
	j.depth++
	for j.decoder.More() {
		if err := each(); err != nil {
			return err
		}
	}
	_, err = j.token()
	if err == nil {
		j.depth--
	}
	return err
}

// array calls each for every item, which has to read it.
func (j *jsonReader) array(each func() error) error { return j.items('[', each) }

// members holds the functions that read an object's values, by their keys in lower case.
type members map[string]func() error

// object calls the member named by each key, in any letter case, and skips the others.
func (j *jsonReader) object(known members) error {
	var seen []string
	return j.items('{', func() error {
		key, err := j.scalar()
		name := strings.ToLower(key)
		switch {
		case err != nil:
			return err
		case known[name] == nil:
			return j.skip()
		case slices.Contains(seen, name):
			return atLine(j.line(), words.Error("unreadable.jsonTwice", "key", quote(key)))
		}
		seen = append(seen, name)
		return known[name]()
	})
}

// scalar reads a string or a number.
func (j *jsonReader) scalar() (string, error) {
	token, err := j.token()
	text, isText := token.(string)
	switch {
	case err != nil || isText:
		return text, err
	case token == nil:
		return "null", nil
	}
	return "", j.unexpected(words.Text("unreadable.frameTime"))
}

// decode reads a value into a struct of strings. A field that has another type in the file is left empty.
func (j *jsonReader) decode(into any) error {
	err := j.decoder.Decode(into)
	if mismatch := new(json.UnmarshalTypeError); errors.As(err, &mismatch) {
		return nil
	}
	return j.explain(err)
}

func (j *jsonReader) skip() error {
	switch j.peek() {
	case '{':
		return j.object(nil)
	case '[':
		return j.array(j.skip)
	}
	_, err := j.token()
	return err
}

// end checks that nothing follows the value that was read.
func (j *jsonReader) end() error {
	if j.peek() != 0 {
		return j.unexpected(words.Text("unreadable.endOfFile"))
	}
	return nil
}

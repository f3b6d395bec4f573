package scan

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

// ErrCutOff is what a JSON finds at the end of a file that is not whole.
var ErrCutOff = words.Error("unreadable.jsonCutOff")

// A JSON walks a file's arrays and objects with encoding/json, one value at a time.
// Every number comes as a string, as it was written.
type JSON struct {
	decoder *json.Decoder
	text    *tidyJSON
	depth   int
}

// NewJSON starts at the beginning of a file.
func NewJSON(in *bufio.Reader) *JSON {
	text := &tidyJSON{in: in, line: 1}
	j := &JSON{decoder: json.NewDecoder(text), text: text}
	text.used = j.decoder.InputOffset
	return j
}

// Line is that of the latest value.
func (j *JSON) Line() int { return j.text.line }

// Peek returns the first byte of the next value, or 0 at the end of the file.
func (j *JSON) Peek() byte {
	j.decoder.More()
	var next [2]byte
	_, _ = j.decoder.Buffered().Read(next[:]) // It leaves zeros at the end of the file.
	if next[0] == ',' || next[0] == ':' {
		return next[1]
	}
	return next[0]
}

func (j *JSON) explain(err error) error {
	var syntax *json.SyntaxError
	switch {
	case err == nil:
		return nil
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = ErrCutOff
	case errors.As(err, &syntax):
		err = words.Error("unreadable.jsonBroken", "cause", Printable(err.Error()))
	}
	return AtLine(j.Line(), err)
}

func (j *JSON) token() (json.Token, error) {
	token, err := j.decoder.Token()
	return token, j.explain(err)
}

func (j *JSON) unexpected(wanted string) error {
	return AtLine(j.Line(), words.Error("unreadable.jsonUnexpected", "wanted", wanted))
}

// items calls each for every item of an array or an object. A null has none.
func (j *JSON) items(open json.Delim, each func() error) error {
	token, err := j.token()
	switch {
	case err != nil || token == nil:
		return err
	case token != open:
		return j.unexpected(open.String())
	case j.depth == maxJSONDepth:
		return AtLine(j.Line(), words.Error("unreadable.jsonDeep", "depth", maxJSONDepth))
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

// Array calls each for every item, which has to read it.
func (j *JSON) Array(each func() error) error { return j.items('[', each) }

// Members holds the functions that read an object's values, by their keys in lower case.
type Members map[string]func() error

// Object calls the member named by each key, in any letter case, and skips the others.
func (j *JSON) Object(known Members) error {
	var seen []string
	return j.items('{', func() error {
		key, err := j.Scalar()
		name := strings.ToLower(key)
		switch {
		case err != nil:
			return err
		case known[name] == nil:
			return j.skip()
		case slices.Contains(seen, name):
			return AtLine(j.Line(), words.Error("unreadable.jsonTwice", "key", Quote(key)))
		}
		seen = append(seen, name)
		return known[name]()
	})
}

// Scalar reads a string or a number.
func (j *JSON) Scalar() (string, error) {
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

// Decode reads a value into a struct of strings. A field that has another type in the file is left empty.
func (j *JSON) Decode(into any) error {
	err := j.decoder.Decode(into)
	if mismatch := new(json.UnmarshalTypeError); errors.As(err, &mismatch) {
		return nil
	}
	return j.explain(err)
}

func (j *JSON) skip() error {
	switch j.Peek() {
	case '{':
		return j.Object(nil)
	case '[':
		return j.Array(j.skip)
	}
	_, err := j.token()
	return err
}

// End checks that nothing follows the value that was read.
func (j *JSON) End() error {
	if j.Peek() != 0 {
		return j.unexpected(words.Text("unreadable.endOfFile"))
	}
	return nil
}

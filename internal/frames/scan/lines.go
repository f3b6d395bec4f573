package capture

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

// maxLineBytes is generous because a pasted list may be one line.
const maxLineBytes = 16 << 20

// lines yields a file's lines, whether they end in LF, CRLF or CR.
type lines struct {
	scanner  *bufio.Scanner
	searched int // bytes of the coming line known to hold no line end
	scanned  int // lines that the scanner has given
	done     bool
	waiting  []line // lines that were put back, and come before the scanner's

	line
}

// A line is one of a file's, without its end. Numbers count from 1.
type line struct {
	text   string
	number int
	ended  bool // the line has a line end, so the file was not cut off in it
}

func newLines(r io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(r)}
	l.scanner.Buffer(make([]byte, bufferBytes), maxLineBytes)
	l.scanner.Split(l.split)
	return l
}

func (l *lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	found := bytes.IndexAny(data[l.searched:], "\r\n")
	end := l.searched + found
	switch {
	case found < 0 && (!atEOF || len(data) == 0):
		l.searched = len(data)
		return 0, nil, nil
	case found < 0:
		l.searched, l.ended = 0, false
		return len(data), data, nil
	case string(data[end:]) == "\r" && !atEOF: // An LF may be about to follow.
		return 0, nil, nil
	}
	l.searched, l.ended = 0, true
	if bytes.HasPrefix(data[end:], []byte("\r\n")) {
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

// next moves to the next line that is not blank.
func (l *lines) next() bool {
	for l.nextRaw() {
		if !isBlank(l.text) {
			return true
		}
	}
	return false
}

func (l *lines) nextRaw() bool {
	if len(l.waiting) > 0 {
		l.line, l.waiting = l.waiting[0], l.waiting[1:]
		return true
	}
	// A scanner that is asked again after an error gives what is left in its buffer as a line.
	l.done = l.done || !l.scanner.Scan()
	if l.done {
		return false
	}
	l.scanned++
	l.text, l.number = l.scanner.Text(), l.scanned
	return true
}

// putBack makes some lines the next to be read.
func (l *lines) putBack(kept ...line) { l.waiting = slices.Concat(kept, l.waiting) }

// ahead returns the next few lines that are not blank, and leaves them to be read.
func (l *lines) ahead() []line {
	var kept []line
	for size := 0; len(kept) < 200 && size < bufferBytes && l.next(); size += len(l.text) {
		kept = append(kept, l.line)
	}
	l.putBack(kept...)
	return kept
}

// err says why next returned false, unless the file simply ended.
func (l *lines) err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return atLine(l.scanned+1, words.Error("unreadable.longLine"))
	}
	return l.scanner.Err()
}

// isBlank also covers a spreadsheet's rows of bare separators, the padding
// that a crash leaves, and the fence around text copied from Markdown.
func isBlank(line string) bool {
	return strings.HasPrefix(line, "```") || strings.TrimLeft(line, " \t,;\"\x00\x1a\u00a0\ufeff") == ""
}

// atLine says where in a file an error is.
func atLine(line int, cause error) error { return &lineError{line, cause} }

// valueError is for a cause that completes a sentence about the text.
func valueError(line int, text string, cause error) error {
	return atLine(line, words.Error("unreadable.value", "text", quote(text), "cause", cause))
}

type lineError struct {
	line  int
	cause error
}

func (e *lineError) Error() string {
	return words.Text("unreadable.atLine", "line", e.line, "cause", e.cause)
}
func (e *lineError) Unwrap() error { return e.cause }

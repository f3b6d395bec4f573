package scan

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

// MaxLineBytes is generous because a pasted list may be one line.
const MaxLineBytes = 16 << 20

// Lines yields a file's lines, whether they end in LF, CRLF or CR.
type Lines struct {
	scanner  *bufio.Scanner
	searched int // bytes of the coming line known to hold no line end
	scanned  int // lines that the scanner has given
	done     bool
	waiting  []Line // lines that were put back, and come before the scanner's

	Line
}

// A Line is one of a file's, without its end. Numbers count from 1.
type Line struct {
	Text   string
	Number int
	Ended  bool // the line has a line end, so the file was not cut off in it
}

// NewLines starts before the first line.
func NewLines(r io.Reader) *Lines {
	l := &Lines{scanner: bufio.NewScanner(r)}
	l.scanner.Buffer(make([]byte, bufferBytes), MaxLineBytes)
	l.scanner.Split(l.split)
	return l
}

func (l *Lines) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	found := bytes.IndexAny(data[l.searched:], "\r\n")
	end := l.searched + found
	switch {
	case found < 0 && (!atEOF || len(data) == 0):
		l.searched = len(data)
		return 0, nil, nil
	case found < 0:
		l.searched, l.Ended = 0, false
		return len(data), data, nil
	case string(data[end:]) == "\r" && !atEOF: // An LF may be about to follow.
		return 0, nil, nil
	}
	l.searched, l.Ended = 0, true
	if bytes.HasPrefix(data[end:], []byte("\r\n")) {
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

// Next moves to the next line that is not blank.
func (l *Lines) Next() bool {
	for l.nextRaw() {
		if !isBlank(l.Text) {
			return true
		}
	}
	return false
}

func (l *Lines) nextRaw() bool {
	if len(l.waiting) > 0 {
		l.Line, l.waiting = l.waiting[0], l.waiting[1:]
		return true
	}
	// A scanner that is asked again after an error gives what is left in its buffer as a line.
	l.done = l.done || !l.scanner.Scan()
	if l.done {
		return false
	}
	l.scanned++
	l.Text, l.Number = l.scanner.Text(), l.scanned
	return true
}

// PutBack makes some lines the next to be read.
func (l *Lines) PutBack(kept ...Line) { l.waiting = slices.Concat(kept, l.waiting) }

// Ahead returns the next few lines that are not blank, and leaves them to be read.
func (l *Lines) Ahead() []Line {
	var kept []Line
	for size := 0; len(kept) < 200 && size < bufferBytes && l.Next(); size += len(l.Text) {
		kept = append(kept, l.Line)
	}
	l.PutBack(kept...)
	return kept
}

// Err says why next returned false, unless the file simply ended.
func (l *Lines) Err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return AtLine(l.scanned+1, words.Error("unreadable.longLine"))
	}
	return l.scanner.Err()
}

// isBlank also covers a spreadsheet's rows of bare separators, the padding
// that a crash leaves, and the fence around text copied from Markdown.
func isBlank(line string) bool {
	return strings.HasPrefix(line, "```") || strings.TrimLeft(line, " \t,;\"\x00\x1a\u00a0\ufeff") == ""
}

// AtLine says where in a file an error is.
func AtLine(line int, cause error) error { return &lineError{line, cause} }

// ValueError is for a cause that completes a sentence about the text.
func ValueError(line int, text string, cause error) error {
	return AtLine(line, words.Error("unreadable.value", "text", Quote(text), "cause", cause))
}

type lineError struct {
	line  int
	cause error
}

func (e *lineError) Error() string {
	return words.Text("unreadable.atLine", "line", e.line, "cause", e.cause)
}
func (e *lineError) Unwrap() error { return e.cause }

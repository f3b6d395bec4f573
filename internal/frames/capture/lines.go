package capture

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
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

type line struct {
	text   []byte // valid until the next call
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
	found := indexLineEnd(data[l.searched:])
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

// indexLineEnd finds the first CR or LF. bytes.IndexAny would add over a second to
// a million rows in the browser. The windows keep a file that has only one of the
// two from being searched to the buffer's end for every line.
func indexLineEnd(data []byte) int {
	for start := 0; start < len(data); start += 512 {
		line, _, found := bytes.Cut(data[start:min(start+512, len(data))], []byte("\n"))
		if line, _, cr := bytes.Cut(line, []byte("\r")); found || cr {
			return start + len(line)
		}
	}
	return -1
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
	l.text, l.number = l.scanner.Bytes(), l.scanned
	return true
}

// keep returns a copy of the current line that stays valid.
func (l *lines) keep() line { return line{bytes.Clone(l.text), l.number, l.ended} }

// putBack makes kept lines the next to be read.
func (l *lines) putBack(kept ...line) { l.waiting = slices.Concat(kept, l.waiting) }

// ahead returns the next few lines that are not blank, and leaves them to be read.
func (l *lines) ahead() []line {
	var kept []line
	for size := 0; len(kept) < 200 && size < bufferBytes && l.next(); size += len(l.text) {
		kept = append(kept, l.keep())
	}
	l.putBack(kept...)
	return kept
}

// err says why next returned false, unless the file simply ended.
func (l *lines) err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return lineErrorf(l.scanned+1, "the line is longer than the limit of 16 MB: put one frame on each line")
	}
	return l.scanner.Err()
}

// isBlank also covers a spreadsheet's rows of bare separators, the padding
// that a crash leaves, and the fence around text copied from Markdown.
func isBlank(line []byte) bool {
	return bytes.HasPrefix(line, []byte("```")) || len(bytes.TrimLeft(line, " \t,;\"\x00\x1a\u00a0\ufeff")) == 0
}

func lineErrorf(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}

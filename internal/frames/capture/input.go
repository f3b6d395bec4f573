package capture

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

const (
	bufferBytes = 64 << 10
	gzipMark    = "\x1f\x8b"
	utf8Mark    = "\xef\xbb\xbf"
)

var errDamaged = errors.New("the gzip file is cut off or damaged: save or copy it again")

// source enforces MaxBytes and remembers why reading stopped.
type source struct {
	r      io.Reader
	left   int64
	err    error
	packed bool // r unpacks gzip
	failed bool // err is more than the end of the file
}

func (s *source) Read(p []byte) (int, error) {
	if s.err != nil {
		return 0, s.err
	}
	n, err := s.r.Read(p)
	for tries := 0; n == 0 && err == nil; tries++ {
		n, err = s.r.Read(p)
		if tries == 100 && err == nil {
			err = io.ErrNoProgress
		}
	}
	s.left -= int64(n)
	switch {
	case s.left < 0:
		s.err, s.failed = errTooLarge, true
	case err == io.EOF:
		s.err = err
	case err != nil && s.packed:
		s.err, s.failed = errDamaged, true
	case err != nil:
		s.err, s.failed = fmt.Errorf("reading the capture: %w", err), true
	}
	return n, s.err
}

func (s *source) failure() error {
	if s.failed {
		return s.err
	}
	return nil
}

// unpack returns the content of a gzip file, with a limit of its own on its size.
func unpack(in io.Reader) *source {
	r, err := gzip.NewReader(in)
	if err != nil {
		return &source{err: errDamaged, failed: true}
	}
	return &source{r: r, left: MaxBytes, packed: true}
}

// peek returns up to n bytes. It drops the error, which the source keeps.
func peek(in *bufio.Reader, n int) []byte {
	head, _ := in.Peek(n)
	return head
}

// decode returns the file as UTF-8 without a byte-order mark.
func decode(in *bufio.Reader) (*bufio.Reader, error) {
	head := peek(in, 4)
	starts := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	wide := func(order binary.ByteOrder) *bufio.Reader {
		return bufio.NewReaderSize(&utf16Reader{in: in, order: order}, bufferBytes)
	}
	switch {
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"):
		return nil, errors.New("this is a workbook or a zip archive: save the sheet as CSV, or unpack the archive")
	case starts(gzipMark), starts("7z\xbc\xaf"), starts("\x28\xb5\x2f\xfd"), starts("\xfd7zX"), bytes.HasSuffix(peek(in, 262), []byte("\x00ustar")):
		return nil, errors.New("the file is an archive, or is compressed in a way that cannot be read: unpack it first")
	// Without a mark, UTF-16 shows by the zero beside each ASCII character.
	case starts("\xff\xfe"), len(head) == 4 && head[0] != 0 && head[1] == 0 && head[3] == 0:
		in = wide(binary.LittleEndian)
	case starts("\xfe\xff"), len(head) == 4 && head[1] != 0 && head[0] == 0 && head[2] == 0:
		in = wide(binary.BigEndian)
	}
	if bytes.IndexByte(peek(in, 16), 0) >= 0 {
		return nil, errors.New("the file is not UTF-8 or UTF-16 text: a capture is CSV, JSON or a list of numbers")
	}
	if string(peek(in, len(utf8Mark))) == utf8Mark {
		if _, err := in.Discard(len(utf8Mark)); err != nil {
			return nil, err
		}
	}
	return in, nil
}

// utf16Reader converts to UTF-8. Half a character at the end of a cut-off file is dropped.
type utf16Reader struct {
	in      *bufio.Reader
	order   binary.ByteOrder
	buffer  []byte
	pending []byte
}

func (u *utf16Reader) Read(p []byte) (int, error) {
	if len(u.pending) == 0 {
		raw, err := u.in.Peek(bufferBytes)
		if len(raw) < 2 {
			return 0, err
		}
		u.buffer = u.buffer[:0]
		used := 0
		for ; used+2 <= len(raw); used += 2 {
			r := rune(u.order.Uint16(raw[used:]))
			if utf16.IsSurrogate(r) {
				if used+4 <= len(raw) {
					r = utf16.DecodeRune(r, rune(u.order.Uint16(raw[used+2:])))
					if r != utf8.RuneError {
						used += 2
					}
				} else if used > 0 {
					break // the other half comes with the next block
				}
			}
			u.buffer = utf8.AppendRune(u.buffer, r)
		}
		if _, err := u.in.Discard(used); err != nil {
			return 0, err
		}
		u.pending = u.buffer
	}
	n := copy(p, u.pending)
	u.pending = u.pending[n:]
	return n, nil
}

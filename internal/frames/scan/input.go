// Package scan turns a file into text, and text into lines, cells, JSON values and
// numbers. It knows nothing of frames.
package scan

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/steplab/steplab/internal/core/words"
)

const (
	// MaxBytes is the size of the largest file that is read, and the most that it may unpack to.
	MaxBytes    = 512 << 20
	bufferBytes = 64 << 10
	gzipMark    = "\x1f\x8b"
)

var (
	errTooLarge = words.Error("unreadable.tooLarge")
	errDamaged  = words.Error("unreadable.damaged")
)

// CheckSize refuses a file by its size, for callers who know it before reading.
func CheckSize(bytes int64) error {
	if bytes > MaxBytes {
		return errTooLarge
	}
	return nil
}

// ReadText gives read the file as UTF-8 with no colour codes, unpacked if it is gzipped. An error from r is returned wrapped.
func ReadText(r io.Reader, read func(*bufio.Reader) error) error {
	file := &source{r: r, left: MaxBytes}
	content, in := file, bufio.NewReaderSize(file, bufferBytes)
	if Peek(in, len(gzipMark)) == gzipMark {
		unpacked, err := gzip.NewReader(in)
		if err != nil {
			return cmp.Or(file.failure, errDamaged)
		}
		content = &source{r: unpacked, left: MaxBytes, packed: true}
		in = bufio.NewReaderSize(content, bufferBytes)
	}
	text := bufio.NewReaderSize(transform.NewReader(in, transform.Chain(unicode.BOMOverride(transform.Nop), withoutColours{})), bufferBytes)
	err := refuseBinary(Peek(text, 262))
	if err == nil {
		err = read(text)
	}
	// To a parser, a source that failed looks like a file that ends early.
	return cmp.Or(file.failure, content.failure, err)
}

// refuseBinary says what to do with a file that is not text.
func refuseBinary(head string) error {
	starts := func(magic string) bool { return strings.HasPrefix(head, magic) }
	switch {
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"):
		return words.Error("unreadable.workbook")
	case starts(gzipMark), starts("7z\xbc\xaf"), starts("\x28\xb5\x2f\xfd"), starts("\xfd7zX"), strings.HasSuffix(head, "\x00ustar"):
		return words.Error("unreadable.archive")
	case strings.Contains(head[:min(len(head), 16)], "\x00"):
		return words.Error("unreadable.notText")
	}
	return nil
}

// source enforces MaxBytes, and remembers a failure.
type source struct {
	r       io.Reader
	left    int64
	packed  bool // r unpacks gzip
	failure error
}

func (s *source) Read(p []byte) (int, error) {
	if s.failure != nil {
		return 0, s.failure
	}
	n, err := s.r.Read(p)
	s.left -= int64(n)
	switch {
	case s.left < 0:
		s.failure = errTooLarge
	case err == nil, err == io.EOF:
	case s.packed:
		s.failure = errDamaged
	default:
		s.failure = fmt.Errorf("%v: %w", words.New("unreadable.reading"), err)
	}
	return n, cmp.Or(s.failure, err)
}

// Peek returns up to n bytes. It drops the error, which the source keeps.
func Peek(in *bufio.Reader, n int) string {
	head, _ := in.Peek(n)
	return string(head)
}

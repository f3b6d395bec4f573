package capture

import (
	"bufio"
	"io"
)

// formats are tried in order. A file that is none of them is read as a plain
// table or list.
var formats = []*format{
	&jsonArray,
	&capFrameXJSON,
	&presentMon,
	&mangoHud,
	&fraps,
}

// A format is one kind of file. It has one of these two pairs of functions.
type format struct {
	// matches knows a file by its first few thousand bytes.
	matches  func(head []byte) bool
	readFile func(*Capture, *bufio.Reader) error
	// recognise knows a table by its header, and notes there where the times are.
	recognise func(*header) bool
	readRows  func(*Capture, *lines, *header) error
}

// Read streams a capture in any supported format, which it recognises by
// content. Its errors are one line, safe for a terminal, and name the cause
// and the line. An error from r is returned wrapped, so a caller cancels by
// making r fail.
func Read(r io.Reader, choices Choices) (*Capture, error) {
	src := &source{r: r, left: MaxBytes}
	c := &Capture{Reading: Reading{Choices: choices}}
	err := c.read(src)
	// To a parser, a source that failed looks like a file that ends early.
	if src.failed {
		return nil, src.err
	}
	if err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Capture) read(src io.Reader) error {
	text, err := decode(bufio.NewReaderSize(src, bufferBytes))
	if err != nil {
		return err
	}
	for _, f := range formats {
		if f.matches != nil && f.matches(peek(text, 4096)) {
			return f.readFile(c, text)
		}
	}
	in := newLines(text)
	h, err := c.findHeader(in)
	switch {
	case err != nil:
		return err
	case h.tool != nil:
		return h.tool.readRows(c, in, h)
	case h.isTable():
		return c.readColumn(in, h)
	}
	return c.readList(in, h)
}

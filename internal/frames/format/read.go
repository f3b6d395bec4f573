// Package format finds the times in the files that PresentMon, Chrome, MangoHud and
// other tools write, and in plain lists, tables and console logs. Each tool has a file here.
package format

import (
	"bufio"
	"io"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// formats are tried in order. A file that is none of them is read as a plain
// table, a list or a console log.
var formats = []*format{
	&printedArray,
	&jsonArray,
	&jsonObject,
	&gfxinfo,
	&presentMon,
	&unreal,
	&profileAnalyzer,
	&mangoHud,
	&fraps,
}

// A format is one kind of file. It has one or both of these pairs of functions.
type format struct {
	// matches knows a file by its first few thousand bytes.
	matches  func(head string) bool
	readFile func(*file, *bufio.Reader) error
	// recognise knows a table by its header, and notes there where the times are.
	recognise func(*header) bool
	readRows  func(*file, *scan.Lines, *header) error
}

// Read streams a capture in any supported format, plain or gzipped, which it
// recognises by content. Its errors are one line, safe for a terminal, and name
// the cause and the line. One that a choice may settle is a *Question. An error
// from r is returned wrapped, so a caller cancels by making r fail.
func Read(r io.Reader, choices capture.Choices) (*capture.Capture, error) {
	b, err := capture.NewBuilder(choices)
	if err == nil {
		err = scan.ReadText(r, (&file{b}).read)
	}
	if err != nil {
		return nil, err
	}
	return b.Finish()
}

// A file is one that is being read.
type file struct{ *capture.Builder }

func (c *file) read(text *bufio.Reader) error {
	for _, f := range formats {
		if f.matches != nil && f.matches(scan.Peek(text, 4096)) {
			return f.readFile(c, text)
		}
	}
	in := scan.NewLines(text)
	h, err := c.findHeader(in)
	if err != nil {
		return err
	}
	return c.readBelow(in, h)
}

// readBelow reads the rows that h governs.
func (c *file) readBelow(in *scan.Lines, h *header) error {
	c.Format = h.format
	if !h.InTable && h.log == nil {
		return c.readList(in, h)
	}
	// The choice may be all that makes a table of lines such as "1,16".
	if h.separator == ',' && c.Choices.Commas == capture.Separators {
		c.Reading.Commas = capture.Separators
	}
	err := c.chooseColumn(h, in.Ahead())
	switch {
	case err != nil:
		return err
	case h.tool != nil:
		return h.tool.readRows(c, in, h)
	}
	return c.readColumn(in, h)
}

package capture

import (
	"bufio"
	"io"
)

// formats are tried in order. A file that is none of them is read as a plain
// table, a list or a console log.
var formats = []*format{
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
	readFile func(*Capture, *bufio.Reader) error
	// recognise knows a table by its header, and notes there where the times are.
	recognise func(*header) bool
	readRows  func(*Capture, *lines, *header) error
}

// Read streams a capture in any supported format, plain or gzipped, which it
// recognises by content. Its errors are one line, safe for a terminal, and name
// the cause and the line. One that a choice may settle is a *Question. An error
// from r is returned wrapped, so a caller cancels by making r fail.
func Read(r io.Reader, choices Choices) (*Capture, error) {
	err := choices.check()
	if err != nil {
		return nil, err
	}
	c := &Capture{choices: choices}
	err = readText(r, c.read)
	if err != nil {
		return nil, err
	}
	frames := 0
	for _, s := range c.Streams {
		frames += len(s.Frames)
	}
	if frames > MaxFrames {
		return nil, errTooManyFrames
	}
	c.checkFrames()
	c.reportSkips()
	if c.Doubt != nil {
		c.Doubt.Format, c.Doubt.Reading = c.Format, c.Reading
	}
	return c, nil
}

func (c *Capture) read(text *bufio.Reader) error {
	for _, f := range formats {
		if f.matches != nil && f.matches(peek(text, 4096)) {
			return f.readFile(c, text)
		}
	}
	in := newLines(text)
	h, err := c.findHeader(in)
	if err != nil {
		return err
	}
	return c.readBelow(in, h)
}

// readBelow reads the rows that h governs.
func (c *Capture) readBelow(in *lines, h *header) error {
	c.Format = h.format
	if !h.isTable() && h.log == nil {
		return c.readList(in, h)
	}
	// The choice may be all that makes a table of lines such as "1,16".
	if h.separator == ',' && c.choices.Commas == Separators {
		c.Reading.Commas = Separators
	}
	err := c.chooseColumn(h, in.ahead())
	switch {
	case err != nil:
		return err
	case h.tool != nil:
		return h.tool.readRows(c, in, h)
	}
	return c.readColumn(in, h)
}

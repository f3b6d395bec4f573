package format

import (
	"bufio"
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

const (
	blockMark   = "---PROFILEDATA---"
	processMark = "** Graphics info for pid"
	windowMark  = "(visibility="
)

// gfxinfo is what Android's "dumpsys gfxinfo PACKAGE framestats" prints, or its table alone.
var gfxinfo = format{
	matches: func(head string) bool {
		return strings.Contains(head, processMark) || strings.Contains(head, blockMark)
	},
	readFile:  (*file).readDump,
	recognise: recogniseFramestats,
	readRows:  (*file).readFramestats,
}

func recogniseFramestats(h *header) bool {
	if !h.has("intendedvsync") {
		return false
	}
	// FrameInterval is the display's refresh period, however long the frame took.
	h.useToolColumn(h.index("intendedvsync"), capture.Timestamp, scan.Nanoseconds)
	h.format, h.ownPreamble = "Android gfxinfo", true
	return true
}

// readDump passes over the text above the first table, apart from the lines that name its window.
func (c *file) readDump(text *bufio.Reader) error {
	in := scan.NewLines(text)
	var process, window scan.Line
	for in.Next() {
		switch {
		case strings.Contains(in.Text, processMark):
			process = in.Line
		case strings.Contains(in.Text, windowMark):
			window = in.Line
		case isFramestatsHeader(in.Text):
			h := splitHeader(in.Text, in.Number, "\t;,")
			if !h.InTable || !recogniseFramestats(h) {
				continue
			}
			in.PutBack(process, window, in.Line)
			c.Format = h.format
			err := c.chooseColumn(h, in.Ahead())
			if err != nil {
				return err
			}
			return c.readFramestats(in, h)
		}
	}
	return cmp.Or(in.Err(), words.Error("unreadable.noFramestats"))
}

func isFramestatsHeader(text string) bool {
	return len(text) < maxRowBytes && !scan.StartsWithDigit(text) && strings.Contains(strings.ToLower(text), "intendedvsync")
}

// dump follows the text between the tables, to know whose frames they are.
type dump struct {
	process, title string
	inTable        bool
	windows        []*capture.Series
	byTitle        map[string]*capture.Series
	// overlaps is set while a table repeats what an earlier dump of its window had.
	overlaps bool
	current  *capture.Series
	holes    int // between dumps that do not overlap
}

func (c *file) readFramestats(in *scan.Lines, h *header) error {
	d := dump{inTable: true, byTitle: map[string]*capture.Series{}}
	h.assumeUnit(scan.Nanoseconds)
	h.ignore, h.zeroIsMissing = d.seeLine, true
	t := c.newTable(in, h)
	for t.next() {
		n, ok := t.number()
		if ok {
			t.err = cmp.Or(t.err, d.add(t, n))
		}
	}
	err := t.finish()
	if err == nil {
		err = c.FinishSeries(&h.Column, &capture.Clock{}, capture.Busiest, d.windows...)
	}
	if err != nil {
		return err
	}
	if d.holes > 0 {
		c.Note(words.New("reader.apart", "count", d.holes))
	}
	c.noteIdleTime(words.New("reader.app"))
	return nil
}

// seeLine reports whether a line is something other than a row.
func (d *dump) seeLine(t *table) bool {
	text := strings.Trim(t.in.Text, " \t\",;")
	switch {
	case scan.StartsWithDigit(text):
		return !d.inTable
	case scan.IsAnyOf(text, blockMark):
		d.inTable = false
	case isFramestatsHeader(text):
		if !t.repeatsHeader() {
			t.err = secondTable(t.line)
		}
		d.inTable, d.current = true, nil
	case strings.HasPrefix(text, processMark):
		_, name, _ := strings.Cut(text, "[")
		name, _, _ = strings.Cut(name, "]")
		d.process, d.title = capture.ProcessName(scan.Clip(name)), ""
	case strings.Contains(text, windowMark):
		title, _, _ := strings.Cut(text, windowMark)
		d.title = strings.TrimSpace(scan.Clip(title))
	default:
		return !d.inTable
	}
	return true
}

// add joins the dumps of one window, each of which holds its latest 120 frames.
func (d *dump) add(t *table, stamp scan.Number) error {
	if d.current == nil {
		d.current = d.window()
		if len(d.windows) > capture.MaxStreams {
			return scan.AtLine(t.line, capture.ErrTooManyStreams)
		}
		d.overlaps = len(d.current.Values) > 0 && t.h.Fixed
		d.current.Gap = true
	}
	s := d.current
	if d.overlaps && stamp.Float() <= s.Values[len(s.Values)-1].Float() {
		s.Gap = false
		return nil
	}
	if d.overlaps && s.Gap {
		d.holes++
	}
	d.overlaps = false
	s.Gap = t.afterGap() || s.Gap
	return s.Add(stamp, t.line, t.cell(t.h.time))
}

func (d *dump) window() *capture.Series {
	key := d.process + "\n" + d.title
	if d.byTitle[key] == nil {
		// A title is "package/activity/android.view.ViewRootImpl@2f2c358".
		name, _, _ := strings.Cut(d.title, "/android.view.")
		name = name[strings.LastIndexByte(name, '/')+1:]
		d.byTitle[key] = &capture.Series{Stream: capture.Stream{Name: cmp.Or(capture.ProcessName(name), d.process), Process: d.process}}
		d.windows = append(d.windows, d.byTitle[key])
	}
	return d.byTitle[key]
}

// noteIdleTime is for sources that record a frame only when there is something to draw.
func (c *file) noteIdleTime(who words.Message) {
	worst := slices.Max(c.Streams[0].Frames)
	if worst >= 150*time.Millisecond {
		c.Note(words.New("reader.idle", "who", who, "frame", capture.ShowTime(worst)))
	}
}

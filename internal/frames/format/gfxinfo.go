package capture

import (
	"bufio"
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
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
	readFile:  (*Capture).readDump,
	recognise: recogniseFramestats,
	readRows:  (*Capture).readFramestats,
}

func recogniseFramestats(h *header) bool {
	if !h.has("intendedvsync") {
		return false
	}
	// FrameInterval is the display's refresh period, however long the frame took.
	h.useToolColumn(h.index("intendedvsync"), timestamps, nanoseconds)
	h.format, h.ownPreamble = "Android gfxinfo", true
	return true
}

// readDump passes over the text above the first table, apart from the lines that name its window.
func (c *Capture) readDump(text *bufio.Reader) error {
	in := newLines(text)
	var process, window line
	for in.next() {
		switch {
		case strings.Contains(in.text, processMark):
			process = in.line
		case strings.Contains(in.text, windowMark):
			window = in.line
		case isFramestatsHeader(in.text):
			h := splitHeader(in.text, in.number, "\t;,")
			if !h.isTable() || !recogniseFramestats(h) {
				continue
			}
			in.putBack(process, window, in.line)
			c.Format = h.format
			err := c.chooseColumn(h, in.ahead())
			if err != nil {
				return err
			}
			return c.readFramestats(in, h)
		}
	}
	return cmp.Or(in.err(), words.Error("unreadable.noFramestats"))
}

func isFramestatsHeader(text string) bool {
	return len(text) < maxRowBytes && !startsWithDigit(text) && strings.Contains(strings.ToLower(text), "intendedvsync")
}

// dump follows the text between the tables, to know whose frames they are.
type dump struct {
	process, title string
	inTable        bool
	windows        []*series
	byTitle        map[string]*series
	// overlaps is set while a table repeats what an earlier dump of its window had.
	overlaps bool
	current  *series
	holes    int // between dumps that do not overlap
}

func (c *Capture) readFramestats(in *lines, h *header) error {
	d := dump{inTable: true, byTitle: map[string]*series{}}
	h.assumeUnit(nanoseconds)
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
		err = c.finishSeries(h, &clock{}, Busiest, d.windows...)
	}
	if err != nil {
		return err
	}
	if d.holes > 0 {
		c.note(words.New("reader.apart", "count", d.holes))
	}
	c.noteIdleTime(words.New("reader.app"))
	return nil
}

// seeLine reports whether a line is something other than a row.
func (d *dump) seeLine(t *table) bool {
	text := strings.Trim(t.in.text, " \t\",;")
	switch {
	case startsWithDigit(text):
		return !d.inTable
	case isAnyOf(text, blockMark):
		d.inTable = false
	case isFramestatsHeader(text):
		if !t.repeatsHeader() {
			t.err = secondTable(t.line)
		}
		d.inTable, d.current = true, nil
	case strings.HasPrefix(text, processMark):
		_, name, _ := strings.Cut(text, "[")
		name, _, _ = strings.Cut(name, "]")
		d.process, d.title = processName(clip(name)), ""
	case strings.Contains(text, windowMark):
		title, _, _ := strings.Cut(text, windowMark)
		d.title = strings.TrimSpace(clip(title))
	default:
		return !d.inTable
	}
	return true
}

// add joins the dumps of one window, each of which holds its latest 120 frames.
func (d *dump) add(t *table, stamp number) error {
	if d.current == nil {
		d.current = d.window()
		if len(d.windows) > maxStreams {
			return atLine(t.line, errTooManyStreams)
		}
		d.overlaps = len(d.current.values) > 0 && t.h.fixed
		d.current.gap = true
	}
	s := d.current
	if d.overlaps && stamp.float() <= s.values[len(s.values)-1].float() {
		s.gap = false
		return nil
	}
	if d.overlaps && s.gap {
		d.holes++
	}
	d.overlaps = false
	s.gap = t.afterGap() || s.gap
	return s.add(stamp, t.line, t.cell(t.h.time))
}

func (d *dump) window() *series {
	key := d.process + "\n" + d.title
	if d.byTitle[key] == nil {
		// A title is "package/activity/android.view.ViewRootImpl@2f2c358".
		name, _, _ := strings.Cut(d.title, "/android.view.")
		name = name[strings.LastIndexByte(name, '/')+1:]
		d.byTitle[key] = &series{Stream: Stream{Name: cmp.Or(processName(name), d.process), Process: d.process}}
		d.windows = append(d.windows, d.byTitle[key])
	}
	return d.byTitle[key]
}

// noteIdleTime is for sources that record a frame only when there is something to draw.
func (c *Capture) noteIdleTime(who words.Message) {
	worst := slices.Max(c.Streams[0].Frames)
	if worst >= 150*time.Millisecond {
		c.note(words.New("reader.idle", "who", who, "frame", showTime(worst)))
	}
}

package format

import (
	"bufio"
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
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
	// work holds how long each row's frame took to make, by its line.
	work map[int32]time.Duration
}

func (c *file) readFramestats(in *scan.Lines, h *header) error {
	d := dump{inTable: true, byTitle: map[string]*capture.Series{}, work: map[int32]time.Duration{}}
	h.assumeUnit(scan.Nanoseconds)
	h.ignore, h.zeroIsMissing = d.seeLine, true
	flags, completed := h.index("flags"), h.index("framecompleted")
	t := c.newTable(in, h, flags, completed)
	for t.next() {
		// Such a frame is a window's first, or was not drawn. Android's guide says to ignore it.
		if scan.FloatOf(t.cell(flags)) != 0 {
			c.Skips.AddBecause(1, t.line, words.New("reader.flagged"))
			continue
		}
		n, ok := t.number()
		if !ok {
			continue
		}
		t.err = cmp.Or(t.err, d.add(t, n))
		if end, err := scan.ParseNumber(t.cell(completed)); err == nil && end.Whole > n.Whole {
			d.work[int32(t.line)] = time.Duration(end.Whole - n.Whole)
		}
	}
	if err := t.finish(); err != nil {
		return err
	}
	for _, s := range d.windows {
		if h.Fixed {
			d.explain(s)
		}
	}
	if d.holes > 0 {
		c.Note(words.New("reader.apart", "count", d.holes))
	}
	return c.FinishSeries(&h.Column, &capture.Clock{}, capture.Busiest, d.windows...)
}

// explain puts a window's rows in order, and says what the app did in each frame that they will make.
func (d *dump) explain(s *capture.Series) {
	slices.SortStableFunc(s.Values, func(a, b capture.Value) int { return cmp.Compare(a.Whole, b.Whole) })
	s.Values = slices.CompactFunc(s.Values, func(a, b capture.Value) bool { return a.Whole == b.Whole })
	var frames, work []time.Duration
	for i := 1; i < len(s.Values); i++ {
		if from, to := s.Values[i-1], s.Values[i]; !to.AfterGap {
			frames, work = append(frames, time.Duration(to.Whole-from.Whole)), append(work, d.work[from.Line])
		}
	}
	if frames == nil {
		return
	}
	// No phone refreshes less often while it draws.
	sample := frametime.Sample(frames)
	s.Refresh = min(sample[len(sample)/10], time.Second/60)
	s.Activities = make([]capture.Activity, len(frames))
	for i, frame := range frames {
		switch {
		case work[i] == 0 || frametime.Refreshes(frame, s.Refresh) < 2:
		case work[i] > frame-s.Refresh:
			s.Activities[i] = capture.Working
		// After longer work, there was a hitch as well as a rest.
		case work[i] < 3*time.Second/60:
			s.Activities[i] = capture.Sleeping
		}
	}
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
	if d.overlaps && stamp.Whole <= s.Values[len(s.Values)-1].Whole {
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

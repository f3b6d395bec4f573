package capture

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// MaxStreams bounds the memory that names can take.
const MaxStreams = 20_000

// ErrTooManyStreams is for a file with more.
var ErrTooManyStreams = words.Error("unreadable.tooManyStreams")

// compositors present the desktop, and often more frames than the game does.
var compositors = []string{"dwm", "gamescope", "gnome-shell", "kwin_wayland", "kwin_x11"}

// ProcessName is short enough that a stream's name passes through Printable unchanged.
func ProcessName(cell string) string {
	return scan.Clean(strings.Trim(cell, "\x00"), 96)
}

// SetStreams puts the default first, and makes every name unique. rule is the
// format's own: Busiest, WorstRun or TracedPage.
func (c *Builder) SetStreams(streams []Stream, rule Rule) {
	for i := range streams {
		s := &streams[i]
		s.Compositor = s.Compositor || slices.Contains(compositors, bareName(s.Process))
	}
	slices.SortStableFunc(streams, func(a, b Stream) int {
		switch {
		case a.Compositor == b.Compositor:
			return cmp.Compare(len(b.Frames), len(a.Frames))
		case a.Compositor:
			return 1
		default:
			return -1
		}
	})
	var first int
	first, c.Default = chooseDefault(streams, rule)
	chosen := streams[first]
	copy(streams[1:], streams[:first])
	streams[0] = chosen
	makeNamesUnique(streams)
	c.Streams = streams
	if chosen.Compositor {
		c.Note(words.New("reader.onlyCompositor"))
	}
	c.noteWorseStream()
}

// chooseDefault takes streams that are in order, the busiest game first.
func chooseDefault(streams []Stream, rule Rule) (int, Rule) {
	if len(streams) == 1 {
		return 0, OnlyStream
	}
	if rule == WorstRun {
		return worstOf(streams, streams[0].Process), rule
	}
	// A traced page that hardly draws is not the game, which is in another tab.
	page := slices.IndexFunc(streams, func(s Stream) bool { return s.Traced && len(s.Frames)*10 >= len(streams[0].Frames) })
	switch {
	case page >= 0:
		return page, TracedPage
	case !streams[0].Compositor && streams[len(streams)-1].Compositor:
		return 0, BusiestGame
	}
	return 0, Busiest
}

// worstOf returns the stream of a process that has the longest frame.
func worstOf(streams []Stream, process string) int {
	worst, longest := 0, time.Duration(-1)
	for i, s := range streams {
		if strings.EqualFold(s.Process, process) && slices.Max(s.Frames) > longest {
			worst, longest = i, slices.Max(s.Frames)
		}
	}
	return worst
}

func (c *Builder) noteWorseStream() {
	if len(c.Streams) == 1 {
		return
	}
	shown := c.Streams[0]
	other := c.Streams[worstOf(c.Streams, shown.Process)]
	here, there := slices.Max(shown.Frames), slices.Max(other.Frames)
	if there > 2*here+10*time.Millisecond {
		c.Note(words.New("reader.worseStream", "other", other.Name, "there", ShowTime(there), "name", shown.Name, "here", ShowTime(here)))
	}
}

func makeNamesUnique(streams []Stream) {
	uses := map[string]int{}
	for i := range streams {
		base := cmp.Or(strings.TrimSpace(streams[i].Name), "frames")
		name := base
		for key := foldCase(base); uses[foldCase(name)] > 0; {
			uses[key]++
			name = base + " #" + strconv.Itoa(uses[key])
		}
		uses[foldCase(name)]++
		streams[i].Name = name
	}
}

// foldCase maps the names that strings.EqualFold cannot tell apart to one key.
func foldCase(name string) string {
	return strings.Map(func(r rune) rune {
		least := r
		for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, name)
}

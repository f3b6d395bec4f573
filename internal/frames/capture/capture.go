// Package capture decides what a file's numbers mean: frame times, timestamps or
// rates, and in which unit. Package format finds the numbers, and gives them to a Builder.
package capture

import (
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// MaxFrames is the most frames that are read, over all of a file's streams.
const MaxFrames = 5_000_000

// ErrTooManyFrames is for a file with more.
var ErrTooManyFrames = words.Error("unreadable.tooManyFrames")

// Capture is what one file holds.
type Capture struct {
	// Format names the kind of file for people, such as "PresentMon 1.x".
	Format string
	// Streams has the best default first. Read never returns it empty.
	Streams []Stream
	// Default is the rule that put the first stream first.
	Default Rule
	// Skipped counts the rows that held no usable frame time. Exactly one note
	// tells of them. Titles and generated frames are not among them.
	Skipped int
	// Notes says in plain sentences what was decided or left out.
	Notes []words.Message
	// Reading says how the numbers were taken.
	Reading Reading
	// Doubt is set if another reading is plausible too.
	Doubt *Doubt
}

// A Rule says how the default stream was chosen.
type Rule string

// The values of Capture.Default.
const (
	// OnlyStream means that there was nothing to choose from.
	OnlyStream Rule = "only"
	// Busiest is the stream with the most frames.
	Busiest Rule = "busiest"
	// BusiestGame is the busiest stream that is not a compositor, in a file that has one.
	BusiestGame Rule = "busiestGame"
	// WorstRun is the run that has the longest frame.
	WorstRun Rule = "worstRun"
	// TracedPage is the busiest process of the page that a browser's trace was started on.
	TracedPage Rule = "tracedPage"
)

// Stream is the frames of one swap chain, window, page or run.
type Stream struct {
	// Name is unique in its capture, whatever the letter case, and has been
	// through Printable.
	Name string
	// Process has been through Printable. It is empty where the file names none.
	Process string
	// Compositor is set for the desktop's own frames, which are not a game's.
	Compositor bool
	// Frames holds each frame's length. There is at least one, none is
	// negative, and their sum fits a time.Duration.
	Frames []time.Duration
	// Written holds its first few numbers as the file has them, through Printable.
	Written []string
	Evidence

	Traced bool // it belongs to the page that a trace was started on
}

// MaxWritten is enough to see at a glance whether the right numbers were read.
const MaxWritten = 5

func (s *Stream) Write(text string) {
	if len(s.Written) < MaxWritten {
		s.Written = append(s.Written, shorten(scan.Clean(scan.Clip(text), 48)))
	}
}

// First returns the lengths of as many frames as the stream shows numbers for.
func (s *Stream) First() (lengths []string) {
	for _, frame := range s.Frames[:min(len(s.Frames), max(len(s.Written), 1))] {
		lengths = append(lengths, words.Format("time", frame))
	}
	return lengths
}

// shorten cuts a fraction as long as that of 16.700000000000017, so that several numbers fit on a line.
func shorten(number string) string {
	const longest, kept = 9, 4
	whole, fraction, _ := strings.Cut(number, ".")
	if len(fraction) <= longest || scan.CountDigits(fraction) < len(fraction) {
		return number
	}
	return whole + "." + fraction[:kept] + "…"
}

// Pick returns the stream called name, or else the first stream of the process
// called name, such as its busiest swap chain. Letter case and ".exe" do not
// matter. The empty name picks the default.
func (c *Capture) Pick(name string) (*Stream, error) {
	name = strings.TrimSpace(name)
	for _, matches := range []func(*Stream) bool{
		func(s *Stream) bool { return name == "" || strings.EqualFold(s.Name, name) },
		func(s *Stream) bool { return bareName(s.Name) == bareName(name) },
		func(s *Stream) bool { return s.Process != "" && bareName(s.Process) == bareName(name) },
	} {
		for i := range c.Streams {
			if matches(&c.Streams[i]) {
				return &c.Streams[i], nil
			}
		}
	}
	var names []string
	for _, s := range c.Streams {
		names = append(names, s.Name)
	}
	return nil, words.Error("unreadable.noStream", "name", scan.Quote(name), "names", scan.QuoteNames(names))
}

func bareName(name string) string {
	return strings.Replace(strings.ToLower(name), ".exe", "", 1)
}

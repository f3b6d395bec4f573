package capture

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
)

// A Doubt is a file that can be read in several ways. Its frames are those of the
// first, and nothing may be concluded from them until the reader has chosen.
type Doubt struct {
	// About is the choice that settles it, as in a Question.
	About    string
	Why      words.Message
	Readings []Possible
}

// Possible is one way to read a file that is in doubt.
type Possible struct {
	// Value is the choice that takes this reading. It is empty if that would give no frames.
	Value string
	// Means says what the frames would be, or why there would be none.
	Name, Means words.Message
	First       []string
}

// Message gives the doubt and all of its readings. d may be nil.
func (d *Doubt) Message() words.Message {
	if d == nil {
		return words.Message{}
	}
	all := []words.Message{d.Why}
	for _, r := range d.Readings {
		all = append(all, words.New("doubt.reading", "name", r.Name, "means", r.Means))
	}
	return words.Sentences(all...)
}

// Suspect keeps the first doubt, since a later one often follows from it.
func (c *Builder) Suspect(about string, why words.Message, readings ...Possible) {
	if c.Doubt == nil {
		c.Doubt = &Doubt{about, why, readings}
	}
}

// Try reads some of a file again, with a Builder that has other choices.
func Try(value string, name words.Message, choices Choices, read func(*Builder) error) Possible {
	b := &Builder{Choices: choices}
	if err := read(b); err != nil {
		return Possible{Name: name, Means: words.New("doubt.refused", "cause", err)}
	}
	return b.Streams[0].AsPossible(value, name)
}

// AsPossible describes the reading that gave a stream.
func (s *Stream) AsPossible(value string, name words.Message) Possible {
	sample := frametime.Sample(s.Frames)
	typical := sample[len(sample)/2]
	means := words.New("doubt.means", "frames", len(s.Frames), "total", ShowTime(frametime.Sum(s.Frames)),
		"frame", ShowTime(typical), "fps", frametime.PerSecond(max(typical, time.Microsecond)), "worst", ShowTime(slices.Max(s.Frames)))
	return Possible{value, name, means, s.First()}
}

// readAs returns what a series would be as each of some things.
func (c *Builder) readAs(col *Column, s *Series, all ...As) (readings []Possible) {
	for _, as := range all {
		choices, own := c.Choices, *s
		choices.As = as
		readings = append(readings, Try(string(as), as.Name(), choices, func(b *Builder) error {
			return b.FinishSeries(col, &Clock{}, Busiest, &own)
		}))
	}
	return readings
}

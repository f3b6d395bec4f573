package capture

import "github.com/steplab/steplab/internal/core/words"

// A Builder makes a Capture of the numbers that a format finds in a file.
type Builder struct {
	Capture
	Choices Choices
	Skips   Skips
}

// NewBuilder refuses choices that no file could have.
func NewBuilder(choices Choices) (*Builder, error) {
	return &Builder{Choices: choices}, choices.check()
}

// Note tells the reader of something that was decided or left out.
func (c *Builder) Note(m words.Message) { c.Notes = append(c.Notes, m) }

// Finish checks the streams, and returns the capture.
func (c *Builder) Finish() (*Capture, error) {
	frames := 0
	for _, s := range c.Streams {
		frames += len(s.Frames)
	}
	if frames > MaxFrames {
		return nil, ErrTooManyFrames
	}
	c.checkFrames()
	c.reportSkips()
	return &c.Capture, nil
}

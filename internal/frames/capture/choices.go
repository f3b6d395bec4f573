package capture

import (
	"slices"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// The values of Question.About.
const (
	AboutColumn = "column"
	AboutAs     = "as"
	AboutCommas = "commas"
)

func (choices Choices) check() error {
	switch {
	case choices.As != "" && !slices.Contains(Meanings, choices.As):
		return words.Error("unreadable.badAs", "value", scan.Quote(string(choices.As)))
	case choices.Commas != "" && choices.Commas != Decimal && choices.Commas != Separators:
		return words.Error("unreadable.badCommas", "value", scan.Quote(string(choices.Commas)))
	}
	return nil
}

// Ask returns the error for a file that cannot be read without a choice.
func (c *Builder) Ask(about string, line int, cause error) error {
	return &Question{Text: scan.AtLine(line, cause).Error(), About: about, Format: c.Format, Reading: c.Reading}
}

// Fix records that a format's numbers have one meaning, and refuses any other.
func (c *Builder) Fix(as As, u scan.Unit) error {
	c.Reading.As, c.Reading.Unit, c.Reading.Fixed = as, asOf(u), true
	if c.Choices.As != "" && c.Choices.As != as {
		return words.Error("unreadable.fixedAs", "value", string(c.Choices.As), "format", c.Format, "always", string(as))
	}
	return nil
}

// RefuseColumn is for a kind of file that has no columns to choose from.
func (c *Builder) RefuseColumn(kind words.Message) error {
	if c.Choices.Column != "" {
		return words.Error("unreadable.noColumns", "column", scan.Quote(c.Choices.Column), "kind", kind)
	}
	return nil
}

// RefuseDecimalCommas is for a file whose commas stand between its values.
func (c *Builder) RefuseDecimalCommas() error {
	if c.Choices.Commas == Decimal {
		return words.Error("unreadable.onlySeparators")
	}
	return nil
}

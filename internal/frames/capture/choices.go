package capture

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The values of Question.About.
const (
	aboutColumn = "column"
	aboutAs     = "as"
	aboutCommas = "commas"
)

func (choices Choices) check() error {
	switch {
	case choices.As != "" && !slices.Contains(Meanings, choices.As):
		return fmt.Errorf("numbers cannot be read as %s, only as ms, s, us, ns, fps or timestamps", quote(string(choices.As)))
	case choices.Commas != "" && choices.Commas != Decimal && choices.Commas != Separators:
		return fmt.Errorf("commas cannot be read as %s, only as decimal or separators", quote(string(choices.Commas)))
	}
	return nil
}

// askf returns the error for a file that cannot be read without a choice.
func (c *Capture) askf(about string, line int, format string, args ...any) error {
	return &Question{Text: lineErrorf(line, format, args...).Error(), About: about, Format: c.Format, Reading: c.Reading}
}

// doubtf keeps the first doubt, since a later one often follows from it.
func (c *Capture) doubtf(about, format string, args ...any) {
	if c.Doubt == nil {
		c.Doubt = &Question{Text: fmt.Sprintf(format, args...), About: about}
	}
}

// fix records that a format's numbers have one meaning, and refuses any other.
func (c *Capture) fix(as As, u unit) error {
	c.Reading.As, c.Reading.Unit, c.Reading.Fixed = as, u.as(), true
	if c.choices.As != "" && c.choices.As != as {
		return fmt.Errorf("these numbers cannot be read as %s: in this format (%s) they are always %s", c.choices.As, c.Format, as)
	}
	return nil
}

func (c *Capture) refuseColumn(kind string) error {
	if c.choices.Column != "" {
		return fmt.Errorf("there is no column %s: the file is %s, which has no columns to choose from", quote(c.choices.Column), kind)
	}
	return nil
}

func (c *Capture) refuseDecimalCommas() error {
	if c.choices.Commas == Decimal {
		return errors.New(`the commas in this file stand between its values, so they can only be "separators"`)
	}
	return nil
}

// chooseColumn lists the columns that hold numbers in the first rows, and
// points h at the one that the user chose, if any.
func (c *Capture) chooseColumn(h *header, rows []line) error {
	names := h.choiceNames()
	if h.pair != "" {
		c.Reading.Columns = []string{h.pair}
	}
	for i, numeric := range h.survey(rows) {
		if i == h.time || numeric && h.names[i] != "processid" {
			c.Reading.Columns = append(c.Reading.Columns, names[i])
		}
	}
	wanted := strings.TrimSpace(c.choices.Column)
	if wanted != "" && !strings.EqualFold(wanted, h.pair) {
		column := h.find(wanted, names)
		if column < 0 {
			return fmt.Errorf("there is no column %s; those with numbers are %s", quote(wanted), quoteNames(c.Reading.Columns))
		}
		if column != h.time || h.pair != "" {
			h.useColumn(column)
			h.chosen, h.fixed, h.wait, h.pair = true, false, -1, ""
		}
	}
	switch {
	case h.time >= 0:
	case len(c.Reading.Columns) == 0:
		return lineErrorf(h.line, "no column of %s holds plain numbers", h.quoted())
	case h.missing:
		return c.askf(aboutColumn, h.line, "the header is missing, so nothing says which of the %d columns holds the frame times", len(names))
	default:
		return c.askf(aboutColumn, h.line, "no column of %s is known to hold frame times", h.quoted())
	}
	c.Reading.Column = names[h.time]
	if h.pair != "" {
		c.Reading.Column = h.pair
	}
	return nil
}

// survey reports which columns hold numbers, and finds one that tells the time of day.
func (h *header) survey(rows []line) (numeric []bool) {
	numeric = make([]bool, len(h.labels))
	var cells [][]byte
	for _, row := range rows {
		if h.log != nil {
			cells, _ = h.log.split(cells[:0], row.text)
		} else {
			cells = filledCells(cells[:0], row.text, h.separator)
		}
		for i, cell := range cells[:min(len(cells), len(numeric))] {
			numeric[i] = numeric[i] || isNumberCell(cell)
			if !numeric[i] && h.dayClock < 0 && isTimeOfDay(cell) {
				h.dayClock = i
			}
		}
	}
	return numeric
}

// choiceNames gives each column a name that picks it and no other: its label, or else its number.
func (h *header) choiceNames() []string {
	names := make([]string, len(h.labels))
	taken := map[string]bool{"": true}
	for i, label := range h.labels {
		name := strings.TrimSpace(Printable(label))
		if taken[name] || isWhole([]byte(name)) {
			name = strconv.Itoa(i + 1)
		}
		names[i], taken[name] = name, true
	}
	return names
}

// find returns the column with that name or number, or -1.
func (h *header) find(wanted string, names []string) int {
	number, err := strconv.Atoi(wanted)
	switch {
	case slices.Contains(names, wanted):
		return slices.Index(names, wanted)
	case err == nil && number >= 1 && number <= len(names):
		return number - 1
	case columnName(wanted) == "":
		return -1
	}
	return h.index(columnName(wanted))
}

package capture

import (
	"slices"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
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
		return words.Error("unreadable.badAs", "value", quote(string(choices.As)))
	case choices.Commas != "" && choices.Commas != Decimal && choices.Commas != Separators:
		return words.Error("unreadable.badCommas", "value", quote(string(choices.Commas)))
	}
	return nil
}

// ask returns the error for a file that cannot be read without a choice.
func (c *Capture) ask(about string, line int, cause error) error {
	return &Question{Text: atLine(line, cause).Error(), About: about, Format: c.Format, Reading: c.Reading}
}

// doubt keeps the first doubt, since a later one often follows from it.
func (c *Capture) doubt(about string, m words.Message) {
	if c.Doubt == nil {
		c.Doubt = &Question{Text: m.String(), About: about}
	}
}

// fix records that a format's numbers have one meaning, and refuses any other.
func (c *Capture) fix(as As, u unit) error {
	c.Reading.As, c.Reading.Unit, c.Reading.Fixed = as, asOf(u), true
	if c.choices.As != "" && c.choices.As != as {
		return words.Error("unreadable.fixedAs", "value", string(c.choices.As), "format", c.Format, "always", string(as))
	}
	return nil
}

func (c *Capture) refuseColumn(kind words.Message) error {
	if c.choices.Column != "" {
		return words.Error("unreadable.noColumns", "column", quote(c.choices.Column), "kind", kind)
	}
	return nil
}

func (c *Capture) refuseDecimalCommas() error {
	if c.choices.Commas == Decimal {
		return words.Error("unreadable.onlySeparators")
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
			return words.Error("unreadable.noColumn", "column", quote(wanted), "names", quoteNames(c.Reading.Columns))
		}
		if column != h.time || h.pair != "" {
			h.useColumn(column)
			h.chosen, h.fixed, h.wait, h.pair = true, false, -1, ""
		}
	}
	switch {
	case h.time >= 0:
	case len(c.Reading.Columns) == 0:
		return atLine(h.line, words.Error("unreadable.noNumbers", "header", h.quoted()))
	case h.missing:
		return c.ask(aboutColumn, h.line, words.Error("unreadable.noHeader", "columns", len(names)))
	default:
		return c.ask(aboutColumn, h.line, words.Error("unreadable.unknownColumns", "header", h.quoted()))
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
	var cells []string
	for _, row := range rows {
		if h.log != nil {
			cells, _ = h.log.split(cells[:0], row.text)
		} else {
			cells = splitLine(row.text, h.separator)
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
		if taken[name] || isWhole(name) {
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

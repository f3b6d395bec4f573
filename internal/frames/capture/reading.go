package capture

import "time"

// As says what a file's numbers are.
type As string

// The values of --as. The unit of Timestamps comes from the header, or from their typical difference.
const (
	Milliseconds As = "ms"
	Seconds      As = "s"
	Microseconds As = "us"
	Nanoseconds  As = "ns"
	Rates        As = "fps"
	Timestamps   As = "timestamps"
)

// Meanings lists every value of As.
var Meanings = []As{Milliseconds, Seconds, Microseconds, Nanoseconds, Rates, Timestamps}

// Commas says what the commas in a line such as 16,7,16,6 are.
type Commas string

// The values of --commas.
const (
	Decimal    Commas = "decimal"
	Separators Commas = "separators"
)

// Choices are what the user says about a file. Read decides any that is empty.
type Choices struct {
	// Column is one of a Reading's Columns, or a column's number, counted from 1.
	Column string
	As     As
	Commas Commas
}

// A Reading says how a file was read, and what else it could be read as.
type Reading struct {
	// Choices holds what was used. Column is empty for a list, and Commas where they leave no doubt.
	Choices
	// Unit is that of the numbers as written: one of the four units, or Rates.
	Unit As
	// Columns lists the columns that hold numbers. It is empty where there are none to choose from.
	Columns []string
	// Fixed is set for a format whose numbers have one meaning, so that As cannot be chosen.
	// Read still accepts the As that it reports. Another column of a tool's table is not fixed.
	Fixed bool
}

// A Question is an error that a choice may settle.
type Question struct {
	// Text names the cause, and no flag or control.
	Text string
	// About is the choice to make: "column", "as" or "commas".
	About string
	// Format and Reading hold what is known so far.
	Format  string
	Reading Reading
}

func (q *Question) Error() string { return q.Text }

// Plausible reports whether a game can have this as its median frame.
func Plausible(median time.Duration) bool {
	return median >= 250*time.Microsecond && median <= 2*time.Second
}

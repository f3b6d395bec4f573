package capture

import "github.com/steplab/steplab/internal/frames/scan"

// A Column is what a file says of its times, apart from the numbers themselves.
type Column struct {
	Line    int    // that of the header
	Label   string // as written
	InTable bool   // there are other columns
	Meaning Meaning
	Unit    scan.Unit
	HasUnit bool // the file states the unit
	Fixed   bool // the tool's column has one meaning
	// Evidence names what showed the unit, where the file does not state it.
	Evidence string
	Chosen   bool // the user picked a column that would not have been read
}

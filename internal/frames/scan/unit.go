package capture

import "math"

// unit is the power of ten that turns a file's numbers into nanoseconds.
type unit int

// The units that files give times in.
const (
	nanoseconds  unit = 0
	microseconds unit = 3
	milliseconds unit = 6
	seconds      unit = 9
)

// units is in order of how common they are in files.
var units = []unit{milliseconds, seconds, microseconds, nanoseconds}

// ns is the unit's length in nanoseconds.
func (u unit) ns() float64 { return math.Pow10(int(u)) }

package scan

import "math"

// Unit is the power of ten that turns a file's numbers into nanoseconds.
type Unit int

// The units that files give times in.
const (
	Nanoseconds  Unit = 0
	Microseconds Unit = 3
	Milliseconds Unit = 6
	Seconds      Unit = 9
)

// Units is in order of how common they are in files.
var Units = []Unit{Milliseconds, Seconds, Microseconds, Nanoseconds}

// Ns is the unit's length in nanoseconds.
func (u Unit) Ns() float64 { return math.Pow10(int(u)) }

// UnitWords holds the units by their names, in lower case.
var UnitWords = map[string]Unit{
	"ms": Milliseconds, "msec": Milliseconds, "millis": Milliseconds, "milliseconds": Milliseconds,
	"us": Microseconds, "µs": Microseconds, "μs": Microseconds, "usec": Microseconds, "microseconds": Microseconds,
	"ns": Nanoseconds, "nsec": Nanoseconds, "nanoseconds": Nanoseconds,
	"s": Seconds, "sec": Seconds, "secs": Seconds, "seconds": Seconds,
}

// IsUnitWord reports whether a name is among them.
func IsUnitWord(name string) bool {
	_, ok := UnitWords[name]
	return ok
}

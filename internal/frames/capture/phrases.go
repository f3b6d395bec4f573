package capture

import (
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// asOf returns the value of As that stands for a unit.
func asOf(u scan.Unit) As { return [...]As{Nanoseconds, Microseconds, Milliseconds, Seconds}[u/3] }

// unit undoes asOf. Rates and timestamps give seconds.
func (as As) unit() scan.Unit {
	for _, u := range scan.Units {
		if asOf(u) == as {
			return u
		}
	}
	return scan.Seconds
}

// Name says what numbers are, as a menu does.
func (as As) Name() words.Message { return words.New("as." + string(as)) }

// Name says what commas are, as a menu does.
func (c Commas) Name() words.Message {
	if c == Decimal {
		return words.New("reading.decimal")
	}
	return words.New("reading.separators")
}

// UnitName spells a unit out.
func UnitName(u scan.Unit) words.Message {
	return [...]words.Message{words.New("reader.ns"), words.New("reader.us"), words.New("reader.ms"), words.New("reader.s")}[u/3]
}

// ShowTime gives a time in nanoseconds to three digits, however small it is, as a wrong unit can make it tiny.
func ShowTime[T time.Duration | float64](ns T) words.Message {
	digits := func(value float64) string {
		if value >= 100 {
			return words.Format("digits", value)
		}
		return strings.Replace(strconv.FormatFloat(value, 'g', 3, 64), ".", words.Text("number.point"), 1)
	}
	ms := float64(ns) / 1e6
	if ms >= 2000 {
		return words.New("number.seconds", "digits", digits(ms/1000))
	}
	return words.New("number.milliseconds", "digits", digits(ms))
}

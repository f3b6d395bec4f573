package words

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/sim"
)

// formats lists those that are not messages.
var formats = []string{"", "digits", "short", "padded", "time", "millis", "exact", "percent"}

// Format writes a value. A number takes one of these formats:
//
//	""       a whole number         1,200
//	digits   the same, ungrouped    1200
//	short    at most two decimals   59.94
//	padded   two decimals           0.50
//	time     milliseconds           16.7 ms, 2.4 s
//	millis   the same, with no unit 16.7, 2,400
//	exact    the same to 1 µs       2,400.017 ms
//	percent  a share                12%
//
// or the name of a message in the section "unit", such as steps or factor. A
// time.Duration counts as its milliseconds.
func Format(format string, value any) string {
	switch text := value.(type) {
	case string:
		return text
	case Message:
		return text.String()
	case sim.Note:
		return OfScene(text).String()
	case interface{ Note() sim.Note }:
		return OfScene(text.Note()).String()
	case error:
		return text.Error()
	}
	n := toNumber(value)
	switch {
	case math.IsNaN(n) || math.IsInf(n, 0):
		return Text("number.unknown")
	case format == "":
		return decimal(n, 0, true)
	case format == "digits":
		return strconv.FormatFloat(n, 'f', 0, 64)
	case format == "short":
		return decimal(n, 2, true)
	case format == "padded":
		return decimal(n, 2, false)
	case format == "millis":
		return adaptive(n, 1, 100)
	case format == "exact":
		return Text("number.milliseconds", "digits", decimal(n, 3, false))
	case format == "percent":
		return Text("number.percent", "digits", adaptive(100*n, 1, 10))
	case format == "time" && math.Abs(n) >= 999.5:
		return Text("number.seconds", "digits", adaptive(n/1000, 10, 100))
	case format == "time":
		return Text("number.milliseconds", "digits", adaptive(n, 1, 100))
	}
	return Text("unit."+format, "count", n)
}

// Apart returns two times as the format time has them, or with as many more
// digits as it takes to show which is longer.
func Apart(a, b time.Duration) (first, second string) {
	x, y := Format("time", a), Format("time", b)
	for places := 1; x == y && a != b; places++ {
		x = Text("number.milliseconds", "digits", decimal(Ms(a), places, true))
		y = Text("number.milliseconds", "digits", decimal(Ms(b), places, true))
	}
	return x, y
}

// Ms returns a duration in milliseconds, the unit of the format time.
func Ms(d time.Duration) float64 { return float64(d) / 1e6 }

// toNumber returns NaN for a value that is no number.
func toNumber(value any) float64 {
	switch v := value.(type) {
	case float64:
		return v
	case int:
		return float64(v)
	case int64:
		return float64(v)
	case time.Duration:
		return Ms(v)
	}
	return math.NaN()
}

// adaptive gives small numbers more decimals than large ones.
func adaptive(n, twoBelow, oneBelow float64) string {
	switch size := math.Abs(n); {
	case size < twoBelow:
		return decimal(n, 2, true)
	case size < oneBelow:
		return decimal(n, 1, true)
	}
	return decimal(n, 0, true)
}

func decimal(n float64, places int, trimZeros bool) string {
	// FormatFloat alone would round a half to the even digit.
	scale := math.Pow10(places)
	size := math.Round(min(math.Abs(n), 1e15)*scale) / scale
	text, fraction, _ := strings.Cut(strconv.FormatFloat(size, 'f', places, 64), ".")
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + Text("number.group") + text[i:]
	}
	if trimZeros {
		fraction = strings.TrimRight(fraction, "0")
	}
	if fraction != "" {
		text += Text("number.point") + fraction
	}
	if n < 0 && size > 0 {
		return Text("number.minus") + text
	}
	return text
}

package capture

import (
	"slices"
	"strings"
	"unicode"

	"github.com/steplab/steplab/internal/frames/scan"
)

// Meaning is what a column's name says about its numbers, in rising order of
// preference among the columns of one table.
type Meaning int

// The meanings.
const (
	Unnamed        Meaning = iota
	Rate                   // frames a second
	TimeOrDuration         // "time" or "ms": the numbers must tell
	Timestamp              // cumulative
	lengths                // "duration" or "interval", which need not be a frame's
	Duration
)

var (
	meanings = map[string]Meaning{
		"": TimeOrDuration, "t": TimeOrDuration, "time": TimeOrDuration, "times": TimeOrDuration, "elapsed": TimeOrDuration, "elapsedtime": TimeOrDuration, "second": TimeOrDuration,
		"timestamp": Timestamp, "timestamps": Timestamp, "cumulative": Timestamp, "cumulativetime": Timestamp,
		"timefromfirstframe": Timestamp, "realtimesincestartup": Timestamp,
		"duration": lengths, "interval": lengths, "frameinterval": lengths,
		"frametime": Duration, "frametimes": Duration, "frameduration": Duration, "frame": Duration,
		"dt": Duration, "delta": Duration, "deltat": Duration, "deltatime": Duration, "framedelta": Duration,
		"timedeltatime": Duration, "unscaleddeltatime": Duration, "msbetweenpresents": Duration,
	}
	rateEndings = []string{"fps", "framerate", "framerates", "framespersecond", "framespersec", "framessec", "framess"}
	// Statistics are the words that make a column one about many frames.
	Statistics = []string{"avg", "average", "mean", "median", "min", "minimum", "max", "maximum", "low", "percentile"}
)

// WordsOf splits a label into lower-case runs of letters and digits.
func WordsOf(label string) []string {
	return strings.FieldsFunc(strings.ToLower(label), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// ColumnName makes "MsBetweenPresents" and "ms between presents" the same.
func ColumnName(label string) string { return strings.Join(WordsOf(label), "") }

// Describe reads a label such as "dt", "Frame time (µs)" or "timestampMs".
func Describe(label string) (m Meaning, u scan.Unit, hasUnit bool) {
	parts := WordsOf(label)
	if len(parts) == 0 {
		return Unnamed, scan.Milliseconds, false
	}
	bare, _, _ := strings.Cut(label, "(")
	if namesRates(parts, strings.Contains(strings.TrimSpace(bare), " ")) {
		return Rate, scan.Milliseconds, false
	}
	u, hasUnit = scan.UnitWords[parts[len(parts)-1]]
	if hasUnit {
		// "Physics (s)" states a unit. A title such as "Recorded for 30 s" does not.
		m = meanings[strings.TrimSuffix(strings.Join(parts[:len(parts)-1], ""), "in")]
		if m != Unnamed || strings.ContainsAny(label, "([_") && !strings.ContainsAny(label, "0123456789") {
			return m, u, true
		}
	}
	name := strings.Join(parts, "")
	// A bare "frame" counts frames, though "frame (ms)" times them.
	m = meanings[name]
	if m != Unnamed && name != "frame" {
		return m, scan.Milliseconds, false
	}
	for cut := 1; cut < len(name)-1; cut++ {
		u, hasUnit = scan.UnitWords[name[cut:]]
		m = meanings[strings.TrimSuffix(name[:cut], "in")]
		if hasUnit && m != Unnamed {
			return m, u, true
		}
	}
	return Unnamed, scan.Milliseconds, false
}

// namesRates accepts "Framerate (FPS)", "fps_avg" and "fpsNow", but not a title such as
// "Run at 60 fps", "FPS test" or "Frame times at high FPS".
func namesRates(parts []string, hasSpace bool) bool {
	last := parts[len(parts)-1]
	if len(parts) > 1 && (slices.Contains(Statistics, last) || slices.Contains([]string{"hz", "current", "smoothed", "value"}, last)) {
		parts = parts[:len(parts)-1]
	}
	name := strings.Join(parts, "")
	if strings.ContainsAny(name, "0123456789") || strings.Contains(name, "frametime") {
		return false
	}
	isVariable := !hasSpace && containsAny(name, "fps", "framerate") && !strings.HasSuffix(name, "ms") && !containsAny(name, "time", "delta")
	return name == "hz" || isVariable || slices.ContainsFunc(rateEndings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// NamesDurations reports a label for lengths of time, as against timestamps and rates.
func NamesDurations(label string) bool {
	m, _, _ := Describe(label)
	return m >= lengths
}

func containsAny(name string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
}

// NamesStatistic recognises a column name, such as "averagefps", that is about many frames.
func NamesStatistic(name string) bool {
	return containsAny(name, "fps", "framerate") && containsAny(name, Statistics...) || name == "totalframes"
}

// NamesGoal recognises a rate that was wished for and not measured.
func NamesGoal(name string) bool { return containsAny(name, "target", "limit", "cap", "refresh") }

package capture

import (
	"slices"
	"strings"
	"unicode"
)

// meaning is what a column's name says about its numbers, in rising order of
// preference among the columns of one table.
type meaning int

const (
	unnamed    meaning = iota
	rates              // frames a second
	either             // "time" or "ms": the numbers must tell
	timestamps         // cumulative
	lengths            // "duration" or "interval", which need not be a frame's
	durations
)

var (
	meanings = map[string]meaning{
		"": either, "t": either, "time": either, "times": either, "elapsed": either, "elapsedtime": either, "second": either,
		"timestamp": timestamps, "timestamps": timestamps, "cumulative": timestamps, "cumulativetime": timestamps,
		"timefromfirstframe": timestamps, "realtimesincestartup": timestamps,
		"duration": lengths, "interval": lengths, "frameinterval": lengths,
		"frametime": durations, "frametimes": durations, "frameduration": durations, "frame": durations,
		"dt": durations, "delta": durations, "deltat": durations, "deltatime": durations, "framedelta": durations,
		"timedeltatime": durations, "unscaleddeltatime": durations, "msbetweenpresents": durations,
	}
	unitWords = map[string]unit{
		"ms": milliseconds, "msec": milliseconds, "millis": milliseconds, "milliseconds": milliseconds,
		"us": microseconds, "µs": microseconds, "μs": microseconds, "usec": microseconds, "microseconds": microseconds,
		"ns": nanoseconds, "nsec": nanoseconds, "nanoseconds": nanoseconds,
		"s": seconds, "sec": seconds, "secs": seconds, "seconds": seconds,
	}
	rateEndings = []string{"fps", "framerate", "framerates", "framespersecond", "framespersec", "framessec", "framess"}
	statistics  = []string{"avg", "average", "mean", "median", "min", "minimum", "max", "maximum", "low", "percentile"}
)

func isUnitWord(name string) bool {
	_, ok := unitWords[name]
	return ok
}

// wordsOf splits a label into lower-case runs of letters and digits.
func wordsOf(label string) []string {
	return strings.FieldsFunc(strings.ToLower(label), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// columnName makes "MsBetweenPresents" and "ms between presents" the same.
func columnName(label string) string { return strings.Join(wordsOf(label), "") }

// describe reads a label such as "dt", "Frame time (µs)" or "timestampMs".
func describe(label string) (m meaning, u unit, hasUnit bool) {
	parts := wordsOf(label)
	if len(parts) == 0 {
		return unnamed, milliseconds, false
	}
	if namesRates(parts) {
		return rates, milliseconds, false
	}
	u, hasUnit = unitWords[parts[len(parts)-1]]
	if hasUnit {
		// "Physics (s)" states a unit. A title such as "Recorded for 30 s" does not.
		m = meanings[strings.TrimSuffix(strings.Join(parts[:len(parts)-1], ""), "in")]
		if m != unnamed || strings.ContainsAny(label, "([_") && !strings.ContainsAny(label, "0123456789") {
			return m, u, true
		}
	}
	name := strings.Join(parts, "")
	// A bare "frame" counts frames, though "frame (ms)" times them.
	m = meanings[name]
	if m != unnamed && name != "frame" {
		return m, milliseconds, false
	}
	for cut := 1; cut < len(name)-1; cut++ {
		u, hasUnit = unitWords[name[cut:]]
		m = meanings[strings.TrimSuffix(name[:cut], "in")]
		if hasUnit && m != unnamed {
			return m, u, true
		}
	}
	return unnamed, milliseconds, false
}

// namesRates accepts "Framerate (FPS)" and "fps_avg", but not a title such as
// "Run at 60 fps" or "Frame times at high FPS".
func namesRates(parts []string) bool {
	last := parts[len(parts)-1]
	if len(parts) > 1 && (slices.Contains(statistics, last) || slices.Contains([]string{"hz", "current", "smoothed"}, last)) {
		parts = parts[:len(parts)-1]
	}
	name := strings.Join(parts, "")
	if strings.ContainsAny(name, "0123456789") || strings.Contains(name, "frametime") {
		return false
	}
	return name == "hz" || slices.ContainsFunc(rateEndings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

func namesDurations(label string) bool {
	m, _, _ := describe(label)
	return m >= lengths
}

func containsAny(name string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
}

// namesStatistic recognises a column name, such as "averagefps", that is about many frames.
func namesStatistic(name string) bool {
	return containsAny(name, "fps", "framerate") && containsAny(name, statistics...) || name == "totalframes"
}

// namesGoal recognises a rate that was wished for and not measured.
func namesGoal(name string) bool { return containsAny(name, "target", "limit", "cap", "refresh") }

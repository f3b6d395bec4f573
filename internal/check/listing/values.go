package listing

import (
	"math"

	"github.com/steplab/steplab/internal/core/loop"
)

// A value is a number that a template can name. Zero is off. Times are in seconds.
type value struct {
	name   string
	number float64
}

type values []value

func valuesOf(s loop.Settings) values {
	step, most, clamp := s.Step.Seconds(), float64(s.Cap), s.Clamp.Seconds()

	// People write 1 / 60 and 1 / 59.94, but 0.016 and not 1 / 62.5.
	hz := rounded(1 / step)
	ticks := max(math.Round(hz), 1)
	isRate := math.Abs(hz*step-1) < 1e-15 && (hz == ticks || step != rounded(step))

	// An engine has only one of the two guards, so it gets the tighter of the
	// reader's: as a time in limit, or as a count in mostTicks.
	limit := tighter(clamp, most*step)
	mostTicks := tighter(most, math.Ceil(rounded(clamp*ticks)))

	return values{
		{"step", step},
		{"hz", hz},
		{"isRate", flag(isRate)},
		{"cap", most},
		{"keep", most * flag(s.Keep)},
		{"drop", most * flag(!s.Keep)},
		{"clamp", clamp},
		{"blend", flag(s.Blend == loop.Interpolate || s.Blend == loop.Extrapolate)},
		{"ahead", flag(s.Blend == loop.Extrapolate)},

		// These are for engines.
		{"seconds", rounded(step)},
		{"limit", rounded(limit)},
		{"limitHz", rounded(1 / limit)},
		{"capIsLimit", flag(limit != clamp)},
		{"underAStep", flag(limit < step)},
		{"overWorld", flag(rounded(limit) > 0.4)},
		{"overASecond", flag(limit > 1)},
		{"ticks", ticks},
		{"wholeRate", flag(hz == ticks)},
		{"mostTicks", mostTicks},
		{"clampIsMost", flag(mostTicks != most)},
		{"overHundred", flag(mostTicks > 100)},
	}
}

func (v values) get(name string) float64 {
	for _, each := range v {
		if each.name == name {
			return each.number
		}
	}
	return 0
}

func flag(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

// tighter returns the smaller of two guards, where zero is no guard.
func tighter(a, b float64) float64 {
	if a == 0 || (b != 0 && b < a) {
		return b
	}
	return a
}

// rounded keeps six decimal places, as many as a setting has.
func rounded(n float64) float64 { return math.Round(n*1e6) / 1e6 }

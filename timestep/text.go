package timestep

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"time"
)

const second = int64(time.Second)

// String returns the exact length: as a duration if it is a whole number of
// nanoseconds, such as "20ms", and otherwise as a rate, such as "60Hz" or
// "60000/1001Hz". The zero Step is "0s".
func (s Step) String() string {
	if s.den <= 1 {
		return time.Duration(s.num).String()
	}
	above, below, unit := s.num, s.den, "ns"
	if s.den <= maxDen { // No Accumulator takes any other, and its rate could overflow.
		above, below = lowestTerms(s.den*second, s.num)
		unit = "Hz"
	}
	text := strconv.FormatInt(above, 10)
	if below > 1 {
		text += "/" + strconv.FormatInt(below, 10)
	}
	return text + unit
}

// MarshalText returns the text of [Step.String].
func (s Step) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads any text of [Step.String], in either case, and any
// duration that [time.ParseDuration] does, unless it is negative. After an error
// nothing has changed.
func (s *Step) UnmarshalText(text []byte) error {
	step, ok := parseStep(strings.ToLower(string(text)))
	if !ok {
		return notAStep(strconv.Quote(string(text)))
	}
	*s = step
	return nil
}

// UnmarshalJSON reads a string as [Step.UnmarshalText] does. It changes nothing
// for null, or for an object: earlier releases saved every Step as {}.
func (s *Step) UnmarshalJSON(data []byte) error {
	value := string(data)
	if value == "null" || strings.HasPrefix(value, "{") {
		return nil
	}
	// Some encoders escape a slash, which Go's own strings never do.
	text, err := strconv.Unquote(strings.ReplaceAll(value, `\/`, "/"))
	if err != nil {
		return notAStep(value)
	}
	return s.UnmarshalText([]byte(text))
}

func notAStep(text string) error {
	return errors.New("timestep: " + text + ` is not a step; write one as "20ms", "60Hz" or "60000/1001Hz"`)
}

func parseStep(text string) (step Step, ok bool) {
	if d, err := time.ParseDuration(text); err == nil {
		return Every(d), d >= 0
	}
	if length, found := strings.CutSuffix(text, "ns"); found {
		num, den, ok := parseFraction(length)
		return Step{num, den}, ok
	}
	rate, found := strings.CutSuffix(text, "hz")
	steps, seconds, ok := parseFraction(rate)
	if !found || !ok {
		return Step{}, false
	}
	// Reducing before multiplying keeps the rate of every Step within an int64.
	scale, den := lowestTerms(second, steps)
	return Step{seconds * scale, den}, seconds <= math.MaxInt64/scale
}

// parseFraction reads "60" or "60000/1001", and returns it in lowest terms.
func parseFraction(text string) (num, den int64, ok bool) {
	above, below, found := strings.Cut(text, "/")
	if !found {
		below = "1"
	}
	num, numErr := strconv.ParseInt(above, 10, 64)
	den, denErr := strconv.ParseInt(below, 10, 64)
	if numErr != nil || denErr != nil || num <= 0 || den <= 0 {
		return 0, 0, false
	}
	num, den = lowestTerms(num, den)
	return num, den, true
}

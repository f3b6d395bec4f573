package setting

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/timestep"
)

// Values describes what the setting takes, for messages and the reference.
func (d *Def) Values() string {
	if r := d.Range; r != nil {
		text := rangeText(r.Min, r.Max, r.Unit)
		if r.OrRate {
			text = words.Text("values.orRate", "range", text)
		}
		if r.Word.Value != "" {
			text = words.Text("values.orWord", "word", r.Word.Value, "range", text)
		}
		return text
	}
	if d.Choices == nil {
		return d.form.String()
	}
	values := make([]string, len(d.Choices))
	for i, c := range d.Choices {
		values[i] = c.Value
	}
	return strings.Join(values, ", ")
}

func rangeText(least, most float64, unit string) string {
	return words.Text("values.range", "min", format(least), "max", format(most), "unit", unit)
}

// canonical checks one value and returns the form in which it is stored.
func (d *Def) canonical(text string) (string, error) {
	value := strings.TrimSpace(text)
	if !d.keepsCase {
		value = strings.ToLower(value)
	}
	if d.check != nil {
		return d.check(value)
	}
	if d.Range != nil {
		if number, ok := d.Range.canonical(value); ok {
			return number, nil
		}
		if r := d.Range; r.OrRate && strings.HasSuffix(value, "hz") {
			return "", notAllowed(text, rangeText(1000/r.Max, 1000/r.Min, "Hz"))
		}
	} else if slices.ContainsFunc(d.Choices, func(c Choice) bool { return c.Value == value }) {
		return value, nil
	}
	return "", notAllowed(text, d.Values())
}

func notAllowed(text, values string) error {
	return words.Error("problem.notAllowed", "value", Quote(text), "values", values)
}

// Quote makes someone's text short and safe to show in a message.
func Quote(text string) string {
	const longest = 40
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strconv.Quote(text)
}

func (r *Range) canonical(value string) (string, bool) {
	if value != "" && value == r.Word.Value {
		return value, true
	}
	if digits, isRate := strings.CutSuffix(value, "hz"); isRate && r.OrRate {
		hz, ok := decimal(digits)
		return format(hz) + "hz", ok && hz >= 1000/r.Max && hz <= 1000/r.Min
	}
	value = strings.TrimSuffix(value, strings.ToLower(r.Unit))
	if r.Unit == "×" {
		value = strings.TrimSuffix(value, "x")
	}
	n, ok := decimal(value)
	return format(n), ok && n >= r.Min && n <= r.Max && (!r.Whole || n == math.Trunc(n))
}

// decimal reads plain digits with an optional point, to six decimal places: a
// nanosecond, where the unit is a millisecond.
func decimal(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	n, err := strconv.ParseFloat(text, 64)
	return math.Round(n*1e6) / 1e6, err == nil && strings.Trim(text, "0123456789.") == "" && !strings.ContainsAny(text, "exp_")
}

func format(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// Number returns a stored value in its setting's unit. A word is 0, and a rate
// is its period in milliseconds.
func Number(value string) float64 {
	digits, isRate := strings.CutSuffix(value, "hz")
	n, _ := decimal(digits)
	if isRate {
		return 1000 / n
	}
	return n
}

func millis(value string) time.Duration { return time.Duration(math.Round(Number(value) * 1e6)) }

func rate(digits string) timestep.Step {
	return timestep.Rate(int(math.Round(Number(digits)*1e6)), 1e6*time.Second)
}

// StepOf returns the exact step for a stored value of the step setting.
func StepOf(value string) timestep.Step {
	if digits, isRate := strings.CutSuffix(value, "hz"); isRate {
		return rate(digits)
	}
	return timestep.Every(millis(value))
}

// stepText is the reverse of StepOf, for an engine's step: whole milliseconds, or else a rate.
func stepText(step timestep.Step) string {
	if d := step.Duration(); step == timestep.Every(d.Truncate(time.Millisecond)) {
		return format(float64(d.Milliseconds()))
	}
	return format(math.Round(1e6/step.Seconds())/1e6) + "hz"
}

func orOff(n float64) string {
	if n == 0 {
		return "off"
	}
	return format(n)
}

func checkSeed(value string) (string, error) {
	if n, err := strconv.ParseUint(value, 10, 64); err == nil {
		return strconv.FormatUint(n, 10), nil
	}
	return "", notAllowed(value, words.Text("values.anySeed"))
}

func checkBurn(value string) (string, error) {
	switch value {
	case "off":
		return value, nil
	case "on":
		return "", words.Error("problem.burn")
	}
	return "", notAllowed(value, "off, on")
}

package capture

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
	"time"
)

// unit is the power of ten that turns a file's numbers into nanoseconds.
type unit int

const (
	nanoseconds  unit = 0
	microseconds unit = 3
	milliseconds unit = 6
	seconds      unit = 9
)

// units is in order of how common they are in files.
var units = []unit{milliseconds, seconds, microseconds, nanoseconds}

func (u unit) String() string {
	return [...]string{"nanoseconds", "microseconds", "milliseconds", "seconds"}[u/3]
}

func (u unit) as() As { return [...]As{Nanoseconds, Microseconds, Milliseconds, Seconds}[u/3] }

// ns is the unit's length in nanoseconds.
func (u unit) ns() float64 { return math.Pow10(int(u)) }

// decimal is digits × 10^exponent. It is exact, so that a number can wait for
// its unit to be known, and a million frames add up to what the file says.
type decimal struct {
	digits   uint64
	exponent int16
	roundUp  bool // the first digit that did not fit is 5 or more
}

// maxDigits is what a uint64 always holds, and as many as a time.Duration has.
const maxDigits = 19

var powersOfTen = func() (powers [maxDigits + 1]uint64) {
	powers[0] = 1
	for i := range maxDigits {
		powers[i+1] = powers[i] * 10
	}
	return powers
}()

// newDecimal returns whole.fraction × 10^exponent.
func newDecimal(whole, fraction []byte, exponent int) decimal {
	var d decimal
	dropped := 0
	for _, part := range [...][]byte{whole, fraction} {
		for _, digit := range part {
			if d.digits < 1e18 {
				d.digits = d.digits*10 + uint64(digit-'0')
				continue
			}
			d.roundUp = d.roundUp || dropped == 0 && digit >= '5'
			dropped++
		}
	}
	// Beyond these bounds, any number is zero or far too long.
	d.exponent = int16(min(max(exponent-len(fraction)+dropped, -99), 99))
	return d
}

// in rounds to the nearest nanosecond. It fails if the time does not fit a Duration.
func (d decimal) in(u unit) (_ time.Duration, ok bool) {
	var high, low uint64
	shift := int(d.exponent) + int(u)
	switch {
	case d.digits == 0 || shift < -maxDigits:
	case shift < 0:
		low = (d.digits/powersOfTen[-shift-1] + 5) / 10
	case shift > maxDigits:
		return 0, false
	case shift == 0 && d.roundUp:
		low = d.digits + 1
	default:
		high, low = bits.Mul64(d.digits, powersOfTen[shift])
	}
	return time.Duration(low), high == 0 && low <= math.MaxInt64
}

// float is for judging numbers, never for a frame that the file gives exactly.
func (d decimal) float() float64 {
	if d.exponent < 0 {
		return float64(d.digits) / math.Pow10(int(-d.exponent))
	}
	return float64(d.digits) * math.Pow10(int(d.exponent))
}

func (d decimal) String() string {
	text, places := strconv.FormatUint(d.digits, 10), int(-d.exponent)
	switch {
	case places == 0:
		return text
	case places < 0 || places > maxDigits:
		return text + "e" + strconv.Itoa(-places)
	}
	text = strings.Repeat("0", max(places+1-len(text), 0)) + text
	return text[:len(text)-places] + "." + text[len(text)-places:]
}

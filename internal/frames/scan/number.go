package scan

import (
	"cmp"
	"errors"
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/steplab/steplab/internal/core/words"
)

// These complete a sentence that begins with the offending text.
var (
	ErrNotNumber = words.Error("unreadable.notNumber")
	errNegative  = words.Error("unreadable.negative")
)

// A Number is a decimal that waits for its unit to be known. Its parts are kept apart, as
// one float64 would lose the microseconds of a timestamp that counts from 1970.
type Number struct {
	Whole int64
	rest  float64
	// Decimals counts the digits after its mark, which is a point, a comma or 0.
	Decimals int16
	Mark     byte
}

// In rounds to the nearest nanosecond. It fails if the time does not fit a Duration.
func (n Number) In(u Unit) (_ time.Duration, ok bool) {
	return time.Duration(n.Whole*int64(u.Ns()) + int64(math.Round(n.rest*u.Ns()))), n.Float()*u.Ns() < math.MaxInt64
}

// Float is for judging numbers, never for a frame that the file gives exactly.
func (n Number) Float() float64 { return float64(n.Whole) + n.rest }

func (n Number) String() string {
	fraction := strconv.FormatFloat(n.rest, 'f', int(n.Decimals), 64)
	if fraction[0] != '0' {
		return strconv.FormatFloat(n.Float(), 'g', -1, 64)
	}
	return strconv.FormatInt(n.Whole, 10) + fraction[1:]
}

// ParseNumber reads a decimal whose mark is a point or a comma. With both, as
// in 1,250.5, the first groups thousands.
func ParseNumber(text string) (Number, error) {
	n, err := parseDecimal(text)
	if err != nil && errors.Is(err, ErrNotNumber) && len(text) < 64 && strings.ContainsFunc(text, isRespelled) {
		return parseDecimal(Respell(text))
	}
	return n, err
}

func parseDecimal(text string) (n Number, _ error) {
	text, negative := CutSign(text)
	if text == "" || !IsDigit(text[0]) && text[0] != '.' && text[0] != ',' {
		return n, ErrNotNumber
	}
	digits := CountDigits(text)
	if grouped := groupedLength(text, digits); grouped > 0 {
		text = strings.ReplaceAll(text[:grouped], text[digits:digits+1], "") + text[grouped:]
		digits = CountDigits(text)
	}
	whole, fraction := text[:digits], text[digits:]
	if fraction != "" && (fraction[0] == '.' || fraction[0] == ',') {
		n.Mark, n.Decimals = fraction[0], int16(min(CountDigits(fraction[1:]), 99))
	}
	if n.Mark == ',' {
		fraction = "." + fraction[1:]
	}
	var err error
	n.Whole, n.rest, err = partsOf(whole, fraction)
	if err == nil && negative && n.Float() > 0 {
		err = errNegative
	}
	return n, err
}

// partsOf reads "12" and ".5", or "12" and ".5e3".
func partsOf(whole, fraction string) (int64, float64, error) {
	if units, err := strconv.ParseInt(whole, 10, 64); err == nil && (fraction == "" || fraction[0] == '.' && IsWhole(fraction[1:])) {
		rest, _ := strconv.ParseFloat(cmp.Or(fraction, "0"), 64)
		return units, rest, nil
	}
	all, err := strconv.ParseFloat(whole+fraction, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax), strings.ContainsAny(fraction, "xX_"): // It takes hexadecimal too.
		return 0, 0, ErrNotNumber
	case all >= math.MaxInt64:
		return 0, min(all, 1e99), nil
	}
	// The shortest form of a float64 has the digits that were written.
	plain := strconv.FormatFloat(all, 'f', -1, 64)
	return partsOf(plain[:CountDigits(plain)], plain[CountDigits(plain):])
}

// groupedLength measures the "1,250" of "1,250.5" or the "1.250" of "1.250,5",
// given the count of leading digits. It returns 0 for any other shape.
func groupedLength(text string, lead int) int {
	if lead == 0 || lead > 3 || len(text) < lead+5 || text[0] == '0' {
		return 0
	}
	group, end := text[lead], lead
	for end+4 < len(text) && text[end] == group && !IsDigit(text[end+4]) && IsWhole(text[end+1:end+4]) {
		end += 4
	}
	if mark := text[end]; group == ',' && mark == '.' || group == '.' && mark == ',' {
		return end
	}
	return 0
}

// ParseCell also reads "1 250", which in a list would be two numbers, and in milliseconds "16 ms".
func ParseCell(text string, u Unit) (Number, error) {
	n, err := ParseNumber(text)
	if err == nil || !errors.Is(err, ErrNotNumber) || len(text) < 3 || len(text) > 64 || IsLetter(text[0]) {
		return n, err
	}
	if u == Milliseconds {
		text = Entry(text)
	}
	return ParseNumber(strings.ReplaceAll(text, " ", "\u00a0"))
}

// Entry strips what may surround a number in a list: padding, quotes, a
// trailing separator and "ms".
func Entry(text string) string {
	text = strings.Trim(strings.TrimRight(text, ",; \t\u00a0"), "\"; \t\u00a0\ufeff")
	if n := len(text); n > 2 && strings.EqualFold(text[n-2:], "ms") {
		return strings.TrimSpace(text[:n-2])
	}
	return text
}

// IsNumber reports whether ParseNumber finds a number, even a negative one.
func IsNumber(text string) bool {
	_, err := ParseNumber(text)
	return !errors.Is(err, ErrNotNumber)
}

// IsNumberCell does the same for ParseCell.
func IsNumberCell(text string) bool {
	_, err := ParseCell(text, Milliseconds)
	return !errors.Is(err, ErrNotNumber)
}

// CutSign takes off a plus or a minus.
func CutSign(text string) (rest string, negative bool) {
	if text != "" && (text[0] == '-' || text[0] == '+') {
		return text[1:], text[0] == '-'
	}
	return strings.CutPrefix(text, "−")
}

func isFullWidth(r rune) bool { return r >= '＋' && r <= '９' }

func isGroupSpace(r rune) bool { return r == '\u00a0' || r == '\u202f' || r == '\'' || r == '’' }

func isRespelled(r rune) bool { return isFullWidth(r) || isGroupSpace(r) || r == '−' }

// Respell narrows full-width digits, and drops the no-break space or the
// apostrophe with which some languages group thousands.
func Respell(text string) string {
	var out []byte
	for i, r := range text {
		switch {
		case isFullWidth(r):
			out = append(out, byte(r-'０'+'0'))
		case r == '−':
			out = append(out, '-')
		case isGroupSpace(r) && IsWhole(string(out)) && CountDigits(text[i+utf8.RuneLen(r):]) == 3:
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return string(out)
}

// FloatOf returns the value of what is known to be a number.
func FloatOf(text string) float64 {
	n, _ := ParseNumber(text)
	return n.Float()
}

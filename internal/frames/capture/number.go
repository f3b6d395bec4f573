package capture

import (
	"bytes"
	"errors"
	"math"
	"strconv"
	"time"
	"unicode/utf8"
)

// maxFrame is the longest frame that is believed.
const maxFrame = 365 * 24 * time.Hour

// These complete a sentence that begins with the offending text.
var (
	errNotNumber = errors.New("is not a number")
	errNegative  = errors.New("is a negative time")
	errEarlier   = errors.New("is earlier than the timestamp before it, which makes a negative time")
	errAbsurd    = errors.New("is too long for a frame: over a year")
	errOverflow  = errors.New("takes the capture past 292 years, which is too long to add up")
)

// number is a parsed decimal, and how it was spelled.
type number struct {
	decimal
	mark     byte // the decimal mark, or 0
	decimals int  // digits after the mark
}

func isDigit(b byte) bool  { return b-'0' <= 9 }
func isLetter(b byte) bool { return (b|0x20)-'a' < 26 }

func countDigits(text []byte) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

func startsWithDigit(text []byte) bool { return len(text) > 0 && isDigit(text[0]) }

func isWhole(text []byte) bool { return len(text) > 0 && countDigits(text) == len(text) }

func isNumber(text []byte) bool {
	_, err := parseNumber(text)
	return !errors.Is(err, errNotNumber)
}

func cutSign(text []byte) (rest []byte, negative bool) {
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		return text[1:], text[0] == '-'
	}
	return bytes.CutPrefix(text, []byte("−"))
}

// parseNumber reads a decimal whose mark is a point or a comma. With both, as
// in 1,250.5, the first groups thousands.
func parseNumber(text []byte) (number, error) {
	n, err := parseDecimal(text)
	if err != nil && errors.Is(err, errNotNumber) && len(text) < 64 && bytes.ContainsFunc(text, isRespelled) {
		return parseDecimal(respell(text))
	}
	return n, err
}

// parseCell also reads "16 ms", and "1 250", which in a list would be two numbers.
func parseCell(text []byte, u unit) (number, error) {
	n, err := parseNumber(text)
	if err == nil || !errors.Is(err, errNotNumber) || len(text) < 3 || len(text) > 64 || isLetter(text[0]) {
		return n, err
	}
	if u == milliseconds {
		text = entry(text)
	}
	if bytes.IndexByte(text, ' ') >= 0 {
		text = bytes.ReplaceAll(text, []byte(" "), []byte("\u00a0"))
	}
	return parseNumber(text)
}

func isNumberCell(text []byte) bool {
	_, err := parseCell(text, milliseconds)
	return !errors.Is(err, errNotNumber)
}

// isMissing recognises what programs write where they have no value.
func isMissing(text []byte) bool {
	return isAnyOf(text, "", "-", "na", "n/a", "#n/a", "nan", "null", "none", "nil")
}

// isAnyOf ignores letter case. It runs on every row, so it compares lengths first.
func isAnyOf(text []byte, options ...string) bool {
	for _, option := range options {
		if len(text) == len(option) && bytes.EqualFold(text, []byte(option)) {
			return true
		}
	}
	return false
}

func isFullWidth(r rune) bool { return r >= '＋' && r <= '９' }

func isGroupSpace(r rune) bool { return r == '\u00a0' || r == '\u202f' || r == '\'' || r == '’' }

func isRespelled(r rune) bool { return isFullWidth(r) || isGroupSpace(r) }

// respell narrows full-width digits, and drops the no-break space or the
// apostrophe with which some languages group thousands.
func respell(text []byte) []byte {
	var out []byte
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		switch {
		case isFullWidth(r):
			out = append(out, byte(r-'０'+'0'))
		case isGroupSpace(r) && isWhole(out) && countDigits(text) == 3:
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return out
}

func parseDecimal(text []byte) (number, error) {
	var n number
	text, negative := cutSign(text)
	whole := text[:countDigits(text)]
	if grouped := groupedLength(text, len(whole)); grouped > 0 {
		whole = text[:grouped]
	}
	text = text[len(whole):]
	var fraction []byte
	if len(text) > 0 && (text[0] == '.' || text[0] == ',') {
		n.mark, n.decimals = text[0], countDigits(text[1:])
		fraction, text = text[1:1+n.decimals], text[1+n.decimals:]
	}
	exponent, ok := parseExponent(text)
	if !ok || len(whole)+len(fraction) == 0 {
		return n, errNotNumber
	}
	if negative && len(bytes.Trim(whole, "0,."))+len(bytes.Trim(fraction, "0")) > 0 {
		return n, errNegative
	}
	if countDigits(whole) < len(whole) {
		whole = bytes.ReplaceAll(whole, whole[len(whole)-4:len(whole)-3], nil)
	}
	n.decimal = newDecimal(whole, fraction, exponent)
	return n, nil
}

// groupedLength measures the "1,250" of "1,250.5" or the "1.250" of "1.250,5",
// given the count of leading digits. It returns 0 for any other shape.
func groupedLength(text []byte, lead int) int {
	if lead == 0 || lead > 3 || len(text) < lead+5 || text[0] == '0' {
		return 0
	}
	group, end := text[lead], lead
	for end+4 < len(text) && text[end] == group && !isDigit(text[end+4]) && isWhole(text[end+1:end+4]) {
		end += 4
	}
	if mark := text[end]; group == ',' && mark == '.' || group == '.' && mark == ',' {
		return end
	}
	return 0
}

func parseExponent(text []byte) (exponent int, ok bool) {
	if len(text) == 0 {
		return 0, true
	}
	digits, negative := cutSign(text[1:])
	if text[0]|0x20 != 'e' || !isWhole(digits) {
		return 0, false
	}
	n, _ := strconv.ParseInt(string(digits), 10, 30) // One that is out of range comes back as the largest.
	if negative {
		n = -n
	}
	return int(n), true
}

// addFrame adds a frame to a stream's total, refusing what no replay could hold.
func addFrame(total *time.Duration, frame time.Duration) error {
	if frame > maxFrame {
		return errAbsurd
	}
	if *total > math.MaxInt64-frame {
		return errOverflow
	}
	*total += frame
	return nil
}

func valueError[T string | []byte](line int, text T, cause error) error {
	return lineErrorf(line, "%s %w", quote(text), cause)
}

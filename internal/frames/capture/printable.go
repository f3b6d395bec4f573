package capture

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// maxPrintable leaves room for a stream's name: a process, its id and a swap chain.
const maxPrintable = 160

// Printable makes text from a file safe for a terminal. Control characters,
// direction overrides and bytes that are not UTF-8 become visible escapes such
// as \x1b, and a result over 160 characters is cut short with an ellipsis.
func Printable(s string) string { return printable(s, maxPrintable) }

func printable(s string, maxRunes int) string {
	var out []rune
	for len(s) > 0 && len(out) <= maxRunes {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == utf8.RuneError && size == 1:
			out = append(out, []rune(fmt.Sprintf(`\x%02x`, s[0]))...)
		case unicode.IsGraphic(r):
			out = append(out, r)
		default:
			out = append(out, []rune(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))...)
		}
		s = s[size:]
	}
	if len(out) > maxRunes {
		out = append(out[:maxRunes-1], '…')
	}
	return string(out)
}

// quote shows a piece of the file inside a message.
func quote[T string | []byte](text T) string {
	return `"` + printable(string(text[:min(len(text), maxNameBytes)]), 48) + `"`
}

// quoteNames lists names that have been through Printable, as many as fit a message.
func quoteNames(names []string) string {
	var list []string
	for i, size := 0, 0; i < len(names) && size < 600; i++ {
		list = append(list, `"`+names[i]+`"`)
		size += len(list[i])
	}
	if len(list) < len(names) {
		list = append(list, fmt.Sprintf("and %d more", len(names)-len(list)))
	}
	return strings.Join(list, ", ")
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// showTime rounds a time in nanoseconds for a message.
func showTime[T time.Duration | float64](ns T) string {
	value, symbol := float64(ns)/1e6, " ms"
	if value >= 2000 {
		value, symbol = value/1000, " s"
	}
	if value >= 100 {
		return strconv.FormatFloat(value, 'f', 0, 64) + symbol
	}
	return strconv.FormatFloat(value, 'g', 3, 64) + symbol
}

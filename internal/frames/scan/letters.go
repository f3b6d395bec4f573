package capture

import (
	"slices"
	"strings"
)

// isDigit is for ASCII.
func isDigit(b byte) bool { return b-'0' <= 9 }

// isLetter is for ASCII.
func isLetter(b byte) bool { return (b|0x20)-'a' < 26 }

// hasLetter reports whether any byte is one.
func hasLetter(text string) bool { return slices.ContainsFunc([]byte(text), isLetter) }

// countDigits counts those that text starts with.
func countDigits(text string) int {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return n
}

// startsWithDigit is false for no text at all.
func startsWithDigit(text string) bool { return text != "" && isDigit(text[0]) }

// isWhole reports whether text is only digits.
func isWhole(text string) bool { return text != "" && countDigits(text) == len(text) }

// isMissing recognises what programs write where they have no value.
func isMissing(text string) bool {
	return isAnyOf(text, "", "-", "na", "n/a", "#n/a", "nan", "null", "none", "nil")
}

// isAnyOf ignores letter case.
func isAnyOf(text string, options ...string) bool {
	return slices.ContainsFunc(options, func(option string) bool { return strings.EqualFold(text, option) })
}

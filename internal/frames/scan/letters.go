package scan

import (
	"slices"
	"strings"
)

// IsDigit is for ASCII.
func IsDigit(b byte) bool { return b-'0' <= 9 }

// IsLetter is for ASCII.
func IsLetter(b byte) bool { return (b|0x20)-'a' < 26 }

// HasLetter reports whether any byte is one.
func HasLetter(text string) bool { return slices.ContainsFunc([]byte(text), IsLetter) }

// CountDigits counts those that text starts with.
func CountDigits(text string) int {
	n := 0
	for n < len(text) && IsDigit(text[n]) {
		n++
	}
	return n
}

// StartsWithDigit is false for no text at all.
func StartsWithDigit(text string) bool { return text != "" && IsDigit(text[0]) }

// IsWhole reports whether text is only digits.
func IsWhole(text string) bool { return text != "" && CountDigits(text) == len(text) }

// IsMissing recognises what programs write where they have no value.
func IsMissing(text string) bool {
	return IsAnyOf(text, "", "-", "na", "n/a", "#n/a", "nan", "null", "none", "nil")
}

// IsAnyOf ignores letter case.
func IsAnyOf(text string, options ...string) bool {
	return slices.ContainsFunc(options, func(option string) bool { return strings.EqualFold(text, option) })
}

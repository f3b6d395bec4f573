package scan

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/steplab/steplab/internal/core/words"
)

// maxPrintable leaves room for a stream's name: a process, its id and a swap chain.
const maxPrintable = 160

const maxNameBytes = 256

// Printable makes text from a file safe for a terminal. Control characters,
// direction overrides and bytes that are not UTF-8 become visible escapes such
// as \x1b, and a result over 160 characters is cut short with an ellipsis.
func Printable(s string) string { return Clean(s, maxPrintable) }

// Clean is Printable with another limit.
func Clean(s string, maxRunes int) string {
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

// Quote shows a piece of the file inside a message.
func Quote(text string) string {
	return `"` + Clean(text, 48) + `"`
}

// QuoteNames lists names that have been through Printable, as many as fit a message.
func QuoteNames(names []string) string {
	var list []string
	for i, size := 0, 0; i < len(names) && size < 600; i++ {
		list = append(list, `"`+names[i]+`"`)
		size += len(list[i])
	}
	if len(list) < len(names) {
		list = append(list, words.Text("unreadable.more", "number", len(names)-len(list)))
	}
	return strings.Join(list, ", ")
}

// Clip bounds the memory that a name can take.
func Clip(name string) string { return name[:min(len(name), maxNameBytes)] }

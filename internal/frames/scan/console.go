package scan

import (
	"strconv"
	"strings"
)

// ConsoleLine is a line without what a console put around it.
type ConsoleLine struct {
	Text  string
	Stamp string // such as "[10:00:01]"
	// Source is where Chrome says that the line was logged, such as "game.js:6".
	Source string
	// Repeats is the count that stands apart from a line that was logged several times over, or 0.
	Repeats int
}

// StripConsole takes off a time of day, and the place in the code, which Chrome
// puts first and Firefox last.
func StripConsole(line string) ConsoleLine {
	l := ConsoleLine{Text: line}
	if strings.IndexByte(line, ':') < 0 {
		return l
	}
	l.Text = strings.TrimSpace(line)
	word, rest := firstWord(l.Text)
	if len(rest) > 0 && isStamp(word) {
		l.Stamp, l.Text = word, rest
		word, rest = firstWord(rest)
	}
	second, afterSecond := firstWord(rest)
	switch {
	case len(rest) > 0 && isSource(word):
		l.Source, l.Text = word, rest
	case len(afterSecond) > 0 && isSource(second) && RepeatCount(word) > 0:
		l.Source, l.Text, l.Repeats = second, afterSecond, RepeatCount(word)
	default:
		l.stripFirefox()
	}
	return l
}

func (l *ConsoleLine) stripFirefox() {
	rest, word := lastWord(l.Text)
	if len(rest) == 0 || !isSource(word) {
		return
	}
	l.Text = strings.TrimSuffix(rest, " debugger eval")
	rest, word = lastWord(l.Text)
	_, before := lastWord(rest)
	if RepeatCount(word) > 0 && (IsNumberCell(before) || IsUnitWord(before)) {
		l.Text, l.Repeats = rest, RepeatCount(word)
	}
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(text, " ")
	return word, strings.TrimSpace(rest)
}

func lastWord(text string) (rest, word string) {
	space := strings.LastIndexByte(text, ' ')
	return strings.TrimSpace(text[:space+1]), text[space+1:]
}

func isStamp(word string) bool {
	word = strings.Trim(word, "[]")
	_, length := TimeOfDayAt(word)
	return length > 0 && length == len(word)
}

// isSource recognises "game.js:6", "VM12:3", "(index):20" and "code:1:9", but not "dt:16".
func isSource(word string) bool {
	name, numbers := word, 0
	for numbers < 2 {
		colon := strings.LastIndexByte(name, ':')
		if colon < 0 || !IsWhole(name[colon+1:]) {
			break
		}
		name, numbers = name[:colon], numbers+1
	}
	if numbers == 0 || strings.ContainsAny(name, ",;\t") || !HasLetter(name) {
		return false
	}
	name = name[CountDigits(name):]
	path, _, hasQuery := strings.Cut(name, "?")
	ending := path[strings.LastIndexByte(path, '.')+1:]
	isFile := len(ending) < len(path) && IsAnyOf(ending, "js", "mjs", "cjs", "jsx", "ts", "tsx", "html", "htm", "vue", "svelte", "lua", "gd", "cs")
	return numbers == 2 || isFile || hasQuery || strings.HasPrefix(name, "VM") || name == "(index)"
}

// RepeatCount reads a console's count of equal lines, or returns 0.
func RepeatCount(word string) int {
	if !IsWhole(word) || len(word) > 5 || word[0] == '0' || word == "1" {
		return 0
	}
	n, _ := strconv.Atoi(word) // Five digits always fit.
	return n
}

// IsConsoleNoise recognises the lines that a console adds by itself.
func IsConsoleNoise(line string) bool {
	line = strings.Trim(line, " \t\"")
	starts := func(prefix string) bool { return strings.HasPrefix(line, prefix) }
	if line == "undefined" || starts("(Filename:") || starts("--- Debugging process") {
		return true
	}
	// Unity follows each message with calls such as "UnityEngine.Debug:Log (object)".
	call, _, isCall := strings.Cut(line, "(")
	class, method, _ := strings.Cut(strings.TrimSpace(call), ":")
	return isCall && len(class) > 0 && len(method) > 0 && IsLetter(class[0]) && !IsDigit(method[0]) &&
		!strings.ContainsAny(class, " ,;\t") && !strings.ContainsAny(method, " ,;\t")
}

// IsConsoleGap recognises the place where Unity or Godot left out some of the output.
func IsConsoleGap(line string) bool {
	return strings.HasSuffix(line, "<message truncated>") || strings.HasPrefix(line, "[output overflow")
}

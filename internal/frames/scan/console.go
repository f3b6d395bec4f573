package capture

import (
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

// consoleLine is a line without what a console put around it.
type consoleLine struct {
	text  string
	stamp string // such as "[10:00:01]"
	// source is where Chrome says that the line was logged, such as "game.js:6".
	source string
	// repeats is the count that stands apart from a line that was logged several times over, or 0.
	repeats int
}

// stripConsole takes off a time of day, and the place in the code, which Chrome
// puts first and Firefox last.
func stripConsole(line string) consoleLine {
	l := consoleLine{text: line}
	if strings.IndexByte(line, ':') < 0 {
		return l
	}
	l.text = strings.TrimSpace(line)
	word, rest := firstWord(l.text)
	if len(rest) > 0 && isStamp(word) {
		l.stamp, l.text = word, rest
		word, rest = firstWord(rest)
	}
	second, afterSecond := firstWord(rest)
	switch {
	case len(rest) > 0 && isSource(word):
		l.source, l.text = word, rest
	case len(afterSecond) > 0 && isSource(second) && repeatCount(word) > 0:
		l.source, l.text, l.repeats = second, afterSecond, repeatCount(word)
	default:
		l.stripFirefox()
	}
	return l
}

func (l *consoleLine) stripFirefox() {
	rest, word := lastWord(l.text)
	if len(rest) == 0 || !isSource(word) {
		return
	}
	l.text = strings.TrimSuffix(rest, " debugger eval")
	rest, word = lastWord(l.text)
	_, before := lastWord(rest)
	if repeatCount(word) > 0 && (isNumberCell(before) || isUnitWord(before)) {
		l.text, l.repeats = rest, repeatCount(word)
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
	_, length := timeOfDayAt(word)
	return length > 0 && length == len(word)
}

// isSource recognises "game.js:6", "VM12:3", "(index):20" and "code:1:9", but not "dt:16".
func isSource(word string) bool {
	name, numbers := word, 0
	for numbers < 2 {
		colon := strings.LastIndexByte(name, ':')
		if colon < 0 || !isWhole(name[colon+1:]) {
			break
		}
		name, numbers = name[:colon], numbers+1
	}
	if numbers == 0 || strings.ContainsAny(name, ",;\t") || !hasLetter(name) {
		return false
	}
	name = name[countDigits(name):]
	path, _, hasQuery := strings.Cut(name, "?")
	ending := path[strings.LastIndexByte(path, '.')+1:]
	isFile := len(ending) < len(path) && isAnyOf(ending, "js", "mjs", "cjs", "jsx", "ts", "tsx", "html", "htm", "vue", "svelte", "lua", "gd", "cs")
	return numbers == 2 || isFile || hasQuery || strings.HasPrefix(name, "VM") || name == "(index)"
}

// repeatCount reads a console's count of equal lines, or returns 0.
func repeatCount(word string) int {
	if !isWhole(word) || len(word) > 5 || word[0] == '0' || word == "1" {
		return 0
	}
	n, _ := strconv.Atoi(word) // Five digits always fit.
	return n
}

// isConsoleNoise recognises the lines that a console adds by itself.
func isConsoleNoise(line string) bool {
	line = strings.Trim(line, " \t\"")
	starts := func(prefix string) bool { return strings.HasPrefix(line, prefix) }
	if line == "undefined" || starts("(Filename:") || starts("--- Debugging process") {
		return true
	}
	// Unity follows each message with calls such as "UnityEngine.Debug:Log (object)".
	call, _, isCall := strings.Cut(line, "(")
	class, method, _ := strings.Cut(strings.TrimSpace(call), ":")
	return isCall && len(class) > 0 && len(method) > 0 && isLetter(class[0]) && !isDigit(method[0]) &&
		!strings.ContainsAny(class, " ,;\t") && !strings.ContainsAny(method, " ,;\t")
}

// isConsoleGap recognises the place where Unity or Godot left out some of the output.
func isConsoleGap(line string) bool {
	return strings.HasSuffix(line, "<message truncated>") || strings.HasPrefix(line, "[output overflow")
}

// repeats knows how many frames a console's line stands for.
type repeats struct {
	// sources holds the shortest spelling of each place in the code. Chrome joins
	// its count to that, as in "3game.js:6", and a file's name can start with digits too.
	sources map[string]string
	folded  int // lines that stood for several
}

func newRepeats(first []line) *repeats {
	r := &repeats{sources: map[string]string{}}
	for _, l := range first {
		source := stripConsole(l.text).source
		name := source[countDigits(source):]
		known, isKnown := r.sources[name]
		if strings.HasPrefix(name, "VM") {
			source = name
		}
		if !isKnown || len(source) < len(known) {
			r.sources[name] = source
		}
	}
	return r
}

func (r *repeats) of(l consoleLine) int {
	n := l.repeats
	prefix, isKnown := strings.CutSuffix(l.source, r.sources[l.source[countDigits(l.source):]])
	if isKnown {
		n = max(n, repeatCount(prefix))
	}
	if n > 1 {
		r.folded++
	}
	return max(n, 1)
}

func (r *repeats) note(c *Capture) {
	if r.folded > 0 {
		c.note(words.New("reader.repeats", "count", r.folded))
	}
}

package capture

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// numberMark stands for a number in a line's shape.
const numberMark = "\x00"

// maxLogLine is how many of a line's bytes are looked at.
const maxLogLine = 1024

// logShape is what the lines of a console log have in common. Their numbers are
// the cells of a table, and the line's time of day is one more cell.
type logShape struct {
	text    string // a line with numberMark for each number
	repeats *repeats
	buffer  []byte
}

func (s *logShape) hasSeparator() bool { return strings.ContainsAny(s.text, ",;\t") }

// split appends a line's cells, or none if it has another shape.
func (s *logShape) split(cells []string, text string) ([]string, consoleLine) {
	l := stripConsole(text)
	s.buffer, cells = shapeOf(s.buffer[:0], cells, &l)
	if string(s.buffer) != s.text {
		return cells[:0], l
	}
	return append(cells, l.stamp), l
}

// shapeOf appends a line's shape and its numbers. It moves a time of day to l.stamp.
func shapeOf(shape []byte, numbers []string, l *consoleLine) ([]byte, []string) {
	text := strings.TrimSpace(l.text[:min(len(l.text), maxLogLine)])
	for i := 0; i < len(text); {
		// The digits in "Player2" are part of a word.
		inWord := i > 0 && (isLetter(text[i-1]) || isDigit(text[i-1]) || text[i-1] == '_')
		_, stamp := timeOfDayAt(text[i:])
		length := numberLength(text[i:])
		switch {
		case !inWord && stamp > 0:
			l.stamp = text[i : i+stamp]
			i += stamp
		case !inWord && length > 0:
			shape, numbers = append(shape, numberMark...), append(numbers, text[i:i+length])
			i += length
		// Padding changes with the width of a number.
		case text[i] == numberMark[0] || text[i] == ' ' && i > 0 && text[i-1] == ' ':
			i++
		default:
			shape = append(shape, text[i])
			i++
		}
	}
	return shape, numbers
}

// numberLength measures the number at the start of text, or returns 0.
func numberLength(text string) int {
	digitAt := func(i int) bool { return i < len(text) && isDigit(text[i]) }
	n := 0
	if text[0] == '-' || text[0] == '.' {
		n++
	}
	if !digitAt(n) {
		return 0
	}
	for {
		n += countDigits(text[n:])
		switch {
		case digitAt(n+1) && strings.IndexByte(".,eE", text[n]) >= 0:
			n++
		case digitAt(n+2) && text[n]|0x20 == 'e' && (text[n+1] == '-' || text[n+1] == '+'):
			n += 2
		default:
			return n
		}
	}
}

// logLines are the lines of one shape.
type logLines struct {
	shape   string
	start   int
	lines   int
	numbers []logNumber
}

// logNumber follows one of a shape's numbers from line to line.
type logNumber struct {
	latest float64
	// jumps is set once it has done anything but stay or count up by one.
	jumps bool
}

// findLog looks for a shape that at least so many lines have. Any text repeats
// itself a little, so the shape must name its times, or be most of the text.
func (p *preamble) findLog(atLeast int) (found layout, ok bool) {
	var best meaning
	most := 0
	for _, group := range groupByShape(p.seen) {
		if group.lines < atLeast {
			continue
		}
		h := group.header(p.seen[group.start].number)
		isMost := group.lines >= 3 && group.lines*2 > len(p.seen)
		if h.meaning == unnamed && (!isMost || !group.isMeasured(h)) || group.isSummary(h) {
			continue
		}
		if h.meaning > best || h.meaning == best && group.lines > most {
			found, best, most = layout{h, group.start, group.start}, h.meaning, group.lines
		}
	}
	if found.h == nil {
		return found, false
	}
	h := found.h
	h.log.repeats = newRepeats(p.seen)
	above := p.named
	if h.time >= 0 && h.meaning == unnamed && !h.hasUnit && above != nil && !above.isTable() && p.namedAt < found.start {
		h.meaning, h.unit, h.hasUnit = above.meaning, above.unit, above.hasUnit
	}
	return found, true
}

func groupByShape(all []line) []*logLines {
	var groups []*logLines
	byShape := map[string]*logLines{}
	for i, raw := range all {
		l := stripConsole(raw.text)
		shape, numbers := shapeOf(nil, nil, &l)
		if len(numbers) == 0 || !hasLetter(string(shape)) {
			continue
		}
		group := byShape[string(shape)]
		if group == nil {
			group = &logLines{shape: string(shape), start: i, numbers: make([]logNumber, len(numbers))}
			byShape[group.shape], groups = group, append(groups, group)
		}
		group.lines++
		for k, text := range numbers {
			n, _ := parseNumber(text)
			number := &group.numbers[k]
			step := n.float() - number.latest
			number.jumps = number.jumps || group.lines > 1 && step != 0 && step != 1
			number.latest = n.float()
		}
	}
	return groups
}

// isMeasured is false for lines such as "Loading 1" and "Loading 2".
func (g *logLines) isMeasured(h *header) bool {
	return h.hasUnit || slices.ContainsFunc(g.numbers, func(n logNumber) bool { return n.jumps || n.latest != math.Trunc(n.latest) })
}

// isSummary recognises a line such as "Average FPS: 60" for each of a few runs.
func (g *logLines) isSummary(h *header) bool {
	if h.time < 0 || g.lines >= 10 {
		return false
	}
	before := strings.Split(g.shape, numberMark)[h.time]
	return slices.ContainsFunc(wordsOf(before), func(word string) bool { return slices.Contains(statistics, word) })
}

// header names each number by the words around it.
func (g *logLines) header(line int) *header {
	pieces := strings.Split(g.shape, numberMark)
	labels := make([]string, len(g.numbers))
	for i := range labels {
		labels[i] = logLabel(pieces[i], pieces[i+1], i+1 == len(labels))
		if labels[i] == "" {
			labels[i] = strconv.Itoa(i + 1)
		}
	}
	h := newHeader(line, ' ', labels)
	h.format, h.log = "console log", &logShape{text: g.shape}
	h.ignore = func(t *table) bool { return isConsoleNoise(t.in.text) }
	h.recogniseColumn()
	// With no word to go by, the times are the only number that is neither an id nor a counter.
	jumps := func(n logNumber) bool { return n.jumps }
	first := slices.IndexFunc(g.numbers, jumps)
	if h.time < 0 && first >= 0 && !slices.ContainsFunc(g.numbers[first+1:], jumps) {
		h.useColumn(first)
	}
	h.dayClock = len(labels)
	return h
}

// logLabel makes "dt (ms)" of the text on both sides of the number in "[game] dt: 16 ms".
func logLabel(before, after string, isLast bool) string {
	name := wordsOf(before)
	name = name[max(len(name)-4, 0):]
	for len(name) > 1 {
		m, _, _ := describe(strings.Join(name, " "))
		if m != unnamed {
			break
		}
		name = name[1:]
	}
	label := strings.Join(name, " ")
	next := wordsOf(after)
	if len(next) == 0 || !strings.HasPrefix(strings.ToLower(strings.TrimSpace(after)), next[0]) {
		return label
	}
	// In "dt 16 fps 60", the word belongs to the next number.
	isRate := next[0] == "fps" && (isLast || strings.ContainsAny(after, ",;|()"))
	if isUnitWord(next[0]) || isRate {
		return strings.TrimSpace(label + " (" + next[0] + ")")
	}
	return label
}

// example shows the shape, with the number that is read picked out.
func (s *logShape) example(column int) string {
	pieces := strings.Split(s.text, numberMark)
	return quote(strings.Join(pieces[:column+1], "…") + "NUMBER" + strings.Join(pieces[column+1:], "…"))
}

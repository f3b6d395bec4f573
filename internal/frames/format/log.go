package format

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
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
func (s *logShape) split(cells []string, text string) ([]string, scan.ConsoleLine) {
	l := scan.StripConsole(text)
	s.buffer, cells = shapeOf(s.buffer[:0], cells, &l)
	if string(s.buffer) != s.text {
		return cells[:0], l
	}
	return append(cells, l.Stamp), l
}

// shapeOf appends a line's shape and its numbers. It moves a time of day to l.stamp.
func shapeOf(shape []byte, numbers []string, l *scan.ConsoleLine) ([]byte, []string) {
	text := strings.TrimSpace(l.Text[:min(len(l.Text), maxLogLine)])
	for i := 0; i < len(text); {
		// The digits in "Player2" are part of a word.
		inWord := i > 0 && (scan.IsLetter(text[i-1]) || scan.IsDigit(text[i-1]) || text[i-1] == '_')
		_, stamp := scan.TimeOfDayAt(text[i:])
		length := numberLength(text[i:])
		switch {
		case !inWord && stamp > 0:
			l.Stamp = text[i : i+stamp]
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
	digitAt := func(i int) bool { return i < len(text) && scan.IsDigit(text[i]) }
	n := 0
	if text[0] == '-' || text[0] == '.' {
		n++
	}
	if !digitAt(n) {
		return 0
	}
	for {
		n += scan.CountDigits(text[n:])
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
	var best capture.Meaning
	most := 0
	for _, group := range groupByShape(p.seen) {
		if group.lines < atLeast {
			continue
		}
		h := group.header(p.seen[group.start].Number)
		isMost := group.lines >= 3 && group.lines*2 > len(p.seen)
		if h.Meaning == capture.Unnamed && (!isMost || !group.isMeasured(h)) || group.isSummary(h) {
			continue
		}
		if h.Meaning > best || h.Meaning == best && group.lines > most {
			found, best, most = layout{h, group.start, group.start}, h.Meaning, group.lines
		}
	}
	if found.h == nil {
		return found, false
	}
	h := found.h
	h.log.repeats = newRepeats(p.seen)
	above := p.named
	if h.time >= 0 && h.Meaning == capture.Unnamed && !h.HasUnit && above != nil && !above.InTable && p.namedAt < found.start {
		h.Meaning, h.Unit, h.HasUnit = above.Meaning, above.Unit, above.HasUnit
	}
	return found, true
}

func groupByShape(all []scan.Line) []*logLines {
	var groups []*logLines
	byShape := map[string]*logLines{}
	for i, raw := range all {
		l := scan.StripConsole(raw.Text)
		shape, numbers := shapeOf(nil, nil, &l)
		if len(numbers) == 0 || !scan.HasLetter(string(shape)) {
			continue
		}
		group := byShape[string(shape)]
		if group == nil {
			group = &logLines{shape: string(shape), start: i, numbers: make([]logNumber, len(numbers))}
			byShape[group.shape], groups = group, append(groups, group)
		}
		group.lines++
		for k, text := range numbers {
			n, _ := scan.ParseNumber(text)
			number := &group.numbers[k]
			step := n.Float() - number.latest
			number.jumps = number.jumps || group.lines > 1 && step != 0 && step != 1
			number.latest = n.Float()
		}
	}
	return groups
}

// isMeasured is false for lines such as "Loading 1" and "Loading 2".
func (g *logLines) isMeasured(h *header) bool {
	return h.HasUnit || slices.ContainsFunc(g.numbers, func(n logNumber) bool { return n.jumps || n.latest != math.Trunc(n.latest) })
}

// isSummary recognises a line such as "Average FPS: 60" for each of a few runs.
func (g *logLines) isSummary(h *header) bool {
	if h.time < 0 || g.lines >= 10 {
		return false
	}
	before := strings.Split(g.shape, numberMark)[h.time]
	return slices.ContainsFunc(capture.WordsOf(before), func(word string) bool { return slices.Contains(capture.Statistics, word) })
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
	h.ignore = func(t *table) bool { return scan.IsConsoleNoise(t.in.Text) }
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
	name := capture.WordsOf(before)
	name = name[max(len(name)-4, 0):]
	for len(name) > 1 {
		m, _, _ := capture.Describe(strings.Join(name, " "))
		if m != capture.Unnamed {
			break
		}
		name = name[1:]
	}
	label := strings.Join(name, " ")
	next := capture.WordsOf(after)
	if len(next) == 0 || !strings.HasPrefix(strings.ToLower(strings.TrimSpace(after)), next[0]) {
		return label
	}
	// In "dt 16 fps 60", the word belongs to the next number.
	isRate := next[0] == "fps" && (isLast || strings.ContainsAny(after, ",;|()"))
	if scan.IsUnitWord(next[0]) || isRate {
		return strings.TrimSpace(label + " (" + next[0] + ")")
	}
	return label
}

// example shows the shape, with the number that is read picked out.
func (s *logShape) example(column int) string {
	pieces := strings.Split(s.text, numberMark)
	return scan.Quote(strings.Join(pieces[:column+1], "…") + "NUMBER" + strings.Join(pieces[column+1:], "…"))
}

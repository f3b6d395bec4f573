package listing

import (
	"math"
	"strconv"
	"strings"
)

// fill turns a template into text. Each line of a template has a margin, which
// ends at the first "|". The line is kept if every word in its margin holds.
// In the rest of the line, $name$ stands for a value.
func (v values) fill(template string) (text string) {
	for template != "" {
		var line string
		line, template, _ = strings.Cut(template, "\n")
		margin, rest, _ := strings.Cut(line, "|")
		if !v.hold(margin) {
			continue
		}
		for i, piece := range strings.Split(rest, "$") {
			if i%2 == 1 {
				piece = v.write(piece)
			}
			text += piece
		}
		text += "\n"
	}
	return text
}

// hold reports whether each word names a value that is on. A word that starts
// with "!" asks for one that is off.
func (v values) hold(margin string) bool {
	for margin != "" {
		var word string
		word, margin, _ = strings.Cut(margin, " ")
		_, offName, wantOff := strings.Cut(word, "!")
		if wantOff && v.get(offName) != 0 || !wantOff && word != "" && v.get(word) == 0 {
			return false
		}
	}
	return true
}

// write gives a value in full. With $name.0$ a whole number gets a point too,
// for languages that keep whole numbers and floats apart.
func (v values) write(placeholder string) string {
	name, _, wantPoint := strings.Cut(placeholder, ".")
	n, places := v.get(name), -1
	if wantPoint && n == math.Trunc(n) {
		places = 1
	}
	return strconv.FormatFloat(n, 'f', places, 64)
}

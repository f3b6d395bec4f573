package setting

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/steplab/steplab/internal/core/words"
)

const longestTitle = 60

func titlesForm() words.Message {
	return words.New("values.titles", "lanes", MaxLanes, "length", longestTitle)
}

// splitTitles cuts at each comma, unless it has a backslash before it or is the decimal mark of a measurement.
func splitTitles(value string) (titles []string) {
	for piece := range strings.SplitSeq(value, ",") {
		if last := len(titles) - 1; last >= 0 && continues(titles[last], piece) {
			titles[last] = strings.TrimSuffix(titles[last], `\`) + "," + piece
		} else {
			titles = append(titles, piece)
		}
	}
	return titles
}

// continues reports whether a comma between two texts is part of a title, as in "Paso de 16,7 ms".
func continues(before, after string) bool {
	const digits = "0123456789"
	whole, rest := before[len(strings.TrimRight(before, digits)):], strings.TrimLeft(after, digits)
	unit, _, _ := strings.Cut(strings.ToLower(strings.TrimLeft(rest, " \u00a0")), " ")
	measured := slices.Contains([]string{"ms", "s", "hz", "fps", "m", "%", "×"}, strings.TrimRight(unit, ".:;)\\"))
	fraction := after[:len(after)-len(rest)]
	decimal := whole != "" && fraction != "" && (whole == "0" || likelyFraction(fraction))
	return strings.HasSuffix(before, `\`) || (measured && decimal)
}

// JoinTitles returns the value of the setting that gives the lanes these titles, whatever they hold.
// It leaves out empty titles at the end.
func JoinTitles(titles []string) (value string) {
	for len(titles) > 0 && titles[len(titles)-1] == "" {
		titles = titles[:len(titles)-1]
	}
	for i, title := range titles {
		title = strings.ReplaceAll(title, ",", `\,`)
		if first, _, _ := strings.Cut(title, ","); continues(value, first) {
			value += " "
		}
		if i > 0 {
			value += ","
		}
		value += title
	}
	return value
}

// checkTitles makes each title one line. An empty one leaves its lane the usual title.
func checkTitles(value string) (string, error) {
	titles := splitTitles(value)
	for i, title := range titles {
		titles[i] = strings.Join(strings.Fields(title), " ")
		unprintable := func(r rune) bool { return r < ' ' || (r >= 0x7f && r < 0xa0) || (r >= utf8.RuneError && r <= 0xffff) }
		if utf8.RuneCountInString(titles[i]) > longestTitle || strings.ContainsFunc(titles[i], unprintable) {
			return "", notAllowed(title, titlesForm().String())
		}
	}
	value = JoinTitles(titles)
	if count := len(splitTitles(value)); count > MaxLanes {
		return "", words.Error("problem.tooMany", "length", count, "lanes", MaxLanes)
	}
	return value, nil
}

// checkTitleCount allows fewer titles than lanes. Unlike other lists, titles make no lanes.
func (s Settings) checkTitleCount() error {
	if count := len(splitTitles(s.Text("titles"))); count > len(s.Lanes) {
		return words.Error("problem.disagree", "length", count, "other", "loop", "lanes", len(s.Lanes))
	}
	return nil
}

// Title returns the author's name for the lane with the given index, or nothing.
func (s Settings) Title(lane int) string {
	if titles := splitTitles(s.Text("titles")); lane < len(titles) {
		return strings.TrimSpace(titles[lane])
	}
	return ""
}

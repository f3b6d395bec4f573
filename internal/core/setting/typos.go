package setting

import (
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
)

// Parse takes what it knows and passes over the rest. This file finds, in that
// rest, what an author probably meant as a setting.

var (
	// ownAttributes are those of <step-lab> that are not settings.
	ownAttributes = []string{"paused", "label", "large", "messages"}
	// otherAttributes and otherPrefixes belong to HTML, and to frameworks that build pages.
	otherAttributes = strings.Fields(`accesskey align autocapitalize autocorrect autofocus class classname contenteditable dir
		draggable elementtiming enterkeyhint exportparts height hidden id inert inputmode is key loading markdown name nonce
		part popover ref role slot spellcheck style tabindex title translate width writingsuggestions xmlns`)
	otherPrefixes = strings.Fields(`aria- data- item on js i18n v- x- hx- ng- phx- up- sl- _`)
)

// UnknownAttributes returns a problem for each attribute of a figure that means nothing to anybody.
func UnknownAttributes(names []string) (problems []Problem) {
	known := append(Table.Keys(), ownAttributes...)
	for _, name := range names {
		prefixed := slices.ContainsFunc(otherPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
		directive := strings.ContainsAny(name, ":@#$*.[(")
		if name != "" && !prefixed && !directive && !slices.Contains(known, name) && !slices.Contains(otherAttributes, name) {
			meant, _ := nearest(name, known)
			problems = append(problems, unknown(name, meant))
		}
	}
	return problems
}

// UnknownKeys returns a problem for each key of a link that is nearly a setting.
// Other keys are somebody else's, as those for tracking are.
func UnknownKeys(pairs []Pair) (problems []Problem) {
	for _, p := range pairs {
		name := strings.ToLower(strings.TrimSpace(p.Key))
		if meant, near := nearest(name, Table.Keys()); near && meant != name && len(name) > 3 && !slices.Contains(ownAttributes, name) {
			problems = append(problems, unknown(name, meant))
		}
	}
	return problems
}

func unknown(name, meant string) Problem {
	return Problem{Quote(name), words.Error("problem.unknown", "nearest", meant)}
}

// nearest returns the known name that is most like name, and whether it is so
// like it as to be a typo. A name may be what the page calls the setting, such as frame-lag.
func nearest(name string, known []string) (best string, near bool) {
	name = name[:min(len(name), 40)]
	for _, d := range Table { // Its spaces may be hyphens or underscores.
		if distance(name, strings.ToLower(words.English()[d.Label.ID])) == strings.Count(name, "-")+strings.Count(name, "_") {
			return d.Key, true
		}
	}
	least := len(name) + 40
	for _, candidate := range known {
		edits := distance(name, candidate)
		if len(name) > len(candidate)+2 && strings.Contains(name, candidate) {
			edits = 3 // A key with a word added, such as max-steps.
		}
		if edits < least {
			best, least = candidate, edits
		}
	}
	return best, least <= 1 || (least == 2 && len(name) > 4 && name[0] == best[0])
}

// distance counts the letters to add, remove or change to make a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			changed := diagonal
			if a[i] != b[j] {
				changed++
			}
			diagonal, row[j+1] = row[j+1], min(changed, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// Typed returns what a reader typed in a setting's field, as a link would have it.
// A field holds one number, so its comma makes no list: it is a decimal mark,
// unless it groups the thousands of a number that the setting takes.
func Typed(key, text string) string {
	d := Table.Find(key)
	whole, rest, found := strings.Cut(strings.TrimSpace(text), ",")
	if d == nil || d.Range == nil || !found {
		return text
	}
	_, fits := d.Range.canonical(whole + rest)
	if fits && Number(whole) >= 1 && len(rest)-len(strings.TrimLeft(rest, "0123456789")) == 3 {
		return whole + rest
	}
	return strings.ReplaceAll(strings.TrimSpace(text), ",", ".")
}

// likelyFraction reports whether the digits after a comma are more like the end of
// a number than a number of their own, as in 16,7 ms, 16,67 ms and 59,94 Hz.
func likelyFraction(digits string) bool {
	return (len(digits) == 1 && digits != "0") || slices.Contains([]string{"33", "66", "67", "94", "97"}, digits)
}

// CommaHint warns of a list that may have been meant as one number, as 16,7 for
// 16.7. It is a valid list, so nothing else says so.
func CommaHint(s Settings) words.Message {
	if len(s.Listed) != 1 || len(s.Lanes) != 2 {
		return words.Message{}
	}
	d, values := Table.Find(s.Listed[0]), s.Values(s.Listed[0])
	likely := likelyFraction(strings.TrimSuffix(values[1], "hz"))
	_, whole := decimal(values[0])
	return words.New("problem.comma", "key", d.Key, "first", values[0], "second", values[1]).
		If(d.Range != nil && !d.Range.Whole && whole && !strings.Contains(values[0], ".") && likely)
}

package drill

import (
	"slices"
	"strconv"
	"strings"
)

var (
	spellings = strings.NewReplacer("÷", "/", "⁄", "/", "per cent", "%", "percent", "%", "≈", " ", "~", " ", ":", " ", "’", "'", "。", ".", "step", " step",
		"½", " 1/2", "¼", " 1/4", "¾", " 3/4", "⅓", " 1/3", "⅔", " 2/3", "⅕", " 1/5", "⅖", " 2/5", "⅗", " 3/5", "⅘", " 4/5",
		"⅙", " 1/6", "⅚", " 5/6", "⅛", " 1/8", "⅜", " 3/8", "⅝", " 5/8", "⅞", " 7/8", "⅒", " 1/10")
	// fillers are the words that leave an answer as it is. Others, such as "not", may not.
	fillers = strings.Fields(`a about alpha answer approx approximately are be complete exactly fixed frame full i in is it it's just my of
		only physics roughly run runs so step steps the there think this times total update updates whole will α`)
	smallNumbers = strings.Fields("zero one two three four five six seven eight nine ten")
)

// parseNumber reads a number in any of the ways that people write one: 0.75,
// .75, 0,75, 75%, 3/4, ¾, 15÷20, "alpha = 0.75", "about 75 percent" or "Answer: ２ full steps."
func parseNumber(text string) (float64, bool) {
	text = spellings.Replace(strings.ToLower(strings.Map(narrow, text)))
	// After any working comes the answer.
	text = text[strings.LastIndexByte(text, '=')+1:]
	text = strings.TrimRight(text, ".!? ")
	text = strings.Join(slices.DeleteFunc(strings.Fields(text), func(word string) bool { return slices.Contains(fillers, word) }), " ")
	if n := slices.Index(smallNumbers, text); n >= 0 {
		return float64(n), true
	}
	top, bottom, isFraction := strings.Cut(text, "/")
	if percent, ok := strings.CutSuffix(text, "%"); ok {
		top, bottom = percent, "100"
	} else if !isFraction {
		bottom = "1"
	}
	a, topOK := parseDecimal(top)
	b, bottomOK := parseDecimal(bottom)
	if !topOK || !bottomOK || b == 0 {
		return 0, false
	}
	return a / b, true
}

// narrow turns the full-width forms of a Chinese or Japanese keyboard into ASCII.
func narrow(r rune) rune {
	if r >= '！' && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

func parseDecimal(text string) (float64, bool) {
	text = strings.Replace(strings.Replace(strings.TrimSpace(text), ",", ".", 1), "−", "-", 1)
	// ParseFloat alone would also take "nan", "inf" and hexadecimal.
	if strings.Trim(text, "+-.0123456789") != "" {
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil
}

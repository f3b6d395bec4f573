package drill

import (
	"slices"
	"strconv"
	"strings"
)

var (
	spellings = map[string]string{"÷": "/", "per cent": "%", "percent": "%", "％": "%", "≈": " ", "~": " ", "step": " step"}
	// fillers are the words that leave an answer as it is. Others, such as "not", may not.
	fillers      = strings.Fields("a about alpha answer are is it it's of roughly run runs step steps the there whole will α")
	smallNumbers = strings.Fields("zero one two three four five six seven eight nine ten")
)

// parseNumber reads a number in any of the ways that people write one: 0.75,
// .75, 0,75, 75%, 3/4, 15÷20, "alpha = 0.75", "about 75 percent" or "It runs 2 steps."
func parseNumber(text string) (float64, bool) {
	text = strings.ToLower(text)
	// After any working comes the answer.
	text = text[strings.LastIndexByte(text, '=')+1:]
	text = strings.TrimRight(text, ".!? ")
	for written, meant := range spellings {
		text = strings.ReplaceAll(text, written, meant)
	}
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

func parseDecimal(text string) (float64, bool) {
	text = strings.Replace(strings.Replace(strings.TrimSpace(text), ",", ".", 1), "−", "-", 1)
	// ParseFloat alone would also take "nan", "inf" and hexadecimal.
	if strings.Trim(text, "+-.0123456789") != "" {
		return 0, false
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil
}

package still

import (
	"strings"

	"github.com/steplab/steplab/internal/figure/view"
)

// A picture does not know its reader's fonts, so text is measured generously.

// isWide is true of Chinese, Japanese and Korean writing, and of emoji.
func isWide(r rune) bool { return r >= 0x2e80 }

func widthOf(text string, style view.Text) (width float64) {
	for _, r := range text {
		switch {
		case isWide(r):
			width++
		case style.Code:
			width += 0.61
		case strings.ContainsRune(" .,:;'!ijlftr", r):
			width += 0.36
		case r == 'm' || r == 'w' || (r >= 'A' && r <= 'Z'):
			width += 0.8
		default:
			width += 0.62
		}
	}
	if style.Bold {
		width *= 1.12
	}
	return width * style.Size
}

// wrap breaks text into lines: at spaces, before a wide letter, or where a word is too long for a line.
func wrap(text string, style view.Text, width float64) (lines []string) {
	start, breakAt := 0, 0
	for i, r := range text {
		if r == ' ' || (isWide(r) && !strings.ContainsRune("，。：；、）", r)) {
			breakAt = i
		}
		if i > start && r != ' ' && widthOf(text[start:i]+string(r), style) > width {
			if breakAt <= start {
				breakAt = i
			}
			lines, start = append(lines, strings.TrimSpace(text[start:breakAt])), breakAt
		}
	}
	if rest := strings.TrimSpace(text[start:]); rest != "" {
		lines = append(lines, rest)
	}
	return lines
}

package still

import (
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/figure/view"
)

func TestWrappedLinesFitAndLoseNothing(t *testing.T) {
	style := view.Text{Size: 12}
	for _, text := range []string{"The cap holds each frame to 5 steps and drops the rest.", "上限把每帧限制在 5 步，其余丢弃：游戏速度为 0.67×。", strings.Repeat("W", 60)} {
		for width := 30.0; width < 200; width += 7 {
			lines := wrap(text, style, width)
			for _, line := range lines {
				if line == "" || widthOf(line, style) > width {
					t.Errorf("%q does not fit %v", line, width)
				}
			}
			if joined := strings.Join(lines, ""); strings.ReplaceAll(joined, " ", "") != strings.ReplaceAll(text, " ", "") {
				t.Errorf("at %v: %q", width, lines)
			}
		}
	}
}

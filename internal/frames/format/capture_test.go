package format

import (
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

func rows(process, pid, address, frame string, n int) string {
	return strings.Repeat(strings.Join([]string{process, pid, address, "DXGI,0,0", frame, "1\n"}, ","), n)
}

func streamNames(c *capture.Capture) []string {
	var names []string
	for _, s := range c.Streams {
		names = append(names, s.Name)
	}
	return names
}

func TestStreamsAreOrderedNamedAndPicked(t *testing.T) {
	c := mustRead(t, v1Header+rows("dwm.exe", "4", "0x1", "1", 9)+rows("Game.exe", "7", "0x00", "2", 1)+
		rows("Game.exe", "7", "0xA", "3", 5)+rows("tool.exe", "8", "0xB", "4", 2)+rows("tool.exe", "9", "0xB", "5", 3))
	want := []string{"Game.exe 0xA", "tool.exe pid 9", "tool.exe pid 8", "Game.exe 0x0", "dwm.exe"}
	if got := streamNames(c); !slices.Equal(got, want) {
		t.Fatalf("streams are %q, want %q", got, want)
	}
	if c.Streams[0].Compositor || !c.Streams[4].Compositor {
		t.Error("dwm.exe alone is a compositor")
	}
	for name, index := range map[string]int{"": 0, " game ": 0, "GAME.EXE": 0, "game 0x0": 3, "Tool": 1, "tool.exe PID 8": 2, "dwm": 4} {
		if s, err := c.Pick(name); err != nil || s != &c.Streams[index] {
			t.Errorf("Pick(%q) = %v, %v; want %s", name, s, err, want[index])
		}
	}
	_, err := c.Pick("other\n")
	wantError(t, err, `no stream is called "other"; the capture has "Game.exe 0xA", "tool.exe pid 9"`)
}

func TestRunsAreStreams(t *testing.T) {
	c := mustRead(t, session2)
	if got, want := streamNames(c), []string{"café😀.exe run 5", "café😀.exe run 1"}; !slices.Equal(got, want) {
		t.Fatalf("streams are %q, want %q", got, want)
	}
	wantFrames(t, &c.Streams[1], "10 11")
}

func TestNamesThatCollideStayApart(t *testing.T) {
	c := mustRead(t, v1Header+rows("g", "7", "0xA", "1", 3)+rows("g", "7", "0xB", "2", 2)+rows("G 0xa", "8", "0xC", "3", 1))
	if got, want := streamNames(c), []string{"g 0xA", "g 0xB", "G 0xa #2"}; !slices.Equal(got, want) {
		t.Errorf("streams are %q, want %q", got, want)
	}
}

func TestPrintable(t *testing.T) {
	for text, want := range map[string]string{
		`Café 游戏 <b>\.exe`:        `Café 游戏 <b>\.exe`,
		"a\x1b[31m\r\n\t\x7f":     `a\x1b[31m\r\n\t\x7f`,
		"a\u202eb\u2066\u2028":    `a\u202eb\u2066\u2028`,
		"\u009b\xff":              `\u009b\xff`,
		strings.Repeat("é", 160):  strings.Repeat("é", 160),
		strings.Repeat("é", 9999): strings.Repeat("é", 159) + "…",
	} {
		if got := scan.Printable(text); got != want || scan.Printable(got) != got {
			t.Errorf("Printable(%.40q) = %q, want %q", text, got, want)
		}
	}
}

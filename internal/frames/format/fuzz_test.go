package format

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

// FuzzRead checks what Read promises for any file at all.
func FuzzRead(f *testing.F) {
	for _, s := range allSamples() {
		f.Add([]byte(s.file[:min(len(s.file), 2000)]), uint8(0))
	}
	for _, r := range slices.Concat(refused, onceAccepted) {
		f.Add([]byte(r[0]), uint8(0))
	}
	for _, resave := range resaves {
		f.Add([]byte(resave(samples[0].file)), uint8(0))
	}
	f.Fuzz(func(t *testing.T, file []byte, choice uint8) {
		safe := func(text string) {
			if text == "" || len(text) > 2000 || !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
				t.Errorf("%q is not one safe line", text)
			}
		}
		choices := capture.Choices{
			As:     append([]capture.As{"", ""}, capture.Meanings...)[choice&7],
			Commas: []capture.Commas{"", "", capture.Decimal, capture.Separators}[choice>>3&3],
			Column: []string{"", "", "", "1", "2", "3", "5", "7"}[choice>>5],
		}
		c, err := Read(bytes.NewReader(file), choices)
		if err != nil {
			safe(err.Error())
			return
		}
		safe(c.Format)
		if c.Doubt != nil {
			safe(c.Doubt.Why.String())
			for _, r := range c.Doubt.Readings {
				safe(r.Means.String())
			}
		}
		for _, text := range slices.Concat(c.Reading.Columns, c.Streams[0].Written) {
			safe(text)
		}
		wantSameAgain(t, string(file), c)
		for _, note := range c.Notes {
			safe(note.String())
		}
		if len(c.Streams) == 0 || c.Skipped > 0 && len(c.Notes) == 0 {
			t.Fatalf("got %+v", c)
		}
		for i, s := range c.Streams {
			safe(s.Name)
			if picked, err := c.Pick(scan.Printable(s.Name)); err != nil || picked != &c.Streams[i] || len(s.Frames) == 0 {
				t.Errorf("stream %q has %d frames, and picking it gives %v, %v", s.Name, len(s.Frames), picked, err)
			}
			var sum time.Duration
			for _, frame := range s.Frames {
				if sum += frame; frame < 0 || frame > capture.MaxFrame || sum < 0 {
					t.Fatalf("a frame of %v brings the sum to %v", frame, sum)
				}
			}
		}
	})
}

package format

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/core/words/languages"
	"github.com/steplab/steplab/internal/frames/capture"
)

func mustRead(t *testing.T, file string) *capture.Capture {
	t.Helper()
	return mustReadAs(t, file, capture.Choices{})
}

func mustReadAs(t *testing.T, file string, choices capture.Choices) *capture.Capture {
	t.Helper()
	c, err := Read(strings.NewReader(file), choices)
	if err != nil {
		t.Fatalf("Read(%.300q): %v", file, err)
	}
	return c
}

func wantFrames(t *testing.T, s *capture.Stream, list string) {
	t.Helper()
	var want []time.Duration
	for _, text := range strings.Fields(list) {
		d, err := time.ParseDuration(text + "ms")
		if err != nil {
			t.Fatal(err)
		}
		want = append(want, d)
	}
	if !slices.Equal(s.Frames, want) {
		t.Errorf("stream %q has frames %v, want %v", s.Name, s.Frames, want)
	}
}

func total(frames []time.Duration) (sum time.Duration) {
	for _, frame := range frames {
		sum += frame
	}
	return sum
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

func TestReadAccepts(t *testing.T) {
	for _, s := range allSamples() {
		t.Run(s.name, func(t *testing.T) {
			if s.frames == "" {
				s.frames = formatFrames
			}
			c := mustReadAs(t, s.file, s.choices)
			wantFrames(t, &c.Streams[0], s.frames)
			if s.format != "" && c.Format != s.format {
				t.Errorf("format is %q, want %q", c.Format, s.format)
			}
			if c.Skipped != s.skipped {
				t.Errorf("skipped %d rows, want %d", c.Skipped, s.skipped)
			}
			if strings.Count(fmt.Sprint(c.Notes), "Skipped") != min(s.skipped, 1) {
				t.Errorf("notes are %q for %d skipped rows", c.Notes, s.skipped)
			}
			if (c.Doubt == nil) != (s.doubt == "") || c.Doubt != nil && c.Doubt.About != s.doubt {
				t.Errorf("the doubt is %+v, want one about %q", c.Doubt, s.doubt)
			}
			if !strings.Contains(fmt.Sprint(c.Notes), s.note) {
				t.Errorf("notes are %q, want one with %q", c.Notes, s.note)
			}
		})
	}
}

func TestReadRefusesWithTheCause(t *testing.T) {
	for _, r := range slices.Concat(refused, onceAccepted) {
		_, err := Read(strings.NewReader(r[0]), capture.Choices{})
		if err == nil || !strings.Contains(err.Error(), r[1]) {
			t.Errorf("%.200q: got error %v, want one with %q", r[0], err, r[1])
		}
	}
}

func TestCleanFilesNeedNoNotes(t *testing.T) {
	for _, file := range []string{"7\n48", "16\n17\n17\n50\n", "ms\n10\n20\n30\n", samples[0].file, samples[6].file} {
		if c := mustRead(t, file); len(c.Notes) > 0 {
			t.Errorf("%q has notes %q", file, c.Notes)
		}
	}
}

func TestLongUnevenTimestampsAreRecognised(t *testing.T) {
	for _, steps := range [][]int{{3, 30}, {250}, {16, 0, 17}} {
		for _, n := range []int{60, 3000} {
			var file, frames strings.Builder
			now := 500
			fmt.Fprintln(&file, now)
			for i := range n {
				now += steps[i%len(steps)]
				fmt.Fprintln(&file, now)
				fmt.Fprintln(&frames, steps[i%len(steps)])
			}
			wantFrames(t, &mustRead(t, file.String()).Streams[0], frames.String())
		}
	}
}

// TestRealCaptures reads other projects' files, where a copy lies beside the repository.
func TestRealCaptures(t *testing.T) {
	for _, want := range []struct {
		file, process string
		frames        int
		sum           time.Duration
	}{
		{"presentmon_v1.csv", "PresentBench.exe", 259, 2913603 * time.Microsecond},
		{"presentmon_v2.csv", "PresentBench.exe", 258, 2902590 * time.Microsecond},
		{"presentmon_v2_current.csv", "PresentBench.exe", 258, 2902597 * time.Microsecond},
		{"capframex_legacy_re2.csv", "re2.exe", 1500, 5239231 * time.Microsecond},
		{"android_gfxinfo.txt", "com.tencent.mobileqq", 119, 4099718 * time.Microsecond},
	} {
		t.Run(want.file, func(t *testing.T) {
			file, err := os.ReadFile(filepath.Join("..", "..", "..", "..", "shared", "captures", want.file))
			if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errors.ErrUnsupported) {
				t.Skip("no copy of this capture")
			} else if err != nil {
				t.Fatal(err)
			}
			s := mustRead(t, string(file)).Streams[0]
			sum := total(s.Frames)
			if s.Process != want.process || len(s.Frames) != want.frames || sum.Round(time.Microsecond) != want.sum {
				t.Errorf("got %s, %d frames, %v; want %+v", s.Process, len(s.Frames), sum, want)
			}
		})
	}
}

func TestNotesAndErrorsAreInTheReadersLanguage(t *testing.T) {
	words.Use(languages.Of("es"))
	defer words.Use()
	if got := fmt.Sprint(mustRead(t, "0,016\n0,017\n").Notes); !strings.Contains(got, "como segundos, con lo que un fotograma típico dura 16") {
		t.Errorf("got %s", got)
	}
	_, err := Read(strings.NewReader("16\n-3\n"), capture.Choices{})
	wantError(t, err, `línea 2: "-3" es un tiempo negativo`)
}

func TestTimestampsFrom1970KeepTheirMicroseconds(t *testing.T) {
	for _, file := range []string{
		"timestamp (s)\n1700000000.000001\n1700000000.016668\n", "timestamp (ns)\n1700000000000000001\n1700000000016667001\n",
		"timestamp (ms)\n1.700000000000001e12\n1.700000000016668e12\n",
	} {
		wantFrames(t, &mustRead(t, file).Streams[0], "16.667")
	}
}

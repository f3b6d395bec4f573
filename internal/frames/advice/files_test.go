package advice

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/format"
)

// These tests go from a file to its verdict.

const noLoop = "No choice of loop"

func adviseOn(t *testing.T, file string, choices capture.Choices) Advice {
	t.Helper()
	c, err := format.Read(strings.NewReader(file), choices)
	if err != nil {
		t.Fatalf("%.80q: %v", file, err)
	}
	return Advise(c, &c.Streams[0], Summarise(&c.Streams[0], c.Doubt != nil), setting.MustParse("scene=none"), nil)
}

// verdictOf returns the findings by title, and all that is said of the frames.
func verdictOf(s *Summary) (found, text string) {
	var titles []string
	all := []words.Message{s.Headline, s.Outlook}
	for _, f := range s.Findings {
		titles, all = append(titles, fmt.Sprintf("%s (%s)", f.Title, f.Severity)), append(all, f.Text, f.Remedy)
	}
	return strings.Join(titles, "; "), words.Sentences(all...).String()
}

// The traces come from scripts/record-traces.ts, which has each page's code.
func TestRealTracesGetTheVerdictOfWhatTheirPageDid(t *testing.T) {
	for page, want := range map[string]struct{ found, says, never string }{
		"healthy":    {"", "Nothing is wrong", "busy"},
		"throttled":  {"A throttle (poor)", "The page woke on time", noLoop},
		"halved":     {"A throttle (note)", "30 fps on a 60 Hz display. They come evenly", noLoop},
		"timed":      {"A throttle, most likely (poor)", "a timer", noLoop},
		"spiking":    {"Periodic spikes (poor)", "the game was busy", "throttle"},
		"overloaded": {"A lasting slowdown (poor)", "the game was busy", "throttle"},
		"idle":       {"A rest (note)", "Nothing is wrong", "busy"},
		"watching":   {"A rest (note)", "Nothing is wrong", "throttle"},
		"loading":    {"A pause (poor)", "the game was busy", "idle"},
	} {
		for _, surface := range []string{"canvas", "webgl"} {
			name := page + "-" + surface
			file, err := os.ReadFile("testdata/" + name + ".json.gz")
			if err != nil {
				t.Fatal(err)
			}
			var own struct{ Drew int }
			text, err := gzip.NewReader(bytes.NewReader(file))
			if err != nil || json.NewDecoder(text).Decode(&own) != nil {
				t.Fatal(name, "is broken")
			}
			sum := adviseOn(t, string(file), capture.Choices{}).Capture.Summary
			found, says := verdictOf(&sum)
			if found != want.found || !strings.Contains(says, want.says) || strings.Contains(says, want.never) {
				t.Errorf("%s: %q, want %+v in:\n%s", name, found, want, says)
			}
			// The page's count began and ended a moment apart from the trace.
			if miss := sum.Frames + 1 - own.Drew; miss < -3 || miss > 3 || sum.RefreshHz != 60 {
				t.Errorf("%s: %d frames at %v Hz, and the page drew %d times", name, sum.Frames, sum.RefreshHz, own.Drew)
			}
		}
	}
}

// framestats returns Android's table for 60 good frames on each side of one with the given length and work, in ms.
func framestats(length, work int64) string {
	table, now := "Flags,IntendedVsync,FrameCompleted,\n", int64(1e12)
	for i := range 121 {
		next, done := now+16_666_667, now+8e6
		if i == 60 {
			next, done = now+length*1e6, now+work*1e6
		}
		table, now = table+fmt.Sprintf("0,%d,%d,\n", now, done), next
	}
	return table
}

func TestFilesGetTheRightVerdict(t *testing.T) {
	smooth := strings.Repeat("16.7\n", 600)
	var clock, falling strings.Builder
	for i, now := 0, 12.3; i < 600; i++ {
		fmt.Fprintf(&clock, "%.4f\n", now)
		now += 1.0 / 60
		if i%100 == 99 {
			now += 0.1
		}
		fmt.Fprintln(&falling, []float64{8.5, 8.5, 8.5, 8.5, 13.3, 8.5}[i/100])
	}
	generated := func(pattern string) string {
		return `{"Runs":[{"CaptureData":{"MsBetweenPresents":[` + strings.Repeat(pattern+",", 300) + `]}}]}`
	}
	for name, c := range map[string]struct{ file, found, says, never string }{
		"three presents a frame":    {generated("16.1,0.4,0.15,18.1,0.54,0.18"), "", "Nothing is wrong", ""},
		"two presents a frame":      {generated("10.6,0.24,13.3,0.28"), "", "Nothing is wrong", ""},
		"an app at rest":            {framestats(1100, 23), "A rest (note)", "Nothing is wrong", "work"},
		"an app at work":            {framestats(1100, 1095), "A pause (note)", "the game was busy", "idle"},
		"an app's hitch, then rest": {framestats(1100, 300), "A pause (note)", "stands still", "busy"},
		"a sum row":                 {"frame,frametime\n" + strings.Repeat("1,16.7\n", 600) + ",10020\n", "", "Nothing is wrong", ""},
		"growth that ends":          {smooth + "33\n50\n67\n100\n" + smooth, "Missed refreshes (poor)", "could also be the start of a spiral", noLoop},
		"growth that does not":      {smooth + "33\n50\n67\n100\n", "A spiral, most likely (broken)", "A better loop helps", "recover"},
		"timestamps in seconds":     {clock.String(), "Periodic spikes (poor)", "5 times", ""},
		"rates under a name":        {"fps_value\n" + strings.Repeat("120\n", 600), "", "Nothing is wrong", ""},
		"a throttle's pattern":      {strings.Repeat("17\n33\n", 100), "A throttle, most likely (poor)", "Look in the loop first", noLoop},
		"a throttle, and spikes":    {strings.Repeat(strings.Repeat("17\n33\n", 40)+"200\n", 6), "A throttle, most likely (poor); Periodic spikes (poor)", "a part of this", noLoop},
		"a slowdown with a worst":   {strings.Repeat("4.1\n", 3000) + falling.String(), "A lasting slowdown (note)", "118 fps. At its worst, from frame 3,407, the game falls to 75 fps", ""},
		"a level slowdown":          {smooth + strings.Repeat("50\n", 100), "A lasting slowdown (poor)", "Most likely, these frames have too much work", "At its worst"},
	} {
		a := adviseOn(t, c.file, capture.Choices{})
		found, says := verdictOf(&a.Capture.Summary)
		if found != c.found || !strings.Contains(says, c.says) || c.never != "" && strings.Contains(says, c.never) || a.Recommendation.Hz != 60 && a.Capture.Median > 10*ms {
			t.Errorf("%s: %q, want %q, with %q and no %q in:\n%s", name, found, c.found, c.says, c.never, says)
		}
	}
}

func TestADoubtGetsNoVerdictUntilItIsSettled(t *testing.T) {
	rates := strings.Repeat("143\n144\n145\n141\n139\n", 100)
	a := adviseOn(t, rates, capture.Choices{})
	found, says := verdictOf(&a.Capture.Summary)
	if found+says != "" || a.Recommendation != nil || a.Comparison.Loops != nil || a.Capture.Advisable() {
		t.Errorf("got %+v", a)
	}
	if got := fmt.Sprint(a.Capture.Reading.Possible); !strings.Contains(got, "--as ms") || !strings.Contains(got, "--as fps") {
		t.Errorf("the readings are %s", got)
	}
	for as, want := range map[capture.As]string{capture.Rates: "", capture.Milliseconds: "A lasting slowdown (broken)"} {
		settled := adviseOn(t, rates, capture.Choices{As: as})
		if found, _ := verdictOf(&settled.Capture.Summary); found != want || settled.Recommendation == nil {
			t.Errorf("as %s: %q, with %v", as, found, settled.Recommendation)
		}
	}
}

//go:build !js

package listing

import (
	"go/format"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/timestep"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheOrder(t *testing.T) {
	names := map[bool][]string{}
	listings := For(lesson)
	for _, l := range listings {
		names[l.Engine] = append(names[l.Engine], l.Name)
	}
	got := strings.Join(names[false], " ") + "; " + strings.Join(names[true], " ")
	if got != "JavaScript Go C# C++ Rust Python Lua; Unity Godot Unreal Bevy Phaser" || listings[0].Engine {
		t.Error(got)
	}
}

func TestTheExampleIsTheLessonsListing(t *testing.T) {
	if want := textOf(t, "JavaScript", lesson); read(t, "../../../examples/loop/loop.js") != want {
		t.Errorf("examples/loop/loop.js should be:\n%s", want)
	}
}

func TestAStepIsWrittenAsPeopleWriteIt(t *testing.T) {
	for _, c := range []struct {
		step             timestep.Step
		javaScript, rust string
	}{
		{timestep.Hz(60), "1 / 60", "1.0 / 60.0"},
		{timestep.Every(20 * ms), "1 / 50", "1.0 / 50.0"},
		{timestep.Every(7 * ms), "0.007", "0.007"},
		{timestep.Every(16 * ms), "0.016", "0.016"},
		{timestep.Every(16_666_667), "0.016666667", "0.016666667"},
		{timestep.Every(2 * time.Second), "2", "2.0"},
		{ntsc, "1 / 59.94", "1.0 / 59.94"},
		{timestep.Rate(512, 10*time.Second), "1 / 51.2", "1.0 / 51.2"},
		{timestep.Rate(60000, 1001*time.Second), "0.016683333333333335", "0.016683333333333335"},
	} {
		for name, want := range map[string]string{"JavaScript": "STEP = " + c.javaScript, "Rust": "STEP: f64 = " + c.rust} {
			if text := textOf(t, name, loop.Settings{Step: c.step}); !strings.Contains(text, want+";") {
				t.Errorf("want %s in:\n%s", want, text)
			}
		}
	}
}

func TestCodeLeavesOutWhatIsOff(t *testing.T) {
	for _, s := range spread() {
		for pattern, on := range map[string]bool{
			`(?i)max_?steps|\bcap\b`: s.Cap > 0,
			`(?i)max_?elapsed`:       s.Clamp > 0,
			`alpha|previous`:         s.Blend != loop.NoBlend,
			`Drop`:                   s.Cap > 0 && !s.Keep,
			`later frame`:            s.Cap > 0 && s.Keep,
			`guesses`:                s.Blend == loop.Extrapolate,
		} {
			mention := regexp.MustCompile(pattern)
			for _, l := range For(s) {
				if !l.Engine && mention.MatchString(l.Text) != on {
					t.Errorf("%s, %s: a match for %s should be %t", l.Name, describe(s), pattern, on)
				}
			}
		}
	}
}

func TestLinesFitAPhone(t *testing.T) {
	longest := loop.Settings{Step: timestep.Rate(123_456_789, 1e6*time.Second), Cap: 240, Clamp: 1_234_567_891}
	for _, s := range append(spread(), longest) {
		for _, l := range For(s) {
			for line := range strings.SplitSeq(strings.ReplaceAll(l.Text, "\t", "    "), "\n") {
				if len(line) > 64 || strings.HasSuffix(line, " ") {
					t.Errorf("%s, %s: %q", l.Name, describe(s), line)
				}
			}
		}
	}
}

func TestTheGoListingIsFormatted(t *testing.T) {
	for _, s := range spread() {
		text := textOf(t, "Go", s)
		if formatted, err := format.Source([]byte(text)); string(formatted) != text {
			t.Errorf("%s: gofmt gives (%v):\n%s", describe(s), err, formatted)
		}
	}
}

// A misspelt name would quietly be off, and a line that no test keeps would never be run.
func TestEveryTemplateLineIsWellFormedAndUsed(t *testing.T) {
	var all []values
	for _, s := range spread() {
		all = append(all, valuesOf(s))
	}
	paths, _ := filepath.Glob("templates/*.txt")
	if len(paths) != len(For(lesson)) {
		t.Fatalf("the templates are %v", paths)
	}
	for _, path := range paths {
		for line := range strings.Lines(read(t, path)) {
			margin, rest, hasMargin := strings.Cut(line, "|")
			names, pieces := strings.Fields(strings.ReplaceAll(margin, "!", "")), strings.Split(rest, "$")
			for i := 1; i < len(pieces); i += 2 {
				names = append(names, strings.TrimSuffix(pieces[i], ".0"))
			}
			unknown := slices.ContainsFunc(names, func(name string) bool {
				return !slices.ContainsFunc(all[0], func(v value) bool { return v.name == name })
			})
			if !hasMargin || unknown {
				t.Errorf("%s: no margin, or an unknown name, in %q", path, line)
			}
			if !slices.ContainsFunc(all, func(v values) bool { return v.hold(margin) }) {
				t.Errorf("%s: no settings in the spread keep %q", path, line)
			}
		}
	}
}

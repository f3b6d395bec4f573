package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/words"
)

type drawing struct {
	Width  int      `xml:"width,attr"`
	Title  string   `xml:"title"`
	Style  string   `xml:"style"`
	Texts  []string `xml:"text"`
	Script []string `xml:"script"`
	Rects  []struct {
		Fill string `xml:"fill,attr"`
	} `xml:"g>rect"`
}

func drawn(t *testing.T, args ...string) (d drawing) {
	t.Helper()
	t.Cleanup(func() { words.Use() })
	o := command("", append([]string{"render", "--out", "-"}, args...)...)
	if err := xml.Unmarshal([]byte(o.out), &d); err != nil || o.status != 0 {
		t.Fatalf("%v: %v %s", args, err, o.err)
	}
	return d
}

func TestRenderDrawsTheMomentThatIsAskedFor(t *testing.T) {
	early, late := drawn(t, "--lag", "30", "--at", "1", "--width", "500"), drawn(t, "--lag", "30", "--at", "30")
	if early.Width != 500 || late.Width != 720 || !slices.Contains(early.Texts, "Spiral of death") || !slices.Contains(late.Texts, "Frozen") || len(early.Rects) < 200 {
		t.Errorf("early %q\nlate %q", early.Texts, late.Texts)
	}
}

func TestRenderKeepsTitlesAsText(t *testing.T) {
	const title = `</text><script>"&'`
	d := drawn(t, "--titles", title, "--show", "title")
	if !slices.Equal(d.Texts, []string{"A", title, "B", "Step cap 5"}) || d.Script != nil || !strings.Contains(d.Title, title) {
		t.Errorf("%+v", d)
	}
}

func TestRenderHasThePagesColours(t *testing.T) {
	for theme, want := range map[string]string{"auto": "#ffffff", "light": "#ffffff", "dark": "#171e28"} {
		d := drawn(t, "--theme", theme, "--at", "0")
		if d.Rects[0].Fill != want || strings.Contains(d.Style, ".card{fill:#171e28}") != (theme == "auto") {
			t.Errorf("%s: the card is %s, and the style %q", theme, d.Rects[0].Fill, d.Style)
		}
	}
}

func TestLangChangesTheWordsAndNotTheFacts(t *testing.T) {
	if d := drawn(t, "--lang", "es", "--scene", "none", "--show", "timing"); !slices.Contains(d.Texts, "16,7") || !slices.Contains(d.Texts, "Pasos") {
		t.Errorf("%q", d.Texts)
	}
	report := succeed(t, "", "run --scene none --lag 30 --json --lang zh --titles Mine")
	for _, want := range []string{`"title":"Mine"`, `"verdict":"spiral"`, `"headline":"死亡螺旋"`} {
		if !strings.Contains(report, want) {
			t.Errorf("%s is not in the report", want)
		}
	}
}

func TestRenderWritesAFileOrSaysWhyNot(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a.svg")
	succeed(t, "", "render --at 0.5s --out "+path)
	for line, want := range map[string]string{
		"":                              "no --out given",
		"--out " + path + " --at -1":    `--at: "-1" is not allowed`,
		"--out " + path + " --at NaN":   `--at: "NaN" is not allowed`,
		"--out " + path + " --width 10": "from 240 to 4000",
		"--out " + path + " --show sky": `--show: "sky" is not allowed`,
		"--out - --show buttons":        "nothing to draw",
		"--out " + path + ".png":        "writes SVG, not .png",
		"--out " + folder + "/no/a.svg": "no/a.svg",
	} {
		if o := command("", strings.Fields("render "+line)...); o.status == 0 || o.out != "" || !strings.Contains(o.err, want) {
			t.Errorf("%s: %+v", line, o)
		}
	}
	if kept, err := os.ReadFile(path); err != nil || string(kept) != succeed(t, "", "render --at 0.5 --out -") {
		t.Errorf("the file is not what standard output gets: %v", err)
	}
}

func TestRenderSparesAFileThatIsNoPicture(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"game.csv", "trace.JSON", "frames"} {
		writeFile(t, ".", name, "16.7")
		if o := command("", "render", "--out", name); o.status != 2 || !strings.Contains(o.err, name+" is not named as one") {
			t.Errorf("%s: %+v", name, o)
		}
		wantFile(t, ".", name, "16.7")
	}
}

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// longestLine is how much of a line of a minified game is shown.
const longestLine = 300

// place names a line so that an editor can open it from where the command was run. With no line it names the game.
func (r checkRequest) place(file string, line int) string {
	path := r.path
	switch {
	case line == 0:
		return scan.Clean(path, len(path))
	case r.file == "" || strings.EqualFold(filepath.Ext(r.file), ".zip"):
		path = filepath.Join(path, file)
	case file != r.file:
		path = filepath.Join(filepath.Dir(path), file)
	}
	return scan.Clean(path, 4096) + ":" + strconv.Itoa(line)
}

func (r checkRequest) print(w io.Writer, a answer) error {
	var out bytes.Buffer
	if r.json {
		if err := json.Indent(&out, a.Result.whole, "", "  "); err != nil {
			return err
		}
		out.WriteByte('\n')
	} else {
		r.describe(&out, a)
	}
	_, err := out.WriteTo(w)
	return err
}

// describe starts a line with a place only for a fault, so that a tool which looks for those finds nothing else.
func (r checkRequest) describe(w io.Writer, a answer) {
	for i, f := range a.Result.Findings {
		text := oneLine(words.Text("check.titled", "title", f.Title, "text", f.Text) + " [" + f.ID + "]")
		switch {
		case f.Severity != "note":
			fmt.Fprintf(w, "%s: %s\n", r.place(f.File, f.Line), text)
			r.describeFix(w, a.Fixes[i], f.File, f.Line)
		case f.Line > 0:
			fmt.Fprintf(w, "Note: %s (%s)\n", text, r.place(f.File, f.Line))
		default:
			fmt.Fprintf(w, "Note: %s\n", text)
		}
	}
	for _, sentence := range a.Result.Unjudged {
		fmt.Fprintln(w, "Not judged:", oneLine(sentence))
	}
	if others := a.Others; len(others) > 0 && a.Result.Page != "" {
		text := words.Text("check.otherPages", "page", a.Result.Page, "others", scan.Clean(strings.Join(others, ", "), longestLine))
		fmt.Fprintln(w, "Not judged:", oneLine(text))
	}
	if a.Result.Verdict != "unjudged" {
		fmt.Fprintf(w, "%s (%s)\n", oneLine(a.Result.Headline), r.place("", 0))
	}
}

func (r checkRequest) describeFix(w io.Writer, f fix, file string, line int) {
	for _, hunk := range f.Hunks {
		if len(f.Hunks) > 1 || hunk.File != file || hunk.Line != line {
			fmt.Fprintf(w, "    @ %s\n", r.place(hunk.File, hunk.Line))
		}
		for i, side := range []string{hunk.Before, hunk.After} {
			for code := range strings.Lines(side) {
				code = strings.ReplaceAll(strings.TrimRight(code, "\n"), "\t", "  ")
				fmt.Fprintf(w, "    %c %s\n", "-+"[i], scan.Clean(code, longestLine))
			}
		}
	}
	if f.Tried != "" {
		fmt.Fprintf(w, "    %s\n", oneLine(f.Tried))
	}
	fmt.Fprintln(w)
}

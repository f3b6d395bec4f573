package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/advice"
	"github.com/steplab/steplab/internal/frames/analysis"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/format"
	"github.com/steplab/steplab/internal/frames/scan"
)

// listed is the most streams or columns that are named.
const listed = 8

// A frameFile is a capture and the stream that was picked from it.
type frameFile struct {
	capture *capture.Capture
	stream  *capture.Stream
}

// readingFlags say how to read a capture.
var readingFlags = []string{"stream", "column", "as", "commas"}

func choicesOf(given map[string]string) (c capture.Choices, _ error) {
	plain := func(name string) string { return strings.ToLower(strings.TrimSpace(given[name])) }
	c = capture.Choices{Column: given["column"], As: capture.As(strings.NewReplacer("µ", "u", "μ", "u").Replace(plain("as"))), Commas: capture.Commas(plain("commas"))}
	_, hasAs := given["as"]
	_, hasCommas := given["commas"]
	switch {
	case hasAs && !slices.Contains(capture.Meanings, c.As):
		return c, fmt.Errorf("--as: %s is not allowed; it takes ms, s, us, ns, fps or timestamps", setting.Quote(given["as"]))
	case hasCommas && c.Commas != capture.Decimal && c.Commas != capture.Separators:
		return c, fmt.Errorf("--commas: %s is not allowed; it takes decimal or separators", setting.Quote(given["commas"]))
	}
	return c, nil
}

// howToAnswer names the flag that settles a question.
func howToAnswer(q *capture.Question) string {
	switch q.About {
	case "column":
		return "--column " + strings.Join(q.Reading.Columns[:min(len(q.Reading.Columns), listed)], "|")
	case "commas":
		return "--commas decimal|separators"
	}
	return "--as ms|s|us|ns|fps|timestamps"
}

func readFrames(given map[string]string, stdin io.Reader) (*frameFile, error) {
	path := given["frames"]
	if path == "" || strings.HasPrefix(path, "--") {
		return nil, errors.New("no value given for --frames; it takes a file, or - for standard input")
	}
	choices, err := choicesOf(given)
	if err != nil {
		return nil, err
	}
	c, err := openCapture(path, choices, stdin)
	var question *capture.Question
	if errors.As(err, &question) {
		return nil, fmt.Errorf("--frames %s: %w; choose with %s", path, err, howToAnswer(question))
	}
	if err != nil {
		if cause := new(fs.PathError); errors.As(err, &cause) {
			err = cause.Err
		}
		return nil, fmt.Errorf("--frames %s: %w", path, err)
	}
	picked, err := c.Pick(given["stream"])
	if err != nil {
		return nil, fmt.Errorf("--stream: %w", err)
	}
	return &frameFile{c, picked}, nil
}

func openCapture(path string, choices capture.Choices, stdin io.Reader) (*capture.Capture, error) {
	if path == "-" {
		return format.Read(stdin, choices)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil {
		if err := scan.CheckSize(info.Size()); err != nil {
			return nil, err
		}
	}
	return format.Read(file, choices)
}

// hasRemarks reports whether reading the file took any decision.
func (f *frameFile) hasRemarks() bool {
	return len(f.capture.Streams) > 1 || f.capture.Doubt != nil || len(f.capture.Notes) > 0
}

// describe prints what was read, and what was left out.
func (f *frameFile) describe(out io.Writer) {
	c := f.capture
	fmt.Fprintf(out, "Capture: %s, stream \"%s\"\n", c.Format, f.stream.Name)
	if c.Reading.Column != "" {
		fmt.Fprintf(out, "   Column:       %s\n", c.Reading.Column)
	}
	values := strings.Join(f.stream.Written, "  ")
	if c.Doubt == nil {
		fmt.Fprintf(out, "   Read as:      %s\n   First values: %s\n   First frames: %s\n", analysis.Meaning(c.Reading), values, strings.Join(f.stream.First(), ", "))
	} else {
		fmt.Fprintf(out, "   First values: %s\n", values)
	}
	var others []string
	for i := range c.Streams {
		if s := &c.Streams[i]; s != f.stream && len(others) < listed {
			kind := ""
			if s.Compositor {
				kind = ", the compositor"
			}
			others = append(others, fmt.Sprintf(`"%s" (%s%s)`, s.Name, words.Format("frames", len(s.Frames)), kind))
		}
	}
	if more := len(c.Streams) - 1 - listed; more > 0 {
		others = append(others, words.Fill("and {more} more", "more", more))
	}
	if others != nil {
		fmt.Fprintf(out, "   Other streams, for --stream:\n     %s\n", strings.Join(others, "\n     "))
	}
	for _, note := range c.Notes {
		fmt.Fprintf(out, "   %s\n", wrap(note.String(), 3))
	}
	if c.Doubt != nil {
		f.ask(out)
	}
}

// ask prints the readings of a file that is in doubt, each with its flag.
func (f *frameFile) ask(out io.Writer) {
	fmt.Fprint(out, "\nWhich reading is right?\n")
	paragraph(out, f.capture.Doubt.Why)
	var flags []string
	for _, p := range advice.ReadingOf(f.capture, f.stream).Possible {
		item(out, fmt.Sprintf("%s: %s", p.Name, p.Means))
		if p.Flag != "" {
			flags = append(flags, p.Flag)
			fmt.Fprintf(out, "     %s\n", p.Flag)
		}
	}
	fmt.Fprintf(out, "   There is no verdict until you run it again with %s.\n", strings.Join(flags, " or "))
}

// warnIfSlow speaks up before a wait for physics that the timing does not need.
func (f *frameFile) warnIfSlow(out io.Writer, s setting.Settings) {
	const slowSteps = 100_000 // several seconds of Box2D
	dryRun, err := s.With(setting.AllLanes, "scene", "none")
	if err != nil || dryRun.Scene == s.Scene {
		return
	}
	var steps int64
	for _, l := range lab.Run(dryRun, lab.Frames(f.stream.Frames), nil).Lanes {
		steps += l.Last().StepCount
	}
	if steps > slowSteps {
		fmt.Fprintln(out, words.Fill("steplab: this will run about {steps} Box2D steps; --scene none gives the same timing much sooner", "steps", steps))
	}
}

package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"

	"github.com/steplab/steplab/internal/advice"
	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/lab/report"
	"github.com/steplab/steplab/internal/plainjson"
	"github.com/steplab/steplab/internal/setting"
)

// A request is a checked command line for run.
type request struct {
	settings setting.Settings
	// given holds the flags that are not settings.
	given     map[string]string
	json, csv bool
}

func run(args []string, c console) error {
	r, err := parseRun(args, c)
	if err != nil {
		return err
	}
	var frames *frameFile
	if r.count("frames") > 0 {
		frames, err = readFrames(r.given, c.in)
		if err != nil {
			return err
		}
	}
	limit, err := r.limit(frames)
	if err != nil {
		return err
	}
	if frames != nil {
		frames.warnIfSlow(c.err, r.settings)
	}
	if r.csv {
		err = printCSV(c, r.settings, limit, frames)
	} else {
		err = r.printReport(c, limit, frames)
	}
	if err != nil {
		return failure{err}
	}
	return nil
}

func printCSV(c console, s setting.Settings, limit lab.Limit, frames *frameFile) error {
	stream := ""
	if frames != nil {
		stream = frames.stream.Name
		// The rows have no place for what the reader decided or left out.
		if frames.hasRemarks() {
			frames.describe(c.err)
		}
	}
	return advice.WriteCSV(c.out, s, limit, stream, func(int, *lane.Frame) {})
}

func (r *request) printReport(c console, limit lab.Limit, frames *frameFile) error {
	result := report.Run(r.settings, limit, r.json, nil)
	var a advice.Advice
	if frames != nil {
		a = advice.Advise(frames.capture, frames.stream, advice.Summarise(frames.stream.Frames), r.settings, nil)
	}
	out := bufio.NewWriter(c.out)
	switch {
	case r.json && frames == nil:
		return plainjson.Write(c.out, result)
	case r.json:
		return advice.WriteJSON(c.out, result, a)
	case frames == nil:
		printTable(out, result)
	default:
		frames.describe(out)
		printAdvice(out, &a)
		fmt.Fprint(out, "\nThe lanes\n\n")
		printTable(out, result)
	}
	return out.Flush()
}

func parseRun(args []string, c console) (*request, error) {
	r := &request{given: map[string]string{}}
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	for _, name := range append([]string{"seconds", "steps", "frames"}, readingFlags...) {
		flags.Func(name, "", func(value string) error {
			r.given[name] = value
			return nil
		})
	}
	flags.BoolVar(&r.json, "json", false, "")
	flags.BoolVar(&r.csv, "csv", false, "")
	var err error
	r.settings, err = parseSettings(flags, args, c, runHelp)
	switch {
	case err != nil:
		return nil, err
	case r.count("seconds", "steps", "frames") > 1:
		return nil, errors.New("give only one of --seconds, --steps and --frames")
	case r.count(readingFlags...) > 0 && r.count("frames") == 0:
		return nil, errors.New("--stream, --column, --as and --commas say how to read a capture, so each needs --frames")
	case r.json && r.csv:
		return nil, errors.New("give only one of --json and --csv")
	}
	return r, nil
}

func (r *request) count(names ...string) (n int) {
	for _, name := range names {
		if _, ok := r.given[name]; ok {
			n++
		}
	}
	return n
}

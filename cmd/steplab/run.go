package main

import (
	"errors"
	"flag"

	"github.com/steplab/steplab/internal/core/setting"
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
	j, end := startJob(r, c)
	defer end()
	return j.run()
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

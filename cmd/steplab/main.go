// Steplab serves the lab, runs its lanes with no browser, and checks games.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/frames/scan"
)

const usage = `Steplab shows what a game loop does with the frames that it is given.

Usage:
  steplab serve [--addr HOST:PORT] [--dir SITE]
  steplab run [settings] [--seconds N | --steps N | --frames FILE] [--json | --csv]
  steplab render [settings] [--at SECONDS] [--width PX] --out FILE.svg
  steplab check PATH [--play FILE] [--json]
  steplab site --out FOLDER [--force]
  steplab --version

Examples:
  steplab run --lag 30                         the spiral of death, beside a step cap
  steplab run --scene none --frames game.csv   why your frames stutter
  steplab check my-game                        the lines that depend on the display
  steplab render --show timing --out a.svg     a picture of frames against steps
  steplab site --out blog/steplab              the site's files, to upload

"steplab run --help" lists every setting.
`

// A console is the command's standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
	// stop ends serve when it is closed. With none, only a signal does.
	stop <-chan struct{}
}

// A failure is an error that is no fault of the input.
type failure struct{ error }

func main() { os.Exit(execute(os.Args[1:], console{in: os.Stdin, out: os.Stdout, err: os.Stderr})) }

// execute returns the exit status: 2 for bad input, and 1 for any other failure.
func execute(args []string, c console) int {
	err := dispatch(args, c)
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if status, ok := errors.AsType[cutShort](err); ok {
		return int(status)
	}
	fmt.Fprintln(c.err, "steplab:", oneLine(err.Error()))
	if errors.As(err, new(failure)) {
		return 1
	}
	return 2
}

// oneLine makes text that may quote the user safe for a terminal.
func oneLine(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		words[i] = scan.Printable(word)
	}
	return strings.Join(words, " ")
}

func dispatch(args []string, c console) error {
	if len(args) == 0 {
		return errors.New("no command given; use serve, site, run, render or check, or --help")
	}
	switch args[0] {
	case "serve":
		return serve(args[1:], c)
	case "site":
		return writeSite(args[1:], c)
	case "run":
		return run(args[1:], c)
	case "render":
		return render(args[1:], c)
	case "check":
		return check(args[1:], c)
	case "version", "-version", "--version":
		return printVersion(args[1:], c)
	case "help", "-h", "-help", "--help":
		if len(args) > 1 && slices.Contains([]string{"serve", "site", "run", "render", "check"}, args[1]) {
			return dispatch([]string{args[1], "--help"}, c)
		}
		_, err := io.WriteString(c.out, usage)
		return err
	}
	return fmt.Errorf("unknown command %s; use serve, site, run, render or check, or --help", setting.Quote(args[0]))
}

// parseFlags reads flags, and prints help when that is asked for.
func parseFlags(flags *flag.FlagSet, args []string, c console, help func() string) error {
	switch others, err := parseWithArguments(flags, args, c, help); {
	case len(others) == 0:
		return err
	case flags.Lookup("frames") != nil && isFile(others[0]):
		return fmt.Errorf("unexpected argument %s; to read it as a capture, put --frames before it", setting.Quote(others[0]))
	default:
		return fmt.Errorf("unexpected argument %s; see steplab %s --help", setting.Quote(others[0]), flags.Name())
	}
}

// parseWithArguments does the same, and returns the arguments that stand among the flags.
func parseWithArguments(flags *flag.FlagSet, args []string, c console, help func() string) (others []string, _ error) {
	flags.SetOutput(io.Discard)
	for {
		switch err := flags.Parse(args); {
		case errors.Is(err, flag.ErrHelp):
			fmt.Fprint(c.out, help())
			return nil, err
		case err != nil:
			text := strings.NewReplacer("flag provided but not defined: -", "unknown flag --", "flag needs an argument: -", "no value given for --", `" for -`, `" for --`, `" for flag -`, `" for --`, ": parse error", "").Replace(err.Error())
			return others, fmt.Errorf("%s; see steplab %s --help", text, flags.Name())
		case flags.NArg() == 0:
			return others, nil
		}
		others, args = append(others, flags.Arg(0)), flags.Args()[1:]
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return path == "-" || (err == nil && !info.IsDir())
}

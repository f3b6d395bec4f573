package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/steplab/steplab/cmd/steplab/browser"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/core/words/languages"
)

const checkUsage = `Runs a browser game on every device, and names the lines at fault.

Usage:
  steplab check PATH [--play FILE] [--json]

  PATH               a folder, a zip, a page or a script
  --play FILE        play it as in a file from the page's "Save my play"
  --json             print the whole result, for a program
  --timeout SECONDS  give up after this long (default 600)
  --browser FILE     the Chrome, Chromium or Edge to use (default: one that is
                     installed)
  --lang CODE        en, es or zh (default en)

The status is 0 with no fault, 3 with one, 2 for a game that cannot be judged,
and 1 for any other failure. To accept a line's fault, put this at its end:
  // steplab-accept
`

// faulty is the exit status of a check that found a fault.
const faulty cutShort = 3

// A checkRequest is what the flags ask for.
type checkRequest struct {
	// path is as it was typed. It leads to file in folder, or to folder itself if file is empty.
	path, folder, file string
	size               int64
	play, browser      string
	language           string
	timeout            time.Duration
	json               bool
}

func check(args []string, c console) error {
	r, err := parseCheck(args, c)
	if err != nil {
		return err
	}
	site, err := ownSite()
	if err != nil {
		return failure{err}
	}
	r.browser = cmp.Or(r.browser, browser.Find())
	if r.browser == "" {
		return failure{errors.New("no Chrome, Chromium or Edge was found; install one, or name it with --browser FILE")}
	}
	ctx, end := watchCheck(c)
	a, err := r.ask(ctx, site)
	end()
	if err != nil {
		return err
	}
	if err := r.print(c.out, a); isBrokenPipe(err) {
		return readerGone
	} else if err != nil {
		return failure{err}
	}
	return r.status(a)
}

func parseCheck(args []string, c console) (r checkRequest, err error) {
	flags := flag.NewFlagSet("check", flag.ContinueOnError)
	named := func(name string, value *string) {
		flags.Func(name, "", func(text string) error {
			*value = text
			if text == "" {
				return errors.New("it is empty")
			}
			return nil
		})
	}
	named("play", &r.play)
	named("browser", &r.browser)
	flags.BoolVar(&r.json, "json", false, "")
	seconds, language := flags.Float64("timeout", 600, ""), flags.String("lang", "en", "")
	paths, err := parseWithArguments(flags, args, c, func() string { return checkUsage })
	if err != nil {
		return r, err
	}
	s, problems := setting.Parse([]setting.Pair{{Key: "lang", Value: *language}})
	switch {
	case len(paths) != 1:
		return r, fmt.Errorf("check takes one folder, zip, page or script, and was given %d; see steplab check --help", len(paths))
	case problems != nil:
		return r, fmt.Errorf("--%w", problems[0])
	case !(*seconds > 0 && *seconds <= 86400):
		return r, errors.New("--timeout takes over 0 and up to 86400 seconds")
	case r.play != "" && (r.play == "-" || !isFile(r.play)):
		return r, fmt.Errorf("--play: there is no file %s", r.play)
	}
	if r.browser != "" {
		if _, err := exec.LookPath(r.browser); err != nil {
			return r, fmt.Errorf("--browser: there is no program %s", r.browser)
		}
	}
	r.path, r.language, r.timeout = paths[0], s.Text("lang"), time.Duration(*seconds*1e9)
	words.Use(languages.Of(r.language))
	return r, r.locate()
}

// locate finds the folder that the game may read.
func (r *checkRequest) locate() error {
	info, err := os.Stat(r.path)
	switch {
	case strings.Contains(r.path, "://"):
		return fmt.Errorf("%s is an address; check takes a game's files, and uses no network", r.path)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no file or folder %s", r.path)
	case err != nil:
		return err
	}
	r.folder, err = filepath.EvalSymlinks(r.path)
	if err != nil || info.IsDir() {
		return err
	}
	r.folder, r.file, r.size = filepath.Dir(r.folder), filepath.Base(r.folder), info.Size()
	known := strings.Fields(".zip .html .htm .js .mjs .cjs .ts .jsx .tsx")
	if !info.Mode().IsRegular() || !slices.Contains(known, strings.ToLower(filepath.Ext(r.file))) {
		return fmt.Errorf("%s is not a folder, a zip, a web page, or a script in JavaScript or TypeScript", r.path)
	}
	if strings.HasPrefix(r.file, ".") {
		return fmt.Errorf("%s is a hidden file, and check leaves those out", r.path)
	}
	return nil
}

// watchCheck returns a context that a signal ends, and shows a terminal the time so far, until end is called.
func watchCheck(c console) (ctx context.Context, end func()) {
	ctx, stop := context.WithCancelCause(context.Background())
	signals, ended, shown := make(chan os.Signal, 1), make(chan struct{}), progressOn(c.err)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, sighup)
	shown.begin("running the game on each device")
	go func() {
		started, ticker := time.Now(), time.NewTicker(250*time.Millisecond)
		defer ticker.Stop()
		for {
			select {
			case <-ended:
				return
			case got := <-signals:
				number, _ := got.(syscall.Signal)
				stop(cutShort(128 + int(number)))
			case <-ticker.C:
				shown.show(time.Since(started))
			}
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		close(ended)
		shown.end()
		stop(nil)
	}
}

func (r checkRequest) tooSlow() error {
	return failure{fmt.Errorf("%s was not judged within %v; --timeout SECONDS gives it longer", r.path, r.timeout)}
}

// status returns nil only for a game that was judged, and has no fault.
func (r checkRequest) status(a answer) error {
	switch {
	case a.Result.Verdict == "sound":
		return nil
	case a.Result.Verdict == "faulty":
		return faulty
	case a.Blame == "time":
		return r.tooSlow()
	case a.Blame == "steplab":
		return failure{errors.New(a.Cause)}
	case a.Blame == "play":
		return fmt.Errorf("--play %s: %s", r.play, a.Cause)
	}
	text := r.place(a.Result.File, a.Result.Line) + ": " + cmp.Or(a.Cause, a.Result.Headline+".")
	if len(a.Outside) > 0 {
		text += " check uses no network, so put a copy of each in the game's folder, under the same name: " + strings.Join(a.Outside, " ")
	} else if a.Waits {
		text += " If it needs a player, save a play on the page that steplab serve opens, and give that to --play."
	}
	return errors.New(text)
}

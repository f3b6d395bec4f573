package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/figure/page"
	"github.com/steplab/steplab/internal/figure/still"
	"github.com/steplab/steplab/web/styles"
)

// latestStill is in seconds.
const latestStill = 3600

func render(args []string, c console) error {
	flags := flag.NewFlagSet("render", flag.ContinueOnError)
	at, wide, out := flags.String("at", "3", ""), flags.String("width", "720", ""), flags.String("out", "", "")
	s, err := parseSettings(flags, args, c, renderHelp)
	if err != nil {
		return err
	}
	seconds, err := numberFlag("at", strings.TrimSuffix(*at, "s"), 0, latestStill)
	if err != nil {
		return err
	}
	width, err := numberFlag("width", strings.TrimSuffix(*wide, "px"), still.LeastWidth, still.MostWidth)
	if err != nil {
		return err
	}
	if err := checkOut(*out); err != nil {
		return err
	}
	if slices.Equal(s.Show, []setting.Part{setting.Buttons}) {
		return errors.New("--show: a picture has no buttons, so there is nothing to draw")
	}

	svg := page.Render(s, seconds, width).SVG(styleOf(s))
	if *out == "-" {
		_, err = io.WriteString(c.out, svg)
	} else {
		err = save(*out, []byte(svg))
	}
	if err != nil {
		return failure{err}
	}
	return nil
}

// checkOut refuses a name that is not a picture's, as it may be that of the reader's capture.
func checkOut(path string) error {
	kind := strings.ToLower(filepath.Ext(path))
	switch info, err := os.Stat(path); {
	case path == "":
		return errors.New("no --out given; name a file, such as --out figure.svg, or - for standard output")
	case path == "-" || kind == ".svg":
	case slices.Contains([]string{".png", ".gif", ".jpg", ".jpeg", ".webp", ".pdf"}, kind):
		return fmt.Errorf("--out: render writes SVG, not %s; Save picture in the lab gives PNG and GIF", kind)
	case kind != "" || (err == nil && info.Mode().IsRegular() && info.Size() > 0):
		return fmt.Errorf("--out: render writes SVG, and %s is not named as one; use a name that ends in .svg", path)
	}
	return nil
}

func numberFlag(name, text string, least, most float64) (float64, error) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if inRange := n >= least && n <= most; err != nil || !inRange {
		return 0, fmt.Errorf("--%s: %s is not allowed; it takes a number from %v to %v", name, setting.Quote(text), least, most)
	}
	return n, nil
}

func styleOf(s setting.Settings) still.Style {
	light, dark := styles.Palettes()
	style := still.Style{Palette: light, Language: s.Text("lang")}
	switch s.Text("theme") {
	case "auto":
		style.Dark = dark
	case "dark":
		style.Palette = dark
	}
	return style
}

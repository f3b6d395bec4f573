package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/setting"
)

const runUsage = `Runs the lanes with no browser, and reports what each loop did.

Usage:
  steplab run [settings] [--seconds N | --steps N | --frames FILE] [--json | --csv]

  --seconds N    run the frames that begin in the first N seconds (default 10,
                 or the length of the recording given with --inputs)
  --steps N      stop each lane after exactly N steps
  --frames FILE  take frame times from a capture or a list of numbers, say what
                 is wrong with them, recommend a loop and compare all loops,
                 taking --lag as the cost of a step; - is standard input
  --stream NAME  pick a process or a run in the capture
  --column NAME  pick its column, by name or number
  --as WHAT      say what its numbers are: ms, s, us, ns, fps or timestamps
  --commas WHAT  say what the commas in 16,7,16,6 are: decimal or separators
  --json         print the full report, with every frame
  --csv          print a row of CSV for each frame of each lane

A capture that can be read in two ways gets no verdict until --as or --commas
says which is right. Ctrl-C ends a long run, and prints what has been run.

Settings. Those marked * take one value, or a comma list with one for each lane.
`

const renderUsage = `Writes a still of the figure as SVG.

Usage:
  steplab render [settings] [--at SECONDS] [--width PX] --out FILE.svg

  --at SECONDS   the moment to show, from the start (default 3)
  --width PX     the picture's width, from 240 to 4000 (default 720)
  --out FILE     where to write it, ending in .svg; - is standard output

Settings. Those marked * take one value, or a comma list with one for each lane.
`

func runHelp() string { return runUsage + settingsHelp() }

func renderHelp() string { return renderUsage + settingsHelp("ghosts", "theme", "show", "layout") }

// settingsHelp describes the settings that every command uses, and some more of the page's.
func settingsHelp(more ...string) string {
	var b strings.Builder
	var pageOnly []string // They are accepted, so that any link can be turned into flags.
	for _, d := range setting.Table {
		if d.PageOnly && !slices.Contains(more, d.Key) {
			pageOnly = append(pageOnly, d.Key)
			continue
		}
		name := "--" + d.Key
		if d.PerLane {
			name += " *"
		}
		text := fmt.Sprintf("%s Takes %s (default %s).", d.Help, d.Values(), cmp.Or(d.Default, "none"))
		fmt.Fprintf(&b, "\n  %-14s %s", name, wrap(text, 17))
	}
	fmt.Fprintf(&b, "\n\n%s\n", wrap("--"+strings.Join(pageOnly, ", --")+" only matter in the page.", 0))
	return b.String()
}

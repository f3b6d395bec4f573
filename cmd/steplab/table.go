package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/words"
)

// printTable prints the lanes for people.
func printTable(out io.Writer, r report.Report) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "lane\tloop\tverdict\tframes\tsteps\treal\tsimulated\twaiting\tdropped\thash")
	for i, l := range r.Lanes {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t", lab.Letter(i), l.Loop, l.Verdict, words.Format("", l.Judged.Whole.Frames), words.Format("", l.Steps))
		for _, d := range []time.Duration{l.Real, l.Simulated, l.Waiting, l.Dropped} {
			fmt.Fprint(table, words.Format("time", d), "\t")
		}
		fmt.Fprintln(table, l.Hash)
	}
	table.Flush()

	for i, l := range r.Lanes {
		fmt.Fprintf(out, "\n%s  %s: %s (%s)\n", lab.Letter(i), l.Title, strings.ToLower(l.Headline.String()), l.Health)
		for _, line := range []words.Message{l.Caption, report.Note(l.Source, l.Source.World.Note()), report.ReplayNotice(l.Source), report.FaultNotice(l.Source)} {
			if line.ID != "" {
				fmt.Fprintf(out, "   %s\n", wrap(line.String(), 3))
			}
		}
		for _, f := range l.Findings {
			fmt.Fprintf(out, "   - %s\n", wrap(fmt.Sprintf("%s (%s): %s", f.ID, f.Severity, f.Text), 5))
			if f.Cure != "" {
				fmt.Fprintf(out, "     Cure: %s\n", asFlags(f.Cure))
			}
		}
	}
	for i, t := range r.Determinism {
		if i == 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "%s\n", wrap(t.Text.String(), 0))
	}
}

package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/steplab/steplab/internal/advice"
	"github.com/steplab/steplab/internal/study"
	"github.com/steplab/steplab/internal/words"
)

func printComparison(out io.Writer, c advice.Comparison) {
	fmt.Fprintf(out, "\n%s (--lag)\n\n", words.New("comparison.caption", "cost", c.Cost))
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "loop\t"+strings.Join(study.Columns, "\t"))
	for _, r := range c.Loops {
		fmt.Fprint(table, r.Loop)
		for _, cell := range study.Cells(r) {
			fmt.Fprint(table, "\t", cell.Text)
		}
		fmt.Fprintln(table)
	}
	table.Flush()
	const key = "The first five take lane A's step, guards and blend, and the engines their own. " +
		"Burst is the most steps in a frame, and repeated the frames that draw the same pose again. " +
		"Error is how far motion is off in the average frame, and delay how far the picture is behind."
	fmt.Fprintf(out, "\n%s\n\n%s\n", wrap(key, 0), wrap(c.Caveat.String(), 0))
}

func printRecommendation(out io.Writer, r advice.Recommendation) {
	fmt.Fprintf(out, "\nRecommendation\n   %s\n", wrap(r.Headline.String(), 3))
	for _, reason := range r.Reasons {
		fmt.Fprintf(out, "   - %s\n", wrap(reason.String(), 5))
	}
	fmt.Fprintf(out, "   Try: %s\n", asFlags(r.Settings))
}

// asFlags turns a query into flags. They stay on one line, to be copied.
func asFlags(query string) string {
	return "--" + strings.NewReplacer("&", " --", "=", " ").Replace(query)
}

package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/advice"
	"github.com/steplab/steplab/internal/frames/analysis"
)

// printAdvice follows what was read with what is wrong, what to do, and the table of loops.
func printAdvice(out io.Writer, a *advice.Advice) {
	sum := &a.Capture.Summary
	paragraph(out, sum.Text)
	if !sum.Plausible {
		fmt.Fprint(out, "\nNo advice\n")
		paragraph(out, sum.Unfit)
		fmt.Fprint(out, "   --as says what the numbers are, and --column where they are.\n")
		return
	}
	fmt.Fprint(out, "\nWhat is wrong with these frames\n")
	paragraph(out, sum.Headline)
	for _, f := range sum.Findings {
		item(out, fmt.Sprintf("%s (%s): %s", f.Title, f.Severity, f.Text))
	}
	fmt.Fprint(out, "\nWhat to do\n")
	paragraph(out, sum.Outlook)
	for _, f := range sum.Findings {
		item(out, fmt.Sprintf("%s: %s", f.Title, f.Remedy))
	}
	paragraph(out, sum.Unfit)
	paragraph(out, a.Comparison.Warning)
	if a.Recommendation != nil {
		printRecommendation(out, a.Recommendation)
	}
	printComparison(out, a.Comparison, analysis.About(sum))
}

func paragraph(out io.Writer, m words.Message) {
	if m.ID != "" {
		fmt.Fprintf(out, "   %s\n", wrap(m.String(), 3))
	}
}

func item(out io.Writer, text string) { fmt.Fprintf(out, "   - %s\n", wrap(text, 5)) }

func printRecommendation(out io.Writer, r *advice.Recommendation) {
	fmt.Fprint(out, "\nRecommendation\n")
	paragraph(out, r.Headline)
	for _, reason := range r.Reasons {
		item(out, reason.String())
	}
	fmt.Fprintf(out, "   Try: %s\n", asFlags(r.Settings))
}

func printComparison(out io.Writer, c advice.Comparison, about words.Message) {
	fmt.Fprintf(out, "\n%s (--lag)\n\n", words.New("comparison.caption", "cost", c.Cost))
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "loop\tblend\t"+strings.Join(analysis.Columns, "\t")+"\tname")
	for _, r := range c.Loops {
		fmt.Fprint(table, r.Loop, "\t", r.Blend)
		for _, cell := range analysis.Cells(r) {
			fmt.Fprint(table, "\t", cell.Text)
		}
		fmt.Fprint(table, "\t", r.Spec.Loop.Name(), "\n")
	}
	table.Flush()
	const key = "Burst is the most steps in a frame, and repeated the frames that draw the same pose again. " +
		"Error is how far motion is off in the average frame, and delay how far the picture is behind."
	fmt.Fprintf(out, "\n%s\n\n%s\n", wrap(about.String()+" "+key, 0), wrap(c.Caveat.String(), 0))
}

// asFlags turns a query into flags. They stay on one line, to be copied.
func asFlags(query string) string {
	return "--" + strings.NewReplacer("&", " --", "=", " ").Replace(query)
}

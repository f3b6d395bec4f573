package analysis

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/advice"
	"github.com/steplab/steplab/internal/frames/pacing"
)

// A Table is the comparison of loops without its rows, which are asked for one by one.
type Table struct {
	Caption, About words.Message
	Columns        []Column
	Loops          []Loop
}

// A Loop has a row in the table.
type Loop struct {
	ID   string `json:"id"`
	Name words.Message
}

// A Column heads one figure in the table.
type Column struct{ Label, Help words.Message }

// A Row is one loop in the table. A lane that is given its Query does as the row says.
type Row struct {
	Name, Detail words.Message
	Query        string
	Health       finding.Health
	// Verdict says in a sentence or two how the loop does on the frames.
	Verdict words.Message
	Cells   []Cell
}

// A Cell is a figure, and the number to sort it by.
type Cell struct {
	Text  string
	Order float64
}

// Columns are in the order of a row's cells.
var Columns = []string{"outcome", "fault", "speed", "lost", "burst", "repeated", "error", "delay"}

func tableOf(sum *advice.Summary, cost time.Duration) Table {
	t := Table{Caption: words.New("comparison.caption", "cost", cost), About: About(sum)}
	for _, id := range Columns {
		t.Columns = append(t.Columns, Column{words.New("column." + id + ".label"), words.New("column." + id + ".help")})
	}
	for _, k := range loop.Kinds {
		t.Loops = append(t.Loops, Loop{k.ID, k.Name()})
	}
	return t
}

// About says how to read the table.
func About(sum *advice.Summary) words.Message {
	stays := sum.Diagnosis.HasFault(false) || sum.Findings.Find(pacing.Throttle).IsFault()
	return words.Sentences(words.New("comparison.noCure").If(stays), words.New("comparison.about"))
}

type rowArgs struct {
	Question
	Loop string
}

func row(j streamJob, args rowArgs) (Row, error) {
	s, err := args.settings()
	k := loop.Find(args.Loop)
	if err != nil || k == nil {
		return Row{}, cmp.Or(err, errors.New("there is no such loop"))
	}
	return remembered(j.rows, advice.QueryOf(k, s)+"&"+s.Values("lag")[0], func() Row {
		return rowOf(k.Name(), advice.Replay(k, j.Frames, s, j.Progress))
	}), nil
}

func rowOf(name words.Message, r advice.Result) Row {
	verdict := r.Worst()
	switch {
	case verdict.ID != "":
	case r.Outcome == judge.Outcome(judge.Steady):
		verdict = words.New("comparison.sound")
	default:
		verdict = words.New("finding.slowed", "speed", r.Speed)
	}
	return Row{name, detailOf(r), r.Query, r.Health, verdict, Cells(r)}
}

// detailOf gives a result's step, guards and blend.
func detailOf(r advice.Result) words.Message {
	spec, step := r.Spec, words.New("comparison.uneven")
	if r.Deterministic {
		step = words.New("comparison.step", "step", spec.StepMs())
	}
	_, blend := report.Blending(r.Blend)
	return words.Join("list.commas", step,
		words.New("comparison.cap", "cap", spec.Cap).If(spec.Cap > 0), words.New("trait.clamp", "clamp", spec.Clamp).If(spec.Clamp > 0), blend)
}

// Cells returns a result's figures, for the page's table and the command's.
func Cells(r advice.Result) []Cell {
	// Rounding keeps a nanosecond's noise from reordering rows that read the same.
	cell := func(format string, n float64) Cell { return Cell{words.Format(format, n), math.Round(n * 1e4)} }
	fault := words.Text("comparison.noFault")
	if r.Health != finding.Good {
		fault = strings.ToLower(r.Headline.String())
	} else if r.Worst().ID != "" {
		fault = words.Text("comparison.dropsTime")
	}
	return []Cell{
		{words.Text("outcome." + string(r.Outcome)), float64(slices.Index(judge.Outcomes, r.Outcome))}, {fault, float64(r.Health)},
		cell("factor", r.Speed), cell("time", words.Ms(r.Lost)),
		cell("", float64(r.Burst)), cell("percent", r.RepeatedShare), cell("time", r.ErrorMs), cell("time", r.DelayMs),
	}
}

package analysis

import (
	"math"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/advice"
)

// A Question is a stream, and the lab's settings as a query.
type Question struct {
	Pick
	Query string
}

// settings leaves out any recording, which never changes the timing.
func (q Question) settings() (setting.Settings, error) {
	s, problems := setting.Parse(setting.Split(q.Query))
	if problems != nil {
		return s, problems[0]
	}
	return s.Amend(setting.AllLanes, "inputs=")
}

// An Answer is the recommendation, and the table of loops.
type Answer struct {
	Caveat, Warning, Caption, About words.Message
	// Best is nil for frames that are unfit for advice.
	Best    *Best
	Columns []Column
	Loops   []Row
}

// Best is the loop that is recommended.
type Best struct {
	Headline words.Message
	Reasons  []words.Message
	Row      Row
}

// A Column heads one figure in the table.
type Column struct{ Label, Help words.Message }

// A Row is one loop in the table. A lane that is given its Query does as the row says.
type Row struct {
	Loop         string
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

func answer(j streamJob, q Question) (Answer, error) {
	s, err := q.settings()
	if err != nil {
		return Answer{}, err
	}
	all := advice.Advise(j.Analysis.capture, j.Stream, j.summary, s, j.Progress)
	c := &all.Comparison
	a := Answer{Caveat: c.Caveat.If(c.Cost > 0), Warning: c.Warning, Caption: words.New("comparison.caption", "cost", c.Cost), About: About(&j.summary)}
	if best := all.Recommendation; best != nil {
		a.Best = &Best{best.Headline, best.Reasons, rowOf(words.New("comparison.recommended"), best.Replay)}
	}
	for _, id := range Columns {
		a.Columns = append(a.Columns, Column{words.New("column." + id + ".label"), words.New("column." + id + ".help")})
	}
	for _, r := range all.Comparison.Loops {
		a.Loops = append(a.Loops, rowOf(r.Spec.Loop.Name(), r))
	}
	return a, nil
}

// About says how to read the table.
func About(sum *advice.Summary) words.Message {
	return words.Sentences(words.New("comparison.noCure").If(sum.Diagnosis.BeyondLoops()), words.New("comparison.about"))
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
	return Row{r.Loop, name, detailOf(r), r.Query, r.Health, verdict, Cells(r)}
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

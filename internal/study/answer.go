package study

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/advice"
	"github.com/steplab/steplab/internal/lab/judge"
	"github.com/steplab/steplab/internal/setting"
	"github.com/steplab/steplab/internal/words"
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
	Headline, Caveat, Caption, About words.Message
	Reasons                          []words.Message
	Margin                           string
	Columns                          []Column
	Recommended                      Row
	Loops                            []Row
}

// A Column heads one figure in the table.
type Column struct{ Label, Help words.Message }

// A Row is one loop in the table. A lane that is given its Query does as the row says.
type Row struct {
	Name, Detail words.Message
	Query        string
	Outcome      judge.Outcome
	Cells        []Cell
}

// A Cell is a figure, and the number to sort it by.
type Cell struct {
	Text  string
	Order float64
}

// Columns are in the order of a row's cells.
var Columns = []string{"outcome", "speed", "lost", "burst", "repeated", "error", "delay"}

func answer(j streamJob, q Question) (Answer, error) {
	s, err := q.settings()
	if err != nil {
		return Answer{}, err
	}
	all := advice.Advise(j.Study.capture, j.Stream, j.summary, s, j.Progress)
	best := &all.Recommendation
	a := Answer{
		Headline: best.Headline, Reasons: best.Reasons, Margin: words.Format("time", best.Margin), Caveat: all.Comparison.Caveat,
		Caption: words.New("comparison.caption", "cost", best.Cost), About: words.New("comparison.about"),
		Recommended: rowOf(words.New("comparison.recommended"), best.Replay),
	}
	for _, id := range Columns {
		a.Columns = append(a.Columns, Column{words.New("column." + id + ".label"), words.New("column." + id + ".help")})
	}
	for _, r := range all.Comparison.Loops {
		a.Loops = append(a.Loops, rowOf(r.Spec.Loop.Name(), r))
	}
	return a, nil
}

func rowOf(name words.Message, r advice.Result) Row {
	detail := words.New("comparison.uneven")
	if spec := r.Spec; r.Deterministic {
		detail = words.Join("list.commas", words.New("comparison.step", "step", spec.StepMs()),
			words.New("comparison.cap", "cap", spec.Cap).If(spec.Cap > 0), words.New("trait.clamp", "clamp", spec.Clamp).If(spec.Clamp > 0))
	}
	return Row{name, detail, r.Query, r.Outcome, Cells(r)}
}

// Cells returns a result's figures, for the page's table and the command's.
func Cells(r advice.Result) []Cell {
	// Rounding keeps a nanosecond's noise from reordering rows that read the same.
	cell := func(format string, n float64) Cell { return Cell{words.Format(format, n), math.Round(n * 1e4)} }
	return []Cell{
		{string(r.Outcome), float64(slices.Index(judge.Outcomes, r.Outcome))}, cell("factor", r.Speed), cell("time", words.Ms(r.Lost)),
		cell("", float64(r.Burst)), cell("percent", r.RepeatedShare), cell("time", r.ErrorMs), cell("time", r.DelayMs),
	}
}

package advice

import (
	"sync"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A Comparison is every loop's result on the same frames.
type Comparison struct {
	// Cost is the cost of one step.
	Cost   time.Duration `json:"cost_ms"`
	Caveat words.Message
	// Warning is set if the frames are too short to have held such a step.
	Warning words.Message
	// Loops is in the order of loop.Kinds.
	Loops []Result
}

// A Result is what one loop made of a capture. That of a hung loop covers the
// frames before the hang. docs/frames.md says what each figure means.
type Result struct {
	// Query holds the settings that make a lane do the same, and Spec what that lane runs.
	Query                 string       `json:"-"`
	Spec                  setting.Lane `json:"-"`
	judged                *judge.Judgement
	Loop                  string
	Title                 words.Message
	Engine, Deterministic bool
	Blend                 loop.Blend
	Outcome               judge.Outcome
	// Health and Headline are those of its lane.
	Health              finding.Health
	Headline            words.Message
	Speed               float64
	Frames, Steps       int64
	Real                time.Duration `json:"real_ms"`
	Lost                time.Duration `json:"lost_ms"`
	Owed                time.Duration `json:"owed_ms"`
	Burst               int
	Repeated, Stretched int64
	RepeatedShare       float64 `json:"repeated_share"`
	ErrorMs             float64 `json:"error_ms"`
	DelayMs             float64 `json:"delay_ms"`
}

// Compare runs the frames through every loop.
func Compare(frames []time.Duration, s setting.Settings, progress Progress) Comparison {
	c := Comparison{Cost: s.Lanes[0].Lag, Caveat: words.New("advice.caveat"), Warning: CostWarning(frames, s.Lanes[0].Lag), Loops: make([]Result, len(loop.Kinds))}
	var runs sync.WaitGroup
	all := float64(len(loop.Kinds))
	for i, k := range loop.Kinds {
		run := func() { c.Loops[i] = Replay(k, frames, s, progress.Part(float64(i)/all, float64(i+1)/all)) }
		if progress == nil { // With no Box2D and nobody to tell, they can share the processors.
			runs.Go(run)
		} else {
			run()
		}
	}
	runs.Wait()
	return c
}

// Replay runs the frames through one loop, at the first lane's lag for each step.
// The frames are the device, so that lane's other settings of one are ignored.
func Replay(k *loop.Kind, frames []time.Duration, s setting.Settings, progress Progress) Result {
	return try(QueryOf(k, s), s, frames, progress)
}

// QueryOf returns the settings with which a loop is compared. A classic one takes
// the first lane's step, guards and blend, and an engine has its own.
func QueryOf(k *loop.Kind, s setting.Settings) string {
	query := "loop=" + k.ID
	if k.Engine != nil {
		return query
	}
	for _, d := range setting.Table {
		if d.OfLoop && d.Key != "smooth" {
			query += "&" + d.Key + "=" + s.Values(d.Key)[0]
		}
	}
	return query + "&smooth=off"
}

// CostWarning checks the cost of a step against the frames. Each step is inside
// one of them, so a game has a frame that long about as often as it steps.
func CostWarning(frames []time.Duration, cost time.Duration) words.Message {
	const fewestSteps = 15 // a second
	var total, filled time.Duration
	held := 0
	for _, frame := range frames {
		total += frame
		if frame >= cost {
			held, filled = held+1, filled+frame
		}
	}
	fits := float64(held) >= fewestSteps*total.Seconds() || filled >= total/2
	return words.New("advice.tooDear", "cost", cost, "share", 1-float64(held)/float64(max(len(frames), 1))).If(!fits)
}

// Worst returns the text of a result's worst fault. With none, it says what a guard dropped, if that made the game slow.
func (r *Result) Worst() words.Message {
	for _, f := range r.judged.Findings {
		if f.Severity > finding.Note || (f.ID == judge.TimeLost && r.Outcome == judge.Outcome(judge.Slow)) {
			return f.Text
		}
	}
	return words.Message{}
}

// try runs the frames through one lane with no physics, at the first lane's lag.
func try(query string, s setting.Settings, frames []time.Duration, progress Progress) Result {
	query += "&lag=" + s.Values("lag")[0]
	var stretched int64
	var work time.Duration
	count := progress.Frames(len(frames))
	r := report.Measure(setting.MustParse("scene=none&"+query), lab.Frames(frames), false, func(i int, f *lane.Frame) {
		// The steps of one frame show in the length of the next.
		if work > frames[f.Number] {
			stretched++
		}
		work = f.Work
		count(i, f)
	}).Lanes[0]

	ln, t := r.Source, &r.Judged.Whole
	all := float64(max(t.Frames, 1))
	outcome, speed := judge.Overall(ln.Hung, r.Judged)
	return Result{
		Query: query, Spec: ln.Spec, judged: r.Judged, Loop: r.Loop, Title: r.Title, Engine: ln.Spec.Loop.Engine != nil, Deterministic: !ln.Spec.Loop.Uneven,
		Blend: ln.Spec.Blend, Health: r.Health, Headline: r.Headline,
		Outcome: outcome, Speed: speed, Frames: t.Frames, Steps: r.Steps, Real: r.Real, Lost: r.Dropped, Owed: ln.Last().Debt(),
		Burst: max(t.Burst, ln.HungSteps), Repeated: t.Repeated, Stretched: stretched,
		RepeatedShare: float64(t.Repeated) / all, ErrorMs: words.Ms(t.Error) / all, DelayMs: t.DelayMs / all,
	}
}

package analysis

import (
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

// An Answer is the recommendation. It takes one replay of the frames, and all that needs more is a job of its own.
type Answer struct {
	Caveat, Warning words.Message
	// Best is nil for frames that are unfit for advice.
	Best  *Best
	Table Table
}

// Best is the loop that is recommended.
type Best struct {
	Headline words.Message
	Row      Row
}

func answer(j streamJob, q Question) (Answer, error) {
	s, err := q.settings()
	if err != nil {
		return Answer{}, err
	}
	cost := s.Lanes[0].Lag
	a := Answer{Caveat: words.New("advice.caveat").If(cost > 0), Warning: advice.CostWarning(j.Frames, cost), Table: tableOf(&j.summary, cost)}
	if best := j.recommend(s); best != nil {
		a.Best = &Best{best.Headline, rowOf(words.New("comparison.recommended"), best.Replay)}
	}
	return a, nil
}

func reasons(j streamJob, q Question) ([]words.Message, error) {
	s, err := q.settings()
	if err != nil {
		return nil, err
	}
	best := j.recommend(s)
	if best == nil {
		return nil, nil
	}
	if best.Reasons == nil {
		best.Reasons = best.Explain(j.Frames, j.summary, s, j.Progress)
	}
	return best.Reasons, nil
}

// recommend returns nil for frames that are unfit for advice.
func (j streamJob) recommend(s setting.Settings) *advice.Recommendation {
	if !j.summary.Advisable() {
		return nil
	}
	return remembered(j.recommended, s.Values("lag")[0]+"&"+s.Scene.ID+"&"+s.Values("seed")[0], func() *advice.Recommendation {
		return advice.Recommend(j.Frames, j.summary, s, j.Progress)
	})
}

// remembered works a thing out only once, unless a dragged slider has asked for very many since.
func remembered[T any](known map[string]T, key string, work func() T) T {
	const most = 200
	value, isKnown := known[key]
	if !isKnown {
		value = work()
		if len(known) >= most {
			clear(known)
		}
		known[key] = value
	}
	return value
}

package judge_test

import (
	"time"

	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/lab/judge"
	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/lab/report"
	"github.com/steplab/steplab/internal/setting"
)

var halfMinute = lab.For(30 * time.Second)

// oneLane returns the settings of one lane with no physics.
func oneLane(query string) setting.Settings {
	return setting.MustParse("scene=none&loop=fixed&" + query)
}

// A trial is a lane after a run, and what is said of it.
type trial struct {
	lane     *lane.Lane
	state    judge.State
	findings []*judge.Finding
}

func try(s setting.Settings, limit lab.Limit) trial {
	r := report.Run(s, limit, false, nil).Lanes[0]
	return trial{r.Source, r.State, r.Findings}
}

func (t trial) ids() (ids []string) {
	for _, f := range t.findings {
		ids = append(ids, f.ID)
	}
	return ids
}

// everyFrame runs one lane in a way that lets see judge it after each frame.
func everyFrame(query string, d time.Duration, see func(*lane.Lane)) {
	s := oneLane(query)
	p := lab.NewPlayer(s, func() time.Duration { return 0 })
	ln := p.Lanes[0]
	ln.OnFrame = func(*lane.Frame) { see(ln) }
	for n := 0; p.Now() < d; n++ {
		p.Frame(float64(n) * 1000 / 60)
	}
	see(ln)
}

func capture(millis ...float64) lab.Limit {
	var frames []time.Duration
	for _, n := range millis {
		frames = append(frames, time.Duration(n*1e6))
	}
	return lab.Frames(frames)
}

// combine returns every query that takes one part from each list.
func combine(lists ...[]string) []string {
	if len(lists) == 1 {
		return lists[0]
	}
	var all []string
	for _, rest := range combine(lists[1:]...) {
		for _, first := range lists[0] {
			all = append(all, first+"&"+rest)
		}
	}
	return all
}

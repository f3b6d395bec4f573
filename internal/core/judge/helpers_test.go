package judge_test

import (
	"flag"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

func TestMain(m *testing.M) {
	// A default, set before the flags are parsed: -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var halfMinute = lab.For(30 * time.Second)

// oneLane returns the settings of one lane with no physics.
func oneLane(query string) setting.Settings {
	return setting.MustParse("scene=none&loop=fixed&" + query)
}

func try(s setting.Settings, limit lab.Limit) *judge.Judgement {
	return report.Measure(s, limit, false, nil).Lanes[0].Judged
}

// found lists a judgement's findings with their severities.
func found(j *judge.Judgement) string {
	var all []string
	for _, f := range j.Findings {
		all = append(all, string(f.ID)+":"+f.Severity.String())
	}
	return strings.Join(all, " ")
}

func says(j *judge.Judgement) string { return j.Headline.String() + ". " + j.Caption.String() }

// A page feeds a Player the timestamps of a 60 Hz screen.
type page struct {
	*lab.Player
	frames int
	// grainMs, if set, is what timestamps are rounded down to.
	grainMs float64
}

func open(s setting.Settings) *page {
	return &page{Player: lab.NewPlayer(s, func() time.Duration { return 0 })}
}

func (p *page) wait(d time.Duration) *page {
	for end := p.Now() + d; p.Now() < end; p.frames++ {
		stamp := float64(p.frames) * 1000 / 60
		if p.grainMs > 0 {
			stamp -= math.Mod(stamp, p.grainMs)
		}
		p.Frame(stamp)
	}
	return p
}

func (p *page) set(query string) *page {
	s, err := p.Settings.Amend(setting.AllLanes, query)
	if err != nil {
		panic(err)
	}
	p.Apply(s)
	return p
}

func (p *page) judge() *judge.Judgement { return report.Judge(&p.Lab, 0, p.Seen(p.Lanes[0])) }

// everyFrame runs one lane in a way that lets see judge it after each frame.
func everyFrame(query string, d time.Duration, see func(*lane.Lane)) {
	p := open(oneLane(query))
	ln := p.Lanes[0]
	ln.OnFrame = func(*lane.Frame) { see(ln) }
	p.wait(d)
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

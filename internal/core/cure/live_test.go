package cure_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/cure"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
)

// A page runs one lane on a 60 Hz screen, and asks for its cures.
type page struct {
	*lab.Player
	cures cure.Live
	stamp float64
}

func open(query string) *page {
	return &page{Player: lab.NewPlayer(oneLane(query), func() time.Duration { return 0 })}
}

func (p *page) frames(n int, ms float64) *page {
	for range n {
		p.stamp += ms
		p.Frame(p.stamp)
	}
	return p
}

func (p *page) seconds(n int) *page { return p.frames(60*n, 1000.0/60) }

func (p *page) set(t *testing.T, query string) *page {
	t.Helper()
	s, err := p.Settings.Amend(0, query)
	if err != nil {
		t.Fatal(err)
	}
	p.Apply(s)
	return p
}

// ask returns the lane's findings, with the cures that are known so far.
func (p *page) ask() []*finding.Finding {
	m := p.Present(p.Lanes[0])
	j := report.Judge(&p.Lab, 0, m)
	p.cures.Ask(p.Player, 0, m, j)
	p.cures.Give(0, m, j.Findings)
	return j.Findings
}

func (p *page) cured() []*finding.Finding { return report.Live(p.Player, &p.cures).Lanes[0].Findings }

func always() bool { return true }

func TestASearchComesInSmallPiecesAndIsNotRepeated(t *testing.T) {
	p := open("scene=spring&lag=30").seconds(2)
	if f := p.ask()[0]; f.Cure != "" || !p.cures.Busy() {
		t.Fatalf("the cure %q came untried", f.Cure)
	}
	pieces := 0
	for ; p.cures.Busy(); pieces++ {
		p.cures.Work(always)
	}
	// It can stop after any Box2D step.
	if f := p.seconds(1).ask()[0]; f.Cure != "step=45" || pieces < int(time.Minute/(45*ms)) || p.cures.Busy() {
		t.Errorf("the cure %q came in %d pieces", f.Cure, pieces)
	}
}

func TestAChangeGivesUpTheSearch(t *testing.T) {
	p, before := open("scene=stack&lag=30").seconds(2), runtime.NumGoroutine()
	for _, lag := range []string{"31", "32", "33"} {
		p.set(t, "lag="+lag).seconds(1).ask()
		for range 500 {
			p.cures.Work(always)
		}
	}
	// A trial that was cut short must not pass for one in which nothing broke.
	if f := p.set(t, "lag=31").seconds(2).cured()[0]; f.Cure != "" || runtime.NumGoroutine() > before {
		t.Errorf("the cure is %q, with %d goroutines left over", f.Cure, runtime.NumGoroutine()-before)
	}
}

func TestLiveCuresWorkInMidRun(t *testing.T) {
	for name, p := range map[string]*page{
		"spiral":  open("loop=unguarded&lag=30").seconds(3),
		"stuck":   open("loop=unguarded&lag=30").seconds(6).set(t, "lag=20").seconds(6),
		"growing": open("loop=unguarded&lag=19.5&render=300").seconds(8),
		"capped":  open("lag=19&render=50").seconds(4),
		"engine":  open("loop=unity&lag=22&hitch=3").seconds(4),
		"stack":   open("scene=stack&step=60").seconds(3),
	} {
		for followed := 0; len(p.cured()) > 0 && p.cured()[0].Severity > finding.Note; followed++ {
			f := p.cured()[0]
			if f.Cure == "" || followed == 3 {
				t.Fatalf("%s: after %d cures it has %+v", name, followed, f)
			}
			p.set(t, f.Cure).seconds(15)
		}
	}
}

func TestACureIsTriedOnTheRealScreensFrames(t *testing.T) {
	p := open("").seconds(1)
	for range 20 {
		p.frames(5, 1000.0/60).frames(1, 200)
	}
	if f := p.cured()[0]; f.ID != judge.TimeLost || f.Cure != "cap=11" {
		t.Errorf("got %+v", f)
	}
}

func TestATrialOnEndlessTinyFramesEnds(t *testing.T) {
	p := open("loop=variable")
	p.Play([]time.Duration{10})
	p.frames(2, 0.01).ask()
	pieces := 0
	for ; p.cures.Busy() && pieces < 10_000; pieces++ {
		p.cures.Work(always)
	}
	if f := p.ask(); p.cures.Busy() || f[0].Cure != "loop=fixed" {
		t.Errorf("after %d pieces it has %+v", pieces, f[0])
	}
}

package cure

import (
	"iter"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
)

const (
	// Advice is tried again after staleAfter, as the frames may have changed.
	staleAfter = 5 * time.Second
	// leastTrial is how long a young lane's cures are tried for.
	leastTrial = 20 * time.Second
)

// Live finds the cures of a running lab, a little at a time. Its zero value is ready.
type Live struct {
	trials Trials
	lanes  [setting.MaxLanes]liveLane
	// working is the lane whose search has begun. next goes on with it, and stop gives it up.
	working *liveLane
	next    func() (struct{}, bool)
	stop    func()
	// outOfTime tells the search when to hand back control.
	outOfTime func() bool
}

type liveLane struct {
	setup  *lane.Setup
	advice map[finding.ID]Advice
	// waiting is the case that is still to be searched, or nil.
	waiting *Case
	// at is when the latest case was taken, and mixed is as in judge.State.
	at    time.Duration
	mixed bool
}

// Ask starts the search for a lane's cures, unless they are known already. j is the judgement of the present moment m.
func (l *Live) Ask(p *lab.Player, index int, m *lane.Snapshot, j *judge.Judgement) {
	e := &l.lanes[index]
	if e.setup != m.Setup {
		if l.working == e {
			l.giveUp()
		}
		*e = liveLane{setup: m.Setup}
	}
	stale := p.Now()-e.at > staleAfter || e.mixed != j.Mixed
	wanted := slices.ContainsFunc(j.Findings, func(f *finding.Finding) bool {
		_, known := e.advice[f.ID]
		return !f.Harmless && (stale || !known)
	})
	if wanted && l.working != e {
		limit := lab.Again(p.Lanes[index], m.Count-j.Whole.Frames, max(min(j.Whole.Length, time.Minute), leastTrial))
		e.waiting, e.at, e.mixed = &Case{p.Settings, index, limit, j, m.Harm}, p.Now(), j.Mixed
	}
}

// Give completes the findings of a moment with what is known of their cures.
func (l *Live) Give(index int, m *lane.Snapshot, findings []*finding.Finding) {
	if e := &l.lanes[index]; e.setup == m.Setup {
		Give(e.advice, findings)
	}
}

// Busy reports whether any search is unfinished.
func (l *Live) Busy() bool { return l.firstWaiting() != nil }

func (l *Live) firstWaiting() *liveLane {
	for i := range l.lanes {
		if l.lanes[i].waiting != nil {
			return &l.lanes[i]
		}
	}
	return nil
}

// Work goes on with the searches, until they are done or it is out of time.
func (l *Live) Work(outOfTime func() bool) {
	l.outOfTime = outOfTime
	for l.Busy() {
		if l.working == nil {
			l.begin(l.firstWaiting())
		}
		if _, unfinished := l.next(); unfinished {
			return
		}
		l.working.waiting, l.working = nil, nil
	}
}

// begin makes the search a coroutine, so that it can be written as if it ran in one go.
func (l *Live) begin(e *liveLane) {
	l.working = e
	l.next, l.stop = iter.Pull(func(yield func(struct{}) bool) {
		wanted := true
		l.trials.rest = func() bool {
			wanted = wanted && (!l.outOfTime() || yield(struct{}{}))
			return wanted
		}
		if advice := l.trials.Search(*e.waiting); wanted {
			e.advice = advice
		}
	})
}

func (l *Live) giveUp() {
	l.stop()
	l.working = nil
}

// Package report runs an experiment and judges its lanes. A Report is what
// `steplab run --json` prints and what status() returns in the browser, and the
// comparison of loops and the exports are made from one too.
package report

import (
	"encoding/binary"
	"encoding/hex"
	"time"

	"github.com/steplab/steplab/internal/core/cure"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A Report is the state of an experiment. docs/command.md describes its fields.
type Report struct {
	Scene string
	// Settings holds those that differ from their defaults, as a query.
	Settings    string
	Lanes       []Lane
	Determinism []Determinism
}

// A Lane is what is reported of one lane.
type Lane struct {
	Loop    string
	Title   words.Message
	Steps   int64
	Verdict judge.Verdict
	Health  finding.Health
	// Headline says the health in a few words.
	Headline words.Message
	Hung     bool
	Speed    float64
	Caption  words.Message
	Findings finding.List `with:"InLane"`
	Ledger
	Hash       string
	SceneStats map[string]float64 `json:"scene_stats"`
	Replay     *Replay
	// Restarts counts the times that Box2D failed and the scene started again, and Fault says why.
	Restarts int    `json:",omitzero"`
	Fault    string `json:",omitzero"`
	// Frames holds the last 600 of a running lab.
	Frames []Frame

	// Source is the lane itself, and Judged all that the judge made of it.
	Source *lane.Lane       `json:"-"`
	Judged *judge.Judgement `json:"-"`
}

// A Ledger is a timestep.Ledger with the report's names.
type Ledger struct {
	Real      time.Duration `json:"real_ms"`
	Simulated time.Duration `json:"simulated_ms"`
	Waiting   time.Duration `json:"waiting_ms"`
	Dropped   time.Duration `json:"dropped_ms"`
}

// A Frame is what is reported of one frame.
type Frame struct {
	// The time since the frame before.
	Elapsed time.Duration `json:"ms"`
	Steps   int
	Alpha   float64
	Dropped time.Duration `json:"dropped_ms,omitzero"`
}

// A Replay says how a lane compares with its recording.
type Replay struct {
	Steps          int64
	Hash           string
	Ended, Matched bool
}

// Determinism is the comparison of two lanes that have the same step.
type Determinism struct {
	Lanes     [2]int
	Identical bool
	Compared  int64 `json:"compared_steps"`
	Parted    int64 `json:"parted_at_step,omitzero"`
	Text      words.Message
}

// Run runs an experiment with no browser, judges all of its frames, and tries
// cures for what it finds. Unless it is to keep the frames, its memory does not
// grow. watch is as for lab.Run.
func Run(s setting.Settings, limit lab.Limit, keepFrames bool, watch func(index int, f *lane.Frame)) Report {
	r := Measure(s, limit, keepFrames, watch)
	Give(Search(r, s, limit), r)
	return r
}

// Cures holds the advice for each lane's findings.
type Cures []map[finding.ID]cure.Advice

// Search tries cures for a report from Measure. It only reads the report, so a
// caller that cannot wait may use that in the meantime.
func Search(r Report, s setting.Settings, limit lab.Limit) (cures Cures) {
	var bench cure.Trials
	for i, l := range r.Lanes {
		cures = append(cures, bench.Search(cure.Case{Settings: s, Index: i, Limit: limit, Judgement: l.Judged, Harm: l.Source.Last().Harm}))
	}
	return cures
}

// Give completes a report's findings with their cures.
func Give(cures Cures, r Report) {
	for i, advice := range cures {
		cure.Give(advice, r.Lanes[i].Findings)
	}
}

// Measure is Run without the cures, each of which takes another run to try.
func Measure(s setting.Settings, limit lab.Limit, keepFrames bool, watch func(index int, f *lane.Frame)) Report {
	lanes, tallies := make([]Lane, len(s.Lanes)), make([]judge.Tally, len(s.Lanes))
	l := lab.Run(s, limit, func(i int, f *lane.Frame) {
		tallies[i].Add(f)
		if keepFrames {
			lanes[i].keep(f)
		}
		if watch != nil {
			watch(i, f)
		}
	})
	for i, ln := range l.Lanes {
		m := ln.Now(false)
		lanes[i].Judged = judge.Judge(m, tallies[i], peerOf(l, i, m))
	}
	return complete(l, lanes)
}

// Live reports on a running lab, with each lane's last 600 frames. It waits for the cures.
func Live(p *lab.Player, cures *cure.Live) Report {
	lanes := make([]Lane, len(p.Lanes))
	for i, ln := range p.Lanes {
		m := p.Present(ln)
		j := Judge(&p.Lab, i, m)
		for range 2 { // The first may only finish a search for older findings.
			cures.Ask(p, i, m, j)
			cures.Work(func() bool { return false })
		}
		cures.Give(i, m, j.Findings)
		lanes[i].Judged = j
		for n := max(ln.Frames.Count()-600, 0); n < ln.Frames.Count(); n++ {
			lanes[i].keep(ln.Frames.At(n))
		}
	}
	return complete(&p.Lab, lanes)
}

// Judge judges a moment of the lane with the given index in a running lab.
func Judge(l *lab.Lab, index int, m *lane.Snapshot) *judge.Judgement {
	return judge.Judge(m, judge.Recent(m), peerOf(l, index, m))
}

// peerOf returns a lane that is there to show what another display does to the same loop, or nil.
func peerOf(l *lab.Lab, index int, m *lane.Snapshot) *judge.Peer {
	for _, t := range l.SyncChecks {
		a, b := &l.Lanes[t.A].Spec, &l.Lanes[t.B].Spec
		otherDisplay := !m.Captured && (a.Display != b.Display || a.Jitter != b.Jitter)
		if (t.A == index || t.B == index) && a.Loop == b.Loop && l.Lanes[t.A].World.Code() == l.Lanes[t.B].World.Code() && otherDisplay && t.Compared > 0 {
			return &judge.Peer{Letter: lab.Letter(t.A + t.B - index), Identical: t.Parted == 0}
		}
	}
	return nil
}

// FrameOf returns what is reported of a frame.
func FrameOf(f *lane.Frame) Frame { return Frame{f.Elapsed, f.Steps, f.Alpha, f.Dropped} }

func (r *Lane) keep(f *lane.Frame) { r.Frames = append(r.Frames, FrameOf(f)) }

// complete makes a report of lanes that have their judgements and frames.
func complete(l *lab.Lab, lanes []Lane) Report {
	r := Report{Scene: l.Settings.Scene.ID, Settings: l.Settings.Query(), Lanes: lanes}
	for i, ln := range l.Lanes {
		lanes[i].describe(ln)
	}
	retitle(l, lanes)
	for _, t := range l.SyncChecks {
		r.Determinism = append(r.Determinism, Determinism{[2]int{t.A, t.B}, t.Parted == 0, t.Compared, t.Parted, t.Result()})
	}
	return r
}

func (r *Lane) describe(ln *lane.Lane) {
	last, j := ln.Last(), r.Judged
	r.Source, r.Loop, r.Title = ln, ln.Spec.Loop.ID, Title(ln.Spec)
	r.Steps, r.Ledger, r.Hash = last.StepCount, Ledger(last.Ledger), hashText(last.Hash)
	r.Verdict, r.Hung, r.Speed = j.Verdict, ln.Hung, j.Speed
	r.Health, r.Headline, r.Caption, r.Findings = j.Health, j.Headline, j.Caption, j.Findings
	r.SceneStats = map[string]float64{}
	for _, stat := range ln.World.Stats() {
		r.SceneStats[stat.Key] = stat.Value
	}
	if in := &ln.World.Inputs; in.Replay != nil {
		r.Replay = &Replay{in.Replay.Steps, hashText(in.Replay.Hash), in.Ended, in.Matched}
	}
	if ln.World.Fault != nil {
		r.Restarts, r.Fault = ln.World.Faults, words.Format("", ln.World.Fault)
	}
}

func hashText(hash uint64) string {
	return hex.EncodeToString(binary.BigEndian.AppendUint64(nil, hash))
}

// Package report runs an experiment and judges its lanes. A Report is what
// `steplab run --json` prints and what status() returns in the browser, and the
// comparison of loops and the exports are made from one too.
package report

import (
	"encoding/binary"
	"encoding/hex"
	"time"

	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/lab/judge"
	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/setting"
	"github.com/steplab/steplab/internal/words"
)

// A Report is the state of an experiment. docs/command.md describes its fields.
type Report struct {
	Scene, Settings string
	Lanes           []Lane
	Determinism     []Twins
}

// A Lane is what is reported of one lane.
type Lane struct {
	Loop     string
	Title    words.Message
	Steps    int64
	Verdict  judge.Verdict
	Hung     bool
	Speed    float64
	Caption  words.Message
	Findings []*judge.Finding
	Ledger
	Hash       string
	SceneStats map[string]float64 `json:"scene_stats"`
	Replay     *Replay
	Restarts   int    `json:",omitzero"`
	Fault      string `json:",omitzero"`
	Frames     []Frame

	// Source is the lane itself, and State and Tally are what it was judged by.
	Source *lane.Lane  `json:"-"`
	State  judge.State `json:"-"`
	Tally  judge.Tally `json:"-"`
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

// Twins is the comparison of two lanes that have the same step.
type Twins struct {
	Lanes     [2]int
	Identical bool
	Compared  int64 `json:"compared_steps"`
	Parted    int64 `json:"parted_at_step,omitzero"`
	Text      words.Message
}

// Run runs an experiment with no browser, and judges all of its frames. Unless
// it is to keep them, its memory does not grow. watch is as for lab.Run.
func Run(s setting.Settings, limit lab.Limit, keepFrames bool, watch func(index int, f *lane.Frame)) Report {
	lanes := make([]Lane, len(s.Lanes))
	for i := 0; keepFrames && i < len(lanes); i++ {
		// WebAssembly would never give back the memory that growing left behind.
		lanes[i].Frames = make([]Frame, 0, limit.Captured())
	}
	l := lab.Run(s, limit, func(i int, f *lane.Frame) {
		lanes[i].Tally.Add(f)
		if keepFrames {
			lanes[i].keep(f)
		}
		if watch != nil {
			watch(i, f)
		}
	})
	return complete(l, lanes)
}

// Live reports on a running lab, with each lane's last 600 frames.
func Live(l *lab.Lab) Report {
	lanes := make([]Lane, len(l.Lanes))
	for i, ln := range l.Lanes {
		lanes[i].Tally = judge.Recent(ln)
		for n := max(ln.Frames.Count()-600, 0); n < ln.Frames.Count(); n++ {
			lanes[i].keep(ln.Frames.At(n))
		}
	}
	return complete(l, lanes)
}

func (r *Lane) keep(f *lane.Frame) {
	r.Frames = append(r.Frames, Frame{f.Elapsed, f.Steps, f.Alpha, f.Dropped})
}

// complete makes a report of lanes that have their tallies and frames.
func complete(l *lab.Lab, lanes []Lane) Report {
	r := Report{Scene: l.Settings.Scene.ID, Settings: l.Settings.Query(), Lanes: lanes}
	for i, ln := range l.Lanes {
		lanes[i].judge(ln)
	}
	for _, t := range l.Twins {
		r.Determinism = append(r.Determinism, Twins{[2]int{t.A, t.B}, t.Parted == 0, t.Compared, t.Parted, t.Result()})
	}
	return r
}

func (r *Lane) judge(ln *lane.Lane) {
	last, state := ln.Last(), judge.Assess(ln)
	r.Source, r.State, r.Loop, r.Title = ln, state, ln.Spec.Loop.ID, Title(ln.Spec)
	r.Steps, r.Ledger, r.Hash = last.StepCount, Ledger(last.Ledger), hashText(last.Hash)
	r.Verdict, r.Hung, r.Speed = state.Verdict, ln.Hung, state.Speed
	r.Caption, r.Findings = judge.Caption(ln, &state), judge.Findings(ln, &r.Tally, &state)
	r.SceneStats = map[string]float64{}
	for _, stat := range ln.World.Stats() {
		r.SceneStats[stat.Key] = stat.Value
	}
	if in := &ln.World.Inputs; in.Replay != nil {
		r.Replay = &Replay{in.Replay.Steps, hashText(in.Replay.Hash), in.Ended, in.Matched}
	}
	if ln.World.Fault != nil {
		r.Restarts, r.Fault = ln.World.Faults, ln.World.Fault.Error()
	}
}

func hashText(hash uint64) string {
	return hex.EncodeToString(binary.BigEndian.AppendUint64(nil, hash))
}

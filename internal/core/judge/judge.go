// Package judge says how a lane is doing in three things: time, physics and
// picture. It deals in ids and numbers, never in sentences.
package judge

import (
	"cmp"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// The kinds of finding. docs/findings.md says when each fires.
const (
	Spiralling                 = finding.Spiral
	FrameTied       finding.ID = "frame-tied"
	TimeLost        finding.ID = "time-lost"
	ClampNearStep   finding.ID = "clamp-near-step"
	FastForward     finding.ID = "fast-forward"
	Debt            finding.ID = "debt"
	LongFrames      finding.ID = "long-frames"
	SharedThread    finding.ID = "shared-thread"
	ReplayDiffers   finding.ID = "replay-differs"
	PhysicsBroke    finding.ID = "physics-broke"
	GameCode        finding.ID = "game-code"
	UnevenSteps     finding.ID = "uneven-steps"
	DeviceDependent finding.ID = "device-dependent"
	RepeatedPoses   finding.ID = "repeated-poses"
	Beat            finding.ID = "beat"
	Stutter         finding.ID = "stutter"
	CoarseClock                = finding.CoarseClock
)

// A Judgement is all that is said of a lane at one moment.
type Judgement struct {
	State
	// Whole sums up the frames that the findings go by.
	Whole             Tally
	Health            finding.Health
	Findings          finding.List
	Headline, Caption words.Message
}

// A Peer is another lane with the same loop on another device.
type Peer struct {
	Letter string
	// Identical is set if the two worlds have been the same after every step.
	Identical bool
}

// evidence is what the checks go by.
type evidence struct {
	*Judgement
	*lane.Snapshot
	spec *setting.Lane
	peer *Peer
}

// Judge judges a moment. whole is the tally of the frames that led up to it, and peer may be nil.
func Judge(m *lane.Snapshot, whole Tally, peer *Peer) *Judgement {
	j := &Judgement{State: Assess(m), Whole: whole}
	if whole.Frames < j.Frames { // The settings have only just changed.
		j.Whole = j.Tally
	}
	e := evidence{j, m, &m.Spec, peer}
	debt := e.debt()
	lost := e.timeLost(debt != nil)
	spiral, tied, long := e.spiral(), e.frameTied(), e.longFrames(cmp.Or(debt, lost))
	stutter, shared := e.stutter(), e.sharedThread()
	// A fault in time says more about long frames than a note could.
	if stutter == nil && !slices.ContainsFunc([]*finding.Finding{spiral, tied, debt, lost, long, shared}, (*finding.Finding).IsFault) {
		stutter = e.slowFrames()
	}
	j.Findings = finding.WorstFirst(
		spiral, e.physicsBroke(), tied, debt, lost, e.fastForward(), long, shared,
		e.replayDiffers(), e.gameCode(), e.deviceDependent(), stutter, e.coarseClock(),
	)
	j.Health = j.Findings.Health()

	j.Headline, j.Caption = e.calm()
	for _, f := range slices.Backward(j.Findings) {
		if f.Speed != nil && j.Verdict == Steady { // The verdict must not contradict the fault.
			j.Speed = *f.Speed
			if j.Speed < 1 {
				j.Verdict = Slow
			}
		}
		if f.Caption.ID != "" {
			j.Headline, j.Caption = f.Headline, f.Caption
		}
	}
	return j
}

// LongestOrdinary returns the longest frame that the device gave, apart from pauses.
func (j *Judgement) LongestOrdinary() time.Duration {
	recent, _ := j.Split()
	all, _ := j.Whole.Split()
	return max(recent.LongestGiven, all.LongestGiven)
}

// fault returns a finding that can head its lane.
func fault(id finding.ID, severity finding.Severity, headline, caption words.Message, text ...words.Message) *finding.Finding {
	return &finding.Finding{ID: id, Severity: severity, Text: words.Sentences(text...), InLane: &finding.InLane{Headline: headline, Caption: caption}}
}

func note(id finding.ID, text ...words.Message) *finding.Finding {
	return &finding.Finding{ID: id, Text: words.Sentences(text...), InLane: &finding.InLane{}}
}

func brokenIf(bad bool) finding.Severity {
	if bad {
		return finding.Broken
	}
	return finding.Poor
}

// Package judge says how a lane is doing in three things: time, physics and
// picture. It deals in ids and numbers, never in sentences.
package judge

import (
	"cmp"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A Severity says how much a finding matters.
type Severity int

// The severities. A Note is worth knowing, and is no fault.
const (
	Note Severity = iota
	Poor
	Broken
)

func (s Severity) String() string { return [...]string{"note", "poor", "broken"}[s] }

// Health is the worst Severity among a lane's findings.
type Health Severity

// Good is the health of a lane with only notes, or no findings at all.
const Good = Health(Note)

func (h Health) String() string {
	if h == Good {
		return "good"
	}
	return Severity(h).String()
}

// An ID names a kind of finding. docs/findings.md says when each fires.
type ID string

// The kinds of finding.
const (
	Spiralling      ID = "spiral"
	FrameTied       ID = "frame-tied"
	TimeLost        ID = "time-lost"
	ClampNearStep   ID = "clamp-near-step"
	FastForward     ID = "fast-forward"
	Debt            ID = "debt"
	LongFrames      ID = "long-frames"
	SharedThread    ID = "shared-thread"
	ReplayDiffers   ID = "replay-differs"
	PhysicsBroke    ID = "physics-broke"
	UnevenSteps     ID = "uneven-steps"
	DeviceDependent ID = "device-dependent"
	RepeatedPoses   ID = "repeated-poses"
	Beat            ID = "beat"
	Stutter         ID = "stutter"
	CoarseClock     ID = "coarse-clock"
)

// A Finding is one thing that is wrong with a lane, or worth knowing.
type Finding struct {
	ID       ID `json:"id"`
	Severity Severity
	Text     words.Message
	// Cure holds the lane settings that fix it, as a query, and Action says the
	// same on a button. Package cure fills them in, where a setting helps.
	Cure   string
	Action words.Message
	// Harmless findings need no cure: they are over, a guard has dealt with them, or they say what to do.
	Harmless bool `json:"-"`

	// headline and caption head the lane if this is its worst finding. A note
	// has them only while it is news.
	headline, caption words.Message
	// speed is set by a fault in time that the latest frames do not show. It is
	// the game's over all the frames that were judged.
	speed *float64
}

// IsFault reports whether f is more than a note. It may be nil.
func (f *Finding) IsFault() bool { return f != nil && f.Severity > Note }

// A Judgement is all that is said of a lane at one moment.
type Judgement struct {
	State
	// Whole sums up the frames that the findings go by.
	Whole  Tally
	Health Health
	// Findings has the worst first.
	Findings          []*Finding
	Headline, Caption words.Message
}

// A Twin is another lane with the same loop on another device.
type Twin struct {
	Letter string
	// Identical is set if the two worlds have been the same after every step.
	Identical bool
}

// evidence is what the checks go by.
type evidence struct {
	*Judgement
	*lane.Moment
	spec *setting.Lane
	twin *Twin
}

// Judge judges a moment. whole is the tally of the frames that led up to it, and twin may be nil.
func Judge(m *lane.Moment, whole Tally, twin *Twin) *Judgement {
	j := &Judgement{State: Assess(m), Whole: whole}
	if whole.Frames < j.Frames { // The settings have only just changed.
		j.Whole = j.Tally
	}
	e := evidence{j, m, &m.Spec, twin}
	debt := e.debt()
	lost := e.timeLost(debt != nil)
	spiral, tied, long := e.spiral(), e.frameTied(), e.longFrames(cmp.Or(debt, lost))
	stutter, shared := e.stutter(), e.sharedThread()
	// A fault in time says more about long frames than a note could.
	if stutter == nil && !slices.ContainsFunc([]*Finding{spiral, tied, debt, lost, long, shared}, (*Finding).IsFault) {
		stutter = e.slowFrames()
	}
	j.Findings = slices.DeleteFunc([]*Finding{
		spiral, e.physicsBroke(), tied, debt, lost, e.fastForward(), long, shared,
		e.replayDiffers(), e.deviceDependent(), stutter, e.coarseClock(),
	}, func(f *Finding) bool { return f == nil })
	slices.SortStableFunc(j.Findings, func(a, b *Finding) int { return cmp.Compare(b.Severity, a.Severity) })

	j.Headline, j.Caption = e.calm()
	for _, f := range slices.Backward(j.Findings) {
		j.Health = Health(f.Severity)
		if f.speed != nil && j.Verdict == Steady { // The verdict must not contradict the fault.
			j.Speed = *f.speed
			if j.Speed < 1 {
				j.Verdict = Slow
			}
		}
		if f.caption.ID != "" {
			j.Headline, j.Caption = f.headline, f.caption
		}
	}
	return j
}

// Find returns the finding with the given id, or nil.
func (j *Judgement) Find(id ID) *Finding {
	for _, f := range j.Findings {
		if f.ID == id {
			return f
		}
	}
	return nil
}

// LongestOrdinary returns the longest frame that the device gave, apart from pauses.
func (j *Judgement) LongestOrdinary() time.Duration {
	recent, _ := j.Split()
	all, _ := j.Whole.Split()
	return max(recent.LongestGiven, all.LongestGiven)
}

// fault returns a finding that can head its lane.
func fault(id ID, severity Severity, headline, caption words.Message, text ...words.Message) *Finding {
	return &Finding{ID: id, Severity: severity, Text: words.Sentences(text...), headline: headline, caption: caption}
}

func note(id ID, text ...words.Message) *Finding {
	return &Finding{ID: id, Text: words.Sentences(text...)}
}

func brokenIf(bad bool) Severity {
	if bad {
		return Broken
	}
	return Poor
}

// Package pacing says what is wrong with a game's frame times themselves,
// whatever loop made them.
package pacing

import (
	"cmp"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/words"
)

// FewFrames are too few to show a pattern.
const FewFrames = 10

// An ID names a kind of finding. docs/captures.md says when each fires.
type ID string

// The kinds of finding.
const (
	Spiral          ID = "spiral"
	Slowdown        ID = "slowdown"
	Throttle        ID = "throttle"
	PeriodicSpikes  ID = "periodic-spikes"
	Pause           ID = "pause"
	MissedRefreshes ID = "missed-refreshes"
	Hitches         ID = "hitches"
	Uneven          ID = "uneven"
	CoarseClock     ID = "coarse-clock"
)

// IDs lists them all.
var IDs = []ID{Spiral, Slowdown, Throttle, PeriodicSpikes, Pause, MissedRefreshes, Hitches, Uneven, CoarseClock}

// A Finding is one thing that the frames show.
type Finding struct {
	ID       ID `json:"id"`
	Severity judge.Severity
	// Text says what the frames show, and Remedy what to look for in the game.
	Title, Text, Remedy words.Message
	// LoopHelps is set if a better step, guard or blend deals with it.
	LoopHelps bool `json:"loop_helps"`
	// Frames counts those that show it. WorstFrame is the longest of them, counted from 1.
	Frames     int
	WorstFrame int `json:"worst_frame"`

	mark mark
}

// A Diagnosis is all that the frames show.
type Diagnosis struct {
	// Refresh is the period that the frames are locked to, or 0.
	Refresh time.Duration
	// Usual is how long a frame takes while the game runs well.
	Usual time.Duration
	// Findings has the worst first.
	Findings []Finding

	frames []time.Duration
	// marks says which finding each frame belongs to. It has one at most.
	marks []mark
	// blind is set if the clock is too coarse to time a single frame.
	blind bool
	// loose is set if the frames keep to Refresh only over many of them.
	loose bool
}

// A mark is a finding's place in the order in which they were made, from 1.
type mark uint8

// Diagnose looks at frames, none of which may be negative.
func Diagnose(frames []time.Duration) *Diagnosis {
	d := &Diagnosis{frames: frames, marks: make([]mark, len(frames))}
	if len(frames) < FewFrames {
		return d
	}
	clock := clockOf(frames)
	d.blind, d.Usual = clock.blind, usualOf(frames, clock)
	if !d.blind {
		d.Refresh = refreshOf(frames, clock.grain)
	}
	if !d.blind && d.Refresh == 0 {
		d.Refresh = paceOf(frames)
		d.loose = d.Refresh > 0
	}
	// Each check passes over the frames that those before it have explained.
	d.spirals()
	d.slowdowns()
	if !d.blind {
		d.throttle()
		d.periodicSpikes()
	}
	d.pauses()
	if !d.blind {
		d.lateFrames()
		d.uneven()
	}
	d.coarseClock(clock)
	slices.SortStableFunc(d.Findings, func(a, b Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	return d
}

// Find returns the finding with an id, or nil.
func (d *Diagnosis) Find(id ID) *Finding {
	i := slices.IndexFunc(d.Findings, func(f Finding) bool { return f.ID == id })
	if i < 0 {
		return nil
	}
	return &d.Findings[i]
}

// Shows reports whether the frame with an index is one of a finding's.
func (d *Diagnosis) Shows(f *Finding, index int) bool { return d.marks[index] == f.mark }

// Faulty reports whether the frames show anything worse than a note.
func (d *Diagnosis) Faulty() bool { return len(d.Findings) > 0 && d.Findings[0].Severity > judge.Note }

// BeyondLoops reports whether the frames have a fault that no loop removes.
func (d *Diagnosis) BeyondLoops() bool {
	return slices.ContainsFunc(d.Findings, func(f Finding) bool { return f.Severity > judge.Note && !f.LoopHelps })
}

// onGrid reports whether each single frame is a number of refreshes.
func (d *Diagnosis) onGrid() bool { return d.Refresh > 0 && !d.loose }

// A span is the frames from one index up to another.
type span struct{ from, to int }

// free reports whether no finding has explained a frame yet.
func (d *Diagnosis) free(index int) bool { return d.marks[index] == 0 }

// runsOver returns each run of free frames that are longer than a limit.
func (d *Diagnosis) runsOver(limit time.Duration) (runs []span) {
	for i, frame := range d.frames {
		switch last := len(runs) - 1; {
		case frame <= limit || !d.free(i):
		case last >= 0 && runs[last].to == i:
			runs[last].to++
		default:
			runs = append(runs, span{i, i + 1})
		}
	}
	return runs
}

func (d *Diagnosis) length(s span) time.Duration { return sumOf(d.frames[s.from:s.to]) }

// claim starts a finding of the free frames in some spans. The caller grades it and gives its text.
func (d *Diagnosis) claim(id ID, spans []span) *Finding {
	f := Finding{
		ID: id, mark: mark(len(d.Findings) + 1),
		Title: words.New("pacing." + string(id) + ".title"), Remedy: words.New("pacing." + string(id) + ".remedy"),
	}
	for _, s := range spans {
		for i := s.from; i < s.to; i++ {
			if !d.free(i) {
				continue
			}
			d.marks[i] = f.mark
			f.Frames++
			if f.WorstFrame == 0 || d.frames[i] > d.worst(&f) {
				f.WorstFrame = i + 1
			}
		}
	}
	d.Findings = append(d.Findings, f)
	return &d.Findings[len(d.Findings)-1]
}

func (d *Diagnosis) worst(f *Finding) time.Duration { return d.frames[f.WorstFrame-1] }

func poorIf(poor bool) judge.Severity {
	if poor {
		return judge.Poor
	}
	return judge.Note
}

// PerSecond returns a frame rate, with a fraction only where it is small.
func PerSecond(frame time.Duration) float64 {
	if frame > 100*time.Millisecond {
		return 1 / frame.Seconds()
	}
	return float64((time.Second + frame/2) / max(frame, 1))
}

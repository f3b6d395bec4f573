// Package pacing says what is wrong with a game's frame times themselves,
// whatever loop made them.
package pacing

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
)

// The kinds of finding. docs/frames.md says when each fires.
const (
	Spiral                     = finding.Spiral
	Slowdown        finding.ID = "slowdown"
	Throttle                   = finding.Throttle
	PeriodicSpikes  finding.ID = "periodic-spikes"
	Pause           finding.ID = "pause"
	MissedRefreshes finding.ID = "missed-refreshes"
	Hitches         finding.ID = "hitches"
	Uneven          finding.ID = "uneven"
	CoarseClock                = finding.CoarseClock
)

// IDs lists them all.
var IDs = []finding.ID{Spiral, Slowdown, Throttle, PeriodicSpikes, Pause, MissedRefreshes, Hitches, Uneven, CoarseClock}

// A Diagnosis is all that the frames show.
type Diagnosis struct {
	Display frametime.Display
	// Refresh is the period that the frames are locked to, or 0.
	Refresh time.Duration
	// Usual is how long a frame takes while the game runs well.
	Usual time.Duration
	// Findings has the worst first.
	Findings finding.List

	frames []time.Duration
	// marks says which finding each frame belongs to. It has one at most.
	marks []mark
	// claimed has the findings in the order in which they were made.
	claimed finding.List
	// blind is set if the clock is too coarse to time a single frame.
	blind bool
}

// A mark is a finding's place among those claimed, from 1.
type mark uint8

// Diagnose looks at frames, none of which may be negative.
func Diagnose(frames []time.Duration) *Diagnosis {
	d := &Diagnosis{Display: frametime.DisplayOf(frames), frames: frames, marks: make([]mark, len(frames))}
	if len(frames) < frametime.Few {
		return d
	}
	clock := frametime.ClockOf(frames)
	d.blind, d.Usual = clock.Blind, usualOf(frames, clock)
	if d.Display.Locked {
		d.Refresh = d.Display.Refresh.Duration()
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
	d.Findings = finding.WorstFirst(d.claimed...)
	return d
}

// Shows reports whether the frame with an index is one of a finding's.
func (d *Diagnosis) Shows(f *finding.Finding, index int) bool {
	return !d.free(index) && d.claimed[d.marks[index]-1] == f
}

// BeyondLoops reports whether the frames have a fault that no loop removes.
func (d *Diagnosis) BeyondLoops() bool {
	return slices.ContainsFunc(d.Findings, func(f *finding.Finding) bool { return f.IsFault() && !f.LoopHelps })
}

// onGrid reports whether each single frame is a number of refreshes.
func (d *Diagnosis) onGrid() bool { return d.Refresh > 0 && !d.Display.Loose }

type span = frametime.Span

// free reports whether no finding has explained a frame yet.
func (d *Diagnosis) free(index int) bool { return d.marks[index] == 0 }

// runsOver returns each run of free frames that are longer than a limit.
func (d *Diagnosis) runsOver(limit time.Duration) (runs []span) {
	for i, frame := range d.frames {
		switch last := len(runs) - 1; {
		case frame <= limit || !d.free(i):
		case last >= 0 && runs[last].To == i:
			runs[last].To++
		default:
			runs = append(runs, span{From: i, To: i + 1})
		}
	}
	return runs
}

func (d *Diagnosis) length(s span) time.Duration { return frametime.Sum(d.frames[s.From:s.To]) }

// claim starts a finding of the free frames in some spans. The caller grades it and gives its text.
func (d *Diagnosis) claim(id finding.ID, spans []span) *finding.Finding {
	f := &finding.Finding{
		ID: id, Title: words.New("pacing." + string(id) + ".title"),
		InFrames: &finding.InFrames{Remedy: words.New("pacing." + string(id) + ".remedy")},
	}
	d.claimed = append(d.claimed, f)
	for _, s := range spans {
		for i := s.From; i < s.To; i++ {
			if !d.free(i) {
				continue
			}
			d.marks[i] = mark(len(d.claimed))
			f.Frames++
			if f.WorstFrame == 0 || d.frames[i] > d.worst(f) {
				f.WorstFrame = i + 1
			}
		}
	}
	return f
}

func (d *Diagnosis) worst(f *finding.Finding) time.Duration { return d.frames[f.WorstFrame-1] }

func poorIf(poor bool) finding.Severity {
	if poor {
		return finding.Poor
	}
	return finding.Note
}

// Package pacing says what is wrong with a game's frames, from their times and
// whatever else their file knows.
package pacing

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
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
	Rest            finding.ID = "rest"
)

// IDs lists them all.
var IDs = []finding.ID{Spiral, Slowdown, Throttle, PeriodicSpikes, Pause, MissedRefreshes, Hitches, Uneven, CoarseClock, Rest}

// A Diagnosis is all that the frames show.
type Diagnosis struct {
	Display frametime.Display
	// Refresh is the period that the frames are locked to, or 0.
	Refresh time.Duration
	// Usual is how long a frame takes while the game runs well.
	Usual time.Duration
	// Findings has the worst first.
	Findings finding.List

	// MayBeLoop is set if a fault that no loop removes could also be the loop's own.
	MayBeLoop bool

	frames []time.Duration
	known  capture.Evidence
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
func Diagnose(frames []time.Duration, known capture.Evidence) *Diagnosis {
	d := &Diagnosis{Display: frametime.DisplayOf(frames), frames: frames, known: known, marks: make([]mark, len(frames))}
	if len(frames) < frametime.Few {
		return d
	}
	clock := frametime.ClockOf(frames)
	d.blind, d.Usual = clock.Blind, usualOf(frames, clock)
	if d.Display.Locked {
		d.Refresh = d.Display.Refresh.Duration()
	}
	// Frames of two refreshes each look like those of a slower display.
	if d.onGrid() && known.Refresh > 0 {
		d.Refresh /= time.Duration(max(frametime.Refreshes(d.Refresh, known.Refresh), 1))
	}
	// Each check passes over the frames that those before it have explained.
	d.undrawn()
	growths := d.spirals()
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
	d.addCauses()
	d.mentionGrowth(growths)
	d.coarseClock(clock)
	d.Findings = finding.WorstFirst(d.claimed...)
	return d
}

// Shows reports whether the frame with an index is one of a finding's.
func (d *Diagnosis) Shows(f *finding.Finding, index int) bool {
	return !d.free(index) && d.claimed[d.marks[index]-1] == f
}

// HasFault reports whether the frames have a fault that a better loop helps with, or else one that it does not.
func (d *Diagnosis) HasFault(loopHelps bool) bool {
	return slices.ContainsFunc(d.Findings, func(f *finding.Finding) bool { return f.IsFault() && f.LoopHelps == loopHelps })
}

// onGrid reports whether each single frame is a number of refreshes.
func (d *Diagnosis) onGrid() bool { return d.Refresh > 0 && !d.Display.Loose }

type span = frametime.Span

// free reports whether no finding has explained a frame yet.
func (d *Diagnosis) free(index int) bool { return d.marks[index] == 0 }

// runsOver returns each run of free frames that are longer than a limit.
func (d *Diagnosis) runsOver(limit time.Duration) []span {
	return d.runsOf(func(i int) bool { return d.frames[i] > limit })
}

func (d *Diagnosis) runsOf(counts func(index int) bool) (runs []span) {
	for i := range d.frames {
		switch last := len(runs) - 1; {
		case !counts(i) || !d.free(i):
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

// likely is for the title of a cause that the frames suggest, and cannot prove.
func likely(title words.Message) words.Message { return words.New("pacing.likely", "title", title) }

func poorIf(poor bool) finding.Severity {
	if poor {
		return finding.Poor
	}
	return finding.Note
}

package check

import (
	"math"
	"slices"
	"strconv"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/words"
)

// This file judges a change to the reader's code, by a whole check of the changed game.

// An Outcome says whether a change is a cure, and if so what was seen.
type Outcome struct {
	Cures bool
	Text  words.Message
}

// keys names each line that changes something, in a way that a small edit leaves alone.
func (c *Check) keys() []string {
	keys, seen := make([]string, len(c.Points)), map[string]int{}
	for i, p := range c.Points {
		if p.Kind == trace.Change || p.Kind == trace.Call {
			name := string(p.Kind) + " " + p.File + " " + p.Name
			seen[name]++
			keys[i] = name + " " + strconv.Itoa(seen[name])
		}
	}
	return keys
}

// harms lists the faults that a change may never bring in. Others may only have been hidden by the one that it cures.
var harms = []finding.ID{NeverSteps, NeverDraws, Stops, WrongSpeed, StartedTwice, judge.FrameTied, InputLost}

// CuredBy reports whether some findings, by their indexes, have gone from a trial, and the game is otherwise what it was.
func (c *Check) CuredBy(trial *Check, findings []int) Outcome {
	keys, trialKeys := c.keys(), trial.keys()
	var changed []int
	keepsGame := true
	for _, index := range findings {
		if index < 0 || index >= len(c.card.Findings) {
			return Outcome{}
		}
		f := c.card.Findings[index]
		onLine := (f.Edit == scaleLine || f.Edit == unround) && f.Point != trace.None
		remains := func(other *finding.Finding) bool {
			return other.IsFault() && other.ID == f.ID && (!onLine || (other.Point != trace.None && trialKeys[other.Point] == keys[f.Point]))
		}
		if slices.ContainsFunc(trial.card.Findings, remains) {
			return Outcome{}
		}
		if onLine {
			changed = append(changed, f.Point)
		}
		// The other faults are at 60 Hz too, so their cure has to change the game there.
		keepsGame = keepsGame && (onLine || f.Edit == holdLoop)
	}
	var hidden []words.Message
	for _, f := range trial.card.Findings {
		if !f.IsFault() || c.card.Findings.Find(f.ID) != nil {
			continue
		}
		if slices.Contains(harms, f.ID) || (keepsGame && f.Severity == finding.Broken) {
			return Outcome{}
		}
		if !slices.ContainsFunc(hidden, func(m words.Message) bool { return m.ID == f.Title.ID }) {
			hidden = append(hidden, f.Title)
		}
	}
	if trial.card.Thin || !c.stillCalls(trial) || (keepsGame && !c.sameAt60(trial, changed)) {
		return Outcome{}
	}
	return Outcome{true, words.Sentences(words.New("check.cured", "devices", len(devices)), words.New("check.sameAt60").If(keepsGame),
		words.New("check.uncovers", "faults", words.Join("list.traits", hidden...)).If(len(hidden) > 0))}
}

// stillCalls reports whether every function that ran regularly still runs.
func (c *Check) stillCalls(trial *Check) bool {
	trialKeys, runs := trial.keys(), c.runs[varied].trace
	for point, key := range c.keys() {
		other := slices.Index(trialKeys, key)
		if c.Points[point].Kind == trace.Call && other >= 0 && !trial.ran[other] && 2*len(runs.InFrames[point]) > len(runs.Frames) {
			return false
		}
	}
	return true
}

// alike reports whether a line did the same in two runs: in all, or in its first second, as the player may have lasted longer in one.
func alike(before, after trace.Visits) bool {
	same := func(a, b trace.Visits) bool { return trace.Near(a.Total(trace.Size), b.Total(trace.Size), 0.2) }
	start := func(v trace.Visits) trace.Visits {
		return slices.DeleteFunc(slices.Clone(v), func(visit trace.Visit) bool { return visit.At > v[0].At+1000 })
	}
	return same(before, after) || same(start(before), start(after))
}

// sameAt60 compares how much each line changed at 60 Hz, and how much was drawn. A small difference can send a
// game another way, so it asks that of the changed lines, and of most others.
func (c *Check) sameAt60(trial *Check, changed []int) bool {
	trialKeys := trial.keys()
	var all, kept float64
	for point, key := range c.keys() {
		before, other := c.changes(hz60, point).Moving(), slices.Index(trialKeys, key)
		if len(before) < 10 || other < 0 || c.Points[point].Kind != trace.Change || c.Points[point].Aside {
			continue
		}
		same := alike(before, trial.changes(hz60, other).Moving())
		if !same && slices.Contains(changed, point) && !slices.Contains(c.lines.rounded, point) {
			return false
		}
		all++
		if same || slices.Contains(changed, point) {
			kept++
		}
	}
	marks := func(check *Check) (sum float64) {
		for _, f := range check.runs[hz60].trace.Frames {
			sum += f.Marks
		}
		return sum
	}
	return kept >= math.Floor(0.8*all+0.5) && trace.Near(marks(c), marks(trial), 0.4)
}

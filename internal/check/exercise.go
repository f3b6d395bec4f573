package check

import (
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/words"
)

// A Symptom is what an exercise's player complains of.
type Symptom string

// The symptoms.
const (
	Slow   Symptom = "slow"
	Freeze Symptom = "freeze"
	Jerky  Symptom = "jerky"
	Fast   Symptom = "fast"
	// Differs is that of a whole game, which MarkGame marks. The others are a loop's.
	Differs Symptom = "differs"
)

// Symptoms lists them.
var Symptoms = []Symptom{Slow, Freeze, Jerky, Fast, Differs}

// A Marking says whether an answer is right, and why.
type Marking struct {
	Right bool
	Text  words.Message
	// Faults has the indexes of the findings that make it wrong.
	Faults []int
}

// longestStep is the longest that an exercise's game can bear: it is still 20 steps a second.
const longestStep = 50

// Mark says whether a symptom has gone, from a game that still works. Any loop that does that is right.
func (c *Check) Mark(symptom Symptom) Marking {
	var m Marking
	for i, f := range c.card.Findings {
		// Steps that follow their frames are a fair answer, and the fast game never did blend.
		if fair := f.ID == judge.DeviceDependent || (f.ID == judge.RepeatedPoses && symptom == Fast); f.IsFault() && !fair {
			m.Faults = append(m.Faults, i)
		}
	}
	gone, seen := c.symptom(symptom)
	fast := c.runs[hz144]
	switch {
	case slices.ContainsFunc([]finding.ID{NeverSteps, NeverDraws, Stops}, func(id finding.ID) bool { return c.card.Findings.Find(id) != nil }):
	case !gone:
		m.Text = seen
	case c.model.stepMs > longestStep:
		m.Text = words.New("exercise.longStep", "step", c.model.stepMs, "rate", 1000/c.model.stepMs)
	case !trace.Near(fast.fps, fast.hz(), 0.05):
		m.Text = words.New("exercise.fewDraws", "fps", fast.fps)
	case len(m.Faults) > 0:
		m.Text = words.Sentences(seen, words.New("exercise.newFault"))
	default:
		m.Right, m.Text = true, seen
	}
	return m
}

// symptom measures one on its own player's device.
func (c *Check) symptom(symptom Symptom) (gone bool, seen words.Message) {
	speed := func(d *device) (bool, words.Message) {
		return trace.Near(c.runs[d].speed, 1, slack), words.New("fault.speed", "speed", c.runs[d].speed, "where", d.where)
	}
	switch slow := c.runs[slowSteps]; symptom {
	case Slow:
		return speed(hz30)
	case Freeze:
		frame := slow.burst * words.Ms(c.lag(slowSteps))
		return !slow.Hung && frame <= unplayableMs, words.New("exercise.longestFrame", "frame", frame)
	case Jerky:
		if r := c.runs[hz144]; r.judged == nil || slices.ContainsFunc(r.judged.Findings, isStutter) {
			return false, words.New("exercise.jerky")
		}
		return true, words.New("exercise.smooth")
	}
	return speed(hz144)
}

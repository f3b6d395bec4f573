package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/words"
)

// MarkGame says whether an answer shows, on every display, what the exercise's own game showed at 60 Hz.
// It goes by the pictures alone, so it does not matter how the answer is written.
func (c *Check) MarkGame(original *Check) Marking {
	var m Marking
	for i, f := range c.card.Findings {
		// Both each frame's dt and a fixed step are fair answers, and the games never did blend.
		if f.IsFault() && f.ID != judge.DeviceDependent && f.ID != judge.RepeatedPoses {
			m.Faults = append(m.Faults, i)
		}
	}
	meant := original.runs[hz60].trace.Frames
	for _, d := range []*device{hz60, hz144, hz30} {
		if shows(c.runs[d].trace.Frames, meant) {
			continue
		}
		m.Text = words.New("exercise.strays", "where", d.where)
		if d == hz60 {
			m.Text = words.New("exercise.otherGame")
		}
		return m
	}
	m.Right, m.Text = len(m.Faults) == 0, words.Sentences(words.New("exercise.alike"), words.New("exercise.newFault").If(len(m.Faults) > 0))
	return m
}

// shows reports whether some frames have all the pictures that were meant, at their times.
func shows(frames, meant []trace.Frame) bool {
	// A picture may be off by this share of all the movement, and as early or late as a slow frame and a step make it.
	const share, slackMs = 0.05, 50
	blank := func(f trace.Frame) bool { return f.Marks == 0 }
	frames, meant = slices.DeleteFunc(slices.Clone(frames), blank), slices.DeleteFunc(slices.Clone(meant), blank)
	reach := 0.0
	for _, f := range meant {
		reach = max(reach, math.Abs(f.Picture-meant[0].Picture))
	}
	for _, want := range meant {
		matches := func(f trace.Frame) bool {
			return math.Abs(f.At-want.At) <= slackMs && math.Abs(f.Picture-want.Picture) <= share*reach
		}
		if !slices.ContainsFunc(frames, matches) {
			return false
		}
	}
	return true
}

package loop

import (
	"math"
	"time"
)

var matterKind = &Kind{
	ID: "matter", Listing: "JavaScript",
	New: newMatter,
	Code: code("if elapsed > 66.7ms { elapsed = last }\nlast = snap(average(elapsed))\n" +
		"acc = min(acc+last, last+1.5*step)\nfor n := 0; n < 2 && acc >= 1.5*step; n++ {\n  update(step)\n  acc -= step\n  if timeSpent() > step { break }\n}\ndraw()"),
	Engine:   &Settings{Step: sixtieth, Cap: matterMaxSteps, Blend: NoBlend},
	Averages: true, Budgeted: true,
	Settles: 10, // when the frame that it assumed leaves its average
}

// Matter counts in floating-point milliseconds, and so must this, to break ties
// the same way.
const (
	matterLongestMs float64 = 1000.0 / 15
	matterReserveMs         = sixtiethMs * 1.5
	matterMaxSteps          = 2
)

type matter struct {
	configured
	history  [100]float64 // oldest first
	frames   int
	usedMs   float64
	bufferMs float64
	steps    stepCount
	arrears  arrears
}

// newMatter starts where the runner is after its first callback, which has no
// earlier time to measure from and assumes one step's worth.
func newMatter() Loop {
	return &matter{history: [100]float64{sixtiethMs}, frames: 1, usedMs: sixtiethMs, bufferMs: sixtiethMs}
}

func (l *matter) Frame(elapsed, stepCost time.Duration) Plan {
	ms := float64(elapsed) / 1e6
	if ms == 0 || ms > matterLongestMs {
		ms = l.usedMs
	}
	l.usedMs = 1000 / math.Floor(1000/l.average(ms)+0.5)
	l.bufferMs = min(l.bufferMs+l.usedMs, l.usedMs+matterReserveMs)
	// The runner skips its second step if two like the first would take over 1/30 s.
	n, most := 0, withinBudget(matterMaxSteps, stepCost)
	for ; n < most && l.bufferMs >= matterReserveMs; n++ {
		l.bufferMs -= sixtiethMs
	}
	p := l.steps.plan(n, sixtieth)
	p.Remainder = time.Duration(l.bufferMs * 1e6)
	return l.arrears.settle(p, elapsed)
}

// average notes a frame and returns the mean of the middle 80% of the history.
// That is the middle by age, not by size: the library slices the unsorted list.
func (l *matter) average(ms float64) float64 {
	if l.frames == len(l.history) {
		l.frames = copy(l.history[:], l.history[1:])
	}
	l.history[l.frames] = ms
	l.frames++
	middle := l.history[int(float64(l.frames)*0.1):int(float64(l.frames)*0.9)]
	sum := 0.0
	for _, v := range middle {
		sum += v
	}
	return sum / float64(len(middle))
}

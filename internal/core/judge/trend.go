package judge

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// A Course says which way the cost of its steps is taking a lane's frames.
type Course int

// The courses. Most frames have None, as their steps cost too little to set their length.
const (
	None Course = iota
	Settled
	Growing
	Shrinking
	// Creeping frames change too slowly for anyone to see.
	Creeping
)

// A Trend says where a lane's frames are going.
type Trend struct {
	Course Course
	// Next is how long the newest frame will last, and Limit is where frames will
	// settle or hang. Bare is the longest that one would be if steps were free.
	Next, Limit, Bare time.Duration
	// Steps is how many a frame runs at the Limit. A guard makes that fewer than its length holds.
	Steps float64
	// Overloaded is set if only a guard can stop frames from growing.
	Overloaded bool
	// Hangs is set if frames will grow too long to run.
	Hangs bool

	// band is how far a frame strays from the Limit through rounding and chance.
	band time.Duration
}

// A playout is what a loop goes on to do, if nothing changes.
type playout struct {
	// soon is the mean length of the frames just ahead, and limit that of the last.
	soon, limit time.Duration
	// steps is the mean of the last frames too.
	steps float64
	// still is set if frames came to repeat exactly, and guarded if a guard held any back.
	still, guarded, hangs bool
}

// playOut runs a lane's loop on from its newest frame. length gives the length of a frame with so much work.
func playOut(m *lane.Snapshot, length func(work time.Duration) time.Duration) (p playout) {
	const horizon, averaged = 1500, 100
	const soonFrom, soonTo = 4, 12
	spec, frame := &m.Spec, length(m.Newest.Work)
	loop := spec.Loop.New()
	loop.Configure(spec.Config())
	if spec.Loop.Replans {
		loop.Frame(min(max(m.Newest.Remainder, 0), spec.Step.Duration()-1), 0)
	}
	for range spec.Loop.WarmUp + spec.Loop.Settles { // A start-up passes, so it says nothing of where frames will end up.
		loop.Frame(frame, spec.Lag)
	}
	var remainder time.Duration
	for n := range horizon {
		plan := loop.Frame(frame, spec.Lag)
		work := time.Duration(plan.Steps) * spec.Lag
		p.guarded = p.guarded || (n > 0 && frame-plan.Simulated > plan.Remainder-remainder+time.Microsecond)
		p.still, p.hangs = n > 0 && length(work) == frame && plan.Remainder == remainder, work > lane.HangLimit
		frame, remainder = length(work), plan.Remainder
		switch {
		case p.still || p.hangs:
			p.limit, p.steps = frame, float64(plan.Steps)
			if n < soonTo {
				p.soon = frame
			}
			return p
		case n >= soonFrom && n < soonTo:
			p.soon += frame / (soonTo - soonFrom)
		case n >= horizon-averaged:
			p.limit += frame / averaged
			p.steps += float64(plan.Steps) / averaged
		}
	}
	return p
}

// forecast finds a lane's trend by playing its loop out. A formula will not do:
// rounding up to a refresh can stop frames anywhere in a wide range.
func forecast(m *lane.Snapshot, recent *Tally) Trend {
	spec, step := &m.Spec, m.Spec.Step.Duration()
	ordinary, _ := recent.Split()
	given := ordinary.Given / time.Duration(max(ordinary.Frames, 1))
	if spec.Loop.Waits {
		given = max(given, step)
	}
	noise, mostNoise := m.Noise()
	fixed := spec.Render
	if m.Others != nil {
		fixed += m.Last.Shared
	}
	length := func(work time.Duration) time.Duration { return max(given, m.Shown(fixed+work)) + noise }

	t := Trend{Next: length(m.Newest.Work), Bare: length(0) - noise + mostNoise}
	t.Limit = t.Next
	if spec.Loop.StepIsFrame || spec.Loop.IgnoresClock || (2*spec.Lag < step && 2*m.Newest.Work < t.Next) {
		return t
	}
	p, load := playOut(m, length), words.Ms(spec.Lag)/spec.StepMs()
	t.Limit, t.Steps, t.Hangs, t.band = p.limit, p.steps, p.hangs, p.limit/20+m.Refresh.Duration()
	if !p.still || noise > 0 {
		t.band += spec.Lag // a step more or less
	}
	if spec.Lag < step {
		// Each frame's noise echoes in the next, by the load.
		t.band += time.Duration(float64(mostNoise) / math.Sqrt(1-load*load))
		if t.Hangs { // It would have settled where its steps leave just enough time for the rest.
			t.Limit = max(t.Limit, time.Duration(min(float64(spec.Render+noise)/(1-load), float64(24*time.Hour))))
		}
	}
	grows, shrinks := t.Limit > t.Next+t.band || t.Hangs, t.Limit < t.Next-t.band
	t.Overloaded = spec.Lag > step || (spec.Lag == step && (p.guarded || t.Hangs || (grows && !p.still)))
	switch {
	case grows && p.soon > t.Next+time.Millisecond:
		t.Course = Growing
	case shrinks && p.soon < t.Next-time.Millisecond:
		t.Course = Shrinking
	case grows || shrinks:
		t.Course = Creeping
	case load > 0.5 && t.Limit >= step*3/2 && mostNoise < t.Limit/2: // Frames that chance throws about settle nowhere.
		t.Course = Settled
	}
	return t
}

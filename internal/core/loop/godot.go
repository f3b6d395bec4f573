package loop

import (
	"time"

	"github.com/steplab/steplab/timestep"
)

var godotDefaultKind = &Kind{
	ID: "godot-default", Listing: "Godot",
	New: newGodot,
	Code: code("acc += elapsed\nn := floor(acc / step)\n// Keep the rhythm, if it is within half a step.\nn = nearerToUsual(n)\n" +
		"for range min(n, cap) {\n  update(step)\n}\nacc -= n * step\ndraw()"),
	Engine:  &Settings{Step: sixtieth, Cap: godotMaxSteps, Blend: NoBlend},
	Settles: godotWindow,
}

const godotMaxSteps, godotWindow = 8, 12

var halfStep = timestep.Hz(120)

// godot has the jitter fix, which runs a step up to half a step early or late to
// keep to the rhythm of the latest frames.
type godot struct {
	configured
	rhythm         rhythm
	clock          time.Duration
	steps, skipped stepCount
}

// newGodot starts where the engine is after its first frame, which takes no time.
func newGodot() Loop {
	l := new(godot)
	for i := 1; i < godotWindow; i++ {
		l.rhythm.latest[i] = int64(i - 1)
	}
	l.rhythm.usual = l.rhythm.latest
	return l
}

func (l *godot) Frame(elapsed, _ time.Duration) Plan {
	l.clock += elapsed
	halves, counted := halfStep.Count(l.clock), int64(l.steps+l.skipped)
	fewest, most, fits := l.rhythm.expect()
	wanted := min(max(halves/2-counted, fewest), most)
	n := min(max(wanted, (halves-1)/2-counted), (halves+1)/2-counted)
	l.rhythm.add(n, !fits || n != wanted)

	p := l.steps.plan(int(min(n, godotMaxSteps)), sixtieth)
	p.Dropped = l.skipped.plan(int(n)-p.Steps, sixtieth).Simulated
	p.Remainder = l.clock - sixtieth.Times(int64(l.steps)) - sixtieth.Times(int64(l.skipped))
	return p
}

// A rhythm holds, at index i, the steps of i+1 frames in a row: of the latest
// ones, and the usual number. One more than usual is also in rhythm.
type rhythm struct{ latest, usual [godotWindow]int64 }

// expect returns the steps that keep the next frame in rhythm, over as many of the
// latest frames as can be. fits says that this is all of them.
func (r *rhythm) expect() (fewest, most int64, fits bool) {
	fewest, most = r.usual[0], r.usual[0]+1
	for i, usual := range r.usual[1:] {
		missing := usual - r.latest[i]
		if missing > most || missing+1 < fewest {
			return fewest, most, false
		}
		fewest, most = max(fewest, missing), min(most, missing+1)
	}
	return fewest, most, true
}

// add notes a frame's steps. If the rhythm broke, it moves just far enough to fit them.
func (r *rhythm) add(steps int64, broke bool) {
	copy(r.latest[1:], r.latest[:])
	r.latest[0] = 0
	for i := range r.latest {
		r.latest[i] += steps
		if broke {
			r.usual[i] = min(max(r.usual[i], r.latest[i]-1), r.latest[i])
		}
	}
}

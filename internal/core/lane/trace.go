package lane

import (
	"math"

	"github.com/steplab/steplab/internal/core/ring"
	"github.com/steplab/steplab/sim"
)

// A Trace holds what two worlds are compared by. Item n is from after step n+1.
type Trace struct {
	// Hashes reach back 20 minutes at 50 Hz, for lanes that have drifted apart.
	Hashes ring.Ring[uint64]
	places ring.Ring[[]place]
}

type place struct{ x, y float32 }

func newTrace(bodies []sim.Body) Trace {
	t := Trace{ring.New[uint64](16), ring.New[[]place](10)}
	slots, n := t.places.Slots(), len(bodies)
	memory := make([]place, len(slots)*n)
	for i := range slots {
		slots[i] = memory[i*n:][:n]
	}
	return t
}

func (t *Trace) kept() bool { return t.Hashes.Slots() != nil }

func (t *Trace) add(hash uint64, bodies []sim.Body) {
	*t.Hashes.Push() = hash
	places := *t.places.Push()
	for i := range bodies {
		b := &bodies[i]
		places[i] = place{float32(b.Current.X), float32(b.Current.Y)}
		if b.Hidden || !b.Solid {
			places[i].x = float32(math.NaN())
		}
	}
}

func (t *Trace) clear() {
	t.Hashes.Clear()
	t.places.Clear()
}

// GapM returns the furthest that any body is from its twin in item n of two
// traces, if both still hold it.
func (t *Trace) GapM(other *Trace, n int64) (gap float64, ok bool) {
	if n < t.places.First() || n < other.places.First() {
		return 0, false
	}
	theirs := *other.places.At(n)
	for i, p := range *t.places.At(n) {
		dx, dy := float64(p.x-theirs[i].x), float64(p.y-theirs[i].y)
		if squared := dx*dx + dy*dy; squared > gap { // false for a body that is left out
			gap = squared
		}
	}
	return math.Sqrt(gap), true
}

package lab

import (
	"slices"

	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/ring"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// A SyncCheck compares the worlds of two lanes at equal step numbers.
type SyncCheck struct {
	// A and B are the lanes' indexes.
	A, B int
	// Compared is the latest step that both have run.
	Compared int64
	// Parted is the first step after which they differed, or 0.
	Parted int64
	// Gaps holds the distance between the worlds at the latest steps.
	Gaps ring.Ring[Gap]

	parting words.Message
	worlds  [2]*sim.World
}

// A Gap is the furthest that any body was from its twin after a step.
type Gap struct {
	Step   int64
	Metres float64
}

// pairLanes gives each lane the first lane before it that has the same step,
// and also the first that has the same loop too.
func (l *Lab) pairLanes() {
	old := l.SyncChecks
	l.SyncChecks = nil
	for _, sameLoop := range [...]bool{false, true} {
		for b, second := range l.Lanes {
			a := slices.IndexFunc(l.Lanes[:b], func(first *lane.Lane) bool {
				return first.Spec.Step == second.Spec.Step && (!sameLoop || first.Spec.Loop == second.Spec.Loop)
			})
			pair := func(t *SyncCheck) bool { return t.A == a && t.B == b }
			if a < 0 || len(second.World.Bodies()) == 0 || slices.ContainsFunc(l.SyncChecks, pair) {
				continue
			}
			if i := slices.IndexFunc(old, pair); i >= 0 {
				l.SyncChecks = append(l.SyncChecks, old[i])
			} else {
				l.SyncChecks = append(l.SyncChecks, &SyncCheck{A: a, B: b, Gaps: ring.New[Gap](9)})
			}
		}
	}
}

func (l *Lab) checkSync() {
	for _, t := range l.SyncChecks {
		t.compare(l)
	}
}

func (t *SyncCheck) compare(l *Lab) {
	first, second := l.Lanes[t.A], l.Lanes[t.B]
	if worlds := [2]*sim.World{first.World.World, second.World.World}; worlds != t.worlds {
		t.worlds, t.Compared, t.Parted = worlds, 0, 0
		t.Gaps.Clear()
	}
	a, b := &first.World.Trace, &second.World.Trace
	for n := max(t.Compared, a.Hashes.First(), b.Hashes.First()); n < min(a.Hashes.Count(), b.Hashes.Count()); n++ {
		t.Compared = n + 1
		if *a.Hashes.At(n) == *b.Hashes.At(n) {
			*t.Gaps.Push() = Gap{Step: n + 1}
			continue
		}
		if metres, ok := a.GapM(b, n); ok {
			*t.Gaps.Push() = Gap{n + 1, metres}
		}
		if t.Parted == 0 {
			t.Parted = n + 1
			t.parting = t.whyParted(l)
		}
	}
}

func (t *SyncCheck) whyParted(l *Lab) words.Message {
	first, second, a, b := l.Lanes[t.A], l.Lanes[t.B], Letter(t.A), Letter(t.B)
	switch {
	case first.Spec.Loop.Uneven || second.Spec.Loop.Uneven:
		return words.New("twins.uneven", "a", a, "b", b, "step", t.Parted)
	case first.World.Code() != second.World.Code() || first.World.Code().Mistake == sim.ClearsPerFrame:
		return words.New("twins.code", "a", a, "b", b, "step", t.Parted)
	case l.stepChanged:
		return words.New("twins.stepChanged", "a", a, "b", b, "step", t.Parted)
	case first.World.Inputs.Touched || second.World.Inputs.Touched:
		return words.New("twins.input", "a", a, "b", b, "step", t.Parted)
	case l.Settings.Scene.Demo != nil && l.Settings.Recording == nil:
		return words.New("twins.demo", "a", a, "b", b, "step", t.Parted)
	}
	return words.New("twins.parted", "a", a, "b", b, "step", t.Parted)
}

// Result says how the comparison stands.
func (t *SyncCheck) Result() words.Message {
	switch {
	case t.Parted > 0:
		return t.parting
	case t.Compared == 0:
		return words.New("twins.notYet", "a", Letter(t.A), "b", Letter(t.B))
	}
	return words.New("twins.identical", "a", Letter(t.A), "b", Letter(t.B), "step", t.Compared)
}

package trace

import (
	"math"
	"slices"
)

// RestMs is the gap from which something has stopped for a while, as a game does in a menu.
const RestMs = 400

// A Trace is one run, sorted by frame and by point. Its times are in milliseconds.
type Trace struct {
	Frames []Frame
	// InFrames and InTimers hold each point's visits.
	InFrames, InTimers []Visits
}

// A Frame adds up the turns of one refresh.
type Frame struct {
	// Length is the time since the frame before.
	At, Length                     float64
	Steps, Picture, Marks, Chances float64
	// Presses has the keys that went down since then.
	Presses []int
}

// A Visit is what a point did in one frame, or in one call by a timer.
type Visit struct {
	Frame int
	At    float64
	// Order is its place among the points of its turn.
	Order int
	Sample
}

// Visits are in the order of time.
type Visits []Visit

// New sorts the turns of a run.
func New(points []Point, turns []Turn) *Trace {
	t := &Trace{InFrames: make([]Visits, len(points)), InTimers: make([]Visits, len(points))}
	var presses []int
	for i := range turns {
		turn, visits := &turns[i], t.InTimers
		if turn.Press > 0 {
			presses = append(presses, int(turn.Press))
		}
		if turn.Event > 0 {
			continue
		}
		if turn.Timer == 0 {
			if n := len(t.Frames); n == 0 || turn.At > t.Frames[n-1].At {
				t.Frames = append(t.Frames, Frame{At: turn.At, Presses: presses})
				t.Frames[n].Length, presses = turn.At-t.Frames[max(n-1, 0)].At, nil
			}
			f := &t.Frames[len(t.Frames)-1]
			f.Steps, f.Picture, f.Marks, f.Chances = f.Steps+turn.Steps, f.Picture+turn.Picture, f.Marks+turn.Marks, f.Chances+turn.Chances
			visits = t.InFrames
		}
		for order, s := range turn.Samples {
			if s.Point < len(points) {
				visits[s.Point] = visits[s.Point].with(Visit{len(t.Frames) - 1, turn.At, order, s}, points[s.Point].Kind == Change)
			}
		}
	}
	return t
}

// with adds a visit. A second at the same moment is part of the first.
func (v Visits) with(visit Visit, adds bool) Visits {
	if len(v) == 0 || v[len(v)-1].At < visit.At {
		return append(v, visit)
	}
	last := &v[len(v)-1]
	last.Count += visit.Count
	for n := range last.Numbers {
		if adds {
			last.Numbers[n] += visit.Numbers[n]
		}
	}
	return v
}

// Moving leaves out the visits in which a line changed nothing.
func (v Visits) Moving() Visits {
	still := func(visit Visit) bool { return !(visit.Numbers[0] > 0) }
	// Most lines stand still only at the start, if at all, and then need no copy.
	for len(v) > 0 && still(v[0]) {
		v = v[1:]
	}
	if !slices.ContainsFunc(v, still) {
		return v
	}
	return slices.DeleteFunc(slices.Clone(v), still)
}

// pairs calls each with every visit and the one before it, unless there was a rest between them.
func (v Visits) pairs(each func(before, after *Visit)) {
	for i := 1; i < len(v); i++ {
		if v[i].At-v[i-1].At <= RestMs {
			each(&v[i-1], &v[i])
		}
	}
}

// Active returns the time that it was not at rest for.
func (v Visits) Active() (ms float64) {
	v.pairs(func(before, after *Visit) { ms += after.At - before.At })
	return ms
}

// PerSecond adds up a number of each visit, over the time that it was not at rest for. It is 0 with too few visits.
func (v Visits) PerSecond(of func(*Visit) float64) (sum float64) {
	v.pairs(func(_, after *Visit) { sum += of(after) })
	if active := v.Active(); active > 0 {
		return 1000 * sum / active
	}
	return 0
}

// Total adds up a number of each visit.
func (v Visits) Total(of func(*Visit) float64) (sum float64) {
	for i := range v {
		sum += of(&v[i])
	}
	return sum
}

// Once counts a visit as 1.
func Once(*Visit) float64 { return 1 }

// Count returns how many times a visit's point ran.
func Count(v *Visit) float64 { return v.Count }

// Size returns how much a line changed in a visit.
func Size(v *Visit) float64 { return v.Numbers[0] }

// Each returns how much a line changed each time that it ran.
func Each(v *Visit) float64 { return v.Numbers[0] / v.Count }

// Own returns the number that a line's Form has.
func Own(v *Visit) float64 { return v.Numbers[2] }

func slot(n int) func(*Visit) float64 { return func(v *Visit) float64 { return v.Numbers[n] } }

// growth says how a number goes with the time since the visit before: 1 if it is
// in proportion, and 0 if it takes no notice. Only neighbours are compared, so
// it does not matter what else the game is doing. It is NaN if there is no telling.
func (v Visits) growth(of func(*Visit) float64) float64 {
	var powers []float64
	for i := 2; i < len(v); i++ {
		first, second := v[i-1].At-v[i-2].At, v[i].At-v[i-1].At
		power := math.Log(of(&v[i])/of(&v[i-1])) / math.Log(second/first)
		if max(first, second) <= RestMs && max(first, second) > 1.3*min(first, second) && Finite(power) {
			powers = append(powers, power)
		}
	}
	if len(powers) < 5 {
		return math.NaN()
	}
	return Median(powers)
}

// follows reports whether a number goes with the time since the visit before.
func (v Visits) follows(of func(*Visit) float64) bool { return v.growth(of) >= 0.5 }

// constant reports whether a number is nearly always the same, and finite.
func (v Visits) constant(of func(*Visit) float64) bool {
	return v.mostly(func(before, after *Visit) bool { return Near(of(after), of(before), 1e-6) })
}

// mostly reports whether four in five pairs of neighbours pass a test.
func (v Visits) mostly(test func(before, after *Visit) bool) bool {
	var all, passed int
	v.pairs(func(before, after *Visit) {
		all++
		if test(before, after) {
			passed++
		}
	})
	return all > 0 && 5*passed >= 4*all
}

// Near reports whether two numbers differ by at most a share of the larger.
func Near(a, b, share float64) bool { return math.Abs(a-b) <= share*max(math.Abs(a), math.Abs(b)) }

// Median sorts the numbers, and returns the middle one, or 0.
func Median(numbers []float64) float64 {
	if len(numbers) == 0 {
		return 0
	}
	slices.Sort(numbers)
	return numbers[len(numbers)/2]
}

package trace

import "slices"

// This file follows presses to the code that acts on them.

// An Answer is a point that runs when a key goes down, and at no other time.
type Answer struct{ Point, Key int }

// Answers returns the point that answered the most presses of one key, in a run on a display so slow that every frame steps.
func (t *Trace) Answers(points []Point, step int) (best Answer, found bool) {
	most := 1
	for point, p := range points {
		v := t.InFrames[point]
		if p.Kind == Change {
			v = v.Moving()
		}
		if (p.Kind != Change && p.Kind != Branch) || len(v) <= most || !v.within(t.InFrames[step]) {
			continue
		}
		for _, key := range t.Frames[v[0].Frame].Presses {
			if !slices.ContainsFunc(v, func(visit Visit) bool { return !slices.Contains(t.Frames[visit.Frame].Presses, key) }) {
				best, found, most = Answer{point, key}, true, len(v)
			}
		}
	}
	return best, found
}

// A Tally counts the presses of a key while a game was running, those that it Answered, and the Answers that it gave.
type Tally struct{ Presses, Answered, Answers float64 }

// Tally counts the answers in a run.
func (t *Trace) Tally(a Answer, p *Point) (tally Tally) {
	const soon = 100
	v, n := t.InFrames[a.Point], 0
	if p.Kind == Change {
		v = v.Moving()
	}
	for i, f := range t.Frames {
		if !slices.Contains(f.Presses, a.Key) {
			continue
		}
		var steps, answers float64
		for _, later := range t.Frames[i:] {
			if later.At > f.At+soon {
				break
			}
			steps += later.Steps
		}
		for ; n < len(v) && v[n].At <= f.At+soon; n++ {
			answers += when(v[n].At >= f.At, v[n].Count)
		}
		if steps > 0 {
			tally = Tally{tally.Presses + 1, tally.Answered + min(answers, 1), tally.Answers + answers}
		}
	}
	return tally
}

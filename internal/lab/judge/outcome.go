package judge

import "github.com/steplab/steplab/internal/lab/lane"

// An Outcome sums up a whole run, where a Verdict is about its latest frames.
type Outcome string

// Outcomes runs from best to worst.
var Outcomes = []Outcome{Outcome(Steady), Fast, Outcome(Slow), Outcome(Spiral), Hung}

// The outcomes that are not verdicts too.
const (
	Fast Outcome = "fast"
	Hung Outcome = "hung"
)

// Overall judges a lane that has run to its end, from the tally of all its
// frames. A run that ends in a spiral is one, whatever came before.
func Overall(l *lane.Lane, t *Tally, s *State) (_ Outcome, speed float64) {
	switch {
	case l.Hung:
		return Hung, s.Speed
	case s.Verdict == Spiral:
		return Outcome(Spiral), s.Speed
	case losesTime(t.Gained, t.Elapsed):
		return Outcome(Slow), t.Speed()
	case t.Speed() > 1+speedSlack:
		return Fast, t.Speed()
	}
	return Outcome(Steady), t.Speed()
}

package judge

// An Outcome sums up a whole run, where a Verdict is about its latest frames.
type Outcome string

// Outcomes runs from best to worst.
var Outcomes = []Outcome{Outcome(Steady), Fast, Outcome(Slow), Outcome(Spiral), Hung}

// The outcomes that are not verdicts too.
const (
	Fast Outcome = "fast"
	Hung Outcome = "hung"
)

// Overall judges a lane that has run to its end. A run that ends in a spiral
// is one, whatever came before.
func Overall(hung bool, j *Judgement) (_ Outcome, speed float64) {
	s, t := &j.State, &j.Whole
	switch {
	case hung:
		return Hung, s.Speed
	case s.Verdict == Spiral:
		return Outcome(Spiral), s.Speed
	case losesTime(t.Gained, t.Elapsed):
		return Outcome(Slow), t.speed()
	case t.speed() > 1+speedSlack:
		return Fast, t.speed()
	}
	return Outcome(Steady), t.speed()
}

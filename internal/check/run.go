package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// A run is what a game did on one device. Its times are in milliseconds.
type run struct {
	*device
	Ending
	length float64
	// turns has those that stepped or drew, and trace all that was watched.
	turns []trace.Turn
	trace *trace.Trace
	// rests is set for a real game, which may stop stepping in a menu or when the player has lost.
	rests bool

	measures
	// judged is what the judge of every lane makes of it.
	judged *judge.Judgement
}

type measures struct {
	// measured is set if it stepped for long enough to have a speed.
	measured bool
	// speed and fps leave out the first second, and the time in a hidden tab.
	speed, fps float64
	// burst is the most steps in one turn, and longest the most game time.
	burst, longest float64
	// steps and draws are totals. byTimer counts the steps, and drawsByTimer the draws, that a timer ran.
	steps, draws, byTimer, drawsByTimer float64
	// repeats counts the draws in a frame that had been drawn already.
	repeats float64
	// shortestStep and longestStep leave out steps of no length.
	shortestStep, longestStep float64
}

// scheduled leaves out what a player's input made the game do. A loop's first frame may be called as it loads.
func scheduled(turns []trace.Turn) (kept []trace.Turn) {
	for _, t := range turns {
		t.Samples = nil
		if t.Steps+t.Drew > 0 && (t.Event == 0 || (t.At == 0 && t.Steps > 0)) {
			kept = append(kept, t)
		}
	}
	return kept
}

func (r *run) measure(read units) {
	r.measures = measures{}
	var game, draws rate
	var before trace.Turn
	drawnAt, patience, rushed := -1.0, r.patience(), r.rushed(read)
	for i := range r.turns {
		t := &r.turns[i]
		all, last := read.simulated(t)
		r.burst, r.longest = max(r.burst, t.Steps), max(r.longest, all)
		r.steps, r.byTimer = r.steps+t.Steps, r.byTimer+t.Steps*t.Timer
		r.draws, r.drawsByTimer = r.draws+t.Drew, r.drawsByTimer+t.Drew*t.Timer
		// A game may have a second loop that draws something else.
		if again := t.Drew > 0 && (t.Steps > 0 || !r.rests); again && t.At == drawnAt {
			r.repeats++
		} else if again {
			drawnAt = t.At
		}
		if r.rests {
			game.patience = patience + r.burst*t.Lag
			draws.patience = game.patience
		}
		switch {
		case t.At-r.turns[0].At < words.Ms(warmUp):
		// A loop that measures its frame last learns of a hidden tab one frame later.
		case t.Away != r.turns[max(i-2, 0)].Away || rushed(all, t.At-before.At):
			game.restart(all)
			draws.restart(t.Drew)
		default:
			game.add(all, t.At-before.At)
			draws.add(t.Drew, t.At-before.At)
			r.noteStep(last)
			r.noteStep((all - last) / max(t.Steps-1, 1))
		}
		before = *t
	}
	rest := r.length - (before.At - before.Away)
	r.Hung = r.Hung || before.Steps*before.Lag > words.Ms(lane.HangLimit)
	if r.Hung {
		rest = 0
	}
	r.speed, r.fps, r.measured = game.perMs(rest), 1000*draws.perMs(rest), !r.rests || game.span >= 500
	// The loop asks for all the time, ever later, but steps come no faster than their cost allows.
	if _, last := read.simulated(&before); r.Hung && before.Lag > 1e-3 {
		r.speed = last / before.Lag
	}
}

// patience returns the gap between steps from which a game was at rest, as it is between two lives. A bare loop has none.
func (r *run) patience() float64 {
	if !r.rests {
		return 0
	}
	return 3.5 * r.usualGap()
}

// rushed returns a test for the frames in which a game sped up or slowed its own time, as an effect.
// It is only that if the game keeps real time in others.
func (r *run) rushed(read units) func(given, ms float64) bool {
	isReal := func(given, ms float64) bool { return trace.Near(given, ms, 0.45) }
	kept := 0
	for i := 1; i < len(r.turns) && r.rests && read.follows; i++ {
		if given, _ := read.simulated(&r.turns[i]); given > 0 && isReal(given, r.turns[i].At-r.turns[i-1].At) {
			kept++
		}
	}
	return func(given, ms float64) bool {
		return kept >= 10 && given > 0 && (given > ms || ms < 2*sixtiethMs) && !isReal(given, ms)
	}
}

// A rate is measured from one event to a later one, so that it does not depend on where a run ends among them.
type rate struct {
	amount, span float64
	// idle is the time since the latest event, and gap the time before that one.
	idle, gap float64
	started   bool
	// patience, unless it is 0, is the gap from which the game was at rest. That time is left out.
	patience float64
}

func (r *rate) add(amount, ms float64) {
	r.idle += ms
	if amount == 0 {
		return
	}
	if r.started && (r.patience == 0 || r.idle <= r.patience) {
		r.amount, r.span, r.gap = r.amount+amount, r.span+r.idle, r.idle
	}
	r.idle, r.started = 0, true
}

// restart leaves out the time since the latest event, and an amount that belongs to it.
func (r *rate) restart(amount float64) { r.idle, r.started = 0, amount > 0 }

// perMs takes the time from the last turn to the end of the run. A loop that stopped long before that stood still.
func (r *rate) perMs(rest float64) float64 {
	span := r.span
	if idle := r.idle + rest; r.patience == 0 && idle > max(words.Ms(2*warmUp), 1.5*r.gap) {
		span += idle
	}
	return r.amount / max(span, 1)
}

func (r *run) noteStep(ms float64) {
	if ms > 1e-6 && (r.shortestStep == 0 || ms < r.shortestStep) {
		r.shortestStep = ms
	}
	r.longestStep = max(r.longestStep, ms)
}

// stepsAreTicks reports whether a timer runs one step each time that it fires.
func (r *run) stepsAreTicks() bool {
	return r.byTimer > r.steps/2 && !slices.ContainsFunc(r.turns, func(t trace.Turn) bool { return t.Timer > 0 && t.Steps != 1 })
}

// stepPeriod returns the time from step to step. It is rounded to a whole rate or to whole milliseconds, if one is near.
func (r *run) stepPeriod() float64 {
	steps := rate{patience: r.patience()}
	for i := 1; i < len(r.turns); i++ {
		if t := &r.turns[i]; t.At >= r.turns[0].At+words.Ms(2*warmUp) {
			steps.add(t.Steps, t.At-r.turns[i-1].At)
		}
	}
	ms := trace.Within(steps.span/steps.amount, longestStepMs)
	if ms == 0 {
		ms = r.usualGap()
	}
	for _, round := range []float64{1000 / math.Round(1000/ms), math.Round(ms)} {
		if math.Abs(round/ms-1) < 0.001 {
			return round
		}
	}
	return max(math.Round(100*ms)/100, 1)
}

// gameTime returns how far the game went in the turns from one time up to another.
func (r *run) gameTime(read units, from, to float64) (ms float64) {
	for i := range r.turns {
		if t := &r.turns[i]; t.At >= from && t.At < to {
			all, _ := read.simulated(t)
			ms += all
		}
	}
	return ms
}

// alphas returns what draw was given after the first second.
func (r *run) alphas() (given []float64) {
	for _, t := range r.turns {
		if t.Drew > 0 && t.At >= words.Ms(warmUp) {
			given = append(given, t.Alpha)
		}
	}
	return given
}

// usualGap returns the middle one of the times between turns that stepped.
func (r *run) usualGap() float64 {
	var gaps []float64
	before := 0.0
	for _, t := range r.turns {
		if t.Steps > 0 {
			gaps, before = append(gaps, t.At-before), t.At
		}
	}
	return trace.Median(gaps)
}

// steppedIn reports whether it stepped from one time up to another.
func (r *run) steppedIn(from, to float64) bool {
	return slices.ContainsFunc(r.turns, func(t trace.Turn) bool { return t.Steps > 0 && t.At >= from && t.At < to })
}

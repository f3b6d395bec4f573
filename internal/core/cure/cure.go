// Package cure finds the settings that fix a finding. Each is tried before it
// is offered, on the lane's own device or frames and on its scene.
package cure

import (
	"cmp"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/timestep"
)

// mostCures is how many cures a reader may have to follow, one after another.
const mostCures = 3

// A Case is a lane that has been judged.
type Case struct {
	// Settings has the lane at Index.
	Settings setting.Settings
	Index    int
	// Limit runs a lane on the same device or frames.
	Limit lab.Limit
	*judge.Judgement
	Harm *lane.Harm
}

// Advice is what came of the search for one finding's cure.
type Advice struct {
	query  string
	action words.Message
	// text gives the cure's price, or says what would help if no setting does.
	text words.Message
}

// Give completes findings with the advice for them.
func Give(advice map[finding.ID]Advice, findings []*finding.Finding) {
	for _, f := range findings {
		if a := advice[f.ID]; !f.Harmless {
			f.Cure, f.Action, f.Text = a.query, a.action, words.Sentences(f.Text, a.text)
		}
	}
}

// A search looks for the cures of one lane.
type search struct {
	*Trials
	// start is the lane as it is, and untreated is its own trial.
	start, untreated *trial
	limit            lab.Limit
	span             time.Duration
	trials           map[string]*trial
	// broke has the shortest step of the trials that were turned down for breaking the scene.
	broke *trial
	// lastResort is set while a cure for the physics may slow the game down, and lengthen its frames.
	lastResort bool
	// curedOne is set once a finding has a cure. Worse ones come first.
	curedOne bool
}

// Search returns the advice for each of a lane's findings.
func (b *Trials) Search(c Case) map[finding.ID]Advice {
	advice := map[finding.ID]Advice{}
	settings, err := c.Settings.WithLanes(c.Index)
	if err != nil || !slices.ContainsFunc(c.Findings, func(f *finding.Finding) bool { return !f.Harmless }) {
		return advice
	}
	settings, _ = settings.With(0, "inputs", "")
	s := search{Trials: b, untreated: b.time(settings, c.Limit, settings.Subject(0)), limit: c.Limit, span: c.Whole.Length, trials: map[string]*trial{}}
	s.start = new(*s.untreated)
	s.start.Judgement, s.start.settings = c.Judgement, settings
	if c.Harm != nil && !c.Harm.Stale {
		s.start.harm = c.Harm
	}
	for _, f := range s.start.faults() {
		advice[f.ID] = s.advise(f)
		s.curedOne = s.curedOne || advice[f.ID].query != ""
	}
	return advice
}

// try runs a trial with some more changes. It returns nil if they change nothing.
func (s *search) try(from *trial, more []change) *trial {
	changes := from.with(more)
	query := queryOf(changes)
	t, known := s.trials[query]
	if !known {
		settings, err := s.start.settings.Amend(0, query)
		if err != nil || settings.Lanes[0] == from.settings.Lanes[0] {
			return nil
		}
		t = s.time(settings, s.limit, s.start.game.Mistake)
		t.changes, t.settings, t.harm = changes, settings, s.harmOf(settings, t)
		s.trials[query] = t
	}
	return t
}

// harmOf returns what a trial's steps break in the scene.
func (s *search) harmOf(settings setting.Settings, t *trial) *lane.Harm {
	switch was := &s.start.spec; {
	case !t.spec.Loop.Uneven && !was.Loop.Uneven && t.spec.Step == was.Step:
		return s.start.harm
	case !t.spec.Loop.Uneven || !tried(settings.Scene):
		return s.Step(settings, t.spec.Step, s.span)
	}
	ln, _ := s.run(settings, s.limit, func(*lane.Frame) {})
	return ln.Last().Harm
}

func (s *search) advise(f *finding.Finding) Advice {
	s.broke, s.lastResort = nil, false
	var cause words.Message
	if f.ID == judge.PhysicsBroke {
		cause = s.causeOfHarm()
	}
	candidates := s.start.candidates(f.ID)
	t := s.best(f, candidates)
	if t == nil && spoilsPhysics(f) {
		s.lastResort = true
		t = s.best(f, withTightCap(candidates))
	}
	if t == nil {
		return Advice{text: words.Sentences(cause, s.noCure(f).If(!s.start.Mixed))}
	}
	a := Advice{query: queryOf(t.changes), text: cause}
	for _, c := range t.changes {
		a.action = words.Join("list.actions", a.action, c.action)
	}
	if f.ID == judge.GameCode && judge.Off(t.game) < judge.Off(s.untreated.game) {
		a.text = words.New("cure.rightLine")
	}
	if t.longerStep(s.start) {
		a.text = words.Sentences(a.text, Price(t.settings, t.spec.Step, s.span))
	}
	if t.Findings.Find(judge.TimeLost).IsFault() && (tradesForSpeed(f) || s.lastResort) {
		a.text = words.Sentences(a.text, words.New("cure.slows", "speed", t.Speed, "frame", t.FrameMs()))
	}
	return a
}

// best returns the first candidate that is a safe cure by itself, or else the
// first that can be made one, or nil.
func (s *search) best(f *finding.Finding, candidates [][]change) (best *trial) {
	for _, candidate := range candidates {
		alone := s.treat(s.start, f, candidate)
		switch t := s.complete(f, alone); {
		case t == nil || !s.safe(t):
		case t == alone:
			return t
		case best == nil:
			best = t
		}
	}
	return best
}

// safe reports whether a trial does no harm that the lane does not do already.
func (s *search) safe(t *trial) bool {
	if s.lastResort {
		return t.safe(s.start, judge.LongLength)
	}
	return t.safe(s.start, 100*time.Millisecond)
}

// treat tries a candidate, and returns its trial if that removes the finding.
func (s *search) treat(from *trial, f *finding.Finding, candidate []change) *trial {
	t := s.try(from, candidate)
	switch {
	case t == nil || !t.removes(f):
		return nil
	case t.harm != nil && t.longerStep(from):
		if s.broke == nil || s.broke.longerStep(t) {
			s.broke = t
		}
		return nil
	}
	return t
}

// complete adds to a cure until it brings no new fault, and leaves fewer cures
// to follow than there were. That is what ends every chain of cures. It returns
// nil if a new fault stays.
func (s *search) complete(f *finding.Finding, t *trial) *trial {
	var seen []finding.ID
	for range 3 * mostCures {
		if t == nil {
			break
		}
		faults := t.faults()
		if i := slices.IndexFunc(faults, func(other *finding.Finding) bool { return s.isNew(other, f) }); i >= 0 {
			t = s.alsoTreat(t, faults[i], f)
			continue
		}
		i := slices.IndexFunc(faults, func(other *finding.Finding) bool { return !slices.Contains(seen, other.ID) })
		if i < 0 || curesLeft(faults) < min(curesLeft(s.start.faults()), mostCures) {
			return t
		}
		t, seen = cmp.Or(s.alsoTreat(t, faults[i], f), t), append(seen, faults[i].ID)
	}
	return nil
}

// alsoTreat removes another finding from a trial, without bringing back the first.
func (s *search) alsoTreat(from *trial, other, first *finding.Finding) *trial {
	for _, candidate := range from.candidates(other.ID) {
		t := s.treat(from, other, candidate)
		if t != nil && t.removes(first) && s.safe(t) && (other.IsFault() || t.Health <= from.Health) {
			return t
		}
	}
	return nil
}

// isNew reports whether the cure of a finding has brought another fault with it.
// A note must not even bring another note, or their cures could undo each other.
func (s *search) isNew(other, cured *finding.Finding) bool {
	had := func(t *trial) bool {
		return slices.ContainsFunc(t.faults(), func(f *finding.Finding) bool { return f.ID == other.ID && (f.IsFault() || !other.IsFault()) })
	}
	mayLoseTime := tradesForSpeed(cured) || (s.lastResort && other.Severity <= cured.Severity)
	price := (mayLoseTime && other.ID == judge.TimeLost) || (cured.ID == judge.Spiralling && other.ID == judge.LongFrames)
	return (other.IsFault() || !cured.IsFault()) && !price && !had(s.start) && !had(s.untreated)
}

// tradesForSpeed reports whether a finding is worse than the lost time that its cure may bring.
func tradesForSpeed(f *finding.Finding) bool {
	return f.IsFault() && slices.Contains([]finding.ID{judge.Spiralling, judge.LongFrames, judge.Debt, judge.FastForward}, f.ID)
}

// spoilsPhysics reports whether a finding is worth some lost time, if no cure does without.
func spoilsPhysics(f *finding.Finding) bool {
	return f.IsFault() && slices.Contains([]finding.ID{judge.PhysicsBroke, judge.UnevenSteps, judge.DeviceDependent, judge.FrameTied}, f.ID)
}

// curesLeft counts the cures that some faults may need.
func curesLeft(faults []*finding.Finding) int {
	n := len(faults)
	for _, f := range faults {
		if tradesForSpeed(f) {
			n++
		}
	}
	return n
}

// noCure says what would help where no setting does.
func (s *search) noCure(f *finding.Finding) words.Message {
	switch spec := &s.start.spec; {
	case s.curedOne && s.broke == nil:
		return words.New("cure.otherFirst")
	case s.start.Findings.Find(judge.SharedThread).IsFault():
		return words.New("cure.burnAlone")
	case f.ID == judge.CoarseClock:
		return words.New("cure.finerClock")
	case s.broke != nil:
		return words.Sentences(Warning(s.broke.spec.Step, s.broke.harm), words.New("cure.cheaperSteps"))
	case s.start.Trend.Overloaded:
		return words.New("cure.cheaperSteps")
	case spec.Lag > 0:
		return words.New("cure.cheaperWork")
	}
	return words.New("cure.cheaperFrames")
}

// causeOfHarm tells long steps from uneven ones, by trying equal steps as long as the longest.
func (s *search) causeOfHarm() words.Message {
	harm := s.start.harm
	if !s.start.spec.Loop.Uneven || !harm.Steps.Uneven() || !tried(harm.Scene) {
		return words.Message{}
	}
	longest := time.Duration(harm.Steps.LongestS * 1e9).Round(100 * time.Microsecond)
	if longest > time.Second || s.Step(s.start.settings, timestep.Every(max(longest, time.Millisecond)), 0) != nil {
		return words.New("cure.longDidIt", "step", longest)
	}
	return words.New("cure.unevenDidIt", "step", longest)
}

// Price says what a longer step costs, once Trials.Step has found that it breaks nothing.
func Price(s setting.Settings, step timestep.Step, span time.Duration) words.Message {
	return words.Sentences(words.New("cure.longerStep", "step", step.Duration()), words.New("cure.sceneHolds", "span", sceneSpan(step, span)).If(tried(s.Scene)))
}

// Warning says what a step broke when it was tried.
func Warning(step timestep.Step, harm *lane.Harm) words.Message {
	return words.New("cure.sceneBreaks", "step", step.Duration(), "what", harm.Scene.Broke(harm.Count))
}

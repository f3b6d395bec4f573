package cure

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
	"github.com/steplab/steplab/timestep"
)

// sceneSpan returns the game time that a step is tried on a scene for, in a run of the given length.
func sceneSpan(step timestep.Step, run time.Duration) time.Duration {
	if step.Duration() <= usualStep*time.Millisecond { // Every scene is made to stand these.
		return max(run, 20*time.Second)
	}
	// A step that is only just too long lets one crate in about 25 through the deck.
	return max(run, 2*time.Minute)
}

// Trials runs lanes to try cures, and keeps what can be used again. Its zero value is ready.
type Trials struct {
	// rest, if set, is called between small pieces of work, and returns false to give up.
	rest  func() bool
	spare *lane.Lane
	// harms holds what equal steps did to scenes, which no device changes.
	harms map[sceneTrial]*lane.Harm
}

type sceneTrial struct {
	scene *sim.Scene
	seed  uint64
	step  timestep.Step
	span  time.Duration
}

// A trial is a lane with some changes, after a run on its own device or frames.
type trial struct {
	// Judgement is of its time, its picture and its game's code. harm stands for its physics.
	*judge.Judgement
	harm     *lane.Harm
	game     lane.Game
	changes  []change
	settings setting.Settings
	spec     setting.Lane
	refresh  time.Duration
	// lengths measure its frames: the mean, the median of the latest, where they
	// are heading, and the longest that its own work made.
	lengths [4]time.Duration
}

// tried reports whether steps are tried on a scene. A heavy one would take seconds.
func tried(scene *sim.Scene) bool { return scene.Breakable() && !scene.Heavy }

// run runs the first lane of some settings until the limit, or until it breaks its scene.
func (b *Trials) run(s setting.Settings, limit lab.Limit, watch func(*lane.Frame)) (ln *lane.Lane, finished bool) {
	ln, finished = lane.New(s, 0, 0, lane.Trial, b.spare), true
	b.spare = ln
	rest := func() {
		if finished && b.rest != nil && !b.rest() {
			finished = false
		}
	}
	ln.World.OnStep = func(float64, sim.Input, uint64) { rest() }
	ln.OnFrame = func(f *lane.Frame) {
		watch(f)
		if f.Number%128 == 0 {
			rest()
		}
		if !finished || f.Harm != nil {
			ln.Stop()
		}
	}
	limit.Run(ln)
	return ln, finished
}

// time tries the first lane of some settings. It leaves the scene out, unless there is a mistake to watch in it.
func (b *Trials) time(s setting.Settings, limit lab.Limit, watched sim.Mistake) *trial {
	var tally judge.Tally
	var longest time.Duration
	if watched == sim.NoMistake {
		s.Scene = sim.Find("none")
	}
	ln, _ := b.run(s, limit, func(f *lane.Frame) {
		if f.Number >= f.Setup.From {
			tally.Add(f)
			if f.Length > f.Given {
				longest = max(longest, f.Length)
			}
		}
	})
	m := ln.Now(false)
	t := &trial{Judgement: judge.Judge(m, tally, nil), spec: ln.Spec, refresh: m.Refresh.Duration(), game: ln.World.Game(watched)}
	ordinary, _ := tally.Split()
	mean := ordinary.Elapsed / time.Duration(max(ordinary.Frames, 1))
	t.lengths = [...]time.Duration{mean, medianFrame(m), t.Trend.Limit, max(mean, longest)}
	if t.Verdict == judge.Spiral { // Nothing can make these frames worse.
		t.lengths = [...]time.Duration{time.Hour, time.Hour, time.Hour, time.Hour}
	}
	return t
}

func medianFrame(m *lane.Snapshot) time.Duration {
	lengths := []time.Duration{m.Last.Length}
	for n := max(m.Count-512, m.First); n < m.Count-1; n++ {
		lengths = append(lengths, m.At(n).Length)
	}
	slices.Sort(lengths)
	return lengths[len(lengths)/2]
}

// Step returns what equal steps break in the scene of some settings, or nil.
// They are tried for at least span.
func (b *Trials) Step(s setting.Settings, step timestep.Step, span time.Duration) *lane.Harm {
	key := sceneTrial{s.Scene, s.Seed, step, sceneSpan(step, span)}
	harm, known := b.harms[key]
	if known || !tried(s.Scene) {
		return harm
	}
	plain := setting.MustParse("loop=fixed&cap=off")
	plain.Scene, plain.Seed, plain.Lanes[0].Step = s.Scene, s.Seed, step
	ln, finished := b.run(plain, lab.For(key.span), func(*lane.Frame) {})
	if b.harms == nil || len(b.harms) > 256 {
		b.harms = map[sceneTrial]*lane.Harm{}
	}
	if finished {
		b.harms[key] = ln.Last().Harm
	}
	return ln.Last().Harm
}

// faults returns a trial's findings, apart from those that need no cure.
func (t *trial) faults() []*finding.Finding {
	faults := slices.DeleteFunc(slices.Clone(t.Findings), func(f *finding.Finding) bool { return f.Harmless || f.ID == judge.PhysicsBroke })
	if t.harm != nil {
		faults = slices.Insert(faults, 0, &finding.Finding{ID: judge.PhysicsBroke, Severity: finding.Broken, InLane: &finding.InLane{}})
	}
	return faults
}

// removes reports whether a trial is rid of a finding. A fault may leave a note behind.
func (t *trial) removes(f *finding.Finding) bool {
	if f.ID == judge.PhysicsBroke {
		return t.harm == nil
	}
	left := t.Findings.Find(f.ID)
	return left == nil || (!left.IsFault() && f.IsFault())
}

// safe reports whether a trial does no harm that another did not. Frames of up to shortEnough do none.
func (t *trial) safe(before *trial, shortEnough time.Duration) bool {
	for i, length := range t.lengths {
		// A little under double, as another run's frames will not be quite these.
		if length > max(before.lengths[i]/10*19, shortEnough) {
			return false
		}
	}
	return t.Verdict != judge.Spiral && (guarded(t.spec) || !guarded(before.spec))
}

// longerStep reports whether a trial has a step size, and a longer one than another has.
func (t *trial) longerStep(than *trial) bool {
	return t.spec.StepMs() > than.spec.StepMs() && !t.spec.Loop.StepIsFrame
}

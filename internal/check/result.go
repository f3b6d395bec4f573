package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/words"
)

// A Scorecard is all that is said of a game.
type Scorecard struct {
	// Bare is set for a loop that shows no game of its own.
	Bare bool
	// Unit is what steps were taken to be given, and StepMs how long one is if that is nothing.
	Unit   Unit
	StepMs float64
	// Step says where that length came from, if not from the reader.
	Step   words.Message
	Health finding.Health
	// Thin is set if it has no fault, but too little of it ran to call it sound.
	Thin bool
	// Headline sums it up, and Summary says what kind of loop it is.
	Headline, Summary words.Message
	// Unjudged names what did not run, or could not be watched.
	Unjudged []words.Message
	Devices  []Grade
	Findings finding.List `with:"InCode"`
	// Watch is the device that shows the worst best.
	Watch string
	Clues Clues
}

// Clues are what the page needs to run the game again, and to write a change to it. Each point may be trace.None.
type Clues struct {
	Plan              trace.Plan
	Timed             bool
	Loop, First, Gate int
	Times             []trace.Time
	// StepMs is the usual step, and ByFrames has every line that counts frames.
	StepMs   float64
	ByFrames []int
}

// A Grade is one device's row.
type Grade struct {
	ID   string `json:"id"`
	Name words.Message
	// Speed is game time over real time, or nil where it was not measured.
	Speed *float64
	// Fps counts draws, and Burst is the most steps in one frame.
	Fps, Burst float64
	Health     finding.Health
	// Shown has those three numbers as text. Remark names the worst finding there.
	Shown  [3]string
	Remark words.Message
	// Agrees is set if it has nothing to add to the row of 60 Hz.
	Agrees bool
}

// Finish judges a game that has been on all the devices.
func (c *Check) Finish() *Scorecard {
	c.model = c.fit()
	d, s := diagnose(c), c.survey
	c.correct = c.model.corrected(d.goodGuard())
	d.accept()
	d.faults = finding.WorstFirst(d.faults...)

	card := &Scorecard{
		Bare: c.bare, Unit: c.read.Unit, StepMs: c.read.StepMs, Findings: d.faults, Summary: d.summary(), Unjudged: d.unjudged(), Watch: hz144.id,
		Clues: Clues{s.Plan, s.Timed, s.Loop, s.First, s.Gate, s.Times, c.model.stepMs, c.lines.byFrames},
	}
	if c.read.learnt {
		card.Step = words.New("check.learnt", "rate", 1000/c.read.StepMs)
	} else if c.read.Unit == NoUnit && c.StepMs == 0 {
		card.Step = words.New("check.sixtieth")
	}
	d.headline(card)
	for _, device := range devices {
		card.Devices = append(card.Devices, d.grade(c.runs[device]))
	}
	home := card.Devices[slices.Index(devices, hz60)]
	for i := range card.Devices {
		g := &card.Devices[i]
		sameSpeed := g.Speed == nil || home.Speed == nil || devices[i].overloaded || trace.Near(*g.Speed, *home.Speed, c.slack())
		g.Agrees = g.ID != home.ID && g.Health == home.Health && sameSpeed && (g.Health == finding.Good || g.Remark.ID == home.Remark.ID)
	}
	c.card = card
	return card
}

func (d *diagnosis) headline(card *Scorecard) {
	count, accepted := 0, 0
	for _, f := range d.faults {
		if f.IsFault() {
			count++
		} else if f.Accepted {
			accepted++
		}
	}
	unrun, share := d.neverRan()
	switch {
	case count > 0:
		worst := d.faults[0]
		card.Health, card.Headline = d.faults.Health(), words.New("check.faults", "count", count)
		if !slices.Contains(worst.Devices, card.Watch) {
			card.Watch = worst.Devices[0]
		}
	case (share < 1.0/3 && len(unrun) > 2) || d.refusedScript():
		card.Thin, card.Headline = true, words.New("check.thin")
	case accepted > 0:
		card.Headline = words.New("check.soundBut", "count", accepted)
	case len(unrun) > 0 || (!d.bare && !d.knowsSpeed()):
		card.Headline = words.New("check.soundSoFar")
	case d.bare:
		card.Headline = words.New("check.sound")
	default:
		card.Headline = words.New("check.soundGame")
	}
}

// shownSpeed takes a real game's own pace for the right one, as its author has tuned it to that.
func (d *diagnosis) shownSpeed(r *run) float64 {
	if d.bare {
		return r.speed
	}
	return r.speed / d.pace
}

func (d *diagnosis) grade(r *run) Grade {
	thousandths := func(n float64) float64 { return math.Round(1000*n) / 1000 }
	g := Grade{ID: r.id, Name: r.name, Fps: thousandths(r.fps), Burst: r.burst}
	g.Shown = [3]string{words.Text("number.unknown"), words.Format("", r.fps), words.Format("", r.burst)}
	if speed := thousandths(d.shownSpeed(r)); r.measured && d.knowsSpeed() {
		g.Speed, g.Shown[0] = &speed, words.Format("factor", speed)
	}
	if r.fps < 3 {
		g.Shown[1] = words.Format("short", r.fps)
	}
	// A note that is true of every device tells none apart.
	tells := func(f *finding.Finding) bool {
		return slices.Contains(f.Devices, r.id) && (f.IsFault() || len(f.Devices) < len(devices))
	}
	if i := slices.IndexFunc(d.faults, tells); i >= 0 {
		g.Health, g.Remark = finding.Health(d.faults[i].Severity), d.faults[i].Title
	}
	return g
}

// summary says what the loop was seen to be.
func (d *diagnosis) summary() words.Message {
	m, s := d.model, d.survey
	var guard words.Message
	switch {
	case !d.bare && s.Loop == trace.None && !s.ByTimer && !s.Paced:
		return words.New("check.library")
	case d.runs[hz60].steps == 0 || s.Growing != trace.None || d.has(Stops):
		return words.Message{}
	case m.kind.IgnoresClock && !d.bare:
		return words.New("check.oneStep")
	case m.kind.IgnoresClock:
		return words.New("check.perFrame", "step", m.stepMs)
	case m.untried || (!d.bare && !d.keepsOwnTime()):
		return words.Message{}
	case m.cap > 0:
		guard = words.New("check.cap", "cap", m.cap)
	case m.clampMs > 0:
		guard = words.New("check.clamp", "clamp", m.clampMs)
	default:
		guard = words.New("check.noGuard")
	}
	switch {
	case m.kind.Uneven:
		return words.New("check.uneven", "guard", guard)
	case !d.bare:
		return words.New("check.fixed", "step", m.stepMs, "guard", guard)
	case m.alphaScale == 0:
		return words.New("check.unblended", "step", m.stepMs, "guard", guard)
	}
	return words.New("check.blended", "step", m.stepMs, "guard", guard)
}

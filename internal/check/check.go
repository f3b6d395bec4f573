// Package check judges a reader's game by what it does. The code itself runs in
// the page's sandbox, which is told the device and what to watch, and gives back turns.
package check

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// Given is what is known of a game before it runs.
type Given struct {
	Points []trace.Point
	// Accepted has the lines whose findings a comment accepts.
	Accepted []Place `json:",omitzero"`
	// Paste is set for code that came without a page of its own.
	Paste bool
	// Played is the length of the reader's own play, in milliseconds, or 0 if the sandbox is to play.
	Played float64 `json:",omitzero"`
	// Trial is set for the reader's code with a change that may cure it.
	Trial bool `json:",omitzero"`
	// Original is set for an exercise's own game, which answers are marked against.
	Original bool `json:",omitzero"`

	// The rest are empty unless the reader has corrected what was assumed.
	trace.Hints
	Unit   Unit    `json:",omitzero"`
	StepMs float64 `json:",omitzero"`
}

// A Task is one run for the sandbox to make.
type Task struct {
	Machine Machine
	Plan    trace.Plan
	// Watch has the points whose numbers are wanted.
	Watch []int
	// Tap is the number of a key to tap over and over, or 0.
	Tap int
	// Done is the share of the runs that came before it.
	Done float64
}

// An Ending is how things stood when a run ended.
type Ending struct {
	// Hung is set if it ended in a frame too long to wait for, and Left if the game left its page.
	Hung, Left bool
	// Running is set if frames or timers were still wanted, and Listens if the game takes input.
	Running, Listens bool
	HasCanvas        bool
	// Spoilt is the first point that turned a number into NaN, or trace.None.
	Spoilt int
	Thrown *Thrown
	// Ran has the points that ran at all.
	Ran []int
}

// Thrown is an error that nothing caught, and when it last came.
type Thrown struct {
	Text, File  string
	Line, Count int
	At          float64
}

// A Check takes one game through the devices.
type Check struct {
	Given
	// queue has the devices that are still to come. Each of the first decides how the rest are run.
	queue []*device
	runs  map[*device]*run
	// bare is set for a loop that shows no game of its own. What it gives its steps is all that there is to judge.
	bare   bool
	survey *trace.Survey
	read   units
	lines  lines
	answer trace.Answer
	// ran says which points ran on any device.
	ran []bool

	// The rest are there once it has finished: the loop's model, a correct loop to set beside it, and the result.
	model, correct model
	card           *Scorecard
}

// New returns a check that has run nothing yet.
func New(given Given) *Check {
	return &Check{
		Given: given, runs: map[*device]*run{}, ran: make([]bool, len(given.Points)), lines: lines{lead: trace.None},
		queue: []*device{varied, hz60, hz144, hz30, empty, probe, hz75, hz120, hz240, tv, uneven, coarse, hiddenTab, slowSteps},
	}
}

// Next returns the run to make, or nil once the game has been on every device.
func (c *Check) Next() *Task {
	if len(c.queue) == 0 {
		return nil
	}
	d := c.queue[0]
	t := &Task{Machine: *d.machine(c.lag(d), c.length()), Plan: trace.NoPlan, Done: float64(len(c.runs)) / float64(len(c.runs)+len(c.queue))}
	if d != varied {
		t.Plan = c.survey.Plan
	}
	if d == tapped30 || d == tapped144 {
		t.Tap = c.answer.Key
	}
	if d.overloaded && !c.bare && c.runs[probe].burst < 2 { // With one step a frame, there is no spiral to wait for.
		t.Machine.Length = words.Ms(c.length())
	}
	for point := range c.Points {
		if c.watches(d, point) {
			t.Watch = append(t.Watch, point)
		}
	}
	return t
}

func (c *Check) length() time.Duration {
	return max(runLength, fromMs(trace.Within(c.Played, words.Ms(longestPlay))))
}

// watches reports whether a point's numbers are wanted from a device.
func (c *Check) watches(d *device, point int) bool {
	switch kind := c.Points[point].Kind; d {
	case varied:
		return true
	case hz30, hz60, hz144, empty:
		return kind == trace.Change || kind == trace.Branch || point == c.survey.Step
	case tapped30, tapped144:
		return point == c.answer.Point
	case probe:
		return kind == trace.Exit || kind == trace.Change
	case hiddenTab:
		return kind == trace.Change
	}
	return point == c.lines.lead
}

// lag returns what a step costs on a device. That does not grow with a step that follows its frame.
func (c *Check) lag(d *device) time.Duration {
	if !d.overloaded {
		return 0
	}
	return fromMs(overload * c.read.usualStep(c.runs[hz60].turns))
}

func (c *Check) lagText(d *device) string { return inRange("lag", words.Ms(c.lag(d))) }

// Add takes what happened in the run that Next returned. It returns a refusal if there is no use in going on.
func (c *Check) Add(turns []trace.Turn, ending Ending) *Refusal {
	r := &run{device: c.queue[0], Ending: ending, length: words.Ms(c.length()), turns: scheduled(turns), trace: trace.New(c.Points, turns)}
	c.queue, c.runs[r.device] = c.queue[1:], r
	for _, point := range ending.Ran {
		if point >= 0 && point < len(c.ran) {
			c.ran[point] = true
		}
	}
	if r.device == varied {
		return c.begin(r, turns)
	}
	r.rests = !c.bare
	if r.device == hz60 {
		c.read = readUnits(&c.Given, c.survey, r.turns)
		if c.read.Unit == NoUnit && !c.bare && r.steppedIn(0, math.Inf(1)) { // Until more is known, 60 Hz is right.
			c.read.StepMs, c.read.learnt = r.stepPeriod(), true
		}
	}
	r.measure(c.read)
	switch r.device {
	case empty:
		c.judgeLines()
		c.planTaps()
	case hz240:
		c.learnStep()
	}
	return nil
}

// steadyPace returns the speed that the loop holds on every fast display, or 0 if they differ.
func (c *Check) steadyPace() float64 {
	slowest, fastest, seen := math.Inf(1), 0.0, 0
	for _, d := range []*device{hz75, hz120, hz144, hz240} {
		if r := c.runs[d]; r.measured {
			slowest, fastest, seen = min(slowest, r.speed), max(fastest, r.speed), seen+1
		}
	}
	if seen < 2 || fastest-slowest > (0.01+c.slack())*fastest {
		return 0
	}
	return fastest
}

// learnStep finds the length of steps that are given no time. If the loop runs them at
// one rate on every display, that rate says how long they are.
func (c *Check) learnStep() {
	r := c.runs[hz240]
	if c.read.Unit != NoUnit || c.StepMs != 0 || c.survey.Limited || r.stepsAreTicks() || !r.measured || r.steps == 0 {
		return
	}
	step := r.stepPeriod()
	if c.steadyPace() == 0 {
		if c.bare || c.speedRises() {
			return
		}
		step = meantPeriod(step)
	}
	if math.Abs(step/c.read.StepMs-1) > 1e-6 {
		c.read.StepMs, c.read.learnt = step, true
		for _, each := range c.runs {
			each.measure(c.read)
		}
	}
}

// meantPeriod returns the period that a throttle was written for, given what it made of it at 240 Hz: up to a refresh more.
func meantPeriod(ms float64) float64 {
	if ms > 11 && ms < sixtiethMs { // It leaves some room for a frame that comes early.
		return sixtiethMs
	}
	rates := []float64{60, 30, 120, 50, 40, 25, 20, 15, 12, 10, 8, 5, 4}
	if i := slices.IndexFunc(rates, func(hz float64) bool { return 1000/hz < ms+0.1 && 1000/hz > ms-5.2 }); i >= 0 {
		return 1000 / rates[i]
	}
	return ms
}

func (c *Check) newTaper(spec setting.Lane) *tapeWriter {
	return &tapeWriter{model: &c.model, spec: spec, draws: c.runs[hz60].draws > 0}
}

// judgeAll plays each run in a lane, and asks the judge.
func (c *Check) judgeAll() {
	var spare *lane.Lane
	for _, d := range devices {
		s := setting.MustParse("scene=none&" + c.model.query() + "&" + d.query + "&lag=" + c.lagText(d))
		ln := lane.New(s, 0, 0, lane.Trial, spare)
		tape := c.newTaper(ln.Spec)
		tape.add(c.runs[d].turns)
		var tally judge.Tally
		ln.OnFrame = tally.Add
		ln.Connect(lane.Modelled{Refresh: ln.Spec.Display}, lane.Imagined{})
		ln.Play(&tape.Tape)
		ln.RunUntil(lane.Never)
		c.runs[d].judged, spare = judge.Judge(ln.Now(false), tally, nil), ln
	}
}

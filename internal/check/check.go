// Package check judges a loop that someone has pasted, by what it does. The code
// itself runs in the page's sandbox, which is told the device and gives back turns.
package check

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// order has 60 Hz first, as the unit of time is read from it.
var order = slices.Concat([]*device{hz60, probe}, slices.DeleteFunc(slices.Clone(devices), func(d *device) bool { return d == hz60 }))

// A Check takes one loop through the devices.
type Check struct {
	given Given
	read  units
	runs  map[*device]*run
	// model, and the correct loop to set beside it, are there once it has finished.
	model, correct model
}

// New returns a check that has run nothing yet.
func New(given Given) *Check { return &Check{given: given, runs: map[*device]*run{}} }

// Next returns the device to run the loop on, or nil once it has been on them all.
func (c *Check) Next() *Machine {
	if len(c.runs) == len(order) {
		return nil
	}
	d := order[len(c.runs)]
	return d.machine(c.lag(d))
}

// lag returns what a step costs on a device. That does not grow with a step that follows its frame.
func (c *Check) lag(d *device) time.Duration {
	if !d.overloaded {
		return 0
	}
	return fromMs(overload * c.read.usualStep(c.runs[hz60].turns))
}

func (c *Check) lagText(d *device) string { return inRange("lag", words.Ms(c.lag(d))) }

// Add takes the turns from the device that Next returned. hung says that the sandbox gave up on the last.
func (c *Check) Add(turns []Turn, hung bool) {
	if len(c.runs) == 0 {
		c.read = read(c.given, turns)
	}
	r := &run{device: order[len(c.runs)], turns: turns, hung: hung}
	r.measure(c.read)
	c.runs[r.device] = r
	if r.device == hz240 {
		c.learnStep()
	}
}

// steadyPace returns the speed that the loop holds on every fast display, or 0 if they differ.
func (c *Check) steadyPace() float64 {
	slowest, fastest := math.Inf(1), 0.0
	for _, d := range []*device{hz75, hz120, hz144, hz240} {
		slowest, fastest = min(slowest, c.runs[d].speed), max(fastest, c.runs[d].speed)
	}
	if fastest-slowest > 0.025*fastest {
		return 0
	}
	return fastest
}

// learnStep finds the length of steps that are given no time. If the loop reads the
// clock to run them at one rate on every display, that rate says how long they are.
func (c *Check) learnStep() {
	r := c.runs[hz240]
	if c.read.Unit != NoUnit || c.given.StepMs != 0 || !c.given.ReadsClock || c.steadyPace() == 0 || r.stepsAreTicks() {
		return
	}
	if step := r.stepPeriod(); math.Abs(step/c.read.StepMs-1) > 1e-6 {
		c.read.StepMs, c.read.learnt = step, true
		for _, each := range c.runs {
			each.measure(c.read)
		}
	}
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

// Package loop holds the game loops that a lane can run: the classic ones, and
// those of real engines. A loop only decides how much to simulate in a frame.
package loop

import (
	"time"

	"github.com/steplab/steplab/timestep"
)

// A Loop turns frame times into steps.
type Loop interface {
	// Frame plans a frame. stepCost is how long each of its steps will take to
	// compute, for a loop that watches the clock between them. Neither time is negative.
	Frame(elapsed, stepCost time.Duration) Plan
	// Configure applies a valid configuration, in mid-run too.
	Configure(timestep.Config)
}

// A Plan is the work of one frame. The lane adds the plans up in its ledger, where
// time that was neither simulated nor dropped counts as waiting.
type Plan struct {
	Steps int
	// Dt is the length of each step in seconds, and LastDt that of the last.
	Dt, LastDt float64
	Alpha      float64
	// Simulated is the game time of the steps, and Dropped what the loop gave up on.
	Simulated, Dropped time.Duration
	// Remainder is the waiting time that this loop carries in good health. Any
	// more than that is debt.
	Remainder time.Duration
}

// configured is the state of a loop that needs only its configuration.
type configured struct{ config timestep.Config }

func (c *configured) Configure(config timestep.Config) { c.config = config }

// clamp returns the part of a frame that the clamp lets in.
func (c *configured) clamp(elapsed time.Duration) time.Duration {
	if c.config.MaxElapsed > 0 {
		return min(elapsed, c.config.MaxElapsed)
	}
	return elapsed
}

// A stepCount counts the steps so far, so that their parts of a nanosecond add up.
type stepCount int64

// plan returns a plan for n more steps of one length.
func (c *stepCount) plan(n int, step timestep.Step) Plan {
	before := step.Times(int64(*c))
	*c += stepCount(n)
	return Plan{Steps: n, Dt: step.Seconds(), LastDt: step.Seconds(), Simulated: step.Times(int64(*c)) - before}
}

// sixtieth is the step of most engines.
var sixtieth = timestep.Hz(60)

func code(lines string) func(timestep.Config) string {
	return func(timestep.Config) string { return lines }
}

// clampLine is the line of code for a clamp, if there is one.
func clampLine(c timestep.Config) string {
	if c.MaxElapsed == 0 {
		return ""
	}
	return "elapsed = min(elapsed, clamp)\n"
}

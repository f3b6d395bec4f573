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

// A Resumer is a loop that is told when its tab comes back into view, before the next frame.
type Resumer interface{ Resume() }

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

// An arrears is the real time that an averaging loop has neither simulated nor dropped.
type arrears time.Duration

// settle completes a plan that has its Remainder. Averaging both loses and
// invents time, so what it drops is what has been lost on balance.
func (a *arrears) settle(p Plan, elapsed time.Duration) Plan {
	*a += arrears(elapsed - p.Simulated)
	lost := time.Duration(*a) - p.Remainder
	if lost >= time.Microsecond { // Any less is the rounding of floats.
		p.Dropped, *a = lost, arrears(p.Remainder)
	}
	return p
}

// sixtieth is the step of most engines.
var sixtieth = timestep.Hz(60)

// sixtiethMs is that step as JavaScript has it.
const sixtiethMs float64 = 1000.0 / 60

// withinBudget lowers a cap to the first step that ends over 1/60 s into the frame's work.
func withinBudget(most int, stepCost time.Duration) int {
	return int(min(time.Duration(most), time.Second/60/max(stepCost, 1)+1))
}

func code(lines string) func(Settings) string {
	return func(Settings) string { return lines }
}

// clampLine is the line of code for a clamp, if there is one.
func clampLine(s Settings) string {
	if s.Clamp == 0 {
		return ""
	}
	return "elapsed = min(elapsed, clamp)\n"
}

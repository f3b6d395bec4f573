package lane

import (
	"time"

	"github.com/steplab/steplab/sim"
	"github.com/steplab/steplab/timestep"
)

// A Frame is the record of one finished frame.
type Frame struct {
	// Number counts from 0.
	Number int64
	// Start is the lab time at which it began.
	Start time.Duration
	// Length is the true time since the frame before, and Elapsed what the
	// loop's clock made of it.
	Length, Elapsed time.Duration
	// Given is the length that the device gave it for reasons of its own: a
	// capture, the real screen's timestamps or a stall. It is zero where the
	// lane's settings alone explain the length.
	Given time.Duration
	// Shared is the part of its length that other lanes burned.
	Shared time.Duration
	Steps  int
	// Dt is the length of its steps in seconds, and LastDt that of the last.
	Dt, LastDt float64
	Alpha      float64
	// Blend is how far from the previous pose to the current one it drew.
	Blend float64
	// Work is the lag of all its steps.
	Work time.Duration
	// Simulated and Dropped are its own shares of the Ledger.
	Simulated, Dropped time.Duration
	// Gained is Simulated plus the growth of the Remainder. Unlike Simulated,
	// it equals Elapsed in every frame of a healthy loop.
	Gained time.Duration
	// Remainder is the waiting time that is not debt.
	Remainder time.Duration
	// Drawn is the game time of the picture, and Moved its change in this frame.
	Drawn, Moved time.Duration
	// Camera is the place that the scene's View is drawn about.
	Camera sim.Pose

	// Ledger, StepCount and Hash are the lane's at the end of the frame.
	Ledger    timestep.Ledger
	StepCount int64
	Hash      uint64
	picture   int64
	// Setup, Harm and Game are the lane's then too. Harm is nil while nothing is broken.
	Setup *Setup
	Harm  *Harm
	Game  Game
}

// Entered returns a ledger with the frame's own time added to it.
func (f *Frame) Entered(l timestep.Ledger) timestep.Ledger {
	l.Real += f.Elapsed
	l.Simulated += f.Simulated
	l.Dropped += f.Dropped
	l.Waiting += f.Elapsed - f.Simulated - f.Dropped
	return l
}

// Debt returns the waiting time that the loop has put off. It is negative for a
// loop that runs ahead of the clock.
func (f *Frame) Debt() time.Duration { return f.Ledger.Waiting - f.Remainder }

// ShownAlpha returns alpha for a readout. One that is under 1 must not round to it.
func (f *Frame) ShownAlpha() float64 {
	if f.Alpha > 1.005 { // Only someone else's loop gives these.
		return f.Alpha
	}
	return min(f.Alpha, 0.99)
}

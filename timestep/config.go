package timestep

import (
	"errors"
	"time"
)

// Excess says what a step cap does with the whole steps that it did not run.
type Excess uint8

const (
	// Drop throws them away and keeps the fraction of a step. The game slows
	// down while it is overloaded and is back to normal straight after.
	Drop Excess = iota
	// Keep owes them to later frames. No time is lost, but the game
	// fast-forwards until the debt is paid.
	Keep
)

// Config describes a loop. Only Step is required, but without a guard (MaxSteps
// or MaxElapsed) a loop whose steps cost more time than they simulate falls
// further behind with every frame: the spiral of death.
//
// A Config can be saved with encoding/json, and comes back exactly.
type Config struct {
	// Step is the length of one physics step.
	Step Step
	// MaxSteps is the most steps that one frame runs. Zero means no cap.
	MaxSteps int
	// Excess is what becomes of the steps over MaxSteps. Zero is Drop.
	Excess Excess
	// MaxElapsed is the most time that one frame adds; the rest is dropped.
	// Zero means no clamp. Make it several steps long: a clamp near the step
	// loses time on ordinary frames. 250 ms is usual.
	MaxElapsed time.Duration
}

func (c Config) validate() error {
	switch {
	case c.MaxSteps < 0:
		return errors.New("timestep: MaxSteps is negative; use 0 for no cap")
	case c.MaxElapsed < 0:
		return errors.New("timestep: MaxElapsed is negative; use 0 for no clamp")
	case c.Excess != Drop && c.Excess != Keep:
		return errors.New("timestep: Excess must be Drop or Keep")
	}
	return c.Step.validate()
}

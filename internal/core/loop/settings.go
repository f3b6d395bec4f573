package loop

import (
	"time"

	"github.com/steplab/steplab/timestep"
)

// Settings are a loop's step, guards and blend. A zero Cap or Clamp is off.
type Settings struct {
	Step         timestep.Step
	Cap          int
	Clamp        time.Duration
	Blend        Blend
	Keep, Smooth bool
}

// Config returns the step and guards as a game would give them.
func (s Settings) Config() timestep.Config {
	c := timestep.Config{Step: s.Step, MaxSteps: s.Cap, MaxElapsed: s.Clamp}
	if s.Keep {
		c.Excess = timestep.Keep
	}
	return c
}

// StepMs returns the length of a step.
func (s Settings) StepMs() float64 { return s.Step.Seconds() * 1000 }

// A Blend says what is drawn between two steps.
type Blend string

// The blends.
const (
	Interpolate Blend = "interpolate"
	NoBlend     Blend = "none"
	Extrapolate Blend = "extrapolate"
)

// At returns how far from the previous pose to the current one to draw.
func (b Blend) At(alpha float64) float64 {
	switch b {
	case Interpolate:
		return alpha
	case Extrapolate:
		return 1 + alpha
	}
	return 1
}

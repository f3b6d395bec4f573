package lane

import (
	"strconv"

	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/sim"
)

// A Mismatch says why a replay is not the flight that was recorded. With no cause
// set, the settings were the recording's own, and the result was not.
type Mismatch struct {
	Recording *recording.Recording
	// OtherWorld is set for another scene or seed, and OtherCode for another integrator or mistake.
	OtherWorld, OtherCode bool
	// OtherStepS is as in Inputs.
	OtherStepS float64
}

// Mismatch returns nil if there is no replay, if it has matched or still may, or
// once the player has taken over from it.
func (w *World) Mismatch() *Mismatch {
	in := &w.Inputs
	if in.Replay == nil || in.Matched || in.Touched {
		return nil
	}
	otherWorld := in.Replay.Scene != w.scene.ID || in.Replay.Seed != strconv.FormatUint(w.seed, 10)
	if !otherWorld && in.OtherStepS == 0 && !in.Ended {
		return nil
	}
	otherCode := in.Replay.Integrator != sim.Integrators[w.code.Integrator] || in.Replay.Mistake != sim.Mistakes[w.code.Mistake]
	return &Mismatch{in.Replay, otherWorld, otherCode && w.scene.Coded, in.OtherStepS}
}

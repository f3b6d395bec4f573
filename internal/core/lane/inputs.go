package lane

import (
	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

// Inputs hands each step its input, from the player or from a recording.
type Inputs struct {
	// Replay is the recording that is played, or nil.
	Replay *recording.Recording
	// Ended is set once the world has run as many steps as the recording, and
	// Matched if it then had the recording's hash.
	Ended, Matched bool
	// OtherStepS is the first step, in seconds, that was not the recording's own. It is 0 while there has been none.
	OtherStepS float64
	// Touched is set once the player's input has reached a step.
	Touched bool

	held   sim.Input
	queue  [64]recording.Event
	queued int
	// played counts the recording's events, and clock its steps.
	played int
	clock  float64
	stepS  float64
}

// play starts again from the beginning of a recording, or of none.
func (in *Inputs) play(r *recording.Recording) {
	*in = Inputs{Replay: r}
	if r != nil {
		in.stepS = setting.StepOf(r.Step).Seconds()
		in.Ended, in.Matched = r.Steps == 0, r.Steps == 0 // An empty one has no state to differ from.
	}
}

// Replaying reports whether the recording still has control.
func (in *Inputs) Replaying() bool { return in.Replay != nil && in.clock < float64(in.Replay.Steps) }

// Queue gives the player's input to the numbered step. Every press and release
// gets a step of its own, and only the pointer's movements are merged.
func (in *Inputs) Queue(step int64, input sim.Input) {
	if in.queued > 0 {
		last, before := &in.queue[in.queued-1], in.held
		if in.queued > 1 {
			before = in.queue[in.queued-2].Input
		}
		// A press of the pointer must stay where it was made, on the body it picks.
		pressed := last.Input.Pointer && !before.Pointer
		moved := last.Input
		moved.PX, moved.PY, moved.Action = input.PX, input.PY, false
		if (last.Step >= step && moved == input && !pressed) || in.queued == len(in.queue) {
			input.Action = input.Action || last.Input.Action
			last.Input = input
			return
		}
		step = max(step, last.Step+1)
	}
	in.queue[in.queued] = recording.Event{Step: step, Input: input}
	in.queued++
}

func (in *Inputs) take(step int64, dt float64) sim.Input {
	in.held.Action = false
	if in.Replaying() {
		return in.replay(dt)
	}
	if in.queued > 0 && in.queue[0].Step <= step {
		in.held, in.Touched = in.queue[0].Input, true
		in.queued = copy(in.queue[:], in.queue[1:in.queued])
	}
	return in.held
}

// replay goes by game time, which for the recording's own step is by step number.
func (in *Inputs) replay(dt float64) sim.Input {
	in.clock += dt / in.stepS
	if dt != in.stepS && in.OtherStepS == 0 {
		in.OtherStepS = dt
	}
	for events := in.Replay.Events; in.played < len(events) && float64(events[in.played].Step) < in.clock; in.played++ {
		pressed := in.held.Action
		in.held = events[in.played].Input
		in.held.Action = in.held.Action || pressed
	}
	input := in.held
	if !in.Replaying() {
		in.held = sim.Input{}
	}
	return input
}

func (in *Inputs) check(steps int64, hash uint64) {
	if in.Replay != nil && !in.Ended && (steps == in.Replay.Steps || !in.Replaying()) {
		in.Matched = hash == in.Replay.Hash
		in.Ended = in.Matched || !in.Replaying()
	}
}

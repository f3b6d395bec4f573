package lane

import (
	"time"

	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/ring"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

// Inputs hands each step its input, from the player, a recording or the scene's demo.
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
	Presses Presses

	held   sim.Input
	queue  [64]queuedInput
	queued int
	// demo gives steps their input. polled is the same demo, as frames see it.
	demo, polled demoPlayer
	// flag is used in place of the presses that come with the input, if byFrame is set.
	byFrame bool
	flag    frameFlag
	// frame is the latest to begin, at the real time now. It lasted for elapsed.
	frame        int64
	now, elapsed time.Duration
	// played counts the recording's events, and clock its steps.
	played int
	clock  float64
	stepS  float64
}

type queuedInput struct {
	recording.Event
	at time.Duration
}

// play starts again from the beginning of a recording, or with none of the demo, which may be nil too.
func (in *Inputs) play(r *recording.Recording, demo *sim.Demo, mistake sim.Mistake) {
	*in = Inputs{Replay: r, demo: demoPlayer{Demo: demo}, polled: demoPlayer{Demo: demo}, byFrame: mistake == sim.ClearsPerFrame}
	in.Presses.Log = ring.New[Press](5)
	if r != nil {
		in.StopDemo()
		in.stepS = setting.StepOf(r.Step).Seconds()
		in.Ended, in.Matched = r.Steps == 0, r.Steps == 0 // An empty one has no state to differ from.
	}
}

// StopDemo leaves the scene to the player.
func (in *Inputs) StopDemo() { in.demo, in.polled = demoPlayer{}, demoPlayer{} }

// Replaying reports whether the recording still has control.
func (in *Inputs) Replaying() bool { return in.Replay != nil && in.clock < float64(in.Replay.Steps) }

// Queue gives the player's input to the numbered step. Every press and release
// gets a step of its own, and only the pointer's movements are merged.
func (in *Inputs) Queue(step int64, input sim.Input) {
	at := in.now + in.elapsed/2 // All that is known is that it came before the next frame.
	if input.Action {
		in.flag.arrive(at)
	}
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
	in.queue[in.queued] = queuedInput{recording.Event{Step: step, Input: input}, at}
	in.queued++
}

func (in *Inputs) beginFrame(f *Frame) {
	in.frame, in.now, in.elapsed = f.Number, f.Ledger.Real+f.Elapsed, f.Elapsed
	if !in.byFrame {
		return
	}
	if input, at, _ := in.polled.advance(in.now); input.Action {
		in.flag.arrive(at)
	}
	in.flag.beginFrame(in.frame, in.now)
}

func (in *Inputs) endFrame() { in.flag.endFrame(&in.Presses) }

// A turn says which step is about to run.
type turn struct {
	dt float64
	// index counts within its frame, and until is the real time that it brings the game up to.
	index int
	until time.Duration
}

// take returns the input of the numbered step, and whether the demo starts a new round with it. The demo goes by
// the real time of each step, and not of its frame, so that equal steps get equal input on any display.
func (in *Inputs) take(step int64, t turn) (input sim.Input, rewound bool) {
	in.held.Action = false
	pressedAt, replaying := t.until-span(1, 0, t.dt)/2, in.Replaying()
	if replaying {
		input = in.replay(t.dt)
	} else {
		if in.queued > 0 && in.queue[0].Step <= step {
			in.held, pressedAt, in.Touched = in.queue[0].Input, min(in.queue[0].at, in.now), true
			in.queued = copy(in.queue[:], in.queue[1:in.queued])
		}
		input = in.held
	}
	if input.X != 0 || input.Y != 0 || input.Action { // Throwing a crate does not interrupt it.
		in.StopDemo()
	} else if in.demo.Demo != nil {
		var keys sim.Input
		keys, pressedAt, rewound = in.demo.advance(t.until)
		input.X, input.Y, input.Action = keys.X, keys.Y, keys.Action
	}
	// A recording holds what its steps saw, so its presses have been through the mistake already.
	if in.byFrame && !replaying {
		input.Action = in.flag.read()
	} else if input.Action {
		in.Presses.add(Press{pressedAt, in.frame, t.index, 1})
	}
	return input, rewound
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

package lane

import (
	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

// A World is a lane's Box2D world, with what is kept of its past. If Box2D
// fails, the scene starts again and the loop goes on.
type World struct {
	*sim.World
	Inputs Inputs
	Trace  Trace
	// Pictures is empty unless the lane is live.
	Pictures Pictures
	// Steps counts from the start of the scene.
	Steps int64
	// Fault is why the scene last had to start again, and Faults how often.
	Fault  error
	Faults int
	// OnStep, if set, sees each step's length in seconds, its input, and the hash after it.
	OnStep func(dt float64, in sim.Input, hash uint64)

	scene *sim.Scene
	seed  uint64
	// code is the zero Code in a scene that has none, and subject is as for sim.NewWithCode.
	code    sim.Code
	subject sim.Mistake
	live    bool
	hash    uint64
	watch   harmWatch
}

func newWorld(s setting.Settings, index int, use Use) *World {
	w := &World{scene: s.Scene, seed: s.Seed, code: s.Code(index), subject: s.Subject(index), live: use == Live}
	w.start(s.Recording)
	if w.hasBodies() && use != Trial {
		w.Trace = newTrace(w.Bodies())
	}
	if w.live {
		w.Pictures = newPictures(w.World)
	}
	return w
}

func (w *World) start(replay *recording.Recording) {
	w.World, w.Steps = sim.NewWithCode(w.scene, w.seed, w.code, w.subject), 0
	w.Inputs.play(replay, w.scene.Demo, w.code.Mistake)
	w.hash = w.Hash()
}

// Code returns the game's, which is the zero Code in a scene that has none.
func (w *World) Code() sim.Code { return w.code }

// A Game is what has been measured of a mistake since the latest change of settings.
type Game struct {
	Mistake sim.Mistake
	sim.Effect
	Presses PressCount
}

// Game returns that for any mistake, whether or not the code has it.
func (w *World) Game(of sim.Mistake) Game { return Game{of, w.Effect(of), w.Inputs.Presses.Count} }

func (w *World) forgetGame() {
	w.ForgetEffects()
	w.Inputs.Presses.Count = PressCount{}
}

func (w *World) hasBodies() bool { return len(w.Bodies()) > 0 }

func (w *World) step(t turn) {
	in, dt, rewound := sim.Input{}, t.dt, false
	if dt > 0 { // A step of no time does nothing, and would swallow a press.
		in, rewound = w.Inputs.take(w.Steps, t)
	}
	if rewound {
		w.Rewind()
	}
	if err := w.Step(dt, in); err != nil {
		w.start(w.Inputs.Replay)
		w.Fault = err
		w.Faults++
		w.Trace.clear()
		w.watch = harmWatch{harm: w.watch.harm}
		return
	}
	w.Steps++
	w.hash = w.Hash()
	w.Inputs.check(w.Steps, w.hash)
	if w.Trace.kept() {
		w.Trace.add(w.hash, w.Bodies())
		w.Pictures.extendTrail(w.Bodies())
	}
	if dt > 0 && w.scene.Breakable() {
		w.watch.afterStep(w.scene, dt, w.Harm())
	}
	if w.OnStep != nil {
		w.OnStep(dt, in, w.hash)
	}
}

package lane

import (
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
	// OnStep, if set, sees each step's input and the hash after it.
	OnStep func(in sim.Input, hash uint64)

	scene *sim.Scene
	seed  uint64
	live  bool
	hash  uint64
	watch harmWatch
}

func newWorld(s setting.Settings, use Use) *World {
	w := &World{World: sim.New(s.Scene, s.Seed), scene: s.Scene, seed: s.Seed, live: use == Live}
	w.Inputs.play(s.Recording)
	w.hash = w.Hash()
	if w.hasBodies() && use != Trial {
		w.Trace = newTrace(w.Bodies())
	}
	if w.live {
		w.Pictures = newPictures(w.World)
	}
	return w
}

func (w *World) hasBodies() bool { return len(w.Bodies()) > 0 }

func (w *World) step(dt float64) {
	var in sim.Input
	if dt > 0 { // A step of no time does nothing, and would swallow a press.
		in = w.Inputs.take(w.Steps, dt)
	}
	if err := w.Step(dt, in); err != nil {
		w.World, w.Steps, w.Fault = sim.New(w.scene, w.seed), 0, err
		w.Faults++
		w.hash = w.Hash()
		w.Trace.clear()
		w.watch = harmWatch{harm: w.watch.harm}
		w.Inputs.play(w.Inputs.Replay)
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
		w.OnStep(in, w.hash)
	}
}

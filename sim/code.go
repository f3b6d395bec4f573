package sim

// Code says how the game in a Coded scene is written. Its zero value has no mistake.
type Code struct {
	Integrator Integrator
	Mistake    Mistake
}

// An Integrator is a way to move a falling body through one step.
type Integrator uint8

// The integrators. SemiImplicit is also what Box2D does.
const (
	SemiImplicit Integrator = iota
	Explicit
	Verlet
)

// Integrators has their names.
var Integrators = []string{SemiImplicit: "semi-implicit", Explicit: "explicit", Verlet: "verlet"}

// fall returns the speed that a step moves a body by, and the speed that it leaves it with.
func (i Integrator) fall(vy, g, dt float64) (moves, after float64) {
	after = vy - g*dt
	switch i {
	case Explicit:
		return vy, after
	case Verlet:
		return (vy + after) / 2, after
	}
	return after, after
}

// Lines returns the same as a game would write it.
func (i Integrator) Lines() string {
	return [...]string{
		SemiImplicit: "vy -= g * dt\ny += vy * dt",
		Explicit:     "y += vy * dt\nvy -= g * dt",
		Verlet:       "y += (vy - g*dt/2) * dt\nvy -= g * dt",
	}[i]
}

// A Mistake is one line of a game that goes wrong on some displays.
type Mistake uint8

// The mistakes. The first three are right at 60 steps a second, and the fourth at 60 frames.
// ClearsPerFrame is up to the caller, as it is made in handing input to [World.Step].
const (
	NoMistake Mistake = iota
	MovesPerStep
	DragsPerStep
	CountsSteps
	EasesPerFrame
	UnblendedCamera
	ClearsPerFrame
)

// Mistakes has their names.
var Mistakes = []string{
	NoMistake: "none", MovesPerStep: "speed", DragsPerStep: "drag", CountsSteps: "timer",
	EasesPerFrame: "ease", UnblendedCamera: "camera", ClearsPerFrame: "press",
}

// PerFrame reports whether the mistake is made once a frame, and not in each step.
func (m Mistake) PerFrame() bool { return m >= EasesPerFrame }

// Lines returns the mistake as a game would write it, and its right form, which belongs in the step.
func (m Mistake) Lines() (wrong, right string) {
	lines := [...][2]string{
		MovesPerStep:    {"x += 0.1", "x += 6 * dt"},
		DragsPerStep:    {"vx *= 0.9", "vx *= exp(-6.32 * dt)"},
		CountsSteps:     {"wait -= 1", "wait -= dt"},
		EasesPerFrame:   {"cam += (x - cam) * 0.1", "cam += (x - cam) * (1 - exp(-6.32 * dt))"},
		UnblendedCamera: {"cam = current.x", "cam.previous = cam.current\ncam.current = follow(x)"},
		ClearsPerFrame:  {"pressed = false", "pressed = false"},
	}[m]
	return lines[0], lines[1]
}

// An Effect is the quantity that a mistake changes: a speed in m/s, a time in seconds or a distance in metres.
type Effect struct {
	// Measured is set once there is a value in Seen.
	Measured    bool
	Seen, Meant float64
}

// Effect returns the latest measurement of what a mistake would change, whether or not the code has it.
func (w *World) Effect(of Mistake) Effect {
	if w.game == nil {
		return Effect{}
	}
	return w.game.effect(of)
}

// ForgetEffects drops the measurements so far, for when the steps or the frames have changed.
func (w *World) ForgetEffects() {
	if w.game != nil {
		w.game.forget()
	}
}

package sim

import "time"

// A Button is one of those that an [Input] is made from.
type Button uint8

// The buttons. Action counts when it is pressed, and the others while they are held.
const (
	Left Button = iota
	Right
	Up
	Down
	Action
	Buttons // how many buttons there are
)

// A Control gives a button its keys in one scene.
type Control struct {
	Button Button
	// Keys are named as a browser's KeyboardEvent.code has them.
	Keys []string
	// Label names a button on the screen, for a player with no keyboard. It may be empty.
	Label Note
}

// A Demo plays a scene by the clock, as a player would who never looked at it.
type Demo struct {
	Cues []Cue
	// Length is when it starts again, with [World.Rewind].
	Length time.Duration
}

// A Cue is the input from one moment on. Its Action is a single press.
type Cue struct {
	At    time.Duration
	Input Input
}

// A game is a script that has a player's character, and code that a [Code] changes.
type game interface {
	rewind()
	// frame runs once a frame, and returns the camera.
	frame(blend float64) Pose
	effect(of Mistake) Effect
	forget()
}

// Rewind puts the player's character back at its start, if the scene has a [Demo].
func (w *World) Rewind() {
	if w.game != nil && w.broken == nil {
		w.game.rewind()
	}
}

// Frame does what a game does once a frame, after the steps. It returns the camera for a
// picture that is blended as by [Body.Blend]. It never changes the physics.
func (w *World) Frame(blend float64) (camera Pose) {
	if w.game == nil {
		return Pose{}
	}
	return w.game.frame(blend)
}

// Package sim holds the Box2D worlds that Steplab's loops step.
//
// A World knows nothing of frames or clocks. It is advanced by whatever dt it
// is given, and the same scene, seed, steps and input always give the same
// bits. The engine keeps package-level counters, so step all worlds from one
// goroutine.
package sim

// A Scene is a recipe for a World.
type Scene struct {
	// Name, About and Hint are in English.
	ID, Name string
	// About is one sentence for readers.
	About string
	// Hint says how to interact. It may be empty.
	Hint string
	// View is the region to draw, about the camera that [World.Frame] returns. It is always 4:3.
	View Rect
	// Controls lists the buttons that the scene takes, if any.
	Controls []Control
	// Demo, if it is set, is the input to give it until a player takes over.
	Demo *Demo
	// Coded scenes have a game whose [Code] can be changed.
	Coded bool
	// Flown scenes have a body with a Trail, which flies to the pointer wherever that is.
	Flown bool
	// Heavy scenes take milliseconds to compute one step.
	Heavy bool

	// notes holds the English sentences of its Notes, by their IDs.
	notes map[string]string
	// build fills a new world and returns what runs it. It is nil for a scene
	// with no physics.
	build func(w *World) script
	// broke is set if the script is breakable.
	broke func(count int) Note
}

// Empty reports whether the scene has no physics.
func (s *Scene) Empty() bool { return s.build == nil }

// Scenes lists every scene in the order that a menu shows them.
var Scenes = []*Scene{
	&harbourScene,
	&bounceScene,
	&deckScene,
	&stackScene,
	&springScene,
	&spinnerScene,
	&droneScene,
	&jumpScene,
	&pileScene,
	&noneScene,
}

// Find returns the scene with the given ID, or nil if there is none.
func Find(id string) *Scene {
	for _, scene := range Scenes {
		if scene.ID == id {
			return scene
		}
	}
	return nil
}

// A script is the game logic of one world. Its times are simulated seconds.
type script interface {
	// push applies input and forces. Box2D clears forces after every step.
	push(dt float64, in Input)
	// review runs after the engine: it measures, respawns and moves markers.
	review(dt float64)
	note() Note
	stats() []Stat
}

// unforced is embedded by scripts that leave everything to gravity.
type unforced struct{}

func (unforced) push(float64, Input) {}

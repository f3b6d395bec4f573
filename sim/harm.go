package sim

// Harm is what its steps have broken in a world. What happens in a round that
// the pointer has touched is not counted.
type Harm struct {
	// Count is the stacks that fell, the crates that went through the deck, and so on.
	Count int
	// Round numbers the present round. Each starts whole.
	Round int
	// Showing is set while the present round's damage can be seen.
	Showing bool
}

// A breakable script can tell when steps have broken its scene.
type breakable interface{ harm() Harm }

// Harm returns what has broken so far.
func (w *World) Harm() Harm {
	if script, ok := w.script.(breakable); ok {
		return script.harm()
	}
	return Harm{}
}

// Breakable reports whether the scene's worlds measure their [Harm].
func (s *Scene) Breakable() bool { return s.broke != nil }

// Broke says what a count of harm means in a breakable scene, as part of a
// sentence: "2 stacks fell".
func (s *Scene) Broke(count int) Note { return s.broke(count) }

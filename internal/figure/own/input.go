package own

import (
	"slices"

	"github.com/steplab/steplab/sim"
)

// Reads gives the scene the controls whose fields of Input are among some names.
func (s *Scene) Reads(names []string) {
	s.Controls, s.Pointer = nil, slices.Contains(names, "pointer")
	for _, c := range []struct {
		name   string
		button sim.Button
		keys   []string
	}{
		{"left", sim.Left, []string{"ArrowLeft", "KeyA"}},
		{"up", sim.Up, []string{"ArrowUp", "KeyW"}},
		{"down", sim.Down, []string{"ArrowDown", "KeyS"}},
		{"right", sim.Right, []string{"ArrowRight", "KeyD"}},
		{"action", sim.Action, []string{"Space", "Enter"}},
	} {
		if slices.Contains(names, c.name) {
			s.Controls = append(s.Controls, sim.Control{Button: c.button, Keys: c.keys})
		}
	}
}

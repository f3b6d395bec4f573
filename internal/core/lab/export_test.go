package lab

import "github.com/steplab/steplab/timestep"

// Screen returns the measured refresh period of the real display.
func (p *Player) Screen() timestep.Step { return p.screen }

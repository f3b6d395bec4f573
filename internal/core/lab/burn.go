package lab

import (
	"time"

	"github.com/steplab/steplab/internal/core/setting"
)

// Burn makes lag real busy work, so that the browser's own timestamps stretch.
// Those would take a capture's place, so there is no burning while one plays.
func (p *Player) Burn(on bool) {
	p.burning = on && !p.Captured()
	p.connect()
}

// Burning reports whether lag is real work.
func (p *Player) Burning() bool { return p.burning }

// burningBeside returns the lanes whose work the one with the given index has to wait for.
func (p *Player) burningBeside(index int) (others []setting.Lane) {
	for i, ln := range p.Lanes {
		if p.burning && i != index && ln.Spec.Lag+ln.Spec.Render > 0 {
			others = append(others, ln.Spec)
		}
	}
	return others
}

// shareBurned tells each lane what the others have burned in this real frame.
func (p *Player) shareBurned() {
	for i, ln := range p.Lanes {
		for other, work := range p.burned {
			if p.burning && other != i {
				ln.WaitFor(work)
			}
		}
	}
	clear(p.burned[:])
}

func (p *Player) burn(index int, d time.Duration) bool {
	now := p.clock()
	end := now + d
	if end > p.deadline {
		p.stopBurning()
		return false
	}
	for now < end {
		now = p.clock()
	}
	p.burned[index] += d
	return true
}

// stopBurning is the watchdog. What is left of the frame goes back to being modelled.
func (p *Player) stopBurning() {
	p.Burn(false)
	p.Watchdog++
	p.deadline = p.clock()
}

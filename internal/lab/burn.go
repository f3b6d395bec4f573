package lab

import "time"

// Burn makes lag real busy work, so that the browser's own timestamps stretch.
// Those would take a capture's place, so there is no burning while one plays.
func (p *Player) Burn(on bool) {
	p.burning = on && !p.Captured()
	p.connect()
}

// Burning reports whether lag is real work.
func (p *Player) Burning() bool { return p.burning }

func (p *Player) burn(d time.Duration) bool {
	now := p.clock()
	end := now + d
	if end > p.deadline {
		p.stopBurning()
		return false
	}
	for now < end {
		now = p.clock()
	}
	return true
}

// stopBurning is the watchdog. What is left of the frame goes back to being modelled.
func (p *Player) stopBurning() {
	p.Burn(false)
	p.Watchdog++
	p.deadline = p.clock()
}

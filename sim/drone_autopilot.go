package sim

import (
	"math"

	"github.com/ByteArena/box2d"
)

// An autopilot carries each crate in turn to the other quay. It has only the
// stick that a player has, and steers by where the crates really are, so it
// recovers from whatever a rough step does to them.
type autopilot struct {
	turn    int     // which crate is next
	turnS   float64 // how long it has been at it
	carried bool    // it had a crate in the last step
	toLeft  bool
}

// fly returns where the drone should head.
func (a *autopilot) fly(d *drone, dt float64) box2d.B2Vec2 {
	const cruiseY, patienceS = 5.5, 15
	carrying := d.latch != nil
	a.turnS += dt
	if a.turnS > patienceS || (a.carried && !carrying) {
		d.release()
		a.turn, a.turnS, carrying = (a.turn+1)%len(d.crates), 0, false
	}
	if carrying && !a.carried {
		for n, crate := range d.crates {
			if crate == d.carried {
				a.turn, a.toLeft = n, !d.onLeft[n] // it may have brushed another on the way
			}
		}
	}
	a.carried = carrying

	goal, load := d.w.pose(d.crates[a.turn]), d.w.pose(d.magnet)
	if carrying {
		goal, load = berth(a.turn, a.toLeft), d.w.pose(d.carried)
	}
	at := d.w.pose(d.body)
	// Come down only as the drone and what hangs from it line up with the goal.
	miss := max(math.Abs(goal.X-at.X), math.Abs(goal.X-load.X))
	y := lerp(goal.Y+parcelHalfM+ropeM-0.2, cruiseY, ease(miss, 0.2, 1.1))
	// Climb clear before crossing.
	climbed := ease(at.Y, y-1.3, y-0.4)
	return vec(lerp(at.X, goal.X, climbed), y)
}

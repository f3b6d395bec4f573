package sim

import "github.com/ByteArena/box2d"

// workMagnet hooks and lets go with no button, so that one finger can fly.
func (d *drone) workMagnet(dt float64) {
	const touchM, clearM, liftM, settleS = 0.08, 0.5, 0.2, 0.2
	if d.latch == nil {
		if d.dropped != nobody {
			if _, gap := d.magnetGap(d.dropped); gap > clearM {
				d.dropped = nobody
			}
		}
		d.hook(touchM, d.dropped)
		return
	}
	switch {
	case !d.supported():
		// Losing contact is not enough: on a short step the latch's own jolt does that.
		at := d.w.pose(d.carried)
		d.lifted = d.lifted || length(at.X-d.hookedAt.X, at.Y-d.hookedAt.Y) > liftM
		d.restedS = 0
	case d.lifted:
		d.restedS += dt
		if d.restedS >= settleS {
			d.release()
		}
	}
}

// supported reports whether the carried crate is at rest on something.
// Brushing a wall or being dragged along does not count.
func (d *drone) supported() bool {
	crate := d.w.solids[d.carried]
	if crate.GetLinearVelocity().Length() > 0.8 {
		return false
	}
	for edge := crate.GetContactList(); edge != nil; edge = edge.Next {
		if edge.Contact.IsTouching() {
			edge.Contact.GetWorldManifold(&d.touch)
			up := d.touch.Normal.Y // the normal points from A to B
			if edge.Contact.GetFixtureA().GetBody() == crate {
				up = -up
			}
			if up > 0.7 {
				return true
			}
		}
	}
	return false
}

// magnetGap returns the point of a crate nearest to the magnet, and how far it
// is from the magnet's rim.
func (d *drone) magnetGap(crate int) (point box2d.B2Vec2, gapM float64) {
	point, gapM = d.w.nearestPoint(crate, d.w.solids[d.magnet].GetPosition())
	return point, gapM - magnetRadiusM
}

// hook latches on to the nearest crate within reach, but not the one excepted.
func (d *drone) hook(reachM float64, except int) {
	w := d.w
	var point box2d.B2Vec2
	for _, crate := range d.crates {
		if p, gap := d.magnetGap(crate); crate != except && gap < reachM {
			d.carried, reachM, point = crate, gap, p
		}
	}
	if d.carried == nobody {
		return
	}
	// The hinge is just outside the crate, which draws the magnet on to it.
	point.OperatorScalarMulInplace(1 + 0.6*magnetRadiusM/parcelHalfM)
	d.latchDef = box2d.MakeB2RevoluteJointDef()
	d.latchDef.BodyA, d.latchDef.BodyB, d.latchDef.LocalAnchorB = w.solids[d.magnet], w.solids[d.carried], point
	d.latch = w.engine.CreateJoint(&d.latchDef)
	d.hookedAt, d.lifted, d.restedS = w.pose(d.carried), false, 0
}

func (d *drone) release() {
	if d.latch != nil {
		d.w.engine.DestroyJoint(d.latch)
		d.latch, d.dropped, d.carried = nil, d.carried, nobody
	}
}

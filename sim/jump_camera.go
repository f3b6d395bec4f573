package sim

// A camera follows the worker along the quay. The right one is a marker: it moves
// in each step, and is blended like any body.
type camera struct {
	w      *World
	marker int
	// eased is where it is if it moves once a frame.
	eased float64
}

func (c *camera) build(w *World) { c.w, c.marker = w, w.addMarker(Pose{}) }

func (c *camera) cut(to Pose) {
	c.w.respawn(c.marker, Pose{X: to.X})
	c.eased = to.X
}

func (c *camera) follow(target Pose, dt float64) {
	x := c.w.pose(c.marker).X
	c.w.move(c.marker, Pose{X: x + (target.X-x)*(1-kept(dt))})
}

// at returns the camera for one frame.
func (c *camera) at(target *Body, blend float64) Pose {
	switch c.w.code.Mistake {
	case EasesPerFrame:
		c.eased += (target.Blend(blend).X - c.eased) * (1 - keptEachStep)
		return Pose{X: c.eased}
	case UnblendedCamera:
		return Pose{X: target.Current.X}
	}
	return c.w.bodies[c.marker].Blend(blend)
}

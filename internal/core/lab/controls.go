package lab

import (
	"math"

	"github.com/steplab/steplab/sim"
	"github.com/steplab/steplab/timestep"
)

// pointer has the latch after the buttons'.
const pointer = sim.Buttons

// Controls collects input events, to be read once a frame. Its latches keep a
// press that is over before the frame comes.
type Controls struct {
	latches [pointer + 1]timestep.Latch
	// x, y follow the pointer. The press itself is read at pressX, pressY.
	x, y, pressX, pressY int16
	pointerDown          bool
	last                 sim.Input
}

// Press records that a key went down or up.
func (c *Controls) Press(k sim.Button, down bool) {
	if k < pointer {
		c.latches[k].Set(down)
	}
}

// Point records the pointer, at a place in metres.
func (c *Controls) Point(down bool, x, y float64) {
	if down {
		c.x, c.y = centimetres(x), centimetres(y)
		if !c.pointerDown {
			c.pressX, c.pressY = c.x, c.y
		}
	}
	c.pointerDown = down
	c.latches[pointer].Set(down)
}

// Pointing reports whether the pointer is down.
func (c *Controls) Pointing() bool { return c.pointerDown }

func centimetres(metres float64) int16 {
	if math.IsNaN(metres) {
		return 0
	}
	return int16(min(max(math.Round(100*metres), -3000), 3000))
}

// Release lets go of everything, and forgets the presses that have not been read.
func (c *Controls) Release() { *c = Controls{last: c.last} }

// resend makes what is still held count as a change, for lanes that are new.
func (c *Controls) resend() { c.last = sim.Input{} }

func (c *Controls) read() (in sim.Input, changed bool) {
	axis := func(less, more sim.Button) (v int8) {
		if c.latches[more].Take().Held {
			v++
		}
		if c.latches[less].Take().Held {
			v--
		}
		return v
	}
	in = sim.Input{X: axis(sim.Left, sim.Right), Y: axis(sim.Down, sim.Up), Action: c.latches[sim.Action].Take().Pressed, PX: c.last.PX, PY: c.last.PY}
	if button := c.latches[pointer].Take(); button.Pressed {
		in.Pointer, in.PX, in.PY = true, c.pressX, c.pressY
	} else if button.Held {
		in.Pointer, in.PX, in.PY = true, c.x, c.y
	}
	changed, c.last = in != c.last, in
	c.last.Action = false
	return in, changed
}

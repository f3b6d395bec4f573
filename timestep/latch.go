package timestep

// A Button is the state of one button as one step sees it.
type Button struct {
	// Held is true while the button is down, and for the step that gets a
	// press, even if the button is already up again.
	Held bool
	// Pressed is true for exactly one step for each press.
	Pressed bool
}

// A Latch carries a button from frames to steps. Without one, a press in a frame
// with no step is lost, and a press in a frame with two is seen twice. The zero
// Latch is ready to use.
//
// Presses queue without limit: ten made in a pause reach the ten steps after it.
// To throw them away, call Take until Pressed is false.
type Latch struct {
	down    bool
	presses int
}

// Set records whether the button is down. Call it once a frame, or on every
// input event.
func (l *Latch) Set(down bool) {
	if down && !l.down {
		l.presses++
	}
	l.down = down
}

// Take returns the button for one step. Presses that came between two steps go
// to the following steps, one each.
func (l *Latch) Take() Button {
	if l.presses == 0 {
		return Button{Held: l.down}
	}
	l.presses--
	return Button{Held: true, Pressed: true}
}

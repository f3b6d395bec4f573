package lane

import (
	"time"

	"github.com/steplab/steplab/internal/core/ring"
)

// A Press is one press of the action key, and what became of it.
type Press struct {
	// At is when it was made, by the real time of the lane's ledger.
	At time.Duration
	// Frame is the number of the frame that took it or lost it. Steps of that frame's steps saw it, from the one with the index First.
	Frame        int64
	First, Steps int
}

// A PressCount sums up presses.
type PressCount struct{ Made, Lost, Doubled int32 }

// Presses holds the latest that have been taken or lost.
type Presses struct {
	Log ring.Ring[Press]
	// Count goes back to the latest change of settings.
	Count PressCount
}

func (p *Presses) add(press Press) {
	*p.Log.Push() = press
	p.Count.Made++
	if press.Steps == 0 {
		p.Count.Lost++
	} else if press.Steps > 1 {
		p.Count.Doubled++
	}
}

// A frameFlag is the mistake sim.ClearsPerFrame: a press sets it before a frame, every step
// of that frame reads it, and the end of the frame clears it.
type frameFlag struct {
	// arrived is set between frames, as a browser gives a page no event in the middle of one.
	arrived, pressed bool
	arrivedAt        time.Duration
	press            Press
}

func (f *frameFlag) arrive(at time.Duration) { f.arrived, f.arrivedAt = true, at }

func (f *frameFlag) beginFrame(number int64, now time.Duration) {
	f.pressed, f.arrived, f.press = f.arrived, false, Press{At: min(f.arrivedAt, now), Frame: number}
}

func (f *frameFlag) read() bool {
	f.press.Steps++
	return f.pressed
}

func (f *frameFlag) endFrame(log *Presses) {
	if f.pressed {
		log.add(f.press)
	}
	f.pressed = false
}

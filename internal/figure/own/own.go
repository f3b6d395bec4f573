// Package own is the lab's side of a scene that an author has written. The lanes run as ever, with no physics. This
// writes down their steps and frames, for the page to give to the author's code.
package own

import (
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// An Input is what the author's update is given. Action is set in the one step that gets a press.
type Input struct {
	Left, Right, Up, Down, Action bool
	// Pointer is where it was last pressed or dragged, in pixels of the author's canvas.
	Pointer struct {
		X, Y    int
		Pressed bool
	}
}

// A Stride is Count steps that are alike. Dt is in seconds.
type Stride struct {
	Dt    float64
	Input Input
	Count int
}

// A Frame is some steps, and then a picture. At is its time by the lane's clock, in milliseconds.
type Frame struct {
	Strides   []Stride
	Alpha, At float64
}

// A Script is what one lane's code has still to run. With a new Take, that code starts afresh.
type Script struct {
	Take   int
	Frames []Frame
}

// A Scene follows the lanes of one lab.
type Scene struct {
	// Controls and Pointer are the input that the code reads. The rest stays the page's.
	Controls []sim.Control
	Pointer  bool

	takes int
	lanes [setting.MaxLanes]struct {
		Script
		note words.Message
	}
}

// Follow is for lab.Player.OnNewLane. A frame's steps are kept back until it is finished, as a report counts only those.
func (s *Scene) Follow(index int, ln *lane.Lane) {
	s.takes++
	l := &s.lanes[index]
	l.Script, l.note = Script{Take: s.takes}, words.Message{}
	var strides []Stride
	ln.World.OnStep = func(dt float64, in sim.Input, _ uint64) {
		input, last := inputOf(in), len(strides)-1
		if last >= 0 && strides[last].Dt == dt && strides[last].Input == input {
			strides[last].Count++
		} else {
			strides = append(strides, Stride{dt, input, 1})
		}
	}
	ln.OnFrame = func(f *lane.Frame) {
		l.Frames, strides = append(l.Frames, Frame{strides, f.Blend, words.Ms(f.Ledger.Real)}), nil
	}
}

func inputOf(in sim.Input) Input {
	input := Input{Left: in.X < 0, Right: in.X > 0, Up: in.Y > 0, Down: in.Y < 0, Action: in.Action}
	input.Pointer.X, input.Pointer.Y, input.Pointer.Pressed = int(in.PX), -int(in.PY), in.Pointer
	return input
}

// Take returns what the first so many lanes have finished since it was last called.
func (s *Scene) Take(lanes int) (scripts []Script) {
	for i := range lanes {
		scripts = append(scripts, s.lanes[i].Script)
		s.lanes[i].Frames = nil
	}
	return scripts
}

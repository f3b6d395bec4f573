package lane

import (
	"time"

	"github.com/steplab/steplab/internal/core/loop"
)

// A Tape holds the frames of a loop that runs somewhere else, a little ahead of
// its lane. The lane's settings then only describe that loop, for the judge.
type Tape struct {
	// Frames are those that the lane has yet to begin. It waits while there are none.
	Frames []Taped
	// Origin is the lab time at which the lane started.
	Origin time.Duration
}

// Taped is one frame of a Tape.
type Taped struct {
	// At counts from the Origin. The other times are as in a Frame.
	At, Length, Elapsed, Given time.Duration
	// Lag is what each step cost when the loop ran it.
	Lag  time.Duration
	Plan loop.Plan
}

// Play makes a new lane take its frames and plans from a tape.
func (l *Lane) Play(t *Tape) { l.driver, t.Origin = t, l.busyUntil }

func (t *Tape) next(l *Lane, _ time.Duration) time.Duration {
	if len(t.Frames) == 0 {
		return Never
	}
	return max(t.Origin+t.Frames[0].At, l.busyUntil)
}

func (t *Tape) begin(l *Lane) {
	f, next := &l.open, t.Frames[0]
	t.Frames = t.Frames[1:]
	f.Length, f.Elapsed, f.Given = next.Length, next.Elapsed, next.Given
	if next.Lag != l.Spec.Lag {
		l.Spec.Lag = next.Lag
		l.setup = &Setup{Spec: l.Spec, From: f.Number + 1}
	}
	l.follow(next.Plan)
}

// lag stays as it was, as the tape says when it changed.
func (*Tape) lag(was, _ time.Duration) time.Duration { return was }

func (*Tape) external() bool { return true }

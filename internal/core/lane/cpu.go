package lane

import "time"

// A CPU pays for a lane's work: in lab time, or with real time.
type CPU interface {
	// spend does some work, and returns the real time that it took.
	spend(work time.Duration) time.Duration
	// modelled returns the part of some work that lab time has to stand for.
	modelled(work time.Duration) time.Duration
}

// Imagined only counts what work would cost.
type Imagined struct{}

func (Imagined) spend(time.Duration) time.Duration { return 0 }

func (Imagined) modelled(work time.Duration) time.Duration { return work }

// A Burner keeps the real processor busy, and returns false if it refuses to.
type Burner func(work time.Duration) bool

func (burn Burner) spend(work time.Duration) time.Duration {
	if burn(work) {
		return work
	}
	return 0
}

func (Burner) modelled(time.Duration) time.Duration { return 0 }

package lane

import (
	"slices"
	"time"
)

// PauseLength is the longest hitch that a game should catch up with. Any longer
// would throw the player forward. It is the clamp of Fiedler's loop and of Bevy.
const PauseLength = 250 * time.Millisecond

// mostAgain bounds the frames that are played again, as those of a capture can be a nanosecond long.
const mostAgain = 30_000

// replay plays the frames that a display gave a lane, to a lane with other costs.
type replay struct {
	Modelled
	// given holds the Given of each frame, from the one numbered first.
	given []time.Duration
	first int64
}

func (r *replay) own(d *device, _, _ time.Duration) time.Duration {
	n, count := d.frames-r.first, int64(len(r.given))
	if given := r.given[n%count]; n < count || given <= PauseLength { // A pause came only once.
		return given
	}
	return 0
}

func (r *replay) next(d *device, cost, tick time.Duration) time.Duration {
	given := r.own(d, cost, 0)
	if given == 0 || cost > max(given, r.Refresh.Duration()) {
		return r.Modelled.next(d, cost, tick)
	}
	return d.after(given)
}

// Again returns a function that connects a new lane to the device that this one
// has had since the frame with the given number. The new lane starts in a frame
// as long as this one's latest, so that it has the same work to get out of, and
// shares its thread with the same lanes.
func (l *Lane) Again(first int64) func(*Lane) {
	source := l.source.again(l, first)
	work := l.open.Work + time.Duration(l.left)*l.Spec.Lag
	others, shared := l.setup.Others, l.open.Shared
	return func(trial *Lane) {
		trial.Connect(source, Imagined{})
		trial.device.frames, trial.device.lastFrame = first, first+mostAgain
		trial.busyUntil += min(work, HangLimit/2)
		trial.setup.From, trial.setup.Others = 1, others
		trial.thread.standIn(others)
		trial.WaitFor(shared)
	}
}

func (l *Lane) replayFrom(first int64) Source {
	r := &replay{Modelled: Modelled{Refresh: l.Refresh()}, first: first}
	for n := first; n < l.Frames.Count(); n++ {
		r.given = append(r.given, l.Frames.At(n).Given)
	}
	if !slices.ContainsFunc(r.given, func(d time.Duration) bool { return d > 0 }) {
		return r.Modelled
	}
	return r
}

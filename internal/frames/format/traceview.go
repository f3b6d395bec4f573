package format

import (
	"cmp"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/frames/capture"
)

// This file turns a trace's events into the pictures that a player saw, and what the page did between them.

// A view is one tab or iframe. Its times are those of the trace's clock.
type view struct {
	// wakes are when its main thread began a frame, whether or not it drew.
	wakes []wake
	// changes are when a wake's drawing was ready to be shown, and draws when the compositor next showed it, or anything else.
	changes          []wake
	draws, refreshes []time.Duration
	// needs are when it began or ceased to ask for frames.
	needs []need
}

type wake struct {
	at time.Duration
	id string
}

type need struct {
	at    time.Duration
	wants bool
}

// A picture is one that reached the screen.
type picture struct {
	// at is the refresh in which it was drawn.
	at time.Duration
	// skipped counts the wakes since the picture before that drew nothing.
	skipped int
}

// A task is some of a thread's time.
type task struct{ from, to time.Duration }

func (w wake) after(at time.Duration) int { return cmp.Compare(w.at, at) }

func (v *view) sort() {
	byTime := func(a, b wake) int { return a.after(b.at) }
	slices.SortFunc(v.wakes, byTime)
	v.wakes = slices.CompactFunc(v.wakes, func(a, b wake) bool { return a.at == b.at })
	slices.Sort(v.draws)
	slices.Sort(v.refreshes)
	slices.SortFunc(v.needs, func(a, b need) int { return cmp.Compare(a.at, b.at) })
}

// pictures returns one for each wake that drew.
func (v *view) pictures() (all []picture) {
	changed := make(map[string]time.Duration, len(v.changes))
	for _, change := range v.changes {
		changed[change.id] = change.at
	}
	skipped := 0
	for i, w := range v.wakes {
		// The compositor also draws by itself, for a video or a CSS animation, so a draw alone proves less than a change.
		ready, drew := changed[w.id]
		if len(changed) == 0 {
			ready = w.at
		}
		next, _ := slices.BinarySearch(v.draws, ready)
		if len(changed) == 0 && next < len(v.draws) {
			drew = i+1 == len(v.wakes) || v.draws[next] < v.wakes[i+1].at
		}
		if !drew || next == len(v.draws) {
			skipped++
			continue
		}
		all, skipped = append(all, picture{v.refreshOf(v.draws[next], w), skipped}), 0
	}
	return all
}

// refreshOf returns the start of the refresh that a wake's drawing fell in.
func (v *view) refreshOf(draw time.Duration, w wake) time.Duration {
	next, _ := slices.BinarySearch(v.refreshes, draw+1)
	if next == 0 {
		return w.at
	}
	return v.refreshes[next-1]
}

// period returns the display's, or 0 if there is too little to tell.
func (v *view) period() time.Duration {
	beats := v.refreshes
	if beats == nil {
		for _, w := range v.wakes {
			beats = append(beats, w.at)
		}
	}
	var gaps []time.Duration
	for i := 1; i < len(beats); i++ {
		gaps = append(gaps, beats[i]-beats[i-1])
	}
	if gaps == nil {
		return 0
	}
	sample := frametime.Sample(gaps)
	return sample[len(sample)/4]
}

// asleep returns the stretches in which it asked for no frames. Each begins at its last wake, as the
// compositor waits a refresh or two before it stops.
func (v *view) asleep() (all []task) {
	for i, n := range v.needs {
		last, _ := slices.BinarySearchFunc(v.wakes, n.at, wake.after)
		if !n.wants && last > 0 && i+1 < len(v.needs) && (all == nil || all[len(all)-1].to <= v.wakes[last-1].at) {
			all = append(all, task{v.wakes[last-1].at, v.needs[i+1].at})
		}
	}
	return all
}

// within returns how much of a frame some tasks fill. They are in order, and do not overlap.
func within(tasks []task, frame task) (total time.Duration) {
	first, _ := slices.BinarySearchFunc(tasks, frame.from, func(t task, at time.Duration) int { return cmp.Compare(t.to, at) })
	for _, t := range tasks[first:] {
		if t.from >= frame.to {
			break
		}
		total += min(t.to, frame.to) - max(t.from, frame.from)
	}
	return total
}

// outermost sorts tasks, and joins those that run inside others.
func outermost(tasks []task) []task {
	slices.SortFunc(tasks, func(a, b task) int { return cmp.Compare(a.from, b.from) })
	joined := tasks[:0]
	for _, t := range tasks {
		if last := len(joined) - 1; last >= 0 && t.from < joined[last].to {
			joined[last].to = max(joined[last].to, t.to)
		} else {
			joined = append(joined, t)
		}
	}
	return joined
}

// A spending is where one frame's time went.
type spending struct {
	frame, refresh, working, asleep time.Duration
	skipped                         int
	// timed is set if the trace shows work at all.
	timed bool
}

func (s spending) activity() capture.Activity {
	isLate := func(length time.Duration) bool { return frametime.Refreshes(length, s.refresh) > 1 }
	// Work that began as the page woke from a sleep is no part of that sleep.
	unasked := max(s.asleep-max(s.working-s.refresh, 0), 0)
	wanted := s.frame - time.Duration(s.skipped)*s.refresh - unasked
	switch {
	case isLate(s.frame) && !isLate(wanted) && s.skipped > 0:
		return capture.Skipping
	case isLate(s.frame) && !isLate(wanted):
		return capture.Sleeping
	case s.working >= max(wanted-s.refresh, s.refresh)*4/5:
		return capture.Working
	case s.timed && isLate(s.frame) && s.working < wanted/4:
		return capture.Waiting
	}
	return capture.Unknown
}

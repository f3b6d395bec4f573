package view

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// Frames come too fast to watch. A strip glides along with them only where they
// take readableMs to cross it. Otherwise it holds a picture for holdMs, and then takes another.
// These are in the reader's time, whatever the playback speed.
const (
	readableMs = 1200
	holdMs     = 750
	zoomMs     = 200
	// A strip is scaled to this many of the latest frames.
	recentFrames = 12
	// A hold ends for a frame that stands out, and the next begins this many frames after it.
	aftermath = 4
)

// A window is the run of a lane's frames that a strip shows. Its times are in milliseconds.
type window struct {
	lane *lane.Lane
	// newest has its steps in the ledger, though unrun of them are still to run.
	newest lane.Frame
	unrun  int
	// longest and typical are the lengths of the recent frames.
	longest, typical float64
	// pending is the time since the newest frame began, while the strip glides.
	pending float64
	// span is the time that fits on the strip.
	span float64
	// held is set if it may have fallen behind the lane.
	held bool

	// at is the lab time at which it was taken, and settled the first frame that may be held.
	at      time.Duration
	settled int64
}

// follow moves the window on to a live one, and returns what to draw. spanOf returns
// the span that suits a window on a strip of the given width.
func (w *window) follow(p *lab.Player, live window, width float64, spanOf func(w window, width float64) float64) window {
	live.span = spanOf(live, width)
	passed := words.Ms(live.at-w.at) / p.Settings.Speed
	restarted := w.span == 0 || passed < 0 || live.newest.Number < w.newest.Number
	// One long frame among short ones is over too soon to glide past.
	lately := live
	lately.longest = words.Ms(max(live.newest.Elapsed, live.at-live.newest.Start))
	switch {
	case p.Paused() || live.lane.Hung || restarted:
	case spanOf(lately, width)/p.Settings.Speed >= readableMs:
		live.pending = max(words.Ms(live.at-live.newest.Start), 0)
		live.longest = max(live.longest, live.pending)
		live.span = w.span + (spanOf(live, width)-w.span)*min(passed/zoomMs, 1)
	default:
		live = w.hold(live, passed)
	}
	// Between frames it must not keep a lane from being freed.
	*w = live
	w.lane = nil
	return live
}

// hold keeps a full picture for a while, unless a frame comes that would be a pity to miss.
func (w *window) hold(live window, passedMs float64) window {
	full := words.Ms(w.newest.Ledger.Real) >= min(w.span, holdMs) && w.newest.Number > live.lane.Frames.First()
	live.settled = w.settled
	if live.longest > 1.9*w.longest || !w.held {
		live.settled = live.newest.Number + aftermath
	}
	shown := *w
	if passedMs >= holdMs || !full || w.newest.Number < live.settled {
		shown = live
	}
	shown.lane, shown.held, shown.unrun, shown.pending = live.lane, true, 0, 0
	return shown
}

// present returns a window on what the player has on show, with no span yet.
// With unfinished set, it includes a frame that has not been drawn yet.
func present(p *lab.Player, ln *lane.Lane, unfinished bool) window {
	at, past := p.Moment()
	w := window{lane: ln, newest: *p.Shown(ln), at: at}
	open, unrun, _ := ln.Progress()
	if running, _ := p.Running(ln); unfinished && (running != nil || (ln.Hung && !past)) {
		f := &w.newest
		*f, w.unrun = *open, unrun
		f.Steps, f.StepCount = f.Steps+unrun, f.StepCount+int64(unrun)
		f.Ledger = f.Entered(f.Ledger)
	}
	count := 0.0
	for n := w.newest.Number; n >= w.oldest() && count < recentFrames; n-- {
		length := words.Ms(w.frame(n).Elapsed)
		w.longest, w.typical, count = max(w.longest, length), w.typical+length, count+1
	}
	w.typical /= max(count, 1)
	if w.typical == 0 { // Before the first frame, the display says what to expect.
		w.typical = 1000 * ln.Refresh().Seconds()
		w.longest = w.typical
	}
	return w
}

// oldest returns the number of the first frame that can be shown. It is past the newest if there is none.
func (w *window) oldest() int64 {
	if w.newest.Length == 0 && w.lane.Frames.Count() == 0 {
		return 1
	}
	return w.lane.Frames.First()
}

func (w *window) frame(number int64) *lane.Frame {
	if number == w.newest.Number {
		return &w.newest
	}
	return w.lane.Frames.At(number)
}

// stepMs is the length of the lane's steps, or of its frames if they are the same thing.
func (w *window) stepMs() float64 {
	if w.lane.Spec.Loop.StepIsFrame {
		return w.typical
	}
	return w.lane.Spec.StepMs()
}

// now returns how far along the span the present is. A lane's first frames fill the strip from the left.
func (w *window) now() float64 { return min(words.Ms(w.newest.Ledger.Real)+w.pending, w.span) }

// roundUp returns the first of some multiples of a power of ten that is at least
// n. A scale that takes only such values does not tremble with uneven frames.
func roundUp(n float64, multiples []float64) float64 {
	for power := 1.0; !math.IsInf(power, 0); power *= 10 {
		for _, multiple := range multiples {
			if multiple*power >= n*(1-1e-6) {
				return multiple * power
			}
		}
	}
	return n
}

// spans are the multiples for a window's span.
var spans = []float64{1, 1.5, 2, 3, 4, 6, 8}

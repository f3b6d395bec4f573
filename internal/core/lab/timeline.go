package lab

import (
	"time"

	"github.com/steplab/steplab/internal/core/lane"
)

// History is how far back the timeline reaches, if the lanes' memory does.
const History = 10 * time.Second

// A timeline is a look back from a pause. Its zero value shows the present.
type timeline struct {
	back int64
	at   time.Duration
}

// oldest returns the number of a lane's first frame that can still be shown.
func (p *Player) oldest(ln *lane.Lane) int64 {
	i := ln.Frames.Count() - 1
	for i > ln.Frames.First() {
		if f := ln.Frames.At(i - 1); p.now-f.Start > History || ln.World.Pictures.Of(f) == nil {
			break
		}
		i--
	}
	return i
}

// busiest returns the lane with the most frames to look back on, and how many. An author's code has no past to show.
func (p *Player) busiest() (busiest *lane.Lane, frames int64) {
	if p.Settings.Own() {
		return nil, 0
	}
	for _, ln := range p.Lanes {
		if n := ln.Frames.Count() - 1 - p.oldest(ln); n > frames {
			busiest, frames = ln, n
		}
	}
	return busiest, frames
}

// Timeline returns how many frames back the reader is, and may go.
func (p *Player) Timeline() (back, reach int64) {
	_, reach = p.busiest()
	return p.timeline.back, reach
}

// Scrub pauses and shows the moment that is so many frames back, counted in the
// lane that has the most.
func (p *Player) Scrub(back int64) {
	p.Pause(true)
	ln, reach := p.busiest()
	p.stepping, p.timeline = false, timeline{back: min(max(back, 0), reach)}
	if p.timeline.back > 0 {
		p.timeline.at = ln.Frames.At(ln.Frames.Count() - 1 - p.timeline.back).Start
	}
}

// Back pauses, and shows the frame before the one on show.
func (p *Player) Back() { p.Scrub(p.timeline.back + 1) }

// Moment returns the lab time that is on show, and whether that is in the past.
func (p *Player) Moment() (at time.Duration, past bool) {
	if p.timeline.back == 0 {
		return p.now, false
	}
	return p.timeline.at, true
}

// Running returns the frame that a lane is in the middle of, and the steps that
// it has left. It returns nil during a pause, which shows finished frames only.
func (p *Player) Running(ln *lane.Lane) (f *lane.Frame, left int) {
	if f, left, ok := ln.Progress(); ok && !p.paused {
		return f, left
	}
	return nil, 0
}

// Shown returns the frame that a lane has on show.
func (p *Player) Shown(ln *lane.Lane) *lane.Frame {
	i := ln.Frames.Count() - 1
	if p.timeline.back == 0 || i < 0 {
		return ln.Last()
	}
	for i > ln.Frames.First() && ln.Frames.At(i).Start > p.timeline.at && ln.World.Pictures.Of(ln.Frames.At(i-1)) != nil {
		i--
	}
	return ln.Frames.At(i)
}

// Seen returns a lane at the moment that is on show.
func (p *Player) Seen(ln *lane.Lane) *lane.Snapshot {
	if p.timeline.back > 0 {
		return ln.Then(p.Shown(ln))
	}
	return p.Present(ln)
}

// Present returns a lane as it is now. A pause shows finished frames only.
func (p *Player) Present(ln *lane.Lane) *lane.Snapshot { return ln.Now(!p.paused) }

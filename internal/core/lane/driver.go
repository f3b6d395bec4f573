package lane

import "time"

// A driver gives a lane its frames and their plans. It is the lane's own loop, or a Tape.
type driver interface {
	// next returns when the next frame begins, or Never.
	next(l *Lane, tick time.Duration) time.Duration
	// begin plans the frame that has just been opened.
	begin(l *Lane)
	// lag returns what a step costs once the settings ask for another cost.
	lag(was, asked time.Duration) time.Duration
	// external is set for somebody else's loop, which may do what no setting explains.
	external() bool
}

// ownLoop runs the loop that the settings name, on the frames of the lane's source.
type ownLoop struct{}

func (ownLoop) next(l *Lane, tick time.Duration) time.Duration {
	cost := l.busyUntil - l.open.Start + l.cpu.modelled(l.Spec.Render+l.thread.work)
	l.device.start, l.device.extra, l.device.nextPeriods = l.open.Start, l.device.stall+Extra(&l.Spec, l.World.seed, l.device.frames), 0
	if l.Spec.Loop.Waits {
		cost = max(cost, l.untilStep())
	}
	return l.source.next(&l.device, cost, tick)
}

func (ownLoop) begin(l *Lane) {
	if !l.Spec.Smooth {
		l.plan(l.smoothing.bypass(l.open.Elapsed))
		return
	}
	var smoothed time.Duration
	smoothed, l.open.Dropped = l.smoothing.smooth(l.open.Elapsed, l.Refresh())
	l.plan(smoothed)
}

func (ownLoop) lag(_, asked time.Duration) time.Duration { return asked }

func (ownLoop) external() bool { return false }

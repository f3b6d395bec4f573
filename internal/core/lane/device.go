package lane

import (
	"time"

	"github.com/steplab/steplab/internal/core/setting"
)

const hitchLength = 100 * time.Millisecond

// A device counts frames, and has the clock that the loop reads.
type device struct {
	// It gives no more after lastFrame, unless that is zero.
	frames, lastFrame int64
	// start is when the latest frame began, and extra its jitter and hitch.
	start, extra time.Duration
	// periods counts a modelled display's refreshes, so that their parts of a
	// nanosecond add up. nextPeriods more pass before the next frame.
	periods, nextPeriods int64
	// stall holds the next frame back. gap does so without taking lab time.
	stall, gap time.Duration
	// notBefore keeps a changed setting from starting a frame in the past.
	notBefore time.Duration
	// uptime is the true time, and clock what the loop read, at the latest frame.
	uptime, clock time.Duration
}

// Connect gives the lane its source of frames, and what pays for its work.
func (l *Lane) Connect(source Source, cpu CPU) { l.source, l.cpu = source, cpu }

// nextFrame returns when the next frame begins, or Never. tick is the time of
// the real screen's latest refresh.
func (l *Lane) nextFrame(tick time.Duration) time.Duration {
	if l.Hung || l.open.StepCount == l.StepLimit || (l.device.lastFrame > 0 && l.device.frames >= l.device.lastFrame) {
		return Never
	}
	return l.driver.next(l, tick)
}

// untilStep returns how long the latest frame must last for a step to be due in the next.
func (l *Lane) untilStep() time.Duration {
	d, step, timer := &l.device, l.Spec.Step, l.Spec.Timer
	due := d.clock + step.Times(l.open.StepCount+1) - step.Times(l.open.StepCount) - l.open.Remainder
	due -= l.source.leeway(timer)
	if timer > 0 {
		due = (due + timer - 1).Truncate(timer)
	}
	return due - d.uptime - d.extra - d.gap
}

// Extra returns the time that is added to a frame after rounding. It depends on
// the frame's number, so lanes with equal devices get equal frames.
func Extra(spec *setting.Lane, seed uint64, frame int64) (extra time.Duration) {
	n := 2 * uint64(frame)
	if spec.Jitter > 0 {
		extra += time.Duration(random(seed, n) * float64(spec.Jitter))
	}
	if spec.Hitch > 0 && random(seed, n+1) < spec.Hitch {
		extra += hitchLength
	}
	return extra
}

// given returns the Given of a frame that has lasted so much lab time.
func (l *Lane) given(length time.Duration) time.Duration {
	d := &l.device
	noise := d.extra - d.stall
	own := l.source.own(d, l.open.Work+l.Spec.Render+l.thread.work, length-d.extra)
	if own == 0 && d.stall+d.gap > 0 {
		return length - noise + d.gap
	}
	return own + d.stall + d.gap
}

// random returns the nth number in [0, 1) of a seed's SplitMix64 sequence.
func random(seed, n uint64) float64 {
	x := seed + (n+1)*0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return float64((x^x>>31)>>11) / (1 << 53)
}

// advance notes that a frame has gone by. It returns the frame's true length, and
// its length by a clock with the given resolution.
func (d *device) advance(labTime, timer time.Duration) (length, elapsed time.Duration) {
	length = labTime + d.gap
	d.frames++
	d.periods += d.nextPeriods
	d.stall, d.gap = 0, 0
	d.uptime += length
	clock := d.uptime
	if timer > 0 {
		clock = max(clock-clock%timer, d.clock)
	}
	elapsed, d.clock = clock-d.clock, clock
	return length, elapsed
}

// Stall makes the frame in progress longer.
func (l *Lane) Stall(d time.Duration) { l.device.stall = max(l.device.stall, d) }

// Skip makes the next frame find that d has passed, as after a hidden tab,
// without making the reader wait for it.
func (l *Lane) Skip(d time.Duration) { l.device.gap = max(l.device.gap, d) }

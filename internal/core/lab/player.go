package lab

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/timestep"
)

const (
	// A gap of over longestFrame is a sleep that nobody announced, not a frame.
	longestFrame = 2 * time.Second
	// The lanes get half of a real frame, within these bounds.
	leastBudget, mostBudget = 8 * time.Millisecond, 30 * time.Millisecond
	// burnLimit leaves room for the browser's own work in a frame under 1 s.
	burnLimit = 750 * time.Millisecond
)

// A Player runs a Lab on the browser's animation-frame timestamps.
type Player struct {
	Lab
	Controls Controls
	Recorder Recorder
	// Watchdog counts the times that burning was turned off for the reader.
	Watchdog int
	// OnNewLane, if set, sees a lane each time that it starts, and may give it a tape.
	OnNewLane func(index int, ln *lane.Lane)
	// Behind is set while code that runs the lanes' steps elsewhere has yet to catch up. Lab time waits, as on a slow machine.
	Behind bool

	// screen is the measured refresh period of the real display.
	screen  timestep.Step
	capture lane.Capture
	burning bool
	// burned is each lane's work in this real frame.
	burned [setting.MaxLanes]time.Duration
	// unreached is the time that advance was stopped short of, or 0.
	unreached time.Duration
	// clock measures real work. It never decides what a lane sees.
	clock    func() time.Duration
	deadline time.Duration
	// stamp is the latest timestamp. It is only good while timing is set.
	stamp    time.Duration
	timing   bool
	recent   [32]time.Duration
	frames   int
	pace     float64
	paused   bool
	timeline timeline
	// stepping is set until a lane has more than steppedFrom frames in all.
	stepping    bool
	steppedFrom int64
}

// NewPlayer returns a running Player. clock returns the time since any fixed moment.
func NewPlayer(s setting.Settings, clock func() time.Duration) *Player {
	p := &Player{Lab: Lab{Settings: s}, screen: timestep.Hz(60), clock: clock}
	p.Restart()
	return p
}

// Frame does the work of one real frame.
func (p *Player) Frame(timestampMs float64) {
	if !(math.Abs(timestampMs) < 1e12) {
		return
	}
	stamp := time.Duration(math.Round(timestampMs * 1e6))
	elapsed, timing := stamp-p.stamp, p.timing
	// After a small step back, counting from there would count some time twice.
	if !timing || elapsed > 0 || elapsed < -longestFrame {
		p.stamp, p.timing = stamp, true
	}
	p.deadline = p.clock() + min(max(elapsed/2, leastBudget), mostBudget)
	switch {
	case p.stepping:
		p.stepFrame()
	case timing && !p.paused && elapsed > 0 && elapsed <= longestFrame:
		p.play(elapsed)
	}
}

func (p *Player) play(elapsed time.Duration) {
	if in, changed := p.Controls.read(); changed {
		p.send(in)
	}
	if p.burning {
		p.deadline = p.clock() + burnLimit
	} else {
		p.measure(elapsed)
	}
	from, wanted := p.now, max(time.Duration(float64(elapsed)*p.Settings.Speed), 1)
	// An unfinished refresh comes first. On a slow machine the first lane would
	// otherwise take every new one, and the others would never get a frame.
	if !p.Behind && (p.unreached == 0 || p.advance(p.unreached)) {
		p.advance(p.now + wanted)
	}
	if p.burning && p.outOfTime() {
		p.stopBurning()
	}
	p.shareBurned()
	p.pace += (float64(p.now-from)/float64(wanted) - p.pace) * min(elapsed.Seconds()/1.5, 0.2)
}

// advance does the work that is due by the given time, in order, and reports
// whether it got there. If this real frame runs out of time first, lab time is
// held back, so a slow machine never changes what the lanes see.
func (p *Player) advance(to time.Duration) (done bool) {
	defer p.checkSync()
	defer p.Recorder.stopIfHung()
	for {
		first, due := p.earliest(to)
		if first == nil || due > to {
			p.now, p.unreached = max(p.now, to), 0
			return true
		}
		first.Work(to)
		p.now = max(p.now, due)
		if p.outOfTime() {
			p.unreached = to
			return false
		}
	}
}

func (p *Player) outOfTime() bool { return p.clock() >= p.deadline }

func (p *Player) measure(elapsed time.Duration) {
	p.recent[p.frames%len(p.recent)] = elapsed
	p.frames++
	if p.frames%len(p.recent) != 0 {
		return
	}
	if refresh := frametime.DisplayOf(p.recent[:]).Refresh; refresh != p.screen {
		p.screen = refresh
		p.connect()
	}
}

// Suspend says that frames are about to stop, as in a hidden tab. The time until
// the next one will not count.
func (p *Player) Suspend() {
	p.timing = false
	p.Controls.Release()
}

// Pace returns the share of the asked-for speed that the real machine manages.
func (p *Player) Pace() float64 {
	if p.pace > 0.85 || p.paused {
		return 1
	}
	return p.pace
}

// Paused reports whether time stands still.
func (p *Player) Paused() bool { return p.paused }

// Busy reports whether Frame has anything to do.
func (p *Player) Busy() bool { return !p.paused || p.stepping }

// Pause stops time, or starts it again from the latest frame.
func (p *Player) Pause(paused bool) {
	if paused != p.paused {
		p.paused, p.stepping, p.timeline = paused, false, timeline{}
		p.Suspend()
		p.connect()
	}
}

// Forward pauses, and goes on to the next frame that any lane finishes.
func (p *Player) Forward() {
	p.Pause(true)
	if p.timeline.back > 0 {
		p.Scrub(p.timeline.back - 1)
		return
	}
	p.stepping, p.steppedFrom = true, p.frameCount()
}

// SkipTo pauses at a later moment, with nothing shown on the way. A machine that
// cannot get there in a second stops short.
func (p *Player) SkipTo(to time.Duration) {
	p.Pause(true)
	p.deadline = p.clock() + time.Second
	p.advance(max(to, p.now))
}

func (p *Player) frameCount() (n int64) {
	for _, ln := range p.Lanes {
		n += ln.Frames.Count()
	}
	return n
}

func (p *Player) stepFrame() {
	// Frames this close together are one frame to the reader.
	const together = 400 * time.Microsecond
	p.Burn(false)
	for p.frameCount() == p.steppedFrom {
		_, due := p.earliest(0)
		if due == lane.Never {
			break
		}
		if !p.advance(max(due, p.now) + together) {
			return
		}
	}
	// The other lanes may not have had their turn.
	p.stepping = !p.advance(max(p.now, p.unreached))
}

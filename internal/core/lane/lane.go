// Package lane models one imagined device running one loop over its own world.
//
// A lane reads no clock. It says when its next piece of work is due, in lab
// time, and does that one piece when it is told to: begin a frame, or run one
// step. That is how a frame of seconds is spread over many real frames.
package lane

import (
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/ring"
	"github.com/steplab/steplab/internal/core/setting"
)

const (
	// HangLimit is the most that one frame's steps may cost.
	HangLimit = 10 * time.Second
	// maxBox2DSteps stands in for HangLimit where no lag is modelled.
	maxBox2DSteps = 1_000_000
)

// A Lane is one device, loop and world.
type Lane struct {
	// Spec is what the lane really runs: its settings, as its loop resolves them.
	Spec setting.Lane
	// World is the lane's own. Its Trace is kept only if it has bodies.
	World *World
	// Frames holds the latest finished frames.
	Frames ring.Ring[Frame]
	// Hung is set once a frame is too long to run. HungSteps is its size.
	Hung      bool
	HungSteps int
	// StepLimit, if it is not negative, stops the lane after that many steps.
	StepLimit int64
	// OnFrame, if set, sees every finished frame.
	OnFrame func(*Frame)

	setup     *Setup
	source    Source
	cpu       CPU
	driver    driver
	thread    thread
	device    device
	smoothing smoothing
	loop      loop.Loop
	// open is the frame in progress, or else the latest one. It has run
	// open.Steps steps, and has left more to run.
	open       Frame
	left       int
	unfinished bool
	// busyUntil is the lab time at which the work so far is done.
	busyUntil time.Duration
	last      *Frame
}

// A Use says what a lane is for, and so how much it keeps.
type Use int

const (
	// Live lanes keep pictures to draw, and a trace to compare with their twins.
	Live Use = iota
	// Headless lanes keep only the trace.
	Headless
	// Trial lanes keep neither.
	Trial
)

// New returns the lane with the given index, starting at the given lab time.
// Connect it to a source before it runs. spare, if it is not nil, is a lane that
// is no longer needed, whose memory the new one takes.
func New(s setting.Settings, index int, at time.Duration, use Use, spare *Lane) *Lane {
	l := &Lane{Spec: resolved(s.Lanes[index]), World: newWorld(s, index, use), StepLimit: -1, driver: ownLoop{}, busyUntil: at}
	if spare == nil {
		l.Frames = ring.New[Frame](12)
	} else {
		l.Frames = spare.Frames
		l.Frames.Clear()
	}
	l.setup = &Setup{Spec: l.Spec}
	l.loop = l.Spec.Loop.New()
	l.loop.Configure(l.Spec.Config())
	l.open = Frame{Start: at, Blend: 1, Hash: l.World.hash, Setup: l.setup}
	l.last = new(l.open)
	return l
}

// Stop ends a run once the frame in progress is finished.
func (l *Lane) Stop() { l.StepLimit = l.open.StepCount + int64(l.left) }

// Last returns the latest finished frame, or an empty one before the first.
func (l *Lane) Last() *Frame { return l.last }

// Progress returns the frame in progress, if there is one, and the steps that
// it has still to run.
func (l *Lane) Progress() (f *Frame, left int, ok bool) {
	return &l.open, l.left, l.unfinished
}

// Due returns the lab time of the lane's next piece of work, or Never. tick is
// the time of the real screen's latest refresh.
func (l *Lane) Due(tick time.Duration) time.Duration {
	at := l.busyUntil
	if l.left == 0 || l.Hung {
		at = l.nextFrame(tick)
	}
	if at != Never {
		at -= l.source.display().lead
	}
	return at
}

// Work does the piece of work that is due.
func (l *Lane) Work(tick time.Duration) {
	if l.left > 0 {
		l.step()
	} else {
		l.begin(l.nextFrame(tick))
	}
	// A device with costs shows a frame at the refresh that follows, like a
	// real one. Showing it sooner would make cheap frames arrive early.
	if l.left == 0 && l.cpu.modelled(l.Spec.Lag+l.Spec.Render) == 0 {
		l.finish()
	}
}

// RunUntil runs, to their end, all the frames that begin by the given time. It
// returns when the next one begins.
func (l *Lane) RunUntil(end time.Duration) time.Duration {
	for {
		at := l.nextFrame(0)
		if at > end || at == Never {
			return at
		}
		l.begin(at)
		if !l.Hung && !l.World.hasBodies() {
			l.count(l.left, time.Duration(l.left)*l.Spec.Lag)
		}
		for l.left > 0 && !l.Hung {
			l.step()
		}
		l.finish()
	}
}

func (l *Lane) begin(at time.Duration) {
	l.finish()
	resumer, resumes := l.loop.(loop.Resumer)
	if resumes && l.device.gap > 0 {
		resumer.Resume()
	}
	f := &l.open
	f.Number, f.Given, f.Shared = l.Frames.Count(), l.given(at-f.Start), l.thread.work
	f.Length, f.Elapsed = l.device.advance(at-f.Start, l.Spec.Timer)
	f.Start, f.Steps, f.Work, f.Simulated, f.Dropped = at, 0, 0, 0, 0
	l.busyUntil, l.unfinished = at, true
	l.thread.begin(l.setup.Others, f.Length)
	l.World.Inputs.beginFrame(f)
	l.driver.begin(l)
	l.cpu.spend(l.Spec.Render)
}

// plan gives time to the loop.
func (l *Lane) plan(elapsed time.Duration) { l.follow(l.loop.Frame(elapsed, l.Spec.Lag)) }

// follow adds a plan to the open frame.
func (l *Lane) follow(p loop.Plan) {
	f := &l.open
	if room := l.StepLimit - f.StepCount; l.StepLimit >= 0 && int64(p.Steps) > room {
		unrun := span(p.Steps-int(room), p.Dt, p.LastDt)
		p.Steps, p.LastDt, p.Simulated, p.Remainder = int(room), p.Dt, p.Simulated-unrun, p.Remainder+unrun
	}
	l.left = p.Steps
	f.Simulated += p.Simulated
	f.Dropped += p.Dropped
	f.Dt, f.LastDt, f.Alpha, f.Remainder = p.Dt, p.LastDt, p.Alpha, p.Remainder+l.smoothing.held
	l.checkHang()
}

// span returns the game time that some steps cover.
func span(steps int, dt, lastDt float64) time.Duration {
	return time.Duration((float64(steps-1)*dt+lastDt)*1e9 + 0.5)
}

func (l *Lane) checkHang() {
	left := l.left
	tooLong := l.cpu.modelled(l.open.Work+time.Duration(left)*l.Spec.Lag) > HangLimit
	if left > 0 && (tooLong || (left > maxBox2DSteps && (l.World.live || l.World.hasBodies()))) {
		l.Hung, l.HungSteps, l.unfinished = true, l.open.Steps+left, false
	}
}

func (l *Lane) step() {
	f := &l.open
	t := turn{dt: f.LastDt, index: f.Steps, until: f.Ledger.Real + f.Elapsed - f.Remainder}
	if l.left > 1 {
		t.dt, t.until = f.Dt, t.until-span(l.left-1, f.Dt, f.LastDt)
	}
	l.World.step(t)
	lag := l.Spec.Lag
	l.count(1, lag)
	l.busyUntil -= l.cpu.spend(lag) // The browser's next timestamp will show it.
	l.checkHang()                   // The CPU may have changed in mid-frame.
}

func (l *Lane) count(steps int, work time.Duration) {
	l.left -= steps
	l.open.Steps += steps
	l.open.StepCount += int64(steps)
	l.open.Work += work
	l.busyUntil += work
}

// finish enters the open frame in the ledger, and shows its picture.
func (l *Lane) finish() {
	if !l.unfinished {
		return
	}
	l.unfinished = false
	f, before := &l.open, l.last
	f.Ledger = f.Entered(f.Ledger)
	f.Gained = f.Simulated + f.Remainder - before.Remainder
	f.Blend = l.Spec.Blend.At(f.Alpha)
	f.Drawn = max(f.Ledger.Simulated+time.Duration((f.Blend-1)*f.Dt*1e9), 0)
	f.Moved = f.Drawn - before.Drawn
	f.Hash, f.Setup, f.Harm = l.World.hash, l.setup, l.World.watch.harm
	l.World.Inputs.endFrame()
	if f.Number < l.setup.From { // The old settings had a part in this frame.
		l.World.forgetGame()
	}
	if l.World.hasBodies() {
		f.Camera, f.Game = l.World.Frame(f.Blend), l.World.Game(l.World.code.Mistake)
	}
	if f.Steps > 0 && l.World.live {
		f.picture = l.World.Pictures.add(l.World.World)
	}
	l.last = l.Frames.Push()
	*l.last = *f
	if l.OnFrame != nil {
		l.OnFrame(l.last)
	}
}

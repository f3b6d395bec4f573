package check

import (
	"cmp"
	"math"
	"slices"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
)

// The findings that only a reader's code can have. It shares the rest with the judge.
// docs/check.md says when each fires.
const (
	NeverSteps    finding.ID = "never-steps"
	Throttle                 = finding.Throttle
	OneStepAtMost finding.ID = "one-step-at-most"
	RemainderLost finding.ID = "remainder-lost"
	TimerDriven   finding.ID = "timer-driven"
	FirstFrame    finding.ID = "first-frame"
	BadAlpha      finding.ID = "bad-alpha"
	StartedTwice  finding.ID = "started-twice"
	StaysPaused   finding.ID = "stays-paused"
	WrongSpeed    finding.ID = "wrong-speed"

	PerFrameChange finding.ID = "per-frame-change"
	RoundedMotion  finding.ID = "rounded-motion"
	InputLost      finding.ID = "input-lost"
	Stops          finding.ID = "stops"
	NeverDraws     finding.ID = "never-draws"
)

// The kinds of change that the page can write and try, for a finding.
const (
	scaleLine  finding.Edit = "scale"
	unround    finding.Edit = "unround"
	holdLoop   finding.Edit = "hold"
	unthrottle finding.Edit = "unthrottle"
	useFrames  finding.Edit = "frames"
	clampTime  finding.Edit = "clamp"
	startClock finding.Edit = "start"
	resetClock finding.Edit = "reset"
	fillBank   finding.Edit = "fill"
	repeatStep finding.Edit = "while"
	keepRest   finding.Edit = "remainder"
	dropDebt   finding.Edit = "drop"
	giveAlpha  finding.Edit = "alpha"
	keepGoing  finding.Edit = "continue"
	keepPress  finding.Edit = "press"
	fixStep    finding.Edit = "accumulator"
	noEdit     finding.Edit = ""
)

// Edits lists them.
var Edits = []finding.Edit{
	scaleLine, unround, holdLoop, unthrottle, useFrames, clampTime, startClock, resetClock, fillBank, repeatStep, keepRest, dropDebt,
	giveAlpha, keepGoing, keepPress, fixStep, noEdit,
}

// A diagnosis looks for the causes of what the runs show.
type diagnosis struct {
	*Check
	faults finding.List
	// pace is the speed that the loop holds on every fast display, or else 1. A
	// wrong pace is a finding of its own, and must not hide the others.
	pace float64
	// explained holds the devices whose speed a finding has accounted for.
	explained map[*device]bool
}

func diagnose(c *Check) *diagnosis {
	d := &diagnosis{Check: c, pace: 1, explained: map[*device]bool{}}
	if d.neverSteps() || d.growing() {
		return d
	}
	if pace := c.steadyPace(); pace > 0 && math.Abs(pace-1) > slack {
		d.pace = pace
	}
	// The first cause that fits a device takes it, so the order matters.
	d.stops()
	d.neverDraws()
	if !d.bare && d.tiedThroughout() {
		return d
	}
	if d.bare || d.keepsOwnTime() {
		d.schedule()
	}
	d.unevenSteps()
	d.picture()
	d.presses()
	if !d.has(judge.FrameTied) {
		d.guiltyLines()
	}
	return d
}

// schedule judges when the loop runs its steps.
func (d *diagnosis) schedule() {
	d.staysPaused()
	d.startedTwice()
	blind := d.timerDriven() || (d.bare && d.frameTied()) || d.throttle()
	if blind && d.model.even && d.model.cap <= 1 && d.alphaPerStepOwed() == 0 {
		d.model.kind, d.model.alphaScale = loop.PerFrame, 0
	} else if !d.remainderLost() {
		d.oneStepAtMost()
	}
	d.tightGuard()
	d.debt()
	d.wrongSpeed()
	d.guard()
	d.firstFrame()
}

// keepsOwnTime reports whether the reader's code decides how far the game moves. A library's loop is not theirs to fix.
func (d *diagnosis) keepsOwnTime() bool {
	s := d.survey
	return s.Step != trace.None && !d.speedRises() && (s.ByTimer || s.Paced || (s.Timed && s.Loop != trace.None))
}

// cause returns the point that an edit is about, which is where its finding is.
func (d *diagnosis) cause(edit finding.Edit) int {
	s := d.survey
	first := func(points ...int) int {
		return append(slices.DeleteFunc(points, func(point int) bool { return point == trace.None }), trace.None)[0]
	}
	switch edit {
	case clampTime, startClock, fixStep:
		if len(s.Times) > 0 {
			return s.Times[0].Point
		}
	case unthrottle, repeatStep, keepRest, dropDebt, fillBank:
		return first(s.Gate, s.Step)
	case giveAlpha:
		return first(s.Alpha, s.Draw, s.Gate)
	case resetClock:
		return s.Growing
	}
	return first(s.Loop, s.First)
}

// place puts a finding at a point.
func (d *diagnosis) place(f *finding.Finding, point int) {
	f.Point, f.File, f.Line = point, "", 0
	f.Lesson = d.lessonFor(f)
	if point != trace.None {
		p := &d.Points[point]
		f.File, f.Line = p.File, p.Line
		if f.Edit != giveAlpha {
			f.Line = cmp.Or(p.Asks, p.Line)
		}
	}
}

// add makes a finding, unless it is on no device. A note has no place.
func (d *diagnosis) add(id finding.ID, severity finding.Severity, on []*device, edit finding.Edit, title words.Message, text ...words.Message) *finding.Finding {
	f := &finding.Finding{ID: id, Severity: severity, Title: title, Text: words.Sentences(text...), InCode: &finding.InCode{Point: trace.None}}
	if severity > finding.Note {
		f.Edit = edit
		d.place(f, d.cause(edit))
	}
	var names []words.Message
	for _, device := range on {
		f.Devices, names = append(f.Devices, device.id), append(names, device.name)
	}
	f.Where = words.New("check.on", "devices", words.Join("list.traits", names...))
	if len(on) == len(devices) {
		f.Where = words.New("check.everywhere")
	}
	if len(on) > 0 {
		d.faults = append(d.faults, f)
	}
	return f
}

func (d *diagnosis) has(ids ...finding.ID) bool {
	return slices.ContainsFunc(d.faults, func(f *finding.Finding) bool { return f.IsFault() && slices.Contains(ids, f.ID) })
}

func (d *diagnosis) where(test func(*run) bool) (on []*device) {
	for _, device := range devices {
		if test(d.runs[device]) {
			on = append(on, device)
		}
	}
	return on
}

// slack is how far a speed may be off, as a step can come a frame early or late. A real game is
// measured between its rests, and does not play out alike on every device, so it has more.
const slack, gameSlack = 0.015, 0.05

func (c *Check) slack() float64 {
	if c.bare {
		return slack
	}
	return gameSlack
}

// off reports whether a run has the wrong speed, for no known reason. No loop can keep up with slow steps.
func (d *diagnosis) off(r *run) bool {
	return r.measured && !r.overloaded && !d.explained[r.device] && math.Abs(r.speed-d.pace) > d.slack()*d.pace
}

// blame returns the devices that pass a test, as explained. Slow steps are among
// them if a fault that shows elsewhere makes those slower than they need be.
func (d *diagnosis) blame(test func(*run) bool) []*device {
	on := d.where(test)
	if len(on) > 0 && !slices.Contains(on, slowSteps) && d.runs[slowSteps].measured && d.runs[slowSteps].speed < 0.85/overload*min(d.pace, 1) {
		on = append(on, slowSteps)
	}
	return d.explain(on)
}

func (d *diagnosis) explain(on []*device) []*device {
	for _, device := range on {
		d.explained[device] = true
	}
	return on
}

// howBad goes by the speed that is furthest off, on a device that can keep up.
func (d *diagnosis) howBad(on []*device) finding.Severity {
	if slices.ContainsFunc(on, func(on *device) bool {
		return !on.overloaded && d.runs[on].measured && math.Abs(d.runs[on].speed/d.pace-1) > 0.1
	}) {
		return finding.Broken
	}
	return finding.Poor
}

// seen says how fast the game runs on the one or two devices that show it best.
func (d *diagnosis) seen(on []*device) words.Message {
	plain := slices.DeleteFunc(slices.Clone(on), func(device *device) bool { return !device.exact || !d.runs[device].measured })
	if len(plain) == 0 {
		plain = on
	}
	var worst *run
	for _, device := range plain {
		if r := d.runs[device]; worst == nil || math.Abs(r.speed-d.pace) > math.Abs(worst.speed-d.pace) {
			worst = r
		}
	}
	if worst == nil {
		return words.Message{}
	}
	pace := 1.0
	if d.read.Unit == NoUnit || !d.bare { // The length of a step is only a guess.
		pace = d.pace
	}
	for _, common := range []*device{hz60, hz144, hz30} {
		if r := d.runs[common]; slices.Contains(on, common) && r.measured && math.Abs(r.speed-worst.speed) > slack {
			return words.New("fault.twoSpeeds", "speed", r.speed/pace, "where", r.where, "worst", worst.speed/pace, "other", worst.where)
		}
	}
	return words.New("fault.speed", "speed", worst.speed/pace, "where", worst.where)
}

// goodGuard reports whether the loop's own guard is worth keeping in a correct one.
func (d *diagnosis) goodGuard() bool {
	m := d.model
	return m.kind == loop.Fixed && m.most > 0 && (m.cap != 1 || !d.has(Throttle, RemainderLost, OneStepAtMost, TimerDriven)) &&
		!d.has(NeverSteps, judge.TimeLost, judge.LongFrames, judge.Spiralling)
}

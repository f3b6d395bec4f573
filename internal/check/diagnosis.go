package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
)

// The findings that only a pasted loop can have. It shares the rest with the judge.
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
)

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
	if d.neverSteps() {
		return d
	}
	if pace := c.steadyPace(); pace > 0 && math.Abs(pace-1) > slack {
		d.pace = pace
	}
	// The first cause that fits a device takes it, so the order matters.
	d.staysPaused()
	d.startedTwice()
	blind := d.timerDriven() || d.frameTied() || d.throttle()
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
	d.unevenSteps()
	d.picture()
	return d
}

// add makes a finding, unless it is on no device.
func (d *diagnosis) add(id finding.ID, severity finding.Severity, on []*device, fix string, title words.Message, text ...words.Message) *finding.Finding {
	f := &finding.Finding{ID: id, Severity: severity, Title: title, Text: words.Sentences(text...), InCode: &finding.InCode{Fix: fix}}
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

// slack is how far a speed may be off, as a step can come a frame early or late.
const slack = 0.015

// off reports whether a run has the wrong speed, for no known reason. No loop can keep up with slow steps.
func (d *diagnosis) off(r *run) bool {
	return !r.overloaded && !d.explained[r.device] && math.Abs(r.speed-d.pace) > slack*d.pace
}

// blame returns the devices that pass a test, as explained. Slow steps are among
// them if a fault that shows elsewhere makes those slower than they need be.
func (d *diagnosis) blame(test func(*run) bool) []*device {
	on := d.where(test)
	if len(on) > 0 && !slices.Contains(on, slowSteps) && d.runs[slowSteps].speed < 0.85/overload*min(d.pace, 1) {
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
	if slices.ContainsFunc(on, func(on *device) bool { return !on.overloaded && math.Abs(d.runs[on].speed/d.pace-1) > 0.1 }) {
		return finding.Broken
	}
	return finding.Poor
}

// seen says how fast the game runs on the one or two devices that show it best.
func (d *diagnosis) seen(on []*device) words.Message {
	plain := slices.DeleteFunc(slices.Clone(on), func(device *device) bool { return !device.exact })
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
	if d.read.Unit == NoUnit { // The length of a step is only a guess.
		pace = d.pace
	}
	for _, common := range []*device{hz60, hz144, hz30} {
		if r := d.runs[common]; slices.Contains(on, common) && math.Abs(r.speed-worst.speed) > slack {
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

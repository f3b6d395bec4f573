package check

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/words"
)

// A Scorecard is all that is said of a loop.
type Scorecard struct {
	// Unit is what steps were taken to be given, and StepMs how long one is if that is nothing.
	Unit   Unit
	StepMs float64
	// Step says where that length came from, if not from the reader.
	Step   words.Message
	Health finding.Health
	// Headline sums it up, and Summary says what kind of loop it is.
	Headline, Summary words.Message
	Devices           []Grade
	Findings          finding.List `with:"InCode"`
	// Watch is the device that shows the worst best.
	Watch string
}

// A Grade is one device's row.
type Grade struct {
	ID   string `json:"id"`
	Name words.Message
	// Speed is game time over real time, Fps counts draws, and Burst is the most steps in one frame.
	Speed, Fps, Burst float64
	Health            finding.Health
	// Shown has those three numbers as text. Remark names the worst finding there.
	Shown  [3]string
	Remark words.Message
}

// Finish judges a loop that has been on all the devices.
func (c *Check) Finish() *Scorecard {
	c.model = c.fit()
	d := diagnose(c)
	c.correct = c.model.corrected(d.goodGuard())
	d.faults = finding.WorstFirst(d.faults...)

	card := &Scorecard{Unit: c.read.Unit, StepMs: c.read.StepMs, Findings: d.faults, Summary: d.summary(), Watch: hz144.id}
	card.Headline = words.New("check.sound")
	if c.read.learnt {
		card.Step = words.New("check.learnt", "rate", 1000/c.read.StepMs)
	} else if c.read.Unit == NoUnit && c.given.StepMs == 0 {
		card.Step = words.New("check.sixtieth")
	}
	count := 0
	for _, f := range d.faults {
		if f.IsFault() {
			count++
		}
	}
	if count > 0 {
		worst := d.faults[0]
		card.Health, card.Headline = d.faults.Health(), words.New("check.faults", "count", count)
		if !slices.Contains(worst.Devices, card.Watch) {
			card.Watch = worst.Devices[0]
		}
	}
	for _, device := range devices {
		card.Devices = append(card.Devices, grade(c.runs[device], d.faults))
	}
	return card
}

func grade(r *run, faults []*finding.Finding) Grade {
	thousandths := func(n float64) float64 { return math.Round(1000*n) / 1000 }
	g := Grade{ID: r.id, Name: r.name, Speed: thousandths(r.speed), Fps: thousandths(r.fps), Burst: r.burst}
	g.Shown = [3]string{words.Format("factor", r.speed), words.Format("", r.fps), words.Format("", r.burst)}
	if r.fps < 3 {
		g.Shown[1] = words.Format("short", r.fps)
	}
	if i := slices.IndexFunc(faults, func(f *finding.Finding) bool { return slices.Contains(f.Devices, r.id) }); i >= 0 {
		g.Health, g.Remark = finding.Health(faults[i].Severity), faults[i].Title
	}
	return g
}

// summary says what the loop was seen to be.
func (d *diagnosis) summary() words.Message {
	m := d.model
	var guard words.Message
	switch {
	case d.runs[hz60].steps == 0:
		return words.Message{}
	case m.kind.IgnoresClock:
		return words.New("check.perFrame", "step", m.stepMs)
	case m.cap > 0:
		guard = words.New("check.cap", "cap", m.cap)
	case m.clampMs > 0:
		guard = words.New("check.clamp", "clamp", m.clampMs)
	default:
		guard = words.New("check.noGuard")
	}
	if m.kind.Uneven {
		return words.New("check.uneven", "guard", guard)
	}
	if m.alphaScale == 0 {
		return words.New("check.unblended", "step", m.stepMs, "guard", guard)
	}
	return words.New("check.blended", "step", m.stepMs, "guard", guard)
}

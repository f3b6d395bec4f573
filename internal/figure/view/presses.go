package view

import (
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// pressHold is how long the timing view stays on a press that it could not glide past.
const pressHold = 1500 * time.Millisecond

// atPress moves a window back to the latest press, if that has only just gone by.
func (w window) atPress(p *lab.Player) window {
	log, frames := &w.lane.World.Inputs.Presses.Log, &w.lane.Frames
	press := log.At(log.Count() - 1)
	if log.Count() == 0 || p.Paused() || w.lane.Hung || w.span/p.Settings.Speed >= readableMs || w.pending > 0 || press.Frame < frames.First() || press.Frame >= frames.Count() {
		return w
	}
	if age := w.lane.Last().Ledger.Real - press.At; float64(age)/p.Settings.Speed > float64(pressHold) {
		return w
	}
	n := press.Frame
	for n+1 < frames.Count() && words.Ms(frames.At(n+1).Ledger.Real-press.At) < 0.4*w.span {
		n++
	}
	w.newest, w.unrun, w.held = *frames.At(n), 0, true
	return w
}

func (t *timing) onPress(press *lane.Press) float64 {
	return t.framesEnd - words.Ms(t.newest.Ledger.Real-press.At)*t.perMs
}

// pressedIn reports whether a press is marked on a stretch of the ruler of frames.
func (t *timing) pressedIn(s stretch) bool {
	log := &t.lane.World.Inputs.Presses.Log
	for n := log.Count() - 1; n >= log.First(); n-- {
		if press := log.At(n); press.Frame <= t.newest.Number && t.onPress(press) <= s.to {
			return t.onPress(press) > s.from
		}
	}
	return false
}

// presses marks each press on the ruler of frames, and joins it to the steps that saw it.
// It names the newest, and returns where, or 0.
func (t *timing) presses() (namedAt float64) {
	log, newest := &t.lane.World.Inputs.Presses.Log, true
	for n := log.Count() - 1; n >= log.First(); n-- {
		press := log.At(n)
		x := t.onPress(press)
		if x < 0 || press.Frame < t.oldest() {
			break
		}
		if press.Frame <= t.newest.Number {
			// The corners have labels of their own.
			named := newest && x > wordRoom+20 && x < t.width-wordRoom-10
			if named {
				namedAt = x
			}
			t.press(press, x, named)
			newest = false
		}
	}
	return namedAt
}

func (t *timing) press(press *lane.Press, x float64, named bool) {
	const arm = 4
	ink, textInk, name := InkText, InkText, say("view.press")
	if press.Steps == 0 {
		ink, textInk, name = sim.Alert, InkBad, say("view.lost")
	} else if press.Steps > 1 {
		ink, textInk, name = sim.Alert, InkBad, say("view.doubled", float64(press.Steps))
	}
	f, foot := t.frame(press.Frame), t.framesTop+t.rulerHeight
	first := t.onSteps(f.Ledger) - words.Ms(f.Dropped+f.Simulated)*t.perMs
	for i := press.First; i < press.First+min(press.Steps, 12); i++ {
		to := first + (float64(i)+0.5)*words.Ms(f.Simulated)/float64(f.Steps)*t.perMs
		t.thickLine(x, foot, to, t.stepsTop, 2, ink, 1)
		t.dot(to, t.stepsTop, 3, ink)
	}
	if y := (foot+t.stepsTop)/2 + arm; press.Steps == 0 {
		t.thickLine(x-arm, y-arm, x+arm, y+arm, 2, ink, 1)
		t.thickLine(x-arm, y+arm, x+arm, y-arm, 2, ink, 1)
	}
	t.dot(x, foot, 5.5, InkCard)
	t.dot(x, foot, 4, ink)
	if named {
		t.above(x, centred, textInk, name)
	}
}

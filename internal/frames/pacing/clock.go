package pacing

import (
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
)

// coarseClock takes the frames that flicker by a tick, if enough of those that are left do.
func (d *Diagnosis) coarseClock(c frametime.Clock) {
	left := frametime.Ticks{Grain: c.Grain}
	var found []span
	for i := 1; i < len(d.frames); i++ {
		if !d.free(i) {
			continue
		}
		left.Frames++
		if frametime.Flickers(d.frames[i-1], d.frames[i], c.Grain) {
			left.Flickers, found = left.Flickers+1, append(found, span{From: i, To: i + 1})
		}
	}
	if !left.Coarse() {
		return
	}
	f := d.claim(CoarseClock, found)
	f.Text = words.New("pacing.rounded", "grain", c.Grain)
	if c.Blind {
		f.Severity, f.Text = finding.Poor, words.New("pacing.blind", "grain", c.Grain, "frame", d.Usual)
	}
}

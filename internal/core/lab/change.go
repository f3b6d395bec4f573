package lab

import (
	"cmp"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/timestep"
)

// Restart starts every lane from the beginning.
func (p *Player) Restart() {
	p.borrowStepAgain()
	p.Recorder.stop(words.New("flight.restarted"))
	if text := p.Settings.Text("inputs"); text != "" && text != p.Recorder.Text {
		p.Recorder = Recorder{Text: text}
	}
	p.Lanes, p.SyncChecks = nil, nil // The new lanes can then take their memory.
	p.Lab = newLab(p.Settings, lane.Live)
	p.unreached, p.stepping, p.timeline, p.pace = 0, false, timeline{}, 1
	p.Controls.resend()
	for i := range p.Lanes {
		p.started(i)
	}
	p.connect()
}

func (p *Player) started(index int) {
	if p.OnNewLane != nil {
		p.OnNewLane(index, p.Lanes[index])
	}
}

// Apply changes the settings. Some start the experiment again. The rest take
// effect in mid-run, and give a hung lane a new start.
func (p *Player) Apply(s setting.Settings) {
	was := p.Settings
	p.Settings, p.timeline = s, timeline{}
	if !slices.Equal(s.Values("step"), was.Values("step")) || s.Text("inputs") != was.Text("inputs") {
		p.Recorder.OwnStep, p.Recorder.returned = "", false
	}
	if slices.ContainsFunc(setting.Table, func(d *setting.Def) bool { return d.Restarts && !slices.Equal(s.Values(d.Key), was.Values(d.Key)) }) {
		p.Restart()
		return
	}
	p.Controls.resend() // for a hung lane that starts again
	if s.Query() == was.Query() {
		return
	}
	for i, ln := range p.Lanes {
		step := ln.Spec.Step
		if ln.Hung {
			p.Lanes[i] = lane.New(s, i, p.now, lane.Live, nil)
			p.started(i)
		} else {
			ln.Configure(s.Lanes[i], p.now)
		}
		if p.Lanes[i].Spec.Step != step {
			p.stepChanged = true
			p.Recorder.stop(words.New("flight.stepChanged"))
		}
	}
	p.pairLanes()
	p.connect()
}

// Play puts a capture's frames in place of every lane's display, or with none
// gives the displays back. Frames that take no time at all count as none.
func (p *Player) Play(frames []time.Duration) {
	p.capture = lane.Capture{}
	if slices.ContainsFunc(frames, func(d time.Duration) bool { return d > 0 }) {
		p.capture = lane.Capture{Frames: frames, Repeat: true, Refresh: frametime.DisplayOf(frames).Refresh}
		p.burning = false
	}
	p.Restart()
}

// Captured reports whether a capture is being played.
func (p *Player) Captured() bool { return p.capture.Frames != nil }

// connect gives each lane its source of frames. It must follow any change to
// what it reads.
func (p *Player) connect() {
	// In real time a model runs a little ahead of the screen. In phase with it, the
	// noise in the timestamps would decide which real frame shows each of its own,
	// and a modelled 60 Hz would judder on a 60 Hz screen.
	realTime, lead := p.Settings.Speed == 1 && !p.paused, time.Duration(0)
	if realTime {
		lead = 2 * time.Millisecond
	}
	p.capture.Lead = lead
	for i, ln := range p.Lanes {
		ln.Share(p.burningBeside(i))
		switch {
		case p.burning:
			ln.Connect(lane.Screen{Refresh: p.screen}, lane.Burner(func(d time.Duration) bool { return p.burn(i, d) }))
		case p.Captured():
			ln.Connect(&p.capture, lane.Imagined{})
		case realTime && ln.Spec.Display == timestep.Step{} && ln.Spec.Jitter == 0: // Jitter needs frames between the screen's.
			ln.Connect(lane.Screen{Refresh: p.screen}, lane.Imagined{})
		default:
			ln.Connect(lane.Modelled{Refresh: cmp.Or(ln.Spec.Display, p.screen), Lead: lead}, lane.Imagined{})
		}
	}
}

package lab

import (
	"slices"

	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
)

// A flight only repeats at the step that it was recorded with, so a replay gives
// that step to every lane. This file sees that the reader gets their own back.

// OwnSettings returns the settings without the step that a replay has brought.
func (p *Player) OwnSettings() setting.Settings { return p.withOwnStep(p.Settings) }

func (p *Player) withOwnStep(s setting.Settings) setting.Settings {
	if p.Recorder.OwnStep != "" {
		s, _ = s.With(setting.AllLanes, "step", p.Recorder.OwnStep) // The lanes are those that had it.
	}
	return s
}

// FromStart returns the settings that run the experiment again from its start, as
// a link does. A replay that is over needs its step again for that.
func (p *Player) FromStart() setting.Settings {
	if !p.Recorder.returned {
		return p.Settings
	}
	s, _ := p.Settings.With(setting.AllLanes, "step", p.Settings.Recording.Step)
	return s
}

func (p *Player) borrowStepAgain() {
	if f := &p.Recorder; f.returned {
		own := p.Settings.Text("step")
		p.Settings = p.FromStart()
		f.OwnStep, f.returned = own, false
	}
}

// SetLanes makes new lanes from the old ones, as Settings.WithLanes does.
func (p *Player) SetLanes(indexes ...int) error {
	s, err := p.OwnSettings().WithLanes(indexes...)
	if err != nil {
		return err
	}
	borrows := p.Recorder.OwnStep != "" || p.Recorder.returned
	p.Apply(s)
	if borrows {
		return p.Replay(s.Text("inputs"))
	}
	return nil
}

// Set changes one setting, as Settings.Set does. After an error nothing has changed.
func (p *Player) Set(lane int, key, text string) error {
	s, err := p.Settings.Set(lane, key, text)
	if err != nil {
		return err
	}
	if s.Recording == nil {
		s = p.withOwnStep(s)
	}
	p.Apply(s)
	return nil
}

// Replay plays a recording from its start. With no text, it ends the replay.
func (p *Player) Replay(text string) error {
	own := p.OwnSettings()
	s, err := own.Set(setting.AllLanes, "inputs", text)
	if err != nil {
		return err
	}
	p.Recorder.returned = false
	p.Apply(s)
	p.Restart()
	if s.Text("step") != own.Text("step") {
		p.Recorder.OwnStep = own.Text("step")
	}
	return nil
}

// ReplayOver reports whether every lane has played the whole recording.
func (p *Player) ReplayOver() bool {
	return !slices.ContainsFunc(p.Lanes, func(ln *lane.Lane) bool { return !ln.World.Inputs.Ended })
}

// ReturnStep gives the lanes their own step back if the replay is over, and reports whether it did.
func (p *Player) ReturnStep() bool {
	due := p.Recorder.OwnStep != "" && p.ReplayOver()
	if due {
		p.Apply(p.OwnSettings())
		p.Recorder.returned = true
	}
	return due
}

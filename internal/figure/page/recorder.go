package page

import (
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A RecorderPanel holds the latest recording, and says how recording or replaying goes.
type RecorderPanel struct {
	Active, Cut bool
	Text        string
	// Banner goes beside the pictures for as long as either lasts. Progress has the rest.
	Banner, Progress words.Message
}

func (p *Page) recorderPanel() RecorderPanel {
	f, replay := &p.player.Recorder, p.player.Settings.Recording
	cut := f.Cut.ID != ""
	panel := RecorderPanel{Active: f.Active(), Cut: cut, Text: f.Text, Progress: words.New("flight.cut", "cause", f.Cut).If(cut)}
	switch {
	case f.Active():
		panel.Banner = words.New("flight.recording", "steps", f.Encoder.Steps(), "used", f.Encoder.Used())
	case replay == nil:
	case p.player.ReplayOver():
		panel.Banner = words.New("flight.over")
	default:
		borrowed := words.New("flight.borrowed", "step", setting.Number(replay.Step))
		panel.Banner = words.Sentences(words.New("flight.replaying", "steps", replay.Steps), borrowed.If(f.OwnStep != ""))
	}
	for i, ln := range p.player.Lanes {
		inLane := words.New("flight.inLane", "letter", lab.Letter(i), "text", report.ReplayNotice(ln))
		panel.Progress = words.Join("list.lines", panel.Progress, inLane.If(replay != nil))
	}
	return panel
}

// flightQuery returns the settings that replay the latest flight in these lanes.
func (p *Page) flightQuery(none) string {
	s, _ := p.player.Settings.Set(setting.AllLanes, "inputs", p.player.Recorder.Text) // It has been read before.
	return s.Query()
}

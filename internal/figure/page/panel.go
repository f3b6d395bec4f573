package page

import (
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/words"
)

// Extras asks for the parts of a panel that only the lab page shows.
type Extras struct{ Findings, Ledger, Timeline bool }

// A Panel holds the live numbers and sentences.
type Panel struct {
	Paused, Burning bool
	Watchdog        int
	// Trying is set while cures are being tried, which takes frames even in a pause.
	Trying bool
	// Machine and Faults are notices, which may be empty.
	Machine, Faults words.Message
	Lanes           []LanePanel
	SyncChecks      []words.Message
	Recorder        RecorderPanel
	Timeline        *Timeline
	// Setup is set if the settings have changed by themselves, as at the end of a replay.
	Setup *Setup
}

// A LanePanel is one lane's part of a Panel.
type LanePanel struct {
	Verdict                    judge.Verdict
	Health                     finding.Health
	Hung, Dropping             bool
	Headline, Caption, Note    words.Message
	Steps, Alpha, Frame, Speed string
	Findings                   finding.List `with:"InLane"`
	Ledger                     *Ledger
}

// A Timeline says how many frames back the reader is, and may go.
type Timeline struct {
	Back, Reach int64
	Text        words.Message
}

func (p *Page) panel(extras Extras) Panel {
	player := p.player
	var setup *Setup
	if player.ReturnStep() {
		setup = p.setup()
	}
	panel := Panel{
		Setup:  setup,
		Paused: player.Paused(), Burning: player.Burning(), Watchdog: player.Watchdog, Recorder: p.recorderPanel(),
		Machine: words.New("notice.machine", "pace", player.Pace()).If(player.Pace() < 1),
	}
	for i, ln := range player.Lanes {
		panel.Lanes = append(panel.Lanes, p.lanePanel(i, extras))
		fault := words.New("notice.inLane", "letter", lab.Letter(i), "text", report.FaultNotice(ln))
		panel.Faults = words.Join("list.lines", panel.Faults, fault.If(ln.World.Fault != nil))
	}
	panel.Trying = p.cures.Busy()
	for _, t := range player.SyncChecks {
		panel.SyncChecks = append(panel.SyncChecks, t.Result())
	}
	if extras.Timeline {
		back, reach := player.Timeline()
		panel.Timeline = &Timeline{back, reach, words.New("panel.now")}
		if at, past := player.Moment(); past {
			panel.Timeline.Text = words.New("panel.ago", "time", max(player.Now()-at, 0))
		}
	}
	return panel
}

func (p *Page) lanePanel(index int, extras Extras) LanePanel {
	ln := p.player.Lanes[index]
	m := p.player.Seen(ln)
	j, f := report.Judge(&p.player.Lab, index, m), m.Last
	_, past := p.player.Moment()
	l := LanePanel{
		Verdict: j.Verdict, Health: j.Health, Hung: m.Hung, Dropping: f.Dropped > 0 || (!past && j.Dropped > 0),
		Headline: j.Headline, Caption: j.Caption,
		Steps: words.Format("", m.Newest.Steps), Frame: words.Format("time", m.Newest.Elapsed),
		Alpha: words.Format("padded", m.Newest.ShownAlpha()),
		Speed: words.Format("factor", j.Speed),
	}
	if past && m.Count > 0 {
		l.Caption = accountOf(f).sum(m.Count, f.Steps)
	} else if in := &ln.World.Inputs; in.Ended && !in.Touched && j.Health == finding.Good {
		l.Caption = report.ReplayNotice(ln) // In a lane with nothing wrong, the end of a replay is the news.
	}
	if picture := ln.World.Pictures.Of(f); picture != nil && !p.player.Settings.Scene.Empty() {
		l.Note = report.Note(ln, picture.Note)
	} else {
		l.Note = p.own.Note(index)
	}
	if extras.Findings {
		if !past {
			p.cures.Ask(p.player, index, m, j)
		}
		p.cures.Give(index, m, j.Findings)
		l.Findings = j.Findings
	}
	if extras.Ledger {
		l.Ledger = ledgerOf(f, m.Count)
	}
	return l
}

package check

import (
	"errors"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// Commands lists what the page can ask of the checker, beside all that it can ask of a lab.
var Commands = command.Table[*Session]{
	"displays": command.Of(displays),
	"begin":    command.Of((*Session).begin),
	"ran":      command.Of((*Session).ran),
	"tried":    command.Of((*Session).tried),
	"mark":     command.Of((*Session).mark),
	"code":     command.Of(code),
	"watch":    command.Of((*Session).watch),
	"need":     command.Of((*Session).need),
	"feed":     command.Of((*Session).feed),
}

// lookahead is how far the sandbox runs ahead of the lane. It must outlast the time between two of the page's questions.
const lookahead = 350 * time.Millisecond

// A Session checks one loop at a time, and plays the latest in the first lane of a lab.
type Session struct {
	// Player returns the lab, or nil if there is none.
	Player func() *lab.Player
	// Turns are those that the sandbox sent for the next command.
	Turns []trace.Turn

	// finished is the reader's own code, and trial the same with a change. original is an exercise's own game.
	current, finished, trial, original *Check
	showing                            *showing
	takes                              int
}

// A showing is one start of the lane.
type showing struct {
	*tapeWriter
	device *device
	// fed is the lab time, from the tape's origin, up to which the sandbox has run. lag is what it ran with.
	fed, lag time.Duration
}

// Progress holds the next run to make, or else the result, or why there is none.
type Progress struct {
	Next      *Task
	Scorecard *Scorecard
	Refusal   *Refusal
}

func (d *Session) begin(given Given) (Progress, error) {
	d.current = New(given)
	return Progress{Next: d.current.Next()}, nil
}

func (d *Session) ran(ending Ending) (Progress, error) {
	c := d.current
	if c == nil {
		return Progress{}, errors.New("no check has begun")
	}
	refusal := c.Add(d.Turns, ending)
	d.Turns = nil
	if next := c.Next(); next != nil && refusal == nil {
		return Progress{Next: next}, nil
	}
	d.current = nil
	if refusal != nil {
		return Progress{Refusal: refusal}, nil
	}
	switch {
	case c.Trial:
		d.trial = c
	case c.Original:
		d.original = c
	default:
		d.finished, d.trial = c, nil
	}
	return Progress{Scorecard: c.Finish()}, nil
}

// tried judges the latest trial as a cure for some findings, by their indexes.
func (d *Session) tried(a struct{ Findings []int }) (Outcome, error) {
	if d.finished == nil || d.trial == nil {
		return Outcome{}, errors.New("nothing has been tried")
	}
	return d.finished.CuredBy(d.trial, a.Findings), nil
}

func (d *Session) mark(a struct{ Symptom Symptom }) (Marking, error) {
	if d.finished == nil || (a.Symptom == Differs && d.original == nil) {
		return Marking{}, errors.New("nothing has been checked")
	}
	if a.Symptom == Differs {
		return d.finished.MarkGame(d.original), nil
	}
	return d.finished.Mark(a.Symptom), nil
}

// A Display is a device that the reader can play their game on.
type Display struct {
	ID      string `json:"id"`
	Name    words.Message
	Machine *Machine
}

func displays(*Session, command.None) (all []Display, _ error) {
	for _, d := range devices {
		if !d.hides && !d.overloaded {
			all = append(all, Display{d.id, d.name, d.machine(0, runLength)})
		}
	}
	return all, nil
}

type watchArgs struct {
	Device string
	// KeepLag leaves the reader's lag in place of the device's.
	KeepLag bool
}

// watch sets the latest loop that was checked beside a correct one, on a device.
func (d *Session) watch(a watchArgs) (command.None, error) {
	c, p := d.finished, d.Player()
	i := slices.IndexFunc(devices, func(on *device) bool { return on.id == a.Device })
	if c == nil || p == nil || i < 0 {
		return command.None{}, errors.New("there is nothing to watch")
	}
	on, lag := devices[i], c.lagText(devices[i])
	if a.KeepLag {
		lag = p.Settings.Text("lag")
	}
	s, _ := p.Settings.Amend(setting.AllLanes, "jitter=0&"+on.query+"&lag="+lag)
	s, _ = s.Amend(0, c.model.query())
	s, err := s.Amend(1, c.correct.query())
	p.OnNewLane = func(index int, ln *lane.Lane) {
		if index > 0 {
			return
		}
		d.showing = &showing{tapeWriter: c.newTaper(ln.Spec), device: on, lag: ln.Spec.Lag}
		d.takes++
		ln.Play(&d.showing.Tape)
		away := 0.0
		ln.OnFrame = func(f *lane.Frame) { // The other lane's tab is hidden when this one's is.
			away += words.Ms(f.Given)
			if on.hides && away >= words.Ms(lab.HiddenTab) {
				p.Lanes[1].Skip(lab.HiddenTab)
				away = 0
			}
		}
	}
	p.Settings = s
	p.Restart()
	return command.None{}, err
}

// A Need asks the sandbox to run the loop on to a lab time, in milliseconds. A new Take starts it again.
type Need struct {
	Take       int
	Until, Lag float64
	// Machine is given until the take has been fed.
	Machine *Machine
}

func (d *Session) need(command.None) (n Need, _ error) {
	p := d.Player()
	if d.showing == nil {
		return n, nil
	}
	// The reader should not have to sit through a long frame to see what the slider does.
	if s := d.showing; s.lag != p.Settings.Lanes[0].Lag && s.Origin+s.fed > p.Now()+3*lookahead {
		p.Restart()
	}
	s, lag := d.showing, p.Settings.Lanes[0].Lag
	until := p.Now() - s.Origin + lookahead
	if until <= s.fed {
		return n, nil
	}
	n, s.lag = Need{Take: d.takes, Until: words.Ms(until), Lag: words.Ms(lag)}, lag
	if s.fed == 0 {
		n.Machine = s.device.machine(lag, runLength)
	}
	return n, nil
}

type feedArgs struct {
	Take int
	// Reached is the lab time that the sandbox has come to, in milliseconds.
	Reached float64
}

func (d *Session) feed(a feedArgs) (command.None, error) {
	if d.showing != nil && a.Take == d.takes {
		d.showing.add(scheduled(d.Turns))
		d.showing.fed = fromMs(trace.Within(a.Reached, 1e9))
	}
	return command.None{}, nil
}

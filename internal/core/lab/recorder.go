package lab

import (
	"slices"

	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// A Recorder is the recording that is being made, or the latest one to be made or opened.
type Recorder struct {
	// Text is the finished recording. Whatever ends one, it is kept.
	Text string
	// OwnStep is the reader's step setting, while a replay has put its own there.
	OwnStep string
	// returned is set once the reader has that step back, while the replay is still in the settings.
	returned bool
	// Cut says what ended it, if the reader did not.
	Cut     words.Message
	Encoder recording.Recorder

	// source is the lane that is recorded, or nil.
	source *lane.Lane
}

// Active reports whether a recording is being made.
func (f *Recorder) Active() bool { return f.source != nil }

// Record starts the experiment again, and records the input of the first lane
// whose steps are all equal.
func (p *Player) Record() (err error) {
	i := slices.IndexFunc(p.Lanes, func(ln *lane.Lane) bool { return !ln.Spec.Loop.Uneven })
	if i < 0 {
		return words.Error("flight.uneven")
	}
	p.Settings, err = p.OwnSettings().With(setting.AllLanes, "inputs", "")
	p.Recorder.returned = false
	p.Restart()
	for _, ln := range p.Lanes {
		ln.World.Inputs.StopDemo() // Its new rounds are not input, so a recording could not hold them.
	}

	f, source := &p.Recorder, p.Lanes[i]
	*f = Recorder{source: source, Encoder: recording.Recorder{Header: p.Settings.Header(i)}}
	source.World.OnStep = func(_ float64, in sim.Input, hash uint64) {
		if source.World.Faults > 0 {
			f.stop(words.New("flight.failed"))
		} else if !f.Encoder.Add(in, hash) {
			f.stop(words.New("flight.full", "length", recording.MaxLength, "steps", recording.MaxSteps))
		}
	}
	return err
}

// Stop ends the recording.
func (f *Recorder) Stop() { f.stop(words.Message{}) }

func (f *Recorder) stop(cause words.Message) {
	if f.Active() {
		f.source.World.OnStep = nil
		f.source, f.Cut, f.Text = nil, cause, f.Encoder.Text()
	}
}

func (f *Recorder) stopIfHung() {
	if f.Active() && f.source.Hung {
		f.stop(words.New("flight.hung"))
	}
}

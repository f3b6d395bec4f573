package advice

import (
	"io"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

// An Outcome is a run whose report has kept no frames.
type Outcome struct {
	Report report.Report
	// Advice is nil without a capture, or if it was not finished.
	*Advice
	// Interrupted marks a run that was cut short.
	Interrupted bool
}

// WriteJSON writes the report of a run with all of its frames, in fixed memory. It calls run once it
// has written what is known beforehand, so that a full disk shows at once. goOn sees each frame first,
// and returns false to cut a lane's list short there.
//
// A lane's verdict comes before its frames, so they cannot go out during the run.
// Instead of being kept they are made again with no scene, which is quick and
// never changes the timing.
func WriteJSON(out io.Writer, s setting.Settings, limit lab.Limit, run func() Outcome, goOn func(index int, f *lane.Frame) bool) error {
	var whole struct {
		report.Report
		Lanes plainjson.List
		*Advice
		Interrupted bool `json:",omitzero"`
	}
	type laneWithFrames struct {
		report.Lane
		Frames plainjson.List
	}
	whole.Scene, whole.Settings = s.Scene.ID, s.Query()
	whole.Lanes = func(writeLane func(any) bool) {
		outcome := run()
		whole.Report, whole.Advice, whole.Interrupted = outcome.Report, outcome.Advice, outcome.Interrupted
		for i, l := range outcome.Report.Lanes {
			frames := func(writeFrame func(any) bool) {
				var frame report.Frame
				runAgain(s, i, limit, l.Source.Frames.Count(), func(f *lane.Frame) bool {
					wanted := goOn(i, f)
					frame, whole.Interrupted = report.FrameOf(f), whole.Interrupted || !wanted
					return wanted && writeFrame(&frame)
				})
			}
			if !writeLane(laneWithFrames{l, frames}) {
				return
			}
		}
	}
	return plainjson.Write(out, &whole)
}

// runAgain gives see the first frames of a lane, until it returns false.
func runAgain(s setting.Settings, index int, limit lab.Limit, count int64, see func(*lane.Frame) bool) {
	if count == 0 {
		return
	}
	s.Scene = sim.Find("none")
	ln := lane.New(s, index, 0, lane.Trial, nil)
	ln.OnFrame = func(f *lane.Frame) {
		if !see(f) || f.Number+1 == count {
			ln.Stop()
		}
	}
	limit.Run(ln)
}

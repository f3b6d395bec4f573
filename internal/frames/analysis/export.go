package analysis

import (
	"encoding/binary"

	"github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/frames/advice"
)

// writeFrames writes nanoseconds, as a BigInt64Array holds them.
func writeFrames(j streamJob, _ Pick) (none command.None, err error) {
	return none, binary.Write(j.Out, binary.LittleEndian, j.Frames)
}

// timingOnly leaves out the physics, which never changes the timing.
func timingOnly(s setting.Settings) setting.Settings {
	s, _ = s.With(setting.AllLanes, "scene", "none") // It is a valid value.
	return s
}

// writeCSV writes what `steplab run --scene none --frames FILE --csv` does.
func writeCSV(j streamJob, q Question) (none command.None, err error) {
	s, err := q.settings()
	if err != nil {
		return none, err
	}
	return none, advice.WriteCSV(j.Out, timingOnly(s), lab.Frames(j.Frames), j.Name, j.Progress.Frames(len(j.Frames)*len(s.Lanes)))
}

// writeJSON writes what the same command does with --json, but recommends for the scene, as the page does.
func writeJSON(j streamJob, q Question) (none command.None, err error) {
	s, err := q.settings()
	if err != nil {
		return none, err
	}
	rows := len(j.Frames) * len(s.Lanes)
	a := advice.Advise(j.Analysis.capture, j.Stream, j.summary, s, j.Progress.Part(0, 0.4))
	timing, limit := timingOnly(s), lab.Frames(j.Frames)
	r := report.Run(timing, limit, false, j.Progress.Part(0.4, 0.5).Frames(rows))
	count := j.Progress.Part(0.5, 1).Frames(rows)
	outcome := func() advice.Outcome { return advice.Outcome{Report: r, Advice: &a} }
	return none, advice.WriteJSON(j.Out, timing, limit, outcome, func(i int, f *lane.Frame) bool {
		count(i, f)
		return true
	})
}

package study

import (
	"bytes"
	"encoding/binary"
	"io"

	"github.com/steplab/steplab/internal/advice"
	"github.com/steplab/steplab/internal/command"
	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/lab/report"
	"github.com/steplab/steplab/internal/setting"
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
	a := advice.Advise(j.Study.capture, j.Stream, j.summary, s, j.Progress.Part(0, 0.4))
	r := report.Run(timingOnly(s), lab.Frames(j.Frames), true, j.Progress.Part(0.4, 0.5).Frames(rows))
	return none, advice.WriteJSON(&rowMeter{out: j.Out, rows: rows, progress: j.Progress.Part(0.5, 1)}, r, a)
}

// A rowMeter reports how much of a report has been written. Nearly every object in one is a frame.
type rowMeter struct {
	out           io.Writer
	written, rows int
	progress      advice.Progress
}

func (m *rowMeter) Write(p []byte) (int, error) {
	m.written += bytes.Count(p, []byte("}"))
	m.progress(min(float64(m.written)/float64(m.rows), 1))
	return m.out.Write(p)
}

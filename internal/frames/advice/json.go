package advice

import (
	"bytes"
	"io"
	"strconv"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/sim"
)

// The report's text is cut where these lists open. Neither can be found inside a
// string, where a quote has a backslash before it.
const (
	lanesOpen  = `"lanes":[`
	framesOpen = `"frames":[`
)

// A JSON writes the report of a run with all of its frames, in fixed memory.
//
// A lane's verdict comes before its frames, so they cannot go out during the run.
// Instead of being kept they are made again with no scene, which is quick and
// never changes the timing.
type JSON struct {
	Out      io.Writer
	Settings setting.Settings
	Limit    lab.Limit
	// Interrupted marks the report as that of a run that was cut short.
	Interrupted bool

	// begun counts the bytes that Begin wrote.
	begun int
	err   error
}

// Begin writes what is known before the run, so that a full disk shows at once. It is optional.
func (j *JSON) Begin() error {
	opening, _ := cutAfter(encode(report.Report{Scene: j.Settings.Scene.ID, Settings: j.Settings.Query()}), lanesOpen)
	j.begun = len(opening)
	j.write(opening)
	return j.err
}

// Finish writes a report that has kept no frames, with the advice if that is not
// nil. goOn sees each frame first, and returns false to cut a lane's list short
// there. The first failed write ends it.
func (j *JSON) Finish(r report.Report, a *Advice, goOn func(index int, f *lane.Frame) bool) error {
	var whole any = r
	if a != nil {
		whole = struct {
			report.Report
			Advice
		}{r, *a}
	}
	rest := encode(whole)[j.begun:]
	for i, l := range r.Lanes {
		var head []byte
		head, rest = cutAfter(rest, framesOpen)
		j.write(head)
		j.writeFrames(i, l.Source.Frames.Count(), goOn)
	}
	if j.Interrupted {
		rest = append(bytes.TrimSuffix(rest, []byte("}\n")), `,"interrupted":true}`+"\n"...)
	}
	j.write(rest)
	return j.err
}

// writeFrames writes the first frames of a lane, with commas between them.
func (j *JSON) writeFrames(index int, count int64, goOn func(int, *lane.Frame) bool) {
	if count == 0 || j.err != nil {
		return
	}
	timing := j.Settings
	timing.Scene = sim.Find("none")
	ln := lane.New(timing, index, 0, lane.Trial, nil)
	var text []byte
	ln.OnFrame = func(f *lane.Frame) {
		if !goOn(index, f) {
			j.Interrupted = true
			ln.Stop()
			return
		}
		if f.Number > 0 {
			text = append(text, ',')
		}
		text = appendFrame(text, f)
		if len(text) >= 64<<10 {
			j.write(text)
			text = text[:0]
		}
		if f.Number+1 == count || j.err != nil {
			ln.Stop()
		}
	}
	j.Limit.Run(ln)
	j.write(text)
}

// appendFrame writes what plainjson would for a report.Frame. Reflection would
// double the wait for a long run's frames.
func appendFrame(b []byte, f *lane.Frame) []byte {
	b = appendMs(append(b, `{"ms":`...), f.Elapsed)
	b = strconv.AppendInt(append(b, `,"steps":`...), int64(f.Steps), 10)
	b = strconv.AppendFloat(append(b, `,"alpha":`...), f.Alpha, 'f', -1, 64)
	if f.Dropped != 0 {
		b = appendMs(append(b, `,"dropped_ms":`...), f.Dropped)
	}
	return append(b, '}')
}

func (j *JSON) write(text []byte) {
	if j.err == nil {
		_, j.err = j.Out.Write(text)
	}
}

func encode(value any) []byte {
	var text bytes.Buffer
	_ = plainjson.Write(&text, value) // A Buffer does not fail.
	return text.Bytes()
}

func cutAfter(text []byte, mark string) (through, rest []byte) {
	end := bytes.Index(text, []byte(mark)) + len(mark)
	return text[:end], text[end:]
}

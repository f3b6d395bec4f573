// Package analysis is everything that the page asks about a capture, as plain Go.
// cmd/wasm/capture runs it in a worker.
package analysis

import (
	"errors"
	"io"

	"github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/advice"
	"github.com/steplab/steplab/internal/frames/capture"
)

// Jobs lists what the page can ask for. Those with no reply write a file.
var Jobs = command.Table[*Job]{
	"open":     command.Of((*Job).open),
	"words":    command.Of(func(_ *Job, layers []words.Catalogue) ([]words.Message, error) { return words.Use(layers...), nil }),
	"describe": onStream(describe),
	"plot":     onStream(plot),
	"answer":   onStream(answer),
	"reasons":  onStream(reasons),
	"row":      onStream(row),
	"frames":   onStream(writeFrames),
	"csv":      onStream(writeCSV),
	"json":     onStream(writeJSON),
}

// A Job is one request from the page.
type Job struct {
	Analysis *Analysis
	// In is the file to open, of Size bytes.
	In   io.Reader
	Size int64
	Out  io.Writer
	// Progress must not be nil. Other jobs may run before it returns.
	Progress advice.Progress
}

// An Analysis holds one capture. The zero value holds none yet, and a job that fails leaves it as it was.
type Analysis struct {
	capture *capture.Capture
	streams map[int]*stream
}

// A stream keeps what has been worked out of one, as each thing takes a pass over all its frames.
type stream struct {
	*capture.Stream
	summary advice.Summary
	// recommended and rows go by the settings that they depend on.
	recommended map[string]*advice.Recommendation
	rows        map[string]Row
}

// A Pick names one of the capture's streams, by its index.
type Pick struct{ Stream int }

func (p Pick) index() int { return p.Stream }

// A streamJob is a job on one stream.
type streamJob struct {
	*Job
	*stream
}

func onStream[Args interface{ index() int }, Reply any](f func(streamJob, Args) (Reply, error)) command.Command[*Job] {
	return command.Of(func(j *Job, args Args) (reply Reply, err error) {
		s, i := j.Analysis, args.index()
		if s.capture == nil || i < 0 || i >= len(s.capture.Streams) {
			return reply, errors.New("there is no such stream")
		}
		if picked := &s.capture.Streams[i]; s.streams[i] == nil {
			s.streams[i] = &stream{picked, advice.Summarise(picked, s.capture.Doubt != nil), map[string]*advice.Recommendation{}, map[string]Row{}}
		}
		return f(streamJob{j, s.streams[i]}, args)
	})
}

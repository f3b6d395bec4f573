package analysis

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
)

// A Stream describes one stream. Its frames are counted from 1.
type Stream struct {
	Why, Text          words.Message
	Frames, WorstFrame int
	Median, P99        time.Duration
	Figures            []Figure
	// Written holds the first numbers as the file has them, and Read the first frames.
	Written, Read []string
	// Judged is set unless the reading is in doubt, or gives frames that no game has.
	Judged, Faulty bool
	// The rest is as in advice.Summary.
	Unfit, Headline, Outlook words.Message
	Findings                 finding.List `with:"InFrames"`
}

// A Figure is one number about a stream.
type Figure struct{ Label, Value, Detail string }

func describe(j streamJob, _ Pick) (Stream, error) {
	sum := &j.summary
	worst, mean := slices.Index(j.Frames, sum.Worst)+1, sum.Total/time.Duration(sum.Frames)
	refresh := Figure{words.Text("file.refresh"), words.Text("file.unknown"), words.Text("file.unlocked")}
	if sum.Locked {
		refresh.Value, refresh.Detail = words.Text("trait.display", "hz", sum.RefreshHz), words.Text("file.orLimit")
	} else if sum.Frames < frametime.Few {
		refresh.Detail = words.Text("file.tooFew")
	}
	return Stream{
		Written: j.Written, Read: j.First(), Findings: sum.Findings,
		Judged: sum.Plausible && j.Analysis.capture.Doubt == nil, Faulty: sum.Findings.Faulty(), Unfit: sum.Unfit, Headline: sum.Headline, Outlook: sum.Outlook,
		Why: j.why(), Text: sum.Text,
		Frames: sum.Frames, WorstFrame: worst, Median: sum.Median, P99: sum.P99,
		Figures: []Figure{
			{words.Text("file.frames"), words.Format("", sum.Frames), words.New("file.meanFps", "fps", rate(mean)).If(mean > 0).String()},
			{words.Text("file.length"), longTime(sum.Total), words.Format("exact", sum.Total)},
			{words.Text("file.median"), words.Format("time", sum.Median), rate(sum.Median)},
			{words.Text("file.p99"), words.Format("time", sum.P99), rate(sum.P99)},
			{words.Text("file.worst"), words.Format("time", sum.Worst), words.Text("file.frame", "number", worst)},
			refresh,
		},
	}, nil
}

// why says how the stream came to be the one shown. A file with no names has nothing to explain.
func (j streamJob) why() words.Message {
	switch c := j.Analysis.capture; {
	case len(c.Streams) == 1:
		return words.New("file.onlyStream", "name", j.Name).If(j.Process != "")
	case j.Compositor:
		return words.New("file.notGame")
	case j.Stream != &c.Streams[0]:
		return words.New("file.chosen", "name", c.Streams[0].Name)
	case c.Default == capture.BusiestGame:
		return words.New("file.busiestGame")
	case c.Default == capture.WorstRun:
		return words.New("file.worstRun")
	case c.Default == capture.TracedPage:
		return words.New("file.tracedPage")
	}
	return words.New("file.busiest")
}

// longTime gives a time that may run to minutes or hours.
func longTime(d time.Duration) string {
	switch seconds, minutes := int(d.Round(time.Second).Seconds()), int(d.Round(time.Minute).Minutes()); {
	case seconds < 100:
		return words.Format("time", d)
	case seconds < 3600:
		return words.Text("file.minutes", "minutes", seconds/60, "seconds", seconds%60)
	default:
		return words.Text("file.hours", "hours", minutes/60, "minutes", minutes%60)
	}
}

func rate(frame time.Duration) string {
	if frame == 0 {
		return ""
	}
	return words.Text("file.fps", "fps", frametime.PerSecond(frame))
}

package study

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/advice"
	"github.com/steplab/steplab/internal/capture"
	"github.com/steplab/steplab/internal/words"
)

// A CaptureFile describes a file that has been read.
type CaptureFile struct {
	Name, Format string
	// Streams has a label for each. The first is the default.
	Streams []words.Message
	Notes   []string
}

func describeFile(name string, c *capture.Capture) CaptureFile {
	file := CaptureFile{Name: name, Format: c.Format, Notes: c.Notes}
	for _, s := range c.Streams {
		label := words.New("file.stream", "name", s.Name, "frames", len(s.Frames))
		if s.Compositor {
			label = words.New("file.compositor", "name", s.Name, "frames", len(s.Frames))
		}
		file.Streams = append(file.Streams, label)
	}
	if c.Skipped > 0 {
		file.Notes = append([]string{words.Text("file.skipped", "count", c.Skipped)}, c.Notes...)
	}
	return file
}

// A Stream describes one stream. Its frames are counted from 1.
type Stream struct {
	Why, Text, Unplayable words.Message
	Frames, WorstFrame    int
	Median, P99           time.Duration
	Figures               []Figure
}

// A Figure is one number about a stream.
type Figure struct{ Label, Value, Detail string }

func describe(j streamJob, _ Pick) (Stream, error) {
	sum := &j.summary
	worst, mean := slices.Index(j.Frames, sum.Worst)+1, sum.Total/time.Duration(sum.Frames)
	refresh := Figure{words.Text("file.refresh"), words.Text("file.unknown"), words.Text("file.unlocked")}
	if sum.Locked {
		refresh.Value, refresh.Detail = words.Text("trait.display", "hz", sum.RefreshHz), words.Text("file.orLimit")
	} else if sum.Frames < advice.FewFrames {
		refresh.Detail = words.Text("file.tooFew")
	}
	return Stream{
		Why: j.why(), Text: sum.Text, Unplayable: words.New("file.unplayable").If(sum.Total == 0),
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
	switch streams := j.Study.capture.Streams; {
	case len(streams) == 1:
		return words.New("file.onlyStream", "name", j.Name).If(j.Process != "")
	case j.Compositor:
		return words.New("file.notGame")
	case j.Stream != &streams[0]:
		return words.New("file.chosen", "name", streams[0].Name)
	case streams[len(streams)-1].Compositor:
		return words.New("file.busiestGame")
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
	return words.Text("file.fps", "fps", advice.PerSecond(frame))
}

package analysis

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/pacing"
)

// maxColumns is wider than any screen.
const maxColumns = 8192

// A Window is the frames to plot, counted from 1, and the width of the plot in pixels.
type Window struct {
	Pick
	First, Last, Columns int
}

// An Outline holds the points that draw a Window.
type Outline struct {
	Points []Point
	Text   words.Message
	// Marks holds, for each of the stream's findings, the first and last frame of each stretch that shows it.
	Marks [][][2]int
}

// A Point is one frame.
type Point struct {
	Frame  int
	Length time.Duration `json:"ms"`
	Text   words.Message
}

func plot(j streamJob, w Window) (o Outline, _ error) {
	first := min(max(w.First, 1), len(j.Frames))
	last := min(max(w.Last, first), len(j.Frames))
	shown := j.Frames[first-1 : last]

	columns := min(max(w.Columns, 1), maxColumns)
	for i := range j.summary.Findings {
		o.Marks = append(o.Marks, marks(j.summary.Diagnosis, j.summary.Findings[i], first, last, len(shown)/columns))
	}

	var end time.Duration
	summed, worst := 0, 0
	for _, i := range outline(shown, columns) {
		for ; summed < first+i; summed++ {
			end += j.Frames[summed]
		}
		if shown[i] > shown[worst] {
			worst = i
		}
		text := words.New("file.point", "number", first+i, "seconds", (end - shown[i]).Seconds(), "length", shown[i])
		o.Points = append(o.Points, Point{first + i, shown[i], text})
	}
	o.Text = words.New("file.span", "first", first, "last", last, "all", len(j.Frames), "number", first+worst, "length", shown[worst])
	return o, nil
}

// marks returns the stretches of a finding's frames, joined where no more than gap frames lie between them.
func marks(d *pacing.Diagnosis, f *finding.Finding, first, last, gap int) (stretches [][2]int) {
	for number := first; number <= last; number++ {
		switch n := len(stretches) - 1; {
		case !d.Shows(f, number-1):
		case n >= 0 && number-stretches[n][1] <= gap+1:
			stretches[n][1] = number
		default:
			stretches = append(stretches, [2]int{number, number})
		}
	}
	return stretches
}

// outline returns, in order, the indexes of both ends and of the shortest and
// longest frame in each column of pixels. A line through them covers the same
// pixels as one through every frame, so no spike is lost.
func outline(frames []time.Duration, columns int) []int {
	kept := []int{0}
	for column := range columns {
		from, to := len(frames)*column/columns, len(frames)*(column+1)/columns
		if from == to {
			continue
		}
		low, high := from, from
		for i := from + 1; i < to; i++ {
			if frames[i] < frames[low] {
				low = i
			} else if frames[i] > frames[high] {
				high = i
			}
		}
		kept = append(kept, min(low, high), max(low, high))
	}
	return slices.Compact(append(kept, len(frames)-1))
}

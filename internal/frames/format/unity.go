package format

import (
	"cmp"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

const leftFrames, rightFrames = "leftframetimems", "rightframetimems"

// profileAnalyzer is the table in which Unity's Profile Analyzer compares two runs.
var profileAnalyzer = format{
	recognise: func(h *header) bool {
		if !h.has(leftFrames) || !h.has(rightFrames) {
			return false
		}
		h.useToolColumn(h.index(leftFrames), capture.Duration, scan.Milliseconds)
		h.format, h.pair = "Unity Profile Analyzer", "Left and Right Frame Time (ms)"
		return true
	},
	readRows: (*file).readProfileAnalyzer,
}

func (c *file) readProfileAnalyzer(in *scan.Lines, h *header) error {
	columns := []int{h.index(leftFrames), h.index(rightFrames)}
	runs := []*capture.Series{{Stream: capture.Stream{Name: "left"}}, {Stream: capture.Stream{Name: "right"}}}
	if h.Chosen {
		columns, runs = []int{h.time}, []*capture.Series{{}}
	}
	// A last line that is cut off is judged by the last column that is read.
	h.time = max(columns[0], columns[len(columns)-1])
	t := c.newTable(in, h)
	for t.next() {
		for i, column := range columns {
			// Someone may have cleared the padding.
			if len(columns) > 1 && len(t.cell(column)) == 0 && len(t.cell(columns[1-i])) > 0 {
				continue
			}
			skipped := c.Skips.Rows
			n, ok := t.numberIn(column)
			if ok {
				t.accept(n)
				t.err = cmp.Or(t.err, runs[i].Add(n, t.line, t.cell(column)))
			}
			// A row with no number at all is skipped once, not once for each run.
			if c.Skips.Rows > skipped && !scan.IsNumberCell(t.cell(columns[len(columns)-1])) {
				break
			}
		}
	}
	err := t.finish()
	if err != nil {
		return err
	}
	frames := 0
	for _, s := range runs {
		// The shorter run is padded with zeros.
		for len(s.Values) > 0 && s.Values[len(s.Values)-1].Float() == 0 {
			s.Values = s.Values[:len(s.Values)-1]
		}
		s.Written = s.Written[:min(len(s.Written), len(s.Values))]
		frames += len(s.Values)
	}
	if frames == 0 {
		return h.noRows()
	}
	return c.FinishSeries(&h.Column, &capture.Clock{}, capture.WorstRun, runs...)
}

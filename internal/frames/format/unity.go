package capture

import "cmp"

const leftFrames, rightFrames = "leftframetimems", "rightframetimems"

// profileAnalyzer is the table in which Unity's Profile Analyzer compares two runs.
var profileAnalyzer = format{
	recognise: func(h *header) bool {
		if !h.has(leftFrames) || !h.has(rightFrames) {
			return false
		}
		h.useToolColumn(h.index(leftFrames), durations, milliseconds)
		h.format, h.pair = "Unity Profile Analyzer", "Left and Right Frame Time (ms)"
		return true
	},
	readRows: (*Capture).readProfileAnalyzer,
}

func (c *Capture) readProfileAnalyzer(in *lines, h *header) error {
	columns := []int{h.index(leftFrames), h.index(rightFrames)}
	runs := []*series{{Stream: Stream{Name: "left"}}, {Stream: Stream{Name: "right"}}}
	if h.chosen {
		columns, runs = []int{h.time}, []*series{{}}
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
			skipped := c.skips.rows
			n, ok := t.numberIn(column)
			if ok {
				t.accept(n)
				t.err = cmp.Or(t.err, runs[i].add(n, t.line, t.cell(column)))
			}
			// A row with no number at all is skipped once, not once for each run.
			if c.skips.rows > skipped && !isNumberCell(t.cell(columns[len(columns)-1])) {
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
		for len(s.values) > 0 && s.values[len(s.values)-1].float() == 0 {
			s.values = s.values[:len(s.values)-1]
		}
		s.Written = s.Written[:min(len(s.Written), len(s.values))]
		frames += len(s.values)
	}
	if frames == 0 {
		return h.noRows()
	}
	return c.finishSeries(h, &clock{}, WorstRun, runs...)
}

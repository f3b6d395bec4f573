package format

import (
	"slices"

	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
)

var fraps = format{
	recognise: func(h *header) bool {
		if !h.has("frame") || !h.has("timems") || slices.ContainsFunc(h.labels, capture.NamesDurations) {
			return false
		}
		h.useColumn(h.index("timems"))
		return true
	},
	readRows: (*file).readFraps,
}

// readFraps goes by the numbers, since anyone may give frame times the same header as FRAPS's clock.
func (c *file) readFraps(in *scan.Lines, h *header) error {
	s, k, err := c.collect(in, h)
	if err != nil {
		return err
	}
	p := capture.ProfileOf(s.WithoutCutOff())
	fromZero := p.First == 0 && !p.OftenFalls() && (p.N == 1 || p.LowStep >= 0.25)
	if !h.Chosen && (fromZero || p.IsClock(scan.Milliseconds)) {
		c.Format, h.Meaning = "FRAPS", capture.Timestamp
	} else {
		h.tool = nil
	}
	return c.finishColumn(h, s, k)
}

package capture

import "slices"

var fraps = format{
	recognise: func(h *header) bool {
		if !h.has("frame") || !h.has("timems") || slices.ContainsFunc(h.labels, namesDurations) {
			return false
		}
		h.useColumn(h.index("timems"))
		return true
	},
	readRows: (*Capture).readFraps,
}

// readFraps goes by the numbers, since anyone may give frame times the same header as FRAPS's clock.
func (c *Capture) readFraps(in *lines, h *header) error {
	s, k, err := c.collect(in, h)
	if err != nil {
		return err
	}
	p := profileOf(s.withoutCutOff())
	fromZero := p.first == 0 && !p.oftenFalls() && (p.n == 1 || p.lowStep >= 0.25)
	if !h.chosen && (fromZero || p.isClock(milliseconds)) {
		c.Format, h.meaning = "FRAPS", timestamps
	} else {
		h.tool = nil
	}
	return c.finishColumn(h, s, k)
}

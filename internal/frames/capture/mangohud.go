package capture

import "cmp"

var mangoHud = format{
	recognise: func(h *header) bool {
		if !h.has("frametime") || !h.has("fps") && (!h.has("elapsed") || !h.has("cpuload", "gpuload")) {
			return false
		}
		h.useColumn(h.index("frametime"))
		h.format, h.ownPreamble = "MangoHud", true
		return true
	},
	readRows: (*Capture).readMangoHud,
}

// readMangoHud reads a MangoHud log, whose header says neither which unit its
// times are in nor whether it has a row for every frame.
func (c *Capture) readMangoHud(in *lines, h *header) error {
	fps, frametime, k := h.index("fps"), h.index("frametime"), newClock(h)
	if h.has("elapsed") && h.time != h.index("elapsed") && (fps == 0 || h.has("cpuload", "gpuload")) {
		k = clock{column: h.index("elapsed"), unit: nanoseconds, hasUnit: true}
	}
	t := c.newTable(in, h, fps, frametime, k.column)
	var s series
	var votes unitVotes
	for t.next() {
		rate, _ := parseNumber(t.cell(fps))
		if len(s.values) == 0 && isUptime(t.cell(frametime), rate.decimal, t.cell(k.column)) {
			c.skips.addBecause(1, t.line, "holds the time since the computer started")
			continue
		}
		n, ok := t.number()
		if !ok {
			continue
		}
		if t.afterGap() {
			s.gap = true
			k.skip()
		}
		votes.add(rate.float() * n.float())
		k.see(t.cell(k.column), c.lengthOf(h, n.decimal))
		t.err = cmp.Or(t.err, s.add(n.decimal, t.line, t.cell(h.time)))
	}
	err := t.finish()
	if err != nil {
		return err
	}
	u, isClear := votes.winner()
	if isClear && !h.chosen {
		h.unit, h.evidence = u, "fps × frametime"
	}
	err = c.finishSeries(h, &k, Busiest, &s)
	if err != nil {
		return err
	}
	if len(s.values) > 1 && k.ratio() == 0 && !h.chosen {
		c.notef("The elapsed column is missing or does not match, so nothing shows that every frame was logged once (log_interval=0).")
	}
	return c.checkClock(h, &k, "record again with log_interval=0")
}

// isUptime recognises the rows before the first real frame, which MangoHud
// measures from a time of zero. Such a frame is longer than the whole log so far.
func isUptime(frametime []byte, rate decimal, elapsed []byte) bool {
	const shortestUptime = 10
	frame, _ := parseNumber(frametime)
	logged, _ := parseNumber(elapsed)
	// The unit is not known yet. Microseconds give the shorter frame.
	length := max(frame.float()/1e6, period(rate))
	return length > shortestUptime && length > logged.float()/1e9
}

// unitVotes counts, for each of units, the rows in which a rate times its frame makes a second.
type unitVotes [4]int

func (v *unitVotes) add(product float64) {
	for i, u := range units {
		ns := product * u.ns()
		if ns > 1e8 && ns < 1e10 {
			v[i]++
		}
	}
}

func (v *unitVotes) winner() (unit, bool) {
	total := v[0] + v[1] + v[2] + v[3]
	for i, u := range units {
		if v[i]*5 > total*4 {
			return u, true
		}
	}
	return milliseconds, false
}

package capture

import (
	"cmp"

	"github.com/steplab/steplab/internal/core/words"
)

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
		if len(s.values) == 0 && isUptime(t.cell(frametime), rate, t.cell(k.column)) {
			c.skips.addBecause(1, t.line, words.New("reader.uptime"))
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
		k.see(t.cell(k.column), c.lengthOf(h, n))
		t.err = cmp.Or(t.err, s.add(n, t.line, t.cell(h.time)))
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
		c.note(words.New("reader.noElapsed"))
	}
	return c.checkClock(h, &k, words.New("reader.logEveryFrame"))
}

// isUptime recognises the rows before the first real frame, which MangoHud
// measures from a time of zero. Such a frame is longer than the whole log so far.
func isUptime(frametime string, rate number, elapsed string) bool {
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

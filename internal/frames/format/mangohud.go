package format

import (
	"cmp"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/scan"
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
	readRows: (*file).readMangoHud,
}

// readMangoHud reads a MangoHud log, whose header says neither which unit its
// times are in nor whether it has a row for every frame.
func (c *file) readMangoHud(in *scan.Lines, h *header) error {
	fps, frametime, k := h.index("fps"), h.index("frametime"), newClock(h)
	if h.has("elapsed") && h.time != h.index("elapsed") && (fps == 0 || h.has("cpuload", "gpuload")) {
		k = capture.Clock{Column: h.index("elapsed"), Unit: scan.Nanoseconds, HasUnit: true}
	}
	t := c.newTable(in, h, fps, frametime, k.Column)
	var s capture.Series
	var votes unitVotes
	for t.next() {
		rate, _ := scan.ParseNumber(t.cell(fps))
		if len(s.Values) == 0 && isUptime(t.cell(frametime), rate, t.cell(k.Column)) {
			c.Skips.AddBecause(1, t.line, words.New("reader.uptime"))
			continue
		}
		n, ok := t.number()
		if !ok {
			continue
		}
		if t.afterGap() {
			s.Gap = true
			k.Skip()
		}
		votes.add(rate.Float() * n.Float())
		k.See(t.cell(k.Column), c.LengthOf(&h.Column, n))
		t.err = cmp.Or(t.err, s.Add(n, t.line, t.cell(h.time)))
	}
	err := t.finish()
	if err != nil {
		return err
	}
	u, isClear := votes.winner()
	if isClear && !h.Chosen {
		h.Unit, h.Evidence = u, "fps × frametime"
	}
	err = c.FinishSeries(&h.Column, &k, capture.Busiest, &s)
	if err != nil {
		return err
	}
	if len(s.Values) > 1 && k.Ratio() == 0 && !h.Chosen {
		c.Note(words.New("reader.noElapsed"))
	}
	return c.CheckClock(&h.Column, &k, words.New("reader.logEveryFrame"))
}

// isUptime recognises the rows before the first real frame, which MangoHud
// measures from a time of zero. Such a frame is longer than the whole log so far.
func isUptime(frametime string, rate scan.Number, elapsed string) bool {
	const shortestUptime = 10
	frame, _ := scan.ParseNumber(frametime)
	logged, _ := scan.ParseNumber(elapsed)
	// The unit is not known yet. Microseconds give the shorter frame.
	length := max(frame.Float()/1e6, capture.Period(rate))
	return length > shortestUptime && length > logged.Float()/1e9
}

// unitVotes counts, for each of units, the rows in which a rate times its frame makes a second.
type unitVotes [4]int

func (v *unitVotes) add(product float64) {
	for i, u := range scan.Units {
		ns := product * u.Ns()
		if ns > 1e8 && ns < 1e10 {
			v[i]++
		}
	}
}

func (v *unitVotes) winner() (scan.Unit, bool) {
	total := v[0] + v[1] + v[2] + v[3]
	for i, u := range scan.Units {
		if v[i]*5 > total*4 {
			return u, true
		}
	}
	return scan.Milliseconds, false
}

package capture

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/core/words"
)

// A clock follows a file's own timestamps, to check that its rows are frames
// and not samples. It works in the file's numbers, as their units may be unknown until the end.
type clock struct {
	column  int // or -1
	ofDay   bool
	unit    unit
	hasUnit bool
	// seesRates is set if the lengths come from a column of rates beside the times.
	seesRates bool

	running bool
	now     float64
	rows    int // since the clock last moved
	// pending adds up the lengths of those rows, and opening is the length of the row before them.
	pending, opening float64
	ticks, falls     int
	span, covered    float64
	firstRow         float64
	// ratios holds some steps of the clock, each divided by the frames in it.
	ratios []float64
}

// newClock finds a table's clock, apart from the column of times.
func newClock(h *header) clock {
	if h.dayClock >= 0 {
		return dayClock(h.dayClock)
	}
	column := h.other(timestamps)
	if column < 0 {
		column = h.other(either)
	}
	return clockIn(h, column)
}

func dayClock(column int) clock {
	return clock{column: column, ofDay: true, unit: seconds, hasUnit: true}
}

func clockIn(h *header, column int) clock {
	// A column called just "ms" is some length of time.
	if column < 0 || h.names[column] == "ms" {
		return clock{column: -1}
	}
	_, u, hasUnit := describe(h.labels[column])
	return clock{column: column, unit: u, hasUnit: hasUnit}
}

// see takes a row's timestamp and the length of its frame.
func (k *clock) see(stamp string, length float64) {
	now, ok := k.parse(stamp)
	if !ok || !k.running || now < k.now {
		if ok && k.running {
			k.falls++
		}
		if k.ticks == 0 {
			k.firstRow = length
		}
		k.running, k.now, k.rows, k.pending, k.opening = ok, now, 0, 0, length
		return
	}
	k.rows++
	k.pending += length
	if now == k.now {
		return
	}
	// A clock that is coarser than the frames was already part of the way through its first step.
	if k.ticks == 1 && k.rows > 1 {
		k.span, k.covered, k.ratios = 0, 0, k.ratios[:0]
	}
	if k.ticks > 0 || k.rows == 1 {
		step := now - k.now
		k.span, k.covered = k.span+step, k.covered+k.pending
		// A timestamp may mark the start of its frame, or the end.
		frames := k.pending + max(k.opening-length, 0)
		if len(k.ratios) < 255 && frames > 0 {
			k.ratios = append(k.ratios, step/frames)
		}
	}
	k.ticks++
	k.now, k.rows, k.pending, k.opening = now, 0, 0, length
}

// skip leaves out the time across a row that has no frame.
func (k *clock) skip() { k.running = false }

func (k *clock) parse(stamp string) (float64, bool) {
	if k.ofDay {
		return timeOfDay(stamp)
	}
	if len(stamp) == 0 {
		return 0, false
	}
	n, err := parseNumber(stamp)
	return n.float(), err == nil
}

// ratio is the typical one, or 0 if the column did not behave like a clock.
func (k *clock) ratio() float64 {
	if len(k.ratios) == 0 || k.falls*10 > k.ticks {
		return 0
	}
	slices.Sort(k.ratios)
	return k.ratios[(len(k.ratios)-1)/2]
}

// matchingUnit returns the unit in which the frames keep pace with the clock.
func (k *clock) matchingUnit() (unit, bool) {
	for _, u := range units {
		if k.hasUnit && math.Abs(k.ratio()*k.unit.ns()/u.ns()-1) < 0.25 {
			return u, true
		}
	}
	return milliseconds, false
}

// coverage is how a stream's frames compare with its clock. Times are in nanoseconds.
type coverage struct {
	span    float64
	covered float64
	step    float64 // of the clock, on average
	ratio   float64 // of a typical step to its frames
	ticks   int
}

// coverage fails if the clock shows nothing. u is the unit of the lengths that it saw.
func (k *clock) coverage(u unit) (coverage, bool) {
	for _, own := range units {
		v := coverage{span: k.span * own.ns(), ratio: k.ratio() * own.ns() / u.ns(), ticks: k.ticks}
		v.step = v.span / float64(max(k.ticks, 1))
		// If timestamps mark the starts of frames, the first frame is in the span and the last is not.
		v.covered = k.covered*u.ns() + min(max(k.firstRow-k.opening, 0)*u.ns(), v.step)
		// Frames cannot outlast their clock by much, and no tool samples as rarely as every five seconds.
		fits := k.ticks >= 2 && v.ratio >= 0.5 && v.ratio < 500 && v.step <= 5e9
		if k.hasUnit && own == k.unit || !k.hasUnit && fits {
			return v, v.ratio > 0
		}
	}
	return coverage{}, false
}

// areSamples goes by the typical row, so that neither a pause in the log nor one huge frame decides.
func (v coverage) areSamples() bool {
	return v.ratio > 3 || v.ratio > 4.0/3 && v.covered < v.span*3/4
}

func (v coverage) hasHoles() bool { return v.ticks >= 5 && v.covered < v.span*0.95 }

func (v coverage) isOverfull() bool { return v.ticks >= 5 && v.covered > v.span*1.1+v.step }

func (v coverage) message() words.Message {
	return words.New("reader.coverage", "frames", showTime(v.covered), "clock", showTime(v.span))
}

// noteCoverage tells of frames that do not add up to the time that passed. remedy may say nothing.
func (c *Capture) noteCoverage(v coverage, remedy words.Message) {
	why := words.Join("list.clauses", v.message(), remedy)
	switch {
	case v.hasHoles() || v.areSamples():
		c.note(words.New("reader.holes", "percent", max(100-100*v.covered/v.span, 0), "why", why))
	case v.isOverfull():
		c.note(words.New("reader.countedTwice", "why", why))
	}
}

package capture

import (
	"math"
	"slices"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/scan"
)

// A Clock follows a file's own timestamps, to check that its rows are frames
// and not samples. It works in the file's numbers, as their units may be unknown until the end.
type Clock struct {
	Column  int // or -1
	Label   string
	OfDay   bool
	Unit    scan.Unit
	HasUnit bool
	// SeesRates is set if the lengths come from a column of rates beside the times.
	SeesRates bool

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

// See takes a row's timestamp and the length of its frame.
func (k *Clock) See(stamp string, length float64) {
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

// Skip leaves out the time across a row that has no frame.
func (k *Clock) Skip() { k.running = false }

func (k *Clock) parse(stamp string) (float64, bool) {
	if k.OfDay {
		return scan.TimeOfDay(stamp)
	}
	if len(stamp) == 0 {
		return 0, false
	}
	n, err := scan.ParseNumber(stamp)
	return n.Float(), err == nil
}

// Ratio is the typical one, or 0 if the column did not behave like a clock.
func (k *Clock) Ratio() float64 {
	if len(k.ratios) == 0 || k.falls*10 > k.ticks {
		return 0
	}
	slices.Sort(k.ratios)
	return k.ratios[(len(k.ratios)-1)/2]
}

// disagrees reports whether another column, which rises by so much a row, keeps time with this one in no unit.
func (k *Clock) disagrees(rise float64) bool {
	if k.Ratio() == 0 || k.SeesRates || k.OfDay || rise <= 0 {
		return false
	}
	thousands := math.Log10(k.span/float64(k.ticks)/rise) / 3
	return math.Abs(thousands-math.Round(thousands)) > 0.05
}

// matchingUnit returns the unit in which the frames keep pace with the clock.
func (k *Clock) matchingUnit() (scan.Unit, bool) {
	for _, u := range scan.Units {
		if k.HasUnit && math.Abs(k.Ratio()*k.Unit.Ns()/u.Ns()-1) < 0.25 {
			return u, true
		}
	}
	return scan.Milliseconds, false
}

// Coverage is how a stream's frames compare with its clock. Times are in nanoseconds.
type Coverage struct {
	Span    float64
	Covered float64
	step    float64 // of the clock, on average
	ratio   float64 // of a typical step to its frames
	ticks   int
}

// Coverage fails if the clock shows nothing. u is the unit of the lengths that it saw.
func (k *Clock) Coverage(u scan.Unit) (Coverage, bool) {
	for _, own := range scan.Units {
		v := Coverage{Span: k.span * own.Ns(), ratio: k.Ratio() * own.Ns() / u.Ns(), ticks: k.ticks}
		v.step = v.Span / float64(max(k.ticks, 1))
		// If timestamps mark the starts of frames, the first frame is in the span and the last is not.
		v.Covered = k.covered*u.Ns() + min(max(k.firstRow-k.opening, 0)*u.Ns(), v.step)
		// Frames cannot outlast their clock by much, and no tool samples as rarely as every five seconds.
		fits := k.ticks >= 2 && v.ratio >= 0.5 && v.ratio < 500 && v.step <= 5e9
		if k.HasUnit && own == k.Unit || !k.HasUnit && fits {
			return v, v.ratio > 0
		}
	}
	return Coverage{}, false
}

// AreSamples goes by the typical row, so that neither a pause in the log nor one huge frame decides.
func (v Coverage) AreSamples() bool {
	return v.ratio > 3 || v.ratio > 4.0/3 && v.Covered < v.Span*3/4
}

// HasHoles reports frames that add up to less than the time that passed.
func (v Coverage) HasHoles() bool { return v.ticks >= 5 && v.Covered < v.Span*0.95 }

func (v Coverage) isOverfull() bool { return v.ticks >= 5 && v.Covered > v.Span*1.1+v.step }

func (v Coverage) message() words.Message {
	return words.New("reader.coverage", "frames", ShowTime(v.Covered), "clock", ShowTime(v.Span))
}

// NoteCoverage tells of frames that do not add up to the time that passed. remedy may say nothing.
func (c *Builder) NoteCoverage(v Coverage, remedy words.Message) {
	why := words.Join("list.clauses", v.message(), remedy)
	switch {
	case v.HasHoles() || v.AreSamples():
		c.Note(words.New("reader.holes", "percent", max(100-100*v.Covered/v.Span, 0), "why", why))
	case v.isOverfull():
		c.Note(words.New("reader.countedTwice", "why", why))
	}
}

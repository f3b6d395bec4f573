package trace

import "math"

// This file finds the lines that count frames. Now and then the game is given a burst
// of frames with almost no time between them. Whatever still changes is not going by time.

const (
	// EmptyMs is the length of an empty frame. With none at all, some libraries skip it.
	EmptyMs = 0.01
	// BurstFrames is the number of them in a burst.
	BurstFrames = 16
	// BetweenBursts is the number of ordinary frames before the next.
	BetweenBursts = 17
	// looked is how many frames of a burst are looked at, and runUp how many before it.
	looked, runUp = 4, 2
)

// A Verdict says what a line goes by.
type Verdict int

// The verdicts. A line is Unseen if it showed neither.
const (
	Unseen Verdict = iota
	ByTime
	ByFrames
)

// A burst gives the frames to look at, by their indexes.
type burst struct{ before, first int }

// Bursts is a run with empty frames in it.
type Bursts struct {
	trace *Trace
	all   []burst
}

// NewBursts finds the bursts of a run. A library may smooth its frames' time, which takes ten frames to die away.
func NewBursts(t *Trace, smoothed bool) *Bursts {
	b, skipped := &Bursts{trace: t}, 1
	if smoothed {
		skipped = BurstFrames - looked
	}
	isEmpty := func(i int) bool { return i < len(t.Frames) && t.Frames[i].Length < 10*EmptyMs }
	for i := runUp + 1; i < len(t.Frames); i++ {
		if isEmpty(i) && !isEmpty(i-1) && isEmpty(i+skipped+looked-1) {
			b.all = append(b.all, burst{i - runUp, i + skipped})
		}
	}
	return b
}

// inRow returns the visits of some frames in a row, or nil if the point missed any.
func (v Visits) inRow(from *int, first, frames int) Visits {
	for *from < len(v) && v[*from].Frame < first {
		*from++
	}
	if end := *from + frames; end <= len(v) && v[end-1].Frame == first+frames-1 {
		return v[*from:end]
	}
	return nil
}

// carried reports whether a line's changes last into the next frame. A sum that starts again from 0 does not.
func (v Visits) carried(p *Point, least float64) bool {
	return p.Form == Chance || p.Form == Tick ||
		v.mostly(func(before, after *Visit) bool {
			fromZero := Near(after.Numbers[1], Size(after)*(after.Count-1)/2, 1e-9)
			return !fromZero && math.Abs(after.Numbers[1]-before.Numbers[1]) > least*Each(before)
		})
}

// Judge says what a line goes by.
func (b *Bursts) Judge(p *Point, point int) Verdict {
	all := b.trace.InFrames[point]
	var from, seen, guilty, stopped int
	for _, each := range b.all {
		// A line that runs only now and then, such as a bounce, can be stuck on while time stands still.
		before := all.inRow(&from, each.before, runUp).Moving()
		if len(before) < runUp {
			continue
		}
		during := all.inRow(&from, each.first, looked)
		if during == nil {
			continue
		}
		seen++
		still := 0
		for i := range during {
			if Each(&during[i]) > 0.03*Each(&before[runUp-1]) {
				still++
			}
		}
		if still == looked && during.carried(p, 0.02) {
			guilty++
		} else if still == 0 {
			stopped++
		}
	}
	switch {
	// A line that many things share may count frames for just one of them, while a key is held.
	case guilty > 0 && (3*guilty >= seen || (guilty > 1 && 10*guilty >= seen)):
		return ByFrames
	case 2*stopped > seen:
		return ByTime
	}
	return Unseen
}

// Reached reports whether a frame's time came to almost nothing in the bursts. A game may put a usual one in its place.
func (b *Bursts) Reached(time Time) bool {
	var from int
	var left []float64
	for _, each := range b.all {
		for _, visit := range b.trace.InFrames[time.Point].inRow(&from, each.first, looked) {
			left = append(left, visit.Numbers[time.Slot]*time.Ms)
		}
	}
	return !(Median(left) > 0.4)
}

// Drifts reports whether the picture goes on moving through the bursts, with no chance at work to explain that.
func (b *Bursts) Drifts() bool {
	frames := b.trace.Frames
	move := func(i int) float64 { return math.Abs(frames[i].Picture - frames[i-1].Picture) }
	var seen, drifted int
	for _, each := range b.all {
		usual := move(each.before + 1)
		if !(usual > 0) {
			continue
		}
		seen++
		moved := 0
		for i := each.first + 1; i < each.first+looked; i++ {
			if frames[i].Chances == 0 && frames[i].Marks > 0 && move(i) > 0.2*usual {
				moved++
			}
		}
		if moved == looked-1 {
			drifted++
		}
	}
	return drifted >= 3 && 2*drifted >= seen
}

// Unscaled reports whether a line changes as much in a short frame as in a long one. It is
// the test for a library that lets empty frames go by, as p5 does.
func (s *Survey) Unscaled(point int) bool {
	v := s.visits(point).Moving()
	return len(v) >= 2*fewest && math.Abs(v.growth(Each)) < 0.15 && !v.follows(Count) && v.carried(&s.points[point], 0.3)
}

// Scales reports whether a number of a line goes with its frame's time.
func (s *Survey) Scales(point int, of func(*Visit) float64) bool {
	return s.visits(point).follows(func(v *Visit) float64 { return of(v) / v.Count })
}

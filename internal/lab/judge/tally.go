package judge

import (
	"time"

	"github.com/steplab/steplab/internal/lab/lane"
)

// A Tally sums up any number of frames in fixed memory.
type Tally struct {
	Frames, Steps int64
	// Repeated counts frames that drew the same pose as the one before.
	Repeated int64
	// Burst is the most steps in one frame.
	Burst                                       int
	Length, Elapsed, Gained, Simulated, Dropped time.Duration
	Work, Longest                               time.Duration
	// Error sums how far each picture's advance was from its frame's length.
	// DelayMs sums how far each was behind the time that the loop accepted.
	Error   time.Duration
	DelayMs float64

	// owed and repaid sum the rises and the falls of debt.
	owed, repaid time.Duration
	fastest      float64
	// bySteps counts, by their steps, the frames about as long as the one before.
	bySteps          [16]int64
	shortDt, longDt  float64
	clock            clock
	lastLength, debt time.Duration
}

// Add counts a frame. Frames must come in order.
func (t *Tally) Add(f *lane.Frame) {
	if t.Frames > 0 {
		t.compare(f)
	}
	if f.Steps > 0 {
		t.measure(f)
	}
	t.Frames++
	t.Steps += int64(f.Steps)
	t.Burst = max(t.Burst, f.Steps)
	t.Length += f.Length
	t.Elapsed += f.Elapsed
	t.Gained += f.Gained
	t.Simulated += f.Simulated
	t.Dropped += f.Dropped
	t.Work += f.Work
	t.Longest = max(t.Longest, f.Elapsed)
	t.DelayMs += float64(f.Ledger.Real-f.Ledger.Dropped-f.Drawn) * 1e-6
	t.clock.add(f)
	t.lastLength, t.debt = f.Length, f.Debt()
}

// measure notes the shortest and the longest step that have really run.
func (t *Tally) measure(f *lane.Frame) {
	if t.Steps == 0 || f.LastDt < t.shortDt {
		t.shortDt = f.LastDt
	}
	long := f.LastDt
	if f.Steps > 1 {
		long = f.Dt
	}
	t.longDt = max(t.longDt, long)
}

// compare counts what depends on the frame before.
func (t *Tally) compare(f *lane.Frame) {
	if f.Drawn > f.Moved { // Until the first step, there is nothing to move.
		t.Error += (f.Moved - f.Length).Abs()
		if f.Moved == 0 && f.Length > 0 {
			t.Repeated++
		}
	}
	if change := f.Debt() - t.debt; change > time.Microsecond {
		t.owed += change
	} else if change < -time.Microsecond && t.debt > 0 && f.Elapsed > 0 {
		t.repaid -= change
		t.fastest = max(t.fastest, float64(f.Gained)/float64(f.Elapsed))
	}
	if (f.Length-t.lastLength).Abs() < f.Length/8 && f.Steps < len(t.bySteps) {
		t.bySteps[f.Steps]++
	}
}

// Speed returns game time over real time.
func (t *Tally) Speed() float64 {
	if t.Elapsed == 0 {
		return 1
	}
	return float64(t.Gained) / float64(t.Elapsed)
}

// Recent returns the tally of a live lane's frames since its settings changed.
// It looks back half a minute at most, which holds the beat of a 59.94 Hz display.
func Recent(l *lane.Lane) Tally {
	var t Tally
	for i := max(l.Changed, l.Frames.First()); i < l.Frames.Count(); i++ {
		if f := l.Frames.At(i); l.Last().Start-f.Start < 30*time.Second {
			t.Add(f)
		}
	}
	return t
}

// A clock looks for the signs of a coarse clock: frame times that are all
// multiples of one grain, and that flicker by that grain.
type clock struct {
	grain, last time.Duration
	// fine is set once the grain is too small to matter.
	fine bool
	// misread is set if a frame's time is known to be wrong.
	misread         bool
	flickers, jumps int64
}

func (c *clock) add(f *lane.Frame) {
	if c.fine {
		return
	}
	for rest := f.Elapsed; rest != 0; {
		c.grain, rest = rest, c.grain%rest
	}
	c.fine = c.grain > 0 && c.grain < 500*time.Microsecond
	c.misread = c.misread || f.Elapsed != f.Length
	switch change := (f.Elapsed - c.last).Abs(); {
	case change > c.grain:
		c.jumps++
	case change > 0:
		c.flickers++
	}
	c.last = f.Elapsed
}

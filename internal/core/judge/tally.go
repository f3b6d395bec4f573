package judge

import (
	"time"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// A Tally sums up any number of frames in fixed memory.
type Tally struct {
	Frames, Steps int64
	// Repeated counts frames that drew the same pose as the one before.
	Repeated int64
	// Jumps counts those whose motion was far enough from the clock's to be seen.
	Jumps int64
	// Burst is the most steps in one frame.
	Burst                                       int
	Length, Elapsed, Gained, Simulated, Dropped time.Duration
	Work, Shared, Longest                       time.Duration
	// Error sums how far each picture's advance was from its frame's length.
	// DelayMs sums how far each was behind the time that the loop accepted.
	Error   time.Duration
	DelayMs float64

	// repaid sums the falls of debt.
	repaid  time.Duration
	fastest float64
	// bySteps counts, by their steps, the frames about as long as the one before.
	bySteps   [16]int64
	worstJump time.Duration
	stepRange lane.StepRange
	// unsettled counts down the frames in which a loop is still finding its pace.
	// An odd step there is neither a jump nor a beat.
	unsettled int
	pauses
	ticks frametime.Ticks
	// misread is set if a frame's time is known to be wrong.
	misread          bool
	lastLength, debt time.Duration
}

// Add counts a frame. Frames must come in order.
func (t *Tally) Add(f *lane.Frame) {
	t.unsettled--
	if f.Number == 0 || warmingUp(f) {
		t.unsettled = f.Setup.Spec.Loop.Settles
	}
	if t.Frames > 0 {
		t.compare(f)
	}
	if f.Steps > 0 && f.LastDt > 0 {
		t.stepRange.Add(f.LastDt)
	}
	if f.Steps > 1 {
		t.stepRange.Add(f.Dt)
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
	t.Shared += f.Shared
	t.Longest = max(t.Longest, f.Elapsed)
	t.DelayMs += float64(f.Ledger.Real-f.Ledger.Dropped-f.Drawn) * 1e-6
	t.ticks.Add(f.Elapsed)
	t.misread = t.misread || f.Elapsed != f.Length
	t.classify(f)
	t.lastLength, t.debt = f.Length, f.Debt()
}

// compare counts what depends on the frame before.
func (t *Tally) compare(f *lane.Frame) {
	if f.Drawn > f.Moved { // Until the first step, there is nothing to move.
		t.Error += (f.Moved - f.Length).Abs()
		if f.Moved == 0 && f.Length > 0 {
			t.Repeated++
		}
		t.watchMotion(f)
	}
	if change := f.Debt() - t.debt; change < -time.Microsecond && t.debt > 0 && f.Elapsed > 0 {
		t.repaid -= change
		t.fastest = max(t.fastest, float64(f.Gained)/float64(f.Elapsed))
	}
	if t.likeLast(f) && f.Steps < len(t.bySteps) && t.unsettled <= 0 && f.Drawn > 0 {
		t.bySteps[f.Steps]++
	}
}

// likeLast reports whether a frame is about as long as the one before.
func (t *Tally) likeLast(f *lane.Frame) bool { return (f.Length - t.lastLength).Abs() < f.Length/8 }

// watchMotion compares how far the picture moved with the true time that passed.
// Time that a guard dropped or owes is left out, as other findings are about that.
func (t *Tally) watchMotion(f *lane.Frame) {
	const leastJump = 2 * time.Millisecond
	spec := &f.Setup.Spec
	kind, due := spec.Loop, f.Length-f.Dropped
	// Even frames that are all cut short move evenly, though the time is dropped in lumps.
	if kind.Budgeted && f.Steps == mostSteps(spec) && t.likeLast(f) {
		return
	}
	if !kind.Averages {
		due -= f.Debt() - t.debt
	}
	if off := (f.Moved - due).Abs(); off > max(f.Length/4, leastJump) && !kind.IgnoresClock && f.Number >= f.Setup.From && t.unsettled <= 0 {
		t.Jumps++
		t.worstJump = max(t.worstJump, off)
	}
}

// FrameMs returns the mean length of the frames.
func (t *Tally) FrameMs() float64 { return words.Ms(t.Length) / float64(max(t.Frames, 1)) }

// speed returns game time over real time.
func (t *Tally) speed() float64 {
	if t.Elapsed == 0 {
		return 1
	}
	return float64(t.Gained) / float64(t.Elapsed)
}

// Recent returns the tally of a live lane's frames since its settings changed.
// It looks back half a minute at most, which holds the beat of a 59.94 Hz display.
func Recent(m *lane.Snapshot) Tally {
	first := max(m.From, m.First)
	for first < m.Count && m.Last.Start-m.At(first).Start >= 30*time.Second {
		first++
	}
	return tallyFrom(m, first)
}

func tallyFrom(m *lane.Snapshot, first int64) (t Tally) {
	for n := first; n < m.Count; n++ {
		t.Add(m.At(n))
	}
	return t
}

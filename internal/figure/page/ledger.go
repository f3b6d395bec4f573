package page

import (
	"time"

	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

// A Ledger says what the frame on show did with its time, and where all of the lane's went.
type Ledger struct {
	Number, Carried, Poured, Taken, Remainder, Lost, Cost string
	Real, Simulated, Waiting, Dropped                     string
	// Shares holds the percentages simulated, waiting and dropped.
	Shares [3]float64
}

// An account is one frame's time: carried + elapsed − simulated − dropped = left.
type account struct{ carried, elapsed, simulated, dropped, left time.Duration }

// accountOf rounds as the frame's readout does, in a way that keeps the sum exact.
func accountOf(f *lane.Frame) account {
	unit := time.Millisecond
	if f.Elapsed < 100*time.Millisecond {
		unit /= 10
	}
	round := func(d time.Duration) time.Duration { return d.Round(unit) }
	carried := f.Ledger.Waiting - f.Elapsed + f.Simulated + f.Dropped
	a := account{round(carried), round(f.Elapsed), round(f.Simulated), round(f.Dropped), round(f.Ledger.Waiting)}
	// What rounding leaves over goes to a term that is not zero, and if it can to one that no readout shows.
	switch off := a.carried + a.elapsed - a.simulated - a.dropped - a.left; {
	case a.dropped > off.Abs():
		a.dropped += off
	case a.carried.Abs() > off.Abs():
		a.carried -= off
	case a.left.Abs() > off.Abs():
		a.left += off
	default:
		a.elapsed -= off
	}
	return a
}

func (a account) sum(number int64, steps int) words.Message {
	return words.New("caption.past", "number", number, "carried", a.carried, "elapsed", a.elapsed, "steps", steps,
		"simulated", a.simulated, "dropped", a.dropped, "left", a.left)
}

func ledgerOf(f *lane.Frame, number int64) *Ledger {
	total, own := f.Ledger, accountOf(f)
	// Whole milliseconds, with the rounding left in one term, so that the sum
	// on the page is as exact as the sum in the loop.
	all, simulated, dropped := total.Real.Round(time.Millisecond), total.Simulated.Round(time.Millisecond), total.Dropped.Round(time.Millisecond)
	share := func(d time.Duration) float64 {
		return hundredths(100 * float64(d) / float64(max(total.Real, total.Simulated+total.Dropped, 1)))
	}
	return &Ledger{
		Number: words.Format("", number), Carried: words.Text("panel.ms", "ms", own.carried), Poured: words.Text("panel.ms", "ms", own.elapsed),
		Taken:     words.Text("panel.stepsRun", "steps", f.Steps, "simulated", own.simulated),
		Remainder: words.Text("panel.ms", "ms", own.left), Lost: words.Text("panel.ms", "ms", own.dropped), Cost: words.Format("time", f.Work),
		Real: words.Format("", all), Simulated: words.Format("", simulated),
		Waiting: words.Format("", all-simulated-dropped), Dropped: words.Format("", dropped),
		Shares: [3]float64{share(total.Simulated), share(max(total.Waiting, 0)), share(total.Dropped)},
	}
}

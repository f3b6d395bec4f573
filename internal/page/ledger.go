package page

import (
	"time"

	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/words"
)

// A Ledger says what the frame on show did with its time, and where all of the lane's went.
type Ledger struct {
	Number, Poured, Taken, Remainder, Lost, Cost string
	Real, Simulated, Waiting, Dropped            string
	// Shares holds the percentages simulated, waiting and dropped.
	Shares [3]float64
}

func ledgerOf(f *lane.Frame, number int64) *Ledger {
	total := f.Ledger
	// Whole milliseconds, with the rounding left in one term, so that the sum
	// on the page is as exact as the sum in the loop.
	all, simulated, dropped := total.Real.Round(time.Millisecond), total.Simulated.Round(time.Millisecond), total.Dropped.Round(time.Millisecond)
	share := func(d time.Duration) float64 {
		return hundredths(100 * float64(d) / float64(max(total.Real, total.Simulated+total.Dropped, 1)))
	}
	return &Ledger{
		Number: words.Format("", number), Poured: words.Format("time", f.Elapsed),
		Taken:     words.Text("panel.stepsRun", "steps", f.Steps, "simulated", f.Simulated),
		Remainder: words.Format("time", total.Waiting), Lost: words.Format("time", f.Dropped), Cost: words.Format("time", f.Work),
		Real: words.Format("", all), Simulated: words.Format("", simulated),
		Waiting: words.Format("", all-simulated-dropped), Dropped: words.Format("", dropped),
		Shares: [3]float64{share(total.Simulated), share(max(total.Waiting, 0)), share(total.Dropped)},
	}
}

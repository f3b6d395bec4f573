package loop_test

import (
	"flag"
	"os"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/timestep"
)

const ms = time.Millisecond

func TestMain(m *testing.M) {
	// A default, set before the flags are parsed: -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// A tested loop adds up its plans, as a lane does.
type tested struct {
	loop.Loop
	stepCost time.Duration
	total    timestep.Ledger
}

func (l *tested) Frame(elapsed time.Duration) loop.Plan {
	p := l.Loop.Frame(elapsed, l.stepCost)
	l.total.Real += elapsed
	l.total.Simulated += p.Simulated
	l.total.Dropped += p.Dropped
	l.total.Waiting += elapsed - p.Simulated - p.Dropped
	return p
}

func (l *tested) Ledger() timestep.Ledger { return l.total }

func start(id string, c timestep.Config) *tested {
	l := &tested{Loop: loop.Find(id).New()}
	l.Configure(c)
	return l
}

func startEngine(id string) *tested { return start(id, loop.Find(id).Engine.Config()) }

func stepsFor(l *tested, frames []time.Duration) []int {
	steps := make([]int, len(frames))
	for i, f := range frames {
		steps[i] = l.Frame(f).Steps
	}
	return steps
}

func millis(frames ...time.Duration) []time.Duration {
	for i := range frames {
		frames[i] *= ms
	}
	return frames
}

// display returns the frames of a perfect display.
func display(hz, seconds int) []time.Duration {
	refresh := timestep.Hz(hz)
	frames := make([]time.Duration, hz*seconds)
	for i := range frames {
		frames[i] = refresh.Times(int64(i+1)) - refresh.Times(int64(i))
	}
	return frames
}

// speed returns the game's speed on a perfect display, once the loop has settled.
func speed(l *tested, hz int) float64 {
	stepsFor(l, display(hz, 20))
	before := l.Ledger()
	stepsFor(l, display(hz, 20))
	after := l.Ledger()
	return float64(after.Simulated-before.Simulated) / float64(after.Real-before.Real)
}

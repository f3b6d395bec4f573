package lane

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
)

// A thread is what a lane knows of the others that burn on the page's one thread.
type thread struct {
	// work is theirs since the lane's latest frame began.
	work time.Duration
	// loops stand in for them in a trial, where nothing burns.
	loops []loop.Loop
}

// Share says which other lanes burn on this one's thread. With none, it has its device to itself.
func (l *Lane) Share(others []setting.Lane) {
	if !slices.Equal(others, l.setup.Others) {
		l.renewSetup(others)
		l.thread.work = 0
	}
}

// WaitFor counts work that the other lanes have burned.
func (l *Lane) WaitFor(work time.Duration) { l.thread.work += work }

// standIn has the thread model the work of other lanes.
func (t *thread) standIn(others []setting.Lane) {
	for i, spec := range others {
		t.loops = append(t.loops, spec.Loop.New())
		t.loops[i].Configure(spec.Config())
	}
}

// begin starts the count for a frame that finds so much time gone.
func (t *thread) begin(others []setting.Lane, elapsed time.Duration) {
	t.work = 0
	for i, standIn := range t.loops {
		spec := &others[i]
		t.work += min(time.Duration(standIn.Frame(elapsed, spec.Lag).Steps)*spec.Lag+spec.Render, HangLimit)
	}
}

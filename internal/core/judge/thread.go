package judge

import (
	"slices"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/words"
)

// threadLoad returns the share of the thread that the burning lanes' steps need, to keep pace.
func (e *evidence) threadLoad() (load float64) {
	for _, spec := range append(slices.Clip(e.Others), *e.spec) {
		if spec.Loop.StepIsFrame || spec.Loop.IgnoresClock { // These run one step, however long the frame.
			load += words.Ms(spec.Lag) / e.FrameMs()
		} else {
			load += words.Ms(spec.Lag) / spec.StepMs()
		}
	}
	return load
}

// crowded reports whether other lanes' work is making this one's frames long. What
// its own steps cost is then no explanation of them.
func (e *evidence) crowded() bool {
	stretched := e.FrameMs() > 1.1*words.Ms(e.Refresh.Duration())
	return e.Others != nil && e.Shared > 0 && ((stretched && 10*e.Shared >= e.Length) || e.threadLoad() > 1)
}

func (e *evidence) crowdedCaption() words.Message {
	return words.New("caption.sharedThread", "fps", roundFPS(1000/e.latestFrameMs()), "speed", e.Speed)
}

// sharedThread says that a lane burns beside others, which no real game does.
func (e *evidence) sharedThread() *finding.Finding {
	if e.Others == nil || e.Length == 0 {
		return nil
	}
	load := e.threadLoad()
	text := words.New("finding.sharedThread", "share", load)
	if e.crowded() && (load > 1 || e.FrameMs() >= words.Ms(LongLength)) {
		return fault(SharedThread, finding.Poor, words.New("headline.sharedThread"), e.crowdedCaption(), text)
	}
	f := note(SharedThread, text)
	f.Harmless = true
	return f
}

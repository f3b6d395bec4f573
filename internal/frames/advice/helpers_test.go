package advice

import (
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/timestep"
)

const ms = time.Millisecond

// locked returns some seconds of frames at an exact rate.
func locked(fps, seconds int) []time.Duration {
	frames, period := make([]time.Duration, fps*seconds), timestep.Hz(fps)
	for i := range frames {
		frames[i] = period.Times(int64(i+1)) - period.Times(int64(i))
	}
	return frames
}

// hitched returns ten seconds at 60 fps with one long frame in the middle.
func hitched(hitch time.Duration) []time.Duration {
	return slices.Insert(locked(60, 10), 300, hitch)
}

func summarise(frames []time.Duration) Summary {
	return Summarise(&capture.Stream{Frames: frames}, false)
}

func compare(frames []time.Duration, query string) Comparison {
	return Compare(frames, setting.MustParse(query), nil)
}

func (c Comparison) of(loop string) *Result {
	return &c.Loops[slices.IndexFunc(c.Loops, func(r Result) bool { return r.Loop == loop })]
}

// spiral returns two good seconds, and then frames that grow by half each time.
func spiral() []time.Duration {
	frames := locked(60, 2)
	for frame := 25 * ms; frame < 3*time.Second; frame += frame / 2 {
		frames = append(frames, frame)
	}
	return frames
}

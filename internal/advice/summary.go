package advice

import (
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/words"
)

// A Summary describes a stream of frame times.
type Summary struct {
	Frames int
	Total  time.Duration `json:"total_ms"`
	Median time.Duration `json:"median_ms"`
	// P99 is the shortest time that 99% of the frames do not exceed.
	P99   time.Duration `json:"p99_ms"`
	Worst time.Duration `json:"worst_ms"`
	// RefreshHz is the display's likely rate if Locked is set, and otherwise
	// only the usual frame rate.
	RefreshHz float64 `json:"refresh_hz"`
	Locked    bool
	Text      words.Message
}

// FewFrames are too few to show a display's rhythm.
const FewFrames = 10

// Summarise describes frames, none of which may be negative.
func Summarise(frames []time.Duration) Summary {
	n := len(frames)
	refresh, locked := lab.RefreshOf(frames)
	s := Summary{Frames: n, RefreshHz: math.Round(1 / refresh.Seconds()), Locked: locked && n >= FewFrames}
	for _, d := range frames {
		s.Total += d
	}
	if n > 0 {
		sorted := slices.Clone(frames)
		slices.Sort(sorted)
		low, high := sorted[(n-1)/2], sorted[n/2]
		s.Median, s.P99, s.Worst = low+(high-low)/2, sorted[n-1-n/100], sorted[n-1]
	}
	s.Text = words.Sentences(words.New("summary.figures", "frames", n, "total", s.Total, "median", s.Median, "p99", s.P99, "worst", s.Worst), s.rhythm())
	return s
}

func (s *Summary) rhythm() words.Message {
	switch {
	case s.Frames < FewFrames:
		return words.New("summary.few")
	case s.Locked:
		return words.New("summary.locked", "hz", s.RefreshHz)
	case s.Median == 0:
		return words.New("summary.instant")
	}
	return words.New("summary.unlocked", "fps", PerSecond(s.Median))
}

// PerSecond returns a frame rate, with a fraction only where it is small.
func PerSecond(frame time.Duration) float64 {
	if frame > 100*time.Millisecond {
		return 1 / frame.Seconds()
	}
	return float64((time.Second + frame/2) / frame)
}

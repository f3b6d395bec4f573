package advice

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/capture"
	"github.com/steplab/steplab/internal/frames/pacing"
)

// shortest is the least time that advice is given on.
const shortest = 500 * time.Millisecond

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
	// Plausible is set if a game can have these frames. Others have no findings.
	Plausible bool
	// Unfit says why the frames get no advice, if they get none.
	Unfit words.Message
	// Headline sums up the Findings, and Outlook says whether a loop can fix them.
	Headline, Outlook words.Message
	Findings          finding.List      `with:"InFrames"`
	Diagnosis         *pacing.Diagnosis `json:"-"`
}

// Summarise describes a stream. If its reading is in doubt, it says nothing of what is wrong.
func Summarise(stream *capture.Stream, inDoubt bool) Summary {
	frames, n := stream.Frames, len(stream.Frames)
	s := Summary{Frames: n, Diagnosis: pacing.Diagnose(frames, stream.Evidence)}
	for _, d := range frames {
		s.Total += d
	}
	if n > 0 {
		sorted := slices.Clone(frames)
		slices.Sort(sorted)
		low, high := sorted[(n-1)/2], sorted[n/2]
		s.Median, s.P99, s.Worst = low+(high-low)/2, sorted[n-1-n/100], sorted[n-1]
	}
	s.RefreshHz = math.Round(1 / cmp.Or(s.Diagnosis.Refresh.Seconds(), s.Diagnosis.Display.Refresh.Seconds()))
	// By a coarse clock, most frames may take no time.
	s.Plausible = capture.Plausible(s.Median) || capture.Plausible(s.Diagnosis.Usual)
	switch {
	case inDoubt:
		s.Diagnosis, s.Unfit = new(pacing.Diagnosis), words.New("summary.doubt")
		return s
	case !s.Plausible:
		s.Diagnosis, s.Unfit = new(pacing.Diagnosis), words.New("summary.implausible", "median", s.Median)
	case n < frametime.Few || s.Total < shortest:
		s.Unfit = words.New("summary.short", "frames", n, "total", s.Total)
	}
	s.Locked = s.Diagnosis.Refresh > 0
	s.Text = words.Sentences(words.New("summary.figures", "frames", n, "total", s.Total, "median", s.Median, "p99", s.P99, "worst", s.Worst), s.rhythm())
	s.Findings = s.Diagnosis.Findings
	s.Headline, s.Outlook = s.sumUp()
	return s
}

// Advisable reports whether the frames are sound and long enough to base advice on.
func (s *Summary) Advisable() bool { return s.Unfit.ID == "" }

func (s *Summary) sumUp() (headline, outlook words.Message) {
	switch d := s.Diagnosis; {
	case d.Findings.Faulty():
		return words.New("summary.faulty"), outlookOf(d)
	case !s.Advisable():
		return words.New("summary.unknown"), words.Message{}
	case slices.ContainsFunc(d.Findings, func(f *finding.Finding) bool { return f.ID != pacing.Rest }):
		return words.New("summary.nearlyEven"), words.New("summary.loopsFault")
	}
	return words.New("summary.even"), words.New("summary.loopsFault")
}

// outlookOf says where to look for the cause of some faults.
func outlookOf(d *pacing.Diagnosis) words.Message {
	switch helps, beyond := d.HasFault(true), d.HasFault(false); {
	case helps && beyond:
		return words.New("summary.partly")
	case beyond && d.MayBeLoop:
		return words.New("summary.either")
	case beyond:
		return words.New("summary.beyondLoops")
	case d.Findings.Find(pacing.Throttle).IsFault():
		return words.New("summary.inLoop")
	}
	return words.New("summary.loopHelps")
}

func (s *Summary) rhythm() words.Message {
	switch {
	case s.Frames < frametime.Few:
		return words.New("summary.few")
	case s.Locked:
		return words.New("summary.locked", "hz", s.RefreshHz)
	case s.Median == 0:
		return words.New("summary.instant")
	}
	return words.New("summary.unlocked", "fps", frametime.PerSecond(s.Median))
}

package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/recording"
	"github.com/steplab/steplab/internal/core/setting"
)

const (
	defaultTime = 10 * time.Second
	maxSeconds  = 1e7 // about four months
	maxSteps    = 1e9
)

// limit returns where the run ends.
func (r *request) limit(frames *frameFile) (lab.Limit, error) {
	if frames != nil {
		return lab.Frames(frames.stream.Frames), nil
	}
	if text, ok := r.given["seconds"]; ok {
		n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if inRange := n > 0 && n <= maxSeconds; err != nil || !inRange {
			return lab.Limit{}, fmt.Errorf("--seconds: %s is not allowed; it takes a number above 0, up to %d", setting.Quote(text), int(maxSeconds))
		}
		return lab.For(time.Duration(n*1e9 + 0.5)), nil
	}
	if text, ok := r.given["steps"]; ok {
		n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
		if err != nil || n < 0 || n > maxSteps {
			return lab.Limit{}, fmt.Errorf("--steps: %s is not allowed; it takes a whole number from 0 to %d", setting.Quote(text), int(maxSteps))
		}
		return lab.Steps(n), nil
	}
	if flight := r.settings.Recording; flight != nil {
		return wholeFlight(r.settings, flight)
	}
	return lab.For(defaultTime), nil
}

// wholeFlight returns the limit at which every lane has played all of a recording.
func wholeFlight(s setting.Settings, flight *recording.Recording) (lab.Limit, error) {
	step := setting.StepOf(flight.Step)
	if !slices.ContainsFunc(s.Lanes, func(l setting.Lane) bool {
		return l.Loop.Resolve(l.Settings).Step != step || l.Loop.Uneven
	}) {
		return lab.Steps(flight.Steps), nil
	}
	// A lane may run slow, so only a dry run can tell how long it needs. With
	// no scene that costs next to nothing. The microsecond allows for the
	// rounding in a replay's own clock.
	dryRun, err := s.With(setting.AllLanes, "scene", "none")
	if err != nil {
		return lab.Limit{}, err
	}
	gameTime := step.Times(flight.Steps) + time.Microsecond
	for length := gameTime + time.Second; ; length *= 2 {
		var end time.Duration
		l := lab.Run(dryRun, lab.For(length), func(_ int, f *lane.Frame) {
			if f.Ledger.Simulated-f.Simulated < gameTime {
				end = max(end, f.Start)
			}
		})
		behind := func(ln *lane.Lane) bool { return !ln.Hung && ln.Last().Ledger.Simulated < gameTime }
		if !slices.ContainsFunc(l.Lanes, behind) || length > maxSeconds*time.Second {
			return lab.For(end), nil
		}
	}
}

package drill

import (
	"strconv"
	"strings"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// The outcomes, in the order of their choices.
const (
	keepsUp = iota
	slowsDown
	spirals
)

var outcomes = []string{
	keepsUp:   "Frames settle, and the game runs at full speed.",
	slowsDown: "Frames settle, and the game runs in slow motion.",
	spirals:   "Frames keep growing, until the game freezes.",
}

func askOverload(d *picker) Question {
	step := d.inTurn(20, 10, 16, 25, 30)
	lag, limit := d.between(30, step*13/10, 2*step), d.among(0, 0, 0, 4, 5, 8)
	// Some steps are cheap enough, so that the numbers have to be read.
	if d.among(0, 0, 0, 1) == 1 {
		lag, limit = d.between(0, step*6/10, step*9/10), 0
	}
	text := words.Fill("Each step simulates {step:time} of game, and takes {lag:time} to compute. ", "step", step, "lag", lag)
	query := "scene=none&display=60&step=" + strconv.Itoa(step) + "&lag=" + strconv.Itoa(lag)
	if limit == 0 {
		text, query = text+"The loop has no guard.", query+"&loop=unguarded"
	} else {
		text += words.Fill("The loop runs at most {cap:steps} a frame, and drops the rest.", "cap", limit)
		query += "&loop=fixed&cap=" + strconv.Itoa(limit)
	}

	return multiple(text+" What happens?", outcomes, func(choice int) Result {
		outcome, working := runOverload(query, float64(step), float64(lag))
		r := Result{Right: choice == outcome, Working: working}
		switch {
		case r.Right:
		case outcome == keepsUp:
			r.Note = "Compare the two times: this step costs less than it simulates."
		case choice == keepsUp:
			r.Note = "Full speed would need more than a second of work in every second."
		case choice == slowsDown:
			r.Note = "That needs a guard. Without one, nothing limits the steps in a frame."
		default:
			r.Note = "That would happen without the cap, which limits the work in a frame."
		}
		return r
	})
}

// runOverload runs a lane, and says what became of it.
func runOverload(query string, step, lag float64) (outcome int, working string) {
	const shown = 12
	r := report.Measure(setting.MustParse(query), lab.For(10*time.Second), true, nil).Lanes[0]
	var counts []string
	for _, f := range r.Frames[:min(shown, len(r.Frames))] {
		counts = append(counts, words.Format("", f.Steps))
	}
	state := r.Judged

	working = words.Fill("While one step is computed, the time for {ratio:short} steps goes by. On a 60 Hz display, the first frames ran {counts} steps. ",
		"ratio", lag/step, "counts", strings.Join(counts, ", "))
	switch state.Verdict {
	case judge.Spiral:
		return spirals, working + "Each leaves more work for the next: the spiral of death."
	case judge.Slow:
		return slowsDown, working + words.Fill("The cap held frames to {frame:time}, and the game ran at {speed:factor}.", "frame", state.FrameMs(), "speed", state.Speed)
	}
	return keepsUp, working + words.Fill("They settled at about {frame:time} each, and no time was lost.", "frame", state.FrameMs())
}

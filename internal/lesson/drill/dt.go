package drill

import (
	"strconv"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// The explanations of a bounce, in the order of their choices.
const (
	dtCancels = iota
	sameSteps
	lessTime
	otherSteps
)

var explanations = []string{
	dtCancels:  "The same height: multiplying by dt cancels out the frame rate.",
	sameSteps:  "The same height: both devices run the same steps.",
	lessTime:   "A different height: the slow device simulates less time.",
	otherSteps: "A different height: the fall is cut into different steps.",
}

func askDt(d *picker) Question {
	slow, fast := d.inTurn(15, 20, 24, 12, 25), d.among(144, 60, 90, 120, 165, 240)
	// Some tries use a fixed step, so that the question has to be read.
	fixed := d.among(0, 0, 1) == 1
	text, loop := "A game gives Box2D each frame’s own dt.", "loop=variable"
	if fixed {
		step := d.among(20, 10, 16, 25)
		text = words.Fill("A game gives Box2D fixed steps of {step:time}, from an accumulator.", "step", step)
		loop = "loop=unguarded&step=" + strconv.Itoa(step)
	}
	query := "scene=bounce&" + loop + "&display=" + strconv.Itoa(fast) + "," + strconv.Itoa(slow)
	lanes := lab.Run(setting.MustParse(query), lab.For(2*time.Second), nil).Lanes
	first, second := firstBounceM(lanes[0]), firstBounceM(lanes[1])
	text += words.Fill(" At {fast} frames a second, a dropped crate bounces back to {height:metres}. What does it reach at {slow}, and why?",
		"fast", fast, "height", first, "slow", slow)

	return multiple(text, explanations, func(choice int) Result {
		right, why := otherSteps, "Box2D treats motion within a step as a straight line, and looks for contact once a step, so its error depends on dt."
		if first == second {
			right, why = sameSteps, "The frame rate decides only how many steps run between two pictures."
		}
		r := Result{Right: choice == right}
		r.Working = words.Fill("Box2D gave {first:metres} with steps of {short:time} on the fast device, and {second:metres} with steps of {long:time} on the slow one. ",
			"first", first, "short", stepMs(lanes[0]), "second", second, "long", stepMs(lanes[1])) + why
		switch {
		case r.Right:
		case choice == dtCancels:
			r.Note = "Multiplying by dt is exact only at a constant velocity, and this crate speeds up and collides."
		case choice == lessTime:
			r.Note = "Both devices keep pace with the clock, so they simulate the same time."
		case choice == sameSteps:
			r.Note = "That needs a fixed step. Here each step is as long as its frame."
		default:
			r.Note = "The frames differ, but the accumulator cuts them into the same steps."
		}
		return r
	})
}

func firstBounceM(ln *lane.Lane) float64 {
	for _, stat := range ln.World.Stats() {
		if stat.Key == "first_apex_m" {
			return stat.Value
		}
	}
	return 0
}

func stepMs(ln *lane.Lane) float64 {
	return words.Ms(ln.Last().Ledger.Simulated) / float64(ln.Last().StepCount)
}

package drill

import (
	"math"
	"time"

	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/timestep"
)

// accumulate gives frames to a real accumulator, and returns the work of the last and
// the time that is left. Times are in milliseconds.
func accumulate(step int, frames ...int) (last timestep.Frame, left float64) {
	acc, err := timestep.New(timestep.Config{Step: timestep.Every(time.Duration(step) * time.Millisecond)})
	if err != nil {
		panic(err) // Every drill's step is valid.
	}
	for _, ms := range frames {
		last = acc.Advance(time.Duration(ms) * time.Millisecond)
	}
	return last, words.Ms(acc.Ledger().Waiting)
}

func askSteps(d *picker) Question {
	stepMs := d.inTurn(20, 10, 25, 16, 40, 8, 30)
	waitingMs, frameMs := d.between(7, 1, stepMs-1), d.between(48, 4, 9*stepMs/2)
	text := words.Fill("The step is {step:time}, and {waiting:time} is waiting in the accumulator. The next frame takes {frame:time}. How many steps run?",
		"step", stepMs, "waiting", waitingMs, "frame", frameMs)

	return numeric(text, "4", func(answer float64) Result {
		work, left := accumulate(stepMs, waitingMs, frameMs)
		alone, _ := accumulate(stepMs, frameMs)
		steps := float64(work.Steps)
		r := Result{Working: words.Fill("{waiting} + {frame} = {sum:time}, which holds {steps:steps} of {step:time}. That uses {used:time}, and leaves {left:time} waiting.",
			"waiting", waitingMs, "frame", frameMs, "sum", waitingMs+frameMs, "steps", steps, "step", stepMs, "used", work.Steps*stepMs, "left", left)}
		switch {
		case answer == steps:
			r.Right = true
		case answer < 0:
			r.Note = "A frame may run no steps, but it never runs one backwards."
		case answer != math.Floor(answer):
			r.Note = "Only whole steps run. The fraction waits for a later frame."
		case answer == float64(alone.Steps):
			r.Note = "That counts the frame alone. Add the time that was already waiting."
		case answer == steps+1:
			r.Note = "That is one too many. A step runs only once all of its time has passed, so round down."
		case answer == left:
			r.Note = "That is the time left over, not the number of steps."
		case answer == 1:
			r.Note = "A frame does not always run one step. It runs as many as fit."
		}
		return r
	})
}

func askAlpha(d *picker) Question {
	stepMs := d.inTurn(20, 25, 10, 40, 16, 50, 8)
	leftMs := d.between(15, 1, stepMs-1)
	step, left := float64(stepMs), float64(leftMs)
	text := words.Fill("The step is {step:time}. After this frame’s steps, {left:time} is left in the accumulator. What is alpha? Two decimals will do.",
		"step", step, "left", left)

	return numeric(text, "0.4", func(answer float64) Result {
		// Two decimals pass, whether they were rounded or cut off.
		near := func(n float64) bool { return math.Abs(answer-n) < 0.0099 }
		work, _ := accumulate(stepMs, leftMs)
		alpha := work.Alpha
		r := Result{Working: words.Fill("Alpha is {left} ÷ {step}, or {alpha:padded}. Each body is drawn {alpha:percent} of the way from its previous pose to its current one.",
			"left", left, "step", step, "alpha", alpha)}
		switch {
		case near(alpha):
			r.Right = true
		case near(1 - alpha):
			r.Note = "That is the part of a step still to come. Alpha is the part that has passed."
		case near(left), near(left / 1000):
			r.Note = "That is the time left over. Divide it by the step."
		case near(1 / alpha):
			r.Note = "That is upside down. Divide the time left over by the step."
		case math.Abs(answer-100*alpha) < 1:
			r.Note = "That would be right as a percentage, but alpha runs from 0 to 1."
		case answer < 0 || answer >= 1:
			r.Note = "Less than a step is ever left, so alpha is at least 0 and less than 1."
		}
		return r
	})
}

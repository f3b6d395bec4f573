// Package drill sets and marks the lesson's exercises. Every answer comes from
// running the real loop, or the real Box2D world, on the question's numbers.
package drill

import (
	"errors"
	"slices"
	"strings"
)

// A Question is one try at a drill.
type Question struct {
	Text string
	// Choices is empty if the answer is a number.
	Choices []string

	mark func(answer string) (Result, error)
}

// A Result is what the reader is told about an answer.
type Result struct {
	Right bool
	// Note names the slip behind a wrong answer, if it is a known one.
	Note string
	// Working gives the right answer, and how to reach it.
	Working string
}

var drills = []struct {
	id  string
	ask func(*picker) Question
}{
	{"steps", askSteps},
	{"alpha", askAlpha},
	{"overload", askOverload},
	{"dt", askDt},
}

// Ask returns a drill's question. Try 0 is the same for everyone. The seed
// decides the later ones, and no try repeats the one before it.
func Ask(id string, try int, seed uint64) (Question, error) {
	for _, d := range drills {
		if d.id == id {
			return d.ask(newPicker(max(try, 0), seed)), nil
		}
	}
	return Question{}, errors.New("there is no such drill")
}

// Mark marks a number as it was typed, or the text of a choice. An answer that
// cannot be read is not wrong: the error tells the reader what to enter.
func (q Question) Mark(answer string) (Result, error) { return q.mark(strings.TrimSpace(answer)) }

// numeric makes a question whose answer is a number like the example.
func numeric(text, example string, mark func(float64) Result) Question {
	return Question{Text: text, mark: func(answer string) (Result, error) {
		n, ok := parseNumber(answer)
		switch {
		case answer == "":
			return Result{}, errors.New("Type a number first, such as " + example + ".")
		case !ok:
			return Result{}, errors.New("That is not a number. Type one such as " + example + ".")
		}
		return mark(n), nil
	}}
}

// multiple makes a question whose answer is one of the choices.
func multiple(text string, choices []string, mark func(choice int) Result) Question {
	return Question{Text: text, Choices: choices, mark: func(answer string) (Result, error) {
		choice := slices.Index(choices, answer)
		if choice < 0 {
			return Result{}, errors.New("Choose an answer first.") //nolint:revive,staticcheck // A sentence for the reader.
		}
		return mark(choice), nil
	}}
}

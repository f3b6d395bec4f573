package drill_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/lesson/drill"
)

func ask(t *testing.T, id string, try int, seed uint64) drill.Question {
	t.Helper()
	q, err := drill.Ask(id, try, seed)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func mark(t *testing.T, q drill.Question, answer string) drill.Result {
	t.Helper()
	r, err := q.Mark(answer)
	if err != nil {
		t.Fatalf("%q: %v", answer, err)
	}
	return r
}

func numbersIn(text string) (numbers []float64) {
	for _, word := range regexp.MustCompile(`\b\d+(\.\d+)?\b`).FindAllString(text, -1) {
		n, _ := strconv.ParseFloat(word, 64)
		numbers = append(numbers, n)
	}
	return numbers
}

// eachTry visits 120 questions of a drill.
func eachTry(t *testing.T, id string, visit func(q drill.Question, numbers []float64)) {
	t.Helper()
	for seed := range uint64(3) {
		for try := range 40 {
			q := ask(t, id, try, seed)
			visit(q, numbersIn(q.Text))
		}
	}
}

// rightChoice returns the one choice that is marked right.
func rightChoice(t *testing.T, q drill.Question) (choice string, r drill.Result) {
	t.Helper()
	count := 0
	for _, c := range q.Choices {
		if got := mark(t, q, c); got.Right {
			choice, r, count = c, got, count+1
		} else if got.Note == "" {
			t.Errorf("%s %q is wrong, with no reason given", q.Text, c)
		}
	}
	if count != 1 {
		t.Fatalf("%s has %d right answers", q.Text, count)
	}
	return choice, r
}

func TestFirstTries(t *testing.T) {
	for _, c := range []struct{ id, asks, answer, working string }{
		{"steps", "20 ms, and 7 ms is waiting in the accumulator. The next frame takes 48 ms", "2", "7 + 48 = 55 ms"},
		{"alpha", "20 ms. After this frame’s steps, 15 ms is left", "0.75", "75% of the way"},
		{"overload", "20 ms of game, and takes 30 ms", "Frames keep growing, until the game freezes.", "0, 1, 2, 3, 5, 8, 12, 19, 29, 44, 67, 100 steps"},
		{"dt", "back to 1.90 m", "A different height: the fall is cut into different steps.", "2.23 m with steps of 66.7 ms"},
	} {
		q := ask(t, c.id, 0, 99)
		if r := mark(t, q, c.answer); !strings.Contains(q.Text, c.asks) || !r.Right || !strings.Contains(r.Working, c.working) {
			t.Errorf("%s: %s %+v", c.id, q.Text, r)
		}
	}
}

func TestTriesAreFresh(t *testing.T) {
	for _, id := range []string{"steps", "alpha", "overload", "dt"} {
		seen, last := map[string]bool{}, ""
		eachTry(t, id, func(q drill.Question, _ []float64) {
			if q.Text == last {
				t.Errorf("%s asked twice running: %s", id, last)
			}
			seen[q.Text], last = true, q.Text
		})
		if len(seen) < 45 {
			t.Errorf("%s asked only %d different questions", id, len(seen))
		}
	}
}

func TestStepsAgreeWithDivision(t *testing.T) {
	eachTry(t, "steps", func(q drill.Question, n []float64) {
		want := int(n[1]+n[2]) / int(n[0])
		for answer := range 8 {
			if r := mark(t, q, strconv.Itoa(answer)); r.Right != (answer == want) {
				t.Errorf("%s %d: %+v", q.Text, answer, r)
			}
		}
	})
}

func TestAlphaAgreesWithDivision(t *testing.T) {
	eachTry(t, "alpha", func(q drill.Question, n []float64) {
		for _, off := range []float64{-0.02, 0, 0.02} {
			answer := strconv.FormatFloat(n[1]/n[0]+off, 'f', 2, 64)
			if r := mark(t, q, answer); r.Right != (off == 0) {
				t.Errorf("%s %s: %+v", q.Text, answer, r)
			}
		}
	})
}

func TestOverloadFollowsTheCostOfAStep(t *testing.T) {
	seen := map[string]bool{}
	eachTry(t, "overload", func(q drill.Question, n []float64) {
		want := "freezes"
		if n[1] < n[0] {
			want = "full speed"
		} else if strings.Contains(q.Text, "at most") {
			want = "slow motion"
		}
		seen[want] = true
		if choice, r := rightChoice(t, q); !strings.Contains(choice, want) {
			t.Errorf("%s %s %s", q.Text, choice, r.Working)
		}
	})
	if len(seen) != 3 {
		t.Errorf("the only outcomes were %v", seen)
	}
}

func TestBouncesDifferVisiblyOnlyWithEachFramesDt(t *testing.T) {
	seen := map[bool]bool{}
	eachTry(t, "dt", func(q drill.Question, _ []float64) {
		fixed := strings.Contains(q.Text, "fixed steps")
		seen[fixed] = true
		choice, r := rightChoice(t, q)
		n := numbersIn(r.Working)
		if n[0] < 1 || n[2] < 1 || (n[0] == n[2]) != fixed || (n[1] == n[3]) != fixed || strings.Contains(choice, "same steps") != fixed {
			t.Errorf("%s %s %s", q.Text, choice, r.Working)
		}
	})
	if len(seen) != 2 {
		t.Error("only one loop was asked about")
	}
}

func TestWaysToWriteANumber(t *testing.T) {
	for id, answers := range map[string][]string{
		"alpha": {"0.75", ".75", "0,75", ",75", "75%", "75 %", "3/4", " 15 / 20 ", "+0.750", "15÷20", "75 percent", "75 per cent.", "alpha = 0.75", "Alpha is 15 ÷ 20", "15/20 = 0.75", "≈0.75", "3/4 of a step", "¾", "3⁄4", "０．７５", "７５％", "alpha: 0.75"},
		"steps": {"2", "2.0", "2.", "2 steps", "2 Steps", "4/2", "2 steps.", "2steps", "Two steps run!", "steps = 2", "2 full steps", "Answer: 2", "answer:2", "２", "I think it’s 2"},
	} {
		for _, answer := range answers {
			if r := mark(t, ask(t, id, 0, 0), answer); !r.Right || r.Note != "" {
				t.Errorf("%s %q: %+v", id, answer, r)
			}
		}
	}
}

func TestUnreadableAnswersAreNotMarked(t *testing.T) {
	for _, c := range []struct {
		id, want string
		answers  []string
	}{
		{"alpha", "Type a number first", []string{"", "  "}},
		{"alpha", "not a number", []string{"most", "NaN", "inf", "0x1p-1", "3/0", "3/4%", "1/2/3", "0.7.5", "%", ".", strings.Repeat("9", 400)}},
		{"overload", "Choose an answer", []string{"", "2"}},
	} {
		for _, answer := range c.answers {
			if _, err := ask(t, c.id, 0, 0).Mark(answer); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s %q: %v", c.id, answer, err)
			}
		}
	}
	if _, err := drill.Ask("other", 0, 0); err == nil {
		t.Error("an unknown drill was asked")
	}
}

func TestTypicalSlipsAreNamed(t *testing.T) {
	for _, c := range []struct{ id, answer, note string }{
		{"steps", "3", "round down"},
		{"steps", "2.75", "whole steps"},
		{"steps", "15", "time left over"},
		{"steps", "1", "as many as fit"},
		{"steps", "−2", "backwards"},
		{"alpha", "0.25", "still to come"},
		{"alpha", "15", "Divide it by the step"},
		{"alpha", "20/15", "upside down"},
		{"alpha", "75", "percentage"},
		{"alpha", "2.75", "less than 1"},
	} {
		if r := mark(t, ask(t, c.id, 0, 0), c.answer); r.Right || !strings.Contains(r.Note, c.note) || r.Working == "" {
			t.Errorf("%s %q: %+v", c.id, c.answer, r)
		}
	}
}

func TestForgettingTheWaitingTimeIsNamed(t *testing.T) {
	cases := 0
	eachTry(t, "steps", func(q drill.Question, n []float64) {
		if r := mark(t, q, strconv.Itoa(int(n[2]/n[0]))); !r.Right {
			if cases++; !strings.Contains(r.Note, "already waiting") {
				t.Errorf("%s %+v", q.Text, r)
			}
		}
	})
	if cases == 0 {
		t.Error("the waiting time never changed an answer")
	}
}

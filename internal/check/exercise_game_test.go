package check_test

import (
	"math"
	"testing"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
)

func TestAGameIsMarkedByWhatItShows(t *testing.T) {
	always := func(share float64) func(float64) float64 { return func(float64) float64 { return share } }
	original, _, _ := timed(drag(always(0.97))).judged()
	for name, c := range map[string]struct {
		answer update
		want   string
	}{
		"a power":           {drag(func(dt float64) float64 { return math.Pow(0.97, 60*dt) }), ""},
		"nearly":            {drag(func(dt float64) float64 { return 1 - 1.8*dt }), ""},
		"unchanged":         {drag(always(0.97)), "exercise.strays"},
		"tuned for 144 Hz":  {drag(always(0.9874)), "exercise.otherGame"},
		"no drag":           {byTime, "exercise.otherGame"},
		"times dt":          {drag(func(dt float64) float64 { return 0.97 * dt }), "exercise.otherGame"},
		"a power of dt":     {drag(func(dt float64) float64 { return math.Pow(0.97, dt) }), "exercise.otherGame"},
		"right above 60 Hz": {drag(func(dt float64) float64 { return math.Pow(0.97, min(60*dt, 1)) }), "exercise.strays"},
	} {
		answer, _, _ := timed(c.answer).judged()
		if m := answer.MarkGame(original); m.Right != (c.want == "") || (!m.Right && m.Text.ID != c.want) {
			t.Errorf("%s: %v, %q", name, m.Right, m.Text)
		}
	}
}

func TestAGuiltyLineNamesItsRowInTheLesson(t *testing.T) {
	counts := func(g *game, w *world, dt float64) {
		byTime(g, w, dt)
		g.set(countLine, &w.count, w.count-1, 0)
	}
	for want, step := range map[string]update{
		"line-speed": ignoresDt, "line-drag": drag(func(float64) float64 { return 0.9 }), "line-ease": eased, "line-timer": counts,
	} {
		if _, card, _ := timed(step).judged(); card.Findings[0].Lesson != want {
			t.Errorf("%s has the row %q, want %q", card.Findings[0].Text, card.Findings[0].Lesson, want)
		}
	}
}

func TestAGamesDrawMayBeGivenAPositionThatIsNoAlpha(t *testing.T) {
	for want, given := range map[finding.ID]func(x, waiting float64) float64{
		judge.RepeatedPoses: func(x, _ float64) float64 { return x },
		check.BadAlpha:      func(_, waiting float64) float64 { return waiting },
	} {
		_, card, _ := pasted{lines: worldLines, start: func() frame {
			w, last, waiting := world{speed: 300}, float64(ageMs), 0.0
			return func(g *game, now float64) {
				for waiting, last = waiting+min(now-last, 250), now; waiting >= 20; waiting -= 20 {
					g.update(0.02)
					byTime(g, &w, 0.02)
				}
				g.draw(given(w.x, waiting))
				g.paint(w.x)
			}
		}}.judged()
		if len(card.Findings) == 0 || card.Findings[0].ID != want {
			t.Errorf("got %s, want %s", places(card), want)
		}
	}
}

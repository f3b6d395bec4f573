package check_test

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/check/trace"
)

// A world is what a test's game changes. Its lines are these.
type world struct{ x, speed, eye, count float64 }

const (
	xLine = iota
	speedLine
	eyeLine
	countLine
)

var worldLines = []trace.Point{
	{Name: "x", Form: trace.Amount, Place: true, Reads: []string{"speed"}},
	{Name: "speed", Form: trace.Share},
	{Name: "eye", Form: trace.Ease, Place: true},
	{Name: "count", Form: trace.Amount, Decides: true},
}

// An update is given seconds.
type update func(g *game, w *world, dt float64)

func byTime(g *game, w *world, dt float64)   { g.set(xLine, &w.x, w.x+w.speed*dt, 0) }
func ignoresDt(g *game, w *world, _ float64) { g.set(xLine, &w.x, w.x+3, 0) }

func drag(kept func(dt float64) float64) update {
	return func(g *game, w *world, dt float64) {
		if dt > 0 {
			g.set(speedLine, &w.speed, w.speed*kept(dt), w.speed)
		}
		byTime(g, w, dt)
	}
}

func eased(g *game, w *world, dt float64) {
	byTime(g, w, dt)
	g.set(eyeLine, &w.eye, w.eye+0.08*(w.x-w.eye), w.x-w.eye)
}

// timed is a game whose update is given each frame's time, up to 0.1 s.
func timed(step update) pasted {
	return pasted{lines: worldLines, start: func() frame {
		w, last := world{speed: 300, count: 300}, float64(ageMs)
		return func(g *game, now float64) {
			dt := min(now-last, 100) / 1000
			last = now
			g.update(dt)
			step(g, &w, dt)
			g.draw(nothing)
			g.paint(w.x - w.eye/2)
		}
	}}
}

// limited puts a game under a library that lets a frame go by if it comes too soon, as p5 does.
func limited(p pasted) pasted {
	p.library = true
	return changed(p, func(inner frame) frame {
		last := 0.0
		return func(g *game, now float64) {
			if now-last >= sixtieth-5 {
				last = now
				inner(g, now)
			}
		}
	})
}

func rounding(p pasted) pasted {
	p.lines = []trace.Point{{Name: "x", Form: trace.Amount, Place: true, Rounds: true}}
	return p
}

// places lists a card's faults with their lines.
func places(card *check.Scorecard) string {
	var all []string
	for _, f := range card.Findings {
		if f.IsFault() {
			all = append(all, string(f.ID)+":"+strconv.Itoa(f.Line))
		}
	}
	return strings.Join(all, " ")
}

func TestTheGuiltyLineIsNamedAndWhatFollowsFromItIsNot(t *testing.T) {
	for name, c := range map[string]struct {
		game       pasted
		want, says string
	}{
		"by time":    {timed(byTime), "", ""},
		"exact drag": {timed(drag(func(dt float64) float64 { return math.Exp(-4 * dt) })), "", ""},
		"ignores dt": {timed(ignoresDt), "per-frame-change:10", "by 432 px a second, not 180"},
		"drag":       {timed(drag(func(float64) float64 { return 0.9 })), "per-frame-change:11", "`x` slides 19 px, not 45"},
		"easing":     {timed(eased), "per-frame-change:12", "trails by 24 px, not 58"},
		"a timer": {timed(func(g *game, w *world, dt float64) {
			byTime(g, w, dt)
			if w.count > 0 {
				g.set(countLine, &w.count, w.count-1, 0)
			}
		}), "per-frame-change:13", "runs out in 2.08 s, not 5 s"},
		"rounding": {rounding(timed(func(g *game, w *world, dt float64) {
			g.set(xLine, &w.x, w.x+math.Floor(250*dt), 250*dt)
		})), "rounded-motion:10", "by 144 px a second, not 240"},
		"by time, under a limit":    {limited(timed(byTime)), "", ""},
		"ignores dt, under a limit": {limited(timed(ignoresDt)), "per-frame-change:10", "At 30 Hz `x` changes by 90 px a second, not 180"},
		"unwatched":                 {timed(func(_ *game, w *world, _ float64) { w.x += 3 }), "per-frame-change:0", "when no time passes"},
		"unwatched, under a limit":  {limited(timed(func(_ *game, w *world, _ float64) { w.x += 3 })), "per-frame-change:0", "after a long frame"},
	} {
		card := c.game.check()
		if got := places(card); got != c.want {
			t.Errorf("%s: found %q, want %q", name, got, c.want)
		} else if got != "" && !strings.Contains(card.Findings[0].Text.String(), c.says) {
			t.Errorf("%s: %q does not say %q", name, card.Findings[0].Text, c.says)
		}
	}
}

func TestASpeedIsShownOnlyWhereItWasMeasured(t *testing.T) {
	inLibrary := timed(ignoresDt)
	inLibrary.library = true
	for name, c := range map[string]struct {
		game pasted
		want float64
	}{
		"by time":                         {timed(byTime), 1},
		"ignores dt":                      {timed(ignoresDt), 2.4},
		"only the camera is wrong":        {timed(eased), 1},
		"no line moves it":                {timed(func(_ *game, w *world, dt float64) { w.x += 9 * dt }), nothing},
		"a library may move other things": {inLibrary, nothing},
	} {
		if got := speedOf(c.game.check(), "144hz"); math.Abs(got-c.want) > 0.01 || math.IsNaN(got) != math.IsNaN(c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

// tied moves every line once a frame, for a share of each second.
func tied(share float64) pasted {
	return pasted{lines: worldLines, untimed: true, start: func() frame {
		w := world{speed: 300}
		return func(g *game, now float64) {
			if math.Mod(now, 1000) < 1000*share {
				g.update(nothing)
				ignoresDt(g, &w, 0)
				g.set(countLine, &w.count, w.count+1, 0)
			}
			g.paint(w.x)
		}
	}}
}

func TestAGameThatIsTiedThroughoutHasOneFindingAtItsLoop(t *testing.T) {
	for _, share := range []float64{1, 0.8} {
		card := tied(share).check()
		if got := places(card); got != "frame-tied:1" || math.Abs(speedOf(card, "144hz")-2.4) > 0.01 {
			t.Errorf("playing for %v of the time: %q at %v", share, got, speedOf(card, "144hz"))
		}
	}
}

func TestNoVerdictGoesBeyondTheEvidence(t *testing.T) {
	all := timed(byTime)
	all.lines = worldLines[:1]
	some := timed(byTime)
	some.lines = worldLines[:2]
	for want, game := range map[string]pasted{"check.soundGame": all, "check.soundSoFar": some, "check.thin": timed(byTime)} {
		if card := game.check(); card.Headline.ID != want || (len(card.Unjudged) == 0) != (want == "check.soundGame") {
			t.Errorf("got %q beside %v, want %s", card.Headline, card.Unjudged, want)
		}
	}
	still := timed(func(*game, *world, float64) {})
	still.given.Update = "missing"
	if _, _, refusal := still.judged(); refusal == nil || refusal.Text.ID != "evidence.noSuchFunction" {
		t.Errorf("a step that is not there: %v", refusal)
	}
}

func TestAChangeIsACureOnlyIfTheGameDoesAt60HzWhatItDid(t *testing.T) {
	moves := func(perSecond float64) update {
		return func(g *game, w *world, dt float64) { g.set(xLine, &w.x, w.x+perSecond*dt, 0) }
	}
	original, _, _ := timed(ignoresDt).judged()
	for name, c := range map[string]struct {
		trial update
		cures bool
	}{
		"scaled":         {moves(180), true},
		"unchanged":      {ignoresDt, false},
		"the wrong unit": {moves(3), false},
		"twice as fast":  {moves(360), false},
		"draws much more": {func(g *game, w *world, dt float64) {
			moves(180)(g, w, dt)
			g.Marks += 300
		}, false},
	} {
		game := timed(c.trial)
		game.lines = worldLines[:1]
		trial, _, _ := game.judged()
		if got := original.CuredBy(trial, []int{0}); got.Cures != c.cures {
			t.Errorf("%s: %v", name, got)
		}
	}
}

// changed wraps each frame of a loop.
func changed(loop pasted, wrap func(inner frame) frame) pasted {
	p := loop
	p.start = func() frame { return wrap(loop.start()) }
	return p
}

func TestAnExerciseIsMarkedByItsOwnSymptom(t *testing.T) {
	inMs := func(change func(*accumulator)) pasted {
		loop := sound(func(a *accumulator) { a.step, a.dt = 20, 1; change(a) })
		loop.given.Unit = check.Millis
		return loop
	}
	right := inMs(func(*accumulator) {})
	leaves := changed(right, func(inner frame) frame {
		last := float64(ageMs)
		return func(g *game, now float64) {
			g.stopped, last = now-last > 250, now
			if !g.stopped {
				inner(g, now)
			}
		}
	})
	for name, c := range map[string]struct {
		answer  pasted
		symptom check.Symptom
		want    string
	}{
		"if":              {inMs(ifForWhile), check.Slow, "fault.speed"},
		"a step of 250":   {inMs(func(a *accumulator) { a.step, a.clamp = 250, 0; ifForWhile(a) }), check.Slow, "exercise.longStep"},
		"seconds":         {inMs(func(a *accumulator) { a.dt = 0.001 }), check.Slow, "fault.speed"},
		"no guard":        {inMs(func(a *accumulator) { a.clamp = 0 }), check.Freeze, "exercise.longestFrame"},
		"a return":        {leaves, check.Freeze, ""},
		"no blend":        {inMs(func(a *accumulator) { a.alpha = nil }), check.Jerky, "exercise.jerky"},
		"fewer pictures":  {inMs(func(a *accumulator) { a.throttle = true }), check.Freeze, "exercise.fewDraws"},
		"still unclocked": {blind(20, 0), check.Fast, "fault.speed"},
	} {
		judged, _, _ := c.answer.judged()
		if m := judged.Mark(c.symptom); m.Right || m.Text.ID != c.want || (c.want == "" && len(m.Faults) == 0) {
			t.Errorf("%s: %+v", name, m)
		}
	}
	judged, _, _ := right.judged()
	for _, symptom := range []check.Symptom{check.Slow, check.Freeze, check.Jerky, check.Fast} {
		if m := judged.Mark(symptom); !m.Right {
			t.Errorf("the right answer to %s: %q", symptom, m.Text)
		}
	}
}

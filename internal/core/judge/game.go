package judge

import (
	"math"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// Off returns how far a mistake's effect is from what was meant: as a share, or for presses as a count. It is 0 with nothing measured.
func Off(g lane.Game) float64 {
	// A shake is meant to be nothing, and is set against this.
	const leastM = 0.2
	if g.Mistake == sim.ClearsPerFrame {
		return float64(g.Presses.Lost + g.Presses.Doubled)
	} else if !g.Measured {
		return 0
	}
	return math.Abs(g.Seen-g.Meant) / max(g.Meant, leastM)
}

// gameCode finds a mistake in the game's own code that has been seen to do harm. On equal steps, one
// that is made inside the step is the same on every device, and so is only another tuning of the game.
func (e *evidence) gameCode() *finding.Finding {
	const noticeable = 0.1
	g := e.Game
	if g.Mistake == sim.NoMistake || Off(g) <= noticeable || (!g.Mistake.PerFrame() && !e.spec.Loop.Uneven) {
		return nil
	}
	headline, caption, why := harmOf(g)
	where := words.New("finding.inStep")
	if g.Mistake.PerFrame() {
		where = words.New("finding.inFrame")
	}
	ofCamera := g.Mistake == sim.EasesPerFrame || g.Mistake == sim.UnblendedCamera
	return fault(GameCode, brokenIf(!ofCamera), headline, caption, caption, why, where)
}

func harmOf(g lane.Game) (headline, caption, why words.Message) {
	either := func(more, less words.Message) words.Message {
		if g.Seen > g.Meant {
			return more
		}
		return less
	}
	switch p := g.Presses; g.Mistake {
	case sim.MovesPerStep:
		return either(words.New("headline.runsFast"), words.New("headline.runsSlow")),
			words.New("caption.runs", "seen", g.Seen, "meant", g.Meant), words.New("finding.movesPerStep")
	case sim.DragsPerStep:
		return either(words.New("headline.longSlide"), words.New("headline.shortSlide")),
			words.New("caption.slides", "seen", g.Seen, "meant", g.Meant), words.New("finding.dragsPerStep")
	case sim.CountsSteps:
		return either(words.New("headline.longCooldown"), words.New("headline.shortCooldown")),
			words.New("caption.cools", "seen", 1000*g.Seen, "meant", 1000*g.Meant), words.New("finding.countsSteps")
	case sim.EasesPerFrame:
		return either(words.New("headline.looseCamera"), words.New("headline.tightCamera")),
			words.New("caption.trails", "seen", g.Seen, "meant", g.Meant), words.New("finding.easesPerFrame")
	case sim.UnblendedCamera:
		return words.New("headline.shakes"), words.New("caption.shakes", "seen", g.Seen), words.New("finding.unblendedCamera")
	default:
		lost := words.New("caption.pressesLost", "lost", int(p.Lost), "made", int(p.Made))
		doubled := words.New("caption.pressesDoubled", "doubled", int(p.Doubled), "made", int(p.Made))
		if p.Lost >= p.Doubled {
			return words.New("headline.pressesLost"), lost, words.Sentences(doubled.If(p.Doubled > 0), words.New("finding.clearsPerFrame"))
		}
		return words.New("headline.pressesDoubled"), doubled, words.Sentences(lost.If(p.Lost > 0), words.New("finding.clearsPerFrame"))
	}
}

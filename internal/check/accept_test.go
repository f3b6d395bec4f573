package check_test

import (
	"slices"
	"testing"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/core/finding"
)

func TestACommentAcceptsItsOwnLineAlone(t *testing.T) {
	both := timed(func(g *game, w *world, dt float64) {
		ignoresDt(g, w, dt)
		g.set(eyeLine, &w.eye, w.eye+0.08*(w.x-w.eye), w.x-w.eye)
	})
	for name, c := range map[string]struct {
		game     pasted
		accepted []check.Place
		want     string
		notes    int
	}{
		"the only fault":  {timed(eased), []check.Place{{Line: 12}}, "", 1},
		"the only motion": {timed(ignoresDt), []check.Place{{Line: 10}}, "", 1},
		"one of two":      {both, []check.Place{{Line: 10}}, "per-frame-change:12", 1},
		"a sound line":    {timed(eased), []check.Place{{Line: 10}}, "per-frame-change:12", 0},
		"another file's":  {timed(eased), []check.Place{{File: "b.js", Line: 12}}, "per-frame-change:12", 0},
	} {
		c.game.given.Accepted = c.accepted
		card := c.game.check()
		notes := slices.DeleteFunc(slices.Clone(card.Findings), func(f *finding.Finding) bool { return !f.Accepted })
		healthy := !slices.ContainsFunc(card.Devices, func(g check.Grade) bool { return g.Health != finding.Good })
		if got := places(card); got != c.want || len(notes) != c.notes || healthy != (c.want == "") {
			t.Errorf("%s: faults %q, %d accepted, every device good: %v", name, got, len(notes), healthy)
		}
	}
}

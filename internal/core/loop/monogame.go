package loop

import "time"

var monoGameKind = &Kind{
	ID: "monogame", Listing: "C#",
	New: func() Loop { return new(monoGame) },
	Code: code("acc += elapsed\nfor acc < step { acc += sleep() }\nacc = min(acc, clamp)\n" +
		"for acc >= step {\n  update(step)\n  acc -= step\n}\ndraw()"),
	Engine: &Settings{Step: sixtieth, Clamp: time.Second / 2, Blend: NoBlend},
	Waits:  true,
}

// The engine rounds its step up to 16.6667 ms, so its 500 ms are a microsecond short of 30 steps.
const monoGameLimit = time.Second/2 - time.Microsecond

type monoGame struct {
	configured
	// accepted is all the time so far that was not dropped.
	accepted time.Duration
	steps    stepCount
}

func (l *monoGame) Frame(elapsed, _ time.Duration) Plan {
	done := int64(l.steps)
	over := max(l.accepted+elapsed-sixtieth.Times(done)-monoGameLimit, 0)
	l.accepted += elapsed - over
	// A lane may end its wait a little early, and the frame still has its step.
	p := l.steps.plan(int(max(sixtieth.Count(l.accepted)-done, 1)), sixtieth)
	p.Dropped, p.Remainder = over, l.accepted-sixtieth.Times(int64(l.steps))
	return p
}

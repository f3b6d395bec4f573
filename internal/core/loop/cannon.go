package loop

import "time"

var cannonKind = &Kind{
	ID: "cannon", Listing: "JavaScript",
	New: func() Loop { return new(cannon) },
	Code: code("acc += elapsed\nfor n := 0; n < cap && acc >= step; n++ {\n  update(step)\n  acc -= step\n" +
		"  if timeSpent() > step { break }\n}\nacc %= step // drop the excess\ndraw()"),
	Engine:   &Settings{Step: sixtieth, Cap: 10, Blend: NoBlend},
	Budgeted: true,
}

// cannon is the fixed loop with a cap that falls as steps get slower.
type cannon struct {
	configured
	capped fixed
}

func (l *cannon) Frame(elapsed, stepCost time.Duration) Plan {
	config := l.config
	config.MaxSteps = withinBudget(config.MaxSteps, stepCost)
	l.capped.Configure(config)
	return l.capped.Frame(elapsed, stepCost)
}

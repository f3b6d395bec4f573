package loop

import "time"

var phaserKind = &Kind{
	ID: "phaser", Listing: "Phaser",
	New: newPhaser,
	Code: code("if frame < 120 { elapsed = min(elapsed, step) }\nif elapsed > 200ms { elapsed = tenFramesAgo }\n" +
		"acc += averageOfTen(elapsed)\nfor acc >= step {\n  update(step)\n  acc -= step\n}\ndraw()"),
	// It has no true clamp, but no frame counts as more than this one.
	Engine:   &Settings{Step: sixtieth, Clamp: phaserLongestMs * time.Millisecond, Blend: NoBlend},
	Averages: true, WarmUp: phaserWarmUp, Settles: phaserWindow,
}

const phaserWarmUp, phaserLongestMs, phaserWindow = 120, 200, 10

// phaser counts in floating-point milliseconds, and adds them up in the engine's
// order, to break ties the same way.
type phaser struct {
	configured
	history [phaserWindow]float64
	// frames counts from the start, or from the latest return of focus.
	frames   int
	bufferMs float64
	steps    stepCount
	arrears  arrears
}

func newPhaser() Loop {
	l := new(phaser)
	for i := range l.history {
		l.history[i] = sixtiethMs
	}
	return l
}

func (l *phaser) Resume() {
	l.frames = 0
	for i, ms := range l.history {
		l.history[i] = min(ms, sixtiethMs)
	}
}

func (l *phaser) Frame(elapsed, _ time.Duration) Plan {
	ms := float64(elapsed) / 1e6
	if l.frames < phaserWarmUp {
		ms = min(ms, sixtiethMs)
	}
	if ms <= phaserLongestMs { // A longer frame leaves the one of ten frames ago in its place.
		l.history[l.frames%phaserWindow] = ms
	}
	l.frames++

	// The mean pays out each frame's time in ten parts, and the parts still to come
	// are waiting too. The history starts full of steps that no clock gave it.
	var sumMs, heldMs float64
	for i, past := range l.history {
		sumMs += past
		heldMs += (past - sixtiethMs) * float64((i+phaserWindow-l.frames%phaserWindow)%phaserWindow)
	}
	l.bufferMs += sumMs / phaserWindow
	n := 0
	for ; l.bufferMs >= sixtiethMs; n++ {
		l.bufferMs -= sixtiethMs
	}
	p := l.steps.plan(n, sixtieth)
	p.Remainder = time.Duration((l.bufferMs + heldMs/phaserWindow) * 1e6)
	return l.arrears.settle(p, elapsed)
}

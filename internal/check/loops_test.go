package check_test

import "math"

// An accumulator is a sound loop, but for the mistakes that are set in it. Its times are in milliseconds.
type accumulator struct {
	step, clamp float64
	cap         int
	keep        bool
	// fromZero starts its clock when the page opened, and throttle skips frames that come too soon.
	fromZero, throttle, zeroes, unfilled bool
	// dt times the step is what update is given. With 0 it is given nothing.
	dt float64
	// alpha is nil if draw is given nothing.
	alpha func(waiting, step float64) float64
}

const sixtieth = 1000.0 / 60

// given takes 0 for no argument.
func given(dt float64) float64 {
	if dt == 0 {
		return nothing
	}
	return dt
}

func divided(waiting, step float64) float64 { return waiting / step }

func sound(change func(*accumulator)) pasted {
	a := accumulator{step: sixtieth, clamp: 250, dt: 0.001, alpha: divided}
	if change != nil {
		change(&a)
	}
	return pasted{untimed: a.dt == 0, start: a.start}
}

func (a accumulator) start() frame {
	waiting, last := 0.0, float64(ageMs)
	if a.fromZero {
		last = 0
	}
	return func(g *game, now float64) {
		elapsed := now - last
		if a.throttle && elapsed < sixtieth {
			return
		}
		last = now
		if a.clamp > 0 {
			elapsed = min(elapsed, a.clamp)
		}
		if !a.unfilled {
			waiting += elapsed
		}
		for n := 0; waiting >= a.step && (a.cap == 0 || n < a.cap); n++ {
			g.update(given(a.step * a.dt))
			waiting -= a.step
			if a.zeroes {
				waiting = 0
			}
		}
		if !a.keep {
			waiting = math.Mod(waiting, a.step)
		}
		if a.alpha == nil {
			g.draw(nothing)
		} else {
			g.draw(a.alpha(waiting, a.step))
		}
	}
}

// blind steps once each time that it is called.
func blind(dt, timerMs float64) pasted {
	return pasted{untimed: dt == 0, timerMs: timerMs, start: func() frame {
		return func(g *game, _ float64) {
			g.update(given(dt))
			g.draw(nothing)
		}
	}}
}

// delta gives update what it makes of each frame's time.
func delta(last float64, dt func(elapsed float64) float64) pasted {
	return pasted{start: func() frame {
		before := last
		return func(g *game, now float64) {
			g.update(dt(now - before))
			g.draw(nothing)
			before = now
		}
	}}
}

// throttled steps once an interval has gone by on a clock of whole milliseconds. With carry it keeps its lateness.
func throttled(interval float64, carry bool) pasted {
	return pasted{start: func() frame {
		then := float64(ageMs)
		return func(g *game, now float64) {
			now = math.Floor(now)
			elapsed := now - then
			if elapsed < interval {
				return
			}
			then = now
			if carry {
				then -= math.Mod(elapsed, interval)
			}
			g.update(1.0 / 60)
			g.draw(nothing)
		}
	}}
}

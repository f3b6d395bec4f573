package check

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
)

// A model is the nearest thing to a pasted loop among the lab's settings. The
// judge and the views go by it, and the correct loop keeps what is good in it.
type model struct {
	units
	kind *loop.Kind
	// stepMs is the usual step. even is set if they are all that long.
	stepMs float64
	even   bool
	// most is the most game time that a guard lets into a frame, in milliseconds, or 0 with no guard.
	most float64
	// untried is set if the game was at rest through the long stalls, so that nothing is known of its guard.
	untried bool
	// The guard is a clamp, or a cap that may keep the excess.
	cap     int
	clampMs float64
	keep    bool
	// owed is the most game time that it made up in the frames after a long one.
	owed float64
	// zeroes is set if it throws away what is left after a step.
	zeroes bool
	// alphaScale turns what draw is given into alpha. It is 0 if draw does not blend.
	alphaScale float64
	// trueAlpha is set if that can be trusted to say how much time is waiting.
	trueAlpha bool
}

func (c *Check) fit() model {
	m := model{units: c.read, kind: loop.Fixed, stepMs: c.read.usualStep(c.runs[hz60].turns), even: true}
	for _, d := range slices.Concat(devices, []*device{probe}) {
		r := c.runs[d]
		m.even = m.even && r.longestStep-r.shortestStep < 1e-3*m.stepMs
	}
	switch {
	case !m.even && c.runs[probe].burst > 1:
		m.kind, m.stepMs = loop.SemiFixed, c.runs[probe].longestStep
	case !m.even:
		m.kind, m.stepMs = loop.Variable, sixtiethMs
	case m.Alpha && m.Waiting:
		m.alphaScale = 1 / m.stepMs
		if highest(c.runs[hz144].alphas()) < m.stepMs/100 { // It is in seconds.
			m.alphaScale *= 1000
		}
	case m.Alpha:
		m.alphaScale = 1
	}
	m.fitGuard(c.runs[probe], c.runs[hz144].speed)
	return m
}

func highest(numbers []float64) float64 { return slices.Max(append(numbers, 0)) }

// fitGuard reads the guard from what happened after the probe's stalls. speed is the game's on a fast display.
func (m *model) fitGuard(r *run, speed float64) {
	var stall, caught float64
	if !r.rests {
		speed = r.pace(m.units)
	}
	for i := 1; i < len(r.turns); i++ {
		t := &r.turns[i]
		gap := t.At - r.turns[i-1].At
		if gap < max(stallsMs[0], 2*m.stepMs) || (r.rests && !r.stalledAt(i, m.stepMs)) {
			continue
		}
		// Steps and drawing may be in different turns, so all those of the next frame or so count.
		// A loop that measures its frame last catches up one frame later.
		if next := &r.turns[min(i+1, len(r.turns)-1)]; next.At > t.At && r.gameTime(m.units, next.At, next.At+1) > 2*r.gameTime(m.units, t.At, t.At+1)+2*m.stepMs {
			t = next
		}
		atOnce := r.gameTime(m.units, t.At, t.At+1)
		const after = 600
		m.owed = max(m.owed, r.gameTime(m.units, t.At+1, t.At+after)-after*speed)
		stall, caught = max(stall, gap), max(caught, atOnce)
	}
	if r.Hung || caught >= 0.4*stall {
		m.owed, m.untried = 0, r.rests && stall < 1000
		return
	}
	if !m.even {
		m.most, m.clampMs = caught, caught
		return
	}
	m.most, m.keep = max(caught, m.stepMs), m.owed > 3*m.stepMs+sixtiethMs
	m.cap = int(max(math.Round(caught/m.stepMs), 1))
	if !m.keep && len(r.turns) > 0 {
		m.preferClamp(r)
	}
}

// stalledAt reports whether the gap before a turn was the device's, in the midst of play, and not a rest of the game's own.
func (r *run) stalledAt(i int, stepMs float64) bool {
	before, at := r.turns[i-1].At, r.turns[i].At
	stalled := slices.ContainsFunc(stallsMs, func(ms float64) bool { return at-before > ms && at-before < ms+2*sixtiethMs+stepMs })
	return stalled && r.steppedIn(before-2*stepMs-sixtiethMs, before+1) && r.steppedIn(at, at+1)
}

// pace returns a run's speed in its second second, which has no stall.
func (r *run) pace(read units) float64 {
	if len(r.turns) == 0 {
		return 0
	}
	from := r.turns[0].At + words.Ms(warmUp)
	return r.gameTime(read, from, from+1000) / 1000
}

// preferClamp puts a clamp in place of the cap, if one explains the steps better.
// The two differ in what they leave waiting after a long frame.
func (m *model) preferClamp(r *run) {
	fewest := min(m.misses(r)/2, len(r.turns)/10)
	best := *m
	for _, unit := range []float64{m.stepMs, 50, 10, 1} {
		other := *m
		for _, ms := range []float64{m.most, m.most - m.stepMs/2} {
			other.cap, other.clampMs = 0, math.Round(ms/unit)*unit
			if misses := other.misses(r); other.clampMs > m.stepMs && misses < fewest {
				best, fewest = other, misses
			}
		}
	}
	*m = best
}

// misses counts the turns in which the lab's own loop would have run other steps. The
// pasted one may have started its clock before its first turn, and may read Date.
func (m *model) misses(r *run) int {
	config, fewest := setting.MustParse(m.query()).Lanes[0].Config(), len(r.turns)
	for _, grain := range []time.Duration{0, time.Millisecond} {
		for _, startMs := range []float64{0, r.turns[0].At} {
			own, before, n := loop.Fixed.New(), fromMs(startMs).Truncate(grain), 0
			own.Configure(config)
			for _, t := range r.turns {
				now := max(fromMs(t.At).Truncate(grain), before)
				if own.Frame(now-before, 0).Steps != int(t.Steps) {
					n++
				}
				before = now
			}
			fewest = min(fewest, n)
		}
	}
	return fewest
}

// query returns the model as lane settings, as near as their ranges allow.
func (m *model) query() string {
	excess, blend := "drop", loop.NoBlend
	if m.keep {
		excess = "keep"
	}
	if m.alphaScale != 0 {
		blend = loop.Interpolate
	}
	return setting.Join([]setting.Pair{
		{Key: "loop", Value: m.kind.ID}, {Key: "step", Value: stepText(m.stepMs)}, {Key: "cap", Value: inRange("cap", float64(m.cap))},
		{Key: "clamp", Value: inRange("clamp", m.clampMs)}, {Key: "excess", Value: excess}, {Key: "blend", Value: string(blend)},
	})
}

// corrected returns a sound loop that keeps the step, and the guard if that is a good one.
func (m model) corrected(goodGuard bool) model {
	if !goodGuard {
		m.cap, m.clampMs = int(max(math.Ceil(5*sixtiethMs/m.stepMs-1e-6), 5)), 0
	}
	m.kind, m.keep, m.alphaScale = loop.Fixed, false, 1
	return m
}

// stepText writes a step as a rate where it is one, as 16.666667 ms is not quite a sixtieth.
func stepText(ms float64) string {
	text := inRange("step", ms)
	if hz := 1000 / setting.Number(text); ms != math.Round(ms) && math.Abs(hz-math.Round(hz)) < 1e-3 {
		return strconv.Itoa(int(math.Round(hz))) + "hz"
	}
	return text
}

// inRange writes the nearest value that a setting takes. 0 is its word, if it has one.
func inRange(key string, n float64) string {
	r := setting.Table.Find(key).Range
	if n == 0 && r.Word.Value != "" {
		return r.Word.Value
	}
	return strconv.FormatFloat(math.Round(min(max(n, r.Min), r.Max)*1e6)/1e6, 'f', -1, 64)
}

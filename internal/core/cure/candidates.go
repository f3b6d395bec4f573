package cure

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

// A change is a new value for one of a lane's settings, with the same in words.
type change struct {
	key, value string
	action     words.Message
}

// usualCap is the cap that a loop with no guard is given, and usualStep the step in ms.
const usualCap, usualStep = 5, 20

var (
	fixedLoop   = change{"loop", loop.Fixed.ID, words.New("action.fixed")}
	plainLoop   = change{"loop", loop.Fixed.ID, words.New("action.plain")}
	dropExcess  = change{"excess", "drop", words.New("action.drop")}
	interpolate = change{"blend", string(loop.Interpolate), words.New("action.interpolate")}
	exactClock  = change{"timer", "0", words.New("action.exactClock")}
	smooth      = change{"smooth", "on", words.New("action.smooth")}
	noSmooth    = change{"smooth", "off", words.New("action.noSmooth")}
	rightLine   = change{"mistake", sim.Mistakes[sim.NoMistake], words.New("action.rightLine")}
	guard       = []change{capAt(usualCap), dropExcess}
)

func capAt(steps int) change {
	return change{"cap", strconv.Itoa(steps), words.New("action.cap", "cap", steps)}
}

func clampAt(ms float64) change {
	whole := int(math.Ceil(ms))
	return change{"clamp", strconv.Itoa(whole), words.New("action.clamp", "clamp", whole)}
}

func stepOf(ms int) change {
	return change{"step", strconv.Itoa(ms), words.New("action.step", "step", ms)}
}

// candidates returns what might cure one of a trial's findings, with the smallest changes first.
func (t *trial) candidates(id finding.ID) (list [][]change) {
	switch spec := &t.spec; id {
	case judge.Spiralling:
		return [][]change{guard}
	case judge.LongFrames:
		if t.Trend.Course == judge.Growing {
			return append(t.longerSteps(), guard)
		}
		return append([][]change{guard}, t.longerSteps()...)
	case judge.SharedThread:
		return t.longerSteps()
	case judge.ClampNearStep:
		list = [][]change{{clampAt(max(250, 5*spec.StepMs()))}}
		fallthrough
	case judge.TimeLost:
		if spec.Loop.Averages || spec.Loop.Budgeted {
			list = append(list, []change{plainLoop})
		}
		looser := t.looserGuards(spec.StepMs())
		list = append(list, looser)
		if spec.Smooth {
			list = append(list, []change{noSmooth}, append(slices.Clip(looser), noSmooth))
		}
		return append(list, t.longerSteps()...)
	case judge.Debt:
		if t.Trend.Overloaded {
			list = t.longerSteps()
		}
		return append(list, []change{dropExcess})
	case judge.FastForward:
		if spec.Keep {
			return [][]change{{dropExcess}}
		}
	case judge.PhysicsBroke:
		if spec.Loop.Uneven {
			list = [][]change{{fixedLoop}}
		}
		return append(list, t.shorterSteps()...)
	case judge.RepeatedPoses, judge.Beat, judge.Stutter:
		switch {
		case spec.Blend == loop.NoBlend && !spec.Loop.Uneven:
			return [][]change{{interpolate}, {interpolate, exactClock}}
		case spec.Timer > 0:
			return [][]change{{exactClock}, {noSmooth}}
		}
		return [][]change{{noSmooth}}
	case judge.GameCode:
		return [][]change{{rightLine}}
	case judge.CoarseClock:
		return [][]change{{exactClock}, {smooth}}
	}
	// The rest are faults of the loop itself.
	list = [][]change{{fixedLoop}}
	for _, ms := range t.roomySteps() {
		list = append(list, []change{fixedLoop, stepOf(ms)})
	}
	return list
}

// withTightCap adds to some candidates the same again, with a cap that keeps even the dearest steps' frames short.
func withTightCap(candidates [][]change) [][]change {
	list := slices.Clone(candidates)
	for _, candidate := range candidates {
		list = append(list, slices.Concat(candidate, []change{capAt(2), dropExcess}))
	}
	return list
}

// roomySteps returns longer steps that leave time to spare. The last leaves
// little, for a scene that the others would break.
func (t *trial) roomySteps() (list []int) {
	for _, times := range [...]float64{1.5, 2, 3, 1.2} {
		if ms := math.Ceil(min(times*words.Ms(t.spec.Lag), setting.Table.Find("step").Range.Max)); ms > t.spec.StepMs() {
			list = append(list, int(ms))
		}
	}
	return list
}

// longerSteps returns the roomy steps, with guards that fit them.
func (t *trial) longerSteps() (list [][]change) {
	if t.spec.Loop.StepIsFrame {
		return nil
	}
	for _, ms := range t.roomySteps() {
		list = append(list, append([]change{stepOf(ms)}, t.looserGuards(float64(ms))...))
	}
	return list
}

// shorterSteps returns the usual step and others that are worth a try, in a fixed loop.
func (t *trial) shorterSteps() (list [][]change) {
	for _, ms := range [...]int{usualStep, 10, int(math.Ceil(1.5 * words.Ms(t.spec.Lag))), int(math.Ceil(1.2 * words.Ms(t.spec.Lag)))} {
		if t.spec.Loop.Uneven && ms >= 10 {
			list = append(list, []change{fixedLoop, stepOf(ms)})
		} else if float64(ms) < t.spec.StepMs() && ms >= 10 {
			list = append(list, []change{stepOf(ms)})
		}
	}
	return list
}

// looserGuards widens the guards until the longest frame, and the work that it
// causes, fits. A pause is not meant to fit.
func (t *trial) looserGuards(stepMs float64) (changes []change) {
	spec, longest := &t.spec, t.Trend.Bare+t.spec.Timer
	if spare := 1 - words.Ms(spec.Lag)/stepMs; spec.Loop.StepIsFrame {
		longest += spec.Lag
	} else if spare <= 0 {
		return nil
	} else if spec.Lag > 0 {
		longest = time.Duration(min(float64(longest+t.refresh)/spare, float64(time.Hour)))
	}
	ms := words.Ms(max(longest, t.LongestOrdinary()))
	steps, needsClamp := int(math.Ceil(ms/stepMs))+1, spec.Clamp > 0
	switch {
	case spec.Cap == 0 || spec.Keep || steps <= spec.Cap:
	case time.Duration(steps)*spec.Lag > max(time.Second, 3*t.Trend.Bare): // It would be a guard in name only.
		return nil
	case steps <= int(setting.Table.Find("cap").Range.Max):
		changes = append(changes, capAt(steps))
	default: // No cap goes so high, so a clamp takes its place.
		changes, needsClamp = append(changes, change{"cap", "off", words.New("action.noCap")}), true
	}
	if needsClamp && ms > words.Ms(spec.Clamp) {
		changes = append(changes, clampAt(min(ms, setting.Table.Find("clamp").Range.Max)))
	}
	return changes
}

// with returns a trial's changes and some more, with each key once. A loop that
// ignores one of the settings is converted first.
func (t *trial) with(more []change) []change {
	own := t.settings.Lanes[0]
	var conversion []change
	if own.Loop != loop.Fixed && slices.ContainsFunc(more, func(c change) bool { return c.key == fixedLoop.key || !own.Uses(c.key) }) {
		for _, p := range setting.Split(converted(own, more)) {
			conversion = append(conversion, change{key: p.Key, value: p.Value})
		}
	}
	var all []change
	for _, c := range slices.Concat(t.changes, conversion, more) {
		if i := slices.IndexFunc(all, func(old change) bool { return old.key == c.key }); i >= 0 {
			all[i] = c
		} else {
			all = append(all, c)
		}
	}
	return all
}

// converted returns the query for the nearest loop to a lane's that can take some changes.
func converted(own setting.Lane, more []change) (query string) {
	engine := own.Loop.Engine
	switch {
	case engine == nil && guarded(own):
		return "loop=" + loop.Fixed.ID
	case engine == nil:
		return "loop=" + loop.Fixed.ID + "&cap=" + strconv.Itoa(usualCap)
	case !own.Loop.StepIsFrame:
		query = setting.AsFixed(engine)
	case len(more) == 1 && more[0].key == "clamp":
		query = "loop=" + loop.Variable.ID
	default: // Its clamp is there to limit one step, and is too tight for a frame of several.
		query = setting.AsFixed(&loop.Settings{Step: engine.Step, Cap: usualCap, Blend: loop.Interpolate})
	}
	if own.Smooth {
		query += "&smooth=off"
	}
	return query
}

func guarded(l setting.Lane) bool { return l.Cap > 0 || l.Clamp > 0 }

func queryOf(changes []change) string {
	var pairs []setting.Pair
	for _, c := range changes {
		pairs = append(pairs, setting.Pair{Key: c.key, Value: c.value})
	}
	return setting.Join(pairs)
}

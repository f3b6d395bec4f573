package judge

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/loop"
	"github.com/steplab/steplab/internal/setting"
	"github.com/steplab/steplab/internal/words"
)

// A Finding is one fault in a lane's frames.
type Finding struct {
	ID   string `json:"id"`
	Text words.Message
	// Cure holds the lane settings that fix it, as a query, and Action says the
	// same on a button.
	Cure   string
	Action words.Message
}

// evidence is what the checks go by.
type evidence struct {
	*Tally
	lane  *lane.Lane
	spec  *setting.Lane
	state *State
}

// Findings returns a lane's faults, in the order of the harm that they do.
func Findings(l *lane.Lane, t *Tally, s *State) []*Finding {
	e := evidence{t, l, &l.Spec, s}
	all := []*Finding{e.spiral(), e.frameTied(), e.timeLost(), e.inDebt(), e.unevenSteps(), e.coarseClock(), e.stutter()}
	return slices.DeleteFunc(all, func(f *Finding) bool { return f == nil })
}

func (e *evidence) spiral() *Finding {
	if e.state.Verdict != Spiral {
		return nil
	}
	steps := max(e.lane.HungSteps, e.lane.Last().Steps)
	text := words.New("finding.spiral", "steps", steps)
	if e.lane.Hung {
		text = words.New("finding.hung", "steps", steps)
	}
	return e.finding("spiral", text, capAt(5), cure{key: "excess", value: "drop"})
}

func (e *evidence) frameTied() *Finding {
	speed := float64(e.Simulated) / float64(e.Length)
	if !e.spec.Loop.IgnoresClock || e.Length == 0 || (e.Simulated-e.Length).Abs() <= leastLoss || math.Abs(speed-1) <= tooFast-1 {
		return nil
	}
	fps := roundFPS(float64(e.Frames) / e.Length.Seconds())
	return e.finding("frame-tied", words.New("finding.frameTied", "fps", fps, "speed", speed), useFixedStep)
}

func (e *evidence) timeLost() *Finding {
	spec := e.spec
	share, step := min(float64(e.Dropped)/float64(e.Elapsed), 1), spec.StepMs()
	capped, clamped := guards(spec, e.Burst, e.Longest)
	// Averaging loses time before any guard is reached.
	guarded := capped || clamped || spec.Loop.Averages
	switch {
	case e.Dropped < time.Millisecond, !guarded && !spec.Smooth:
		return nil
	case (spec.Smooth || spec.Loop.Averages) && share < speedSlack: // It drops a trace of time by design.
		return nil
	case !guarded:
		return e.finding("time-lost", words.New("finding.snapped", "share", share), cure{"smooth", "off", words.New("action.noSmooth")})
	case clamped && words.Ms(spec.Clamp) < 3*step && !spec.Loop.StepIsFrame:
		text := words.New("finding.clampNearStep", "clamp", spec.Clamp, "step", step, "share", share)
		return e.finding("clamp-near-step", text, clampAt(max(250, 5*step)))
	}
	text := words.New("finding.dropped", "dropped", e.Dropped, "share", share)
	if spec.Loop.Averages {
		text = words.New("finding.averaged", "dropped", e.Dropped, "share", share)
	}
	tooTight := words.Join("list.sentences", text, words.New("finding.tooTight", "longest", e.Longest))
	return cmp.Or(e.overloaded("time-lost", text), e.finding("time-lost", tooTight, e.looserGuards()...))
}

// overloaded returns a finding with its cause, if the steps cost more than they simulate.
func (e *evidence) overloaded(id string, text words.Message) *Finding {
	if e.Work == 0 || words.Ms(e.Work) < float64(e.Steps)*e.spec.StepMs() || e.spec.Loop.StepIsFrame {
		return nil
	}
	cost := words.Ms(e.Work) / float64(e.Steps)
	text = words.Join("list.sentences", text, words.New("finding.overloaded", "cost", cost, "step", e.spec.StepMs()))
	step := int(math.Ceil(1.5 * cost))
	return e.finding(id, text, cure{"step", strconv.Itoa(step), words.New("action.step", "step", step)})
}

func (e *evidence) inDebt() *Finding {
	switch step := e.spec.Step.Duration(); {
	case !e.spec.Keep:
	case e.repaid >= step:
		return e.finding("fast-forward", words.New("finding.fastForward", "speed", e.fastest, "debt", e.repaid), dropExcess)
	case e.debt >= step && e.owed >= step:
		text := words.New("finding.debt", "debt", e.debt)
		return cmp.Or(e.overloaded("debt", text), e.finding("debt", text, dropExcess))
	}
	return nil
}

func (e *evidence) unevenSteps() *Finding {
	if !e.spec.Loop.Uneven || e.Frames <= 1 || e.longDt <= 1.1*e.shortDt {
		return nil
	}
	return e.finding("uneven-steps", words.New("finding.uneven", "shortest", 1000*e.shortDt, "longest", 1000*e.longDt), useFixedStep)
}

func (e *evidence) coarseClock() *Finding {
	c := &e.clock
	// With no better clock to check by, a large grain is a display's, not a clock's.
	plausible := c.misread || (c.grain <= 2*time.Millisecond && e.Work == 0)
	hidden := e.spec.Loop.IgnoresClock || e.spec.Loop.Averages || (e.spec.Smooth && c.grain <= 2*time.Millisecond)
	if c.fine || !plausible || hidden || c.flickers < max(3, e.Frames/20) || c.jumps > 1+e.Frames/10 {
		return nil
	}
	fix := cure{"smooth", "on", words.New("action.smooth")}
	if e.spec.Timer > 0 {
		fix = cure{"timer", "0", words.New("action.exactClock")}
	}
	return e.finding("coarse-clock", words.New("finding.coarseClock", "grain", c.grain), fix)
}

// stutter finds what a loop shows when it does not blend.
func (e *evidence) stutter() *Finding {
	// In a beat, frames of one length run the usual steps, or one more or less.
	usual := slices.Index(e.bySteps[:], slices.Max(e.bySteps[:]))
	var fewer, more int64
	if usual > 0 {
		fewer = e.bySteps[usual-1]
	}
	if usual+1 < len(e.bySteps) {
		more = e.bySteps[usual+1]
	}
	switch share := float64(e.Repeated) / float64(e.Frames); {
	case e.spec.Blend != loop.NoBlend || e.spec.Loop.Uneven:
	case e.Repeated > 1 && share >= 0.05:
		return e.finding("repeated-poses", words.New("finding.repeated", "share", share), interpolate)
	case (fewer > 0) != (more > 0) && e.bySteps[usual]+fewer+more >= e.Frames*3/4 && e.coarseClock() == nil:
		return e.finding("beat", words.New("finding.beat", "odd", fewer+more, "frames", e.Frames), interpolate)
	}
	return nil
}

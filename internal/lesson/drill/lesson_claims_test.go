package drill_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/recording"
)

// The lesson's figures are run from their attributes in lesson.html, and the
// text beside each is held to the result.
func TestLessonIsTrueOfItsFigures(t *testing.T) { checkFigures(t, figures(lessonHTML(t)), claims) }

func checkFigures(t *testing.T, all []*figure, claims map[string]func(*figure)) {
	t.Helper()
	if len(all) != len(claims) {
		t.Errorf("%d figures, and claims for %d", len(all), len(claims))
	}
	for _, f := range all {
		t.Run(f.id, func(t *testing.T) {
			check := claims[f.id]
			if check == nil {
				t.Fatal("nothing checks this figure")
			}
			f.T = t
			if check(f); len(f.changes) > 0 {
				t.Errorf("nothing checks the changes %v", f.changes)
			}
		})
	}
}

func near(got, want, within float64) bool { return math.Abs(got-want) <= within }
func fullSpeed(r result) bool             { return near(r.speed(), 1, 0.01) }
func identical(a, b result) bool          { return a.World.Hash() == b.World.Hash() }
func fps(r result) float64                { return 1 / r.Last().Length.Seconds() }
func stepless(f lane.Frame) bool          { return f.Steps == 0 }
func still(f lane.Frame) bool             { return f.Moved == 0 }
func through(r result) float64            { return r.stat("through") / (r.stat("through") + r.stat("held")) }

// behind reports whether every picture after the first step trails the clock by d.
func behind(r result, d time.Duration) bool {
	return r.share(func(f lane.Frame) bool {
		return f.StepCount == 0 || (f.Ledger.Real-f.Drawn-d).Abs() < time.Microsecond
	}) == 1
}

// throwsMatch reports whether two lanes of the deck scene agree after every step.
func throwsMatch(a, b result) bool {
	first, second := &a.World.Trace.Hashes, &b.World.Trace.Hashes
	for n := range first.Count() {
		if *first.At(n) != *second.At(n) {
			return false
		}
	}
	return first.Count() > 0
}

var claims = map[string]func(f *figure){
	"two-devices": func(f *figure) {
		a, b := f.run(lab.Steps(1500), "")
		f.says("A draws %.0f pictures a second and B only %.0f", fps(a), fps(b))
		f.claims("every crate lands in exactly the same place", identical(a, b) && fullSpeed(a) && fullSpeed(b))
	},
	"no-clock": func(f *figure) {
		_, b := f.run(seconds(5), "")
		f.says("B runs %.0f steps a second, each worth a sixtieth, so its game goes at %.1f times", fps(b), b.speed())
		_, b = f.run(seconds(5), "display=60,30")
		f.claims("it goes at half speed", near(b.speed(), 0.5, 0.001))
	},
	"delta-time": func(f *figure) {
		a, b := f.run(seconds(20), "")
		f.claims("both games run at the right speed", fullSpeed(a) && fullSpeed(b))
		apartM := 0.0
		for i, body := range a.World.Bodies() {
			if twin := b.World.Bodies()[i]; body.Grabbable && !body.Hidden && !twin.Hidden {
				apartM = max(apartM, math.Abs(body.Current.X-twin.Current.X))
			}
		}
		f.claims("their loads come to differ", apartM > 0.5)
	},
	"bounce": func(f *figure) {
		a, b := f.run(seconds(3), "")
		f.says("A reaches %.2f m, and B reaches %.2f m", a.stat("first_apex_m"), b.stat("first_apex_m"))
		f.says("the dashed line, at %.2f m", a.stat("ideal_apex_m"))
		_, b = f.run(seconds(3), "display=144,20")
		f.says("At %.0f Hz, B reaches only %.2f m", fps(b), b.stat("first_apex_m"))
	},
	"deck": func(f *figure) {
		a, b := f.run(seconds(250), "")
		f.claims("At 60 Hz, A holds every throw", through(a) == 0)
		f.claims("At 30 Hz, about one in three goes through", near(through(b), 1.0/3, 0.05))
	},
	"spring": func(f *figure) {
		a, b := f.run(seconds(60), "")
		f.says("Every step in A is a long %.0f ms", 1000*a.Last().Length.Seconds())
		f.claims("Steps in B vary from 10 to 50 ms", b.share(func(f lane.Frame) bool { return near(f.Dt, 0.03, 0.02) }) == 1)
		f.says("it never swings past %.2f m", a.stat("max_amplitude_m"))
		_, b = f.run(seconds(4), "")
		f.claims("the spring gains energy from nowhere", b.stat("blow_ups") > 0)
		_, b = f.run(seconds(60), "jitter=0,0")
		f.claims("Take the jitter away and it is calm", b.stat("max_amplitude_m") < 0.52)
	},
	"timing": func(f *figure) {
		a, b := f.run(seconds(10), "")
		f.claims("slowed down twenty times", strings.Contains(f.section, `speed="0.05"`))
		f.claims("most of them run no step at all", a.share(stepless) > 0.5)
		f.claims("run one or two", b.share(func(f lane.Frame) bool { return f.Steps == 1 || f.Steps == 2 }) == 1)
		f.claims("Both come to 50 steps a second", a.Last().StepCount == 500 && b.Last().StepCount == 500)
	},
	"same-bounce": func(f *figure) {
		a, b := f.run(lab.Steps(150), "")
		f.says("Both reach %.2f m", b.stat("first_apex_m"))
		f.claims("equal to the last bit", identical(a, b))
		f.says("both %.0f cm too high", 100*(a.stat("first_apex_m")-a.stat("ideal_apex_m")))
	},
	"fixed-deck": func(f *figure) {
		a, b := f.run(seconds(250), "")
		f.claims("At 20 ms the deck holds on both devices", through(a) == 0 && through(b) == 0)
		a, b = f.run(lab.Steps(5000), "step=50")
		f.claims("about two in three go through", near(through(a), 2.0/3, 0.05))
		f.claims("the same crates in A and B", throwsMatch(a, b))
	},
	"uneven-motion": func(f *figure) {
		a, b := f.run(seconds(10), "")
		f.claims("one frame in six gets no step and repeats", near(a.share(stepless), 1.0/6, 1e-9) && near(a.share(still), 1.0/6, 1e-9))
		f.claims("five frames in six stand still", near(b.share(still), 5.0/6, 1e-9))
	},
	"strobe": func(f *figure) {
		a, b := f.run(seconds(10), "")
		f.claims("In A every sixth dot lies on the one before it", near(a.share(still), 1.0/6, 1e-9))
		f.claims("In B the dots come in stacks of six", near(b.share(still), 5.0/6, 1e-9))
	},
	"alpha": func(f *figure) {
		a, _ := f.run(seconds(10), "")
		climbs := a.share(func(f lane.Frame) bool {
			return f.Number == 0 || (f.Alpha > a.frames[f.Number-1].Alpha) == (f.Steps == 0)
		})
		f.claims("Alpha climbs towards 1, and drops when that step is run", climbs == 1)
	},
	"blend": func(f *figure) {
		a, b := f.run(seconds(10), "")
		f.claims("B moves in every frame, on only ten steps a second", !slices.ContainsFunc(b.frames[6:], still) && b.World.Steps == 100)
		f.claims("Its physics is the same as in A", identical(a, b))
		f.claims("always exactly one step behind the clock: 100 ms here", behind(b, 100*time.Millisecond))
		f.claims("A, the jerky one", slices.EqualFunc(a.frames, b.frames, func(a, b lane.Frame) bool { return a.Drawn >= b.Drawn }))
		_, b = f.run(seconds(10), "blend=none,extrapolate")
		f.claims("The delay goes", behind(b, 0))
	},
	"slow-drawing": func(f *figure) {
		_, b := f.run(seconds(10), "")
		f.says("B drops to %.0f frames a second, runs %d steps in each", fps(b), b.Last().Steps)
		f.claims("keeps perfect time", fullSpeed(b))
	},
	"slow-steps": func(f *figure) {
		a, b := f.run(seconds(30), "")
		var counts []string
		for _, frame := range b.frames[1:12] {
			counts = append(counts, strconv.Itoa(frame.Steps))
		}
		f.says("Its steps run %s.", strings.Join(counts, ", "))
		f.claims("It slows until it stops", b.Hung)
		f.claims("A escapes", fullSpeed(a))
		f.says("it settles at %d steps a frame", a.Last().Steps)
		_, b = f.run(seconds(30), "lag=18,21")
		f.claims("Even 21 ms spirals", judge.Assess(b.Lane.Now(true)).Verdict == judge.Spiral)
	},
	"cap": func(f *figure) {
		a, b := f.run(seconds(30), "")
		f.claims("A freezes", a.Hung)
		f.claims("At two-thirds speed", near(b.speed(), 2.0/3, 0.001))
		f.says("frames of %.0f ms that each hold %.0f ms of game", 1000*b.Last().Length.Seconds(), 1000*b.Last().Simulated.Seconds())
		_, wider := f.run(seconds(30), "cap=10")
		f.claims("twice as long, and the game no faster", near(fps(b)/fps(wider), 2, 0.001) && near(wider.speed(), b.speed(), 0.001))
		a, b = f.run(seconds(30), "step=40")
		f.claims("both devices keep up", fullSpeed(a) && fullSpeed(b))
	},
	"debt": func(f *figure) {
		a, b := f.run(seconds(10), "")
		f.claims("A drops the time, and falls behind the clock for ever", a.Last().Ledger.Dropped > 0)
		f.claims("B gets it all back, but jumps forward", b.Last().Ledger.Dropped == 0 &&
			b.share(func(f lane.Frame) bool { return f.Moved > 2*f.Length }) > 0)
	},
	"replay": func(f *figure) {
		text := matches(`inputs="(.*?)"`, f.section)[0]
		flight, err := recording.Parse(text)
		if err != nil {
			f.Fatal(err)
		}
		f.says("%d steps long, and its recording takes %d characters", flight.Steps, len(text))
		a, b := f.run(lab.Steps(flight.Steps), "")
		f.claims("B at an uneven 20 or so", near(float64(len(b.frames))/b.Last().Ledger.Real.Seconds(), 20, 1))
		f.claims("Both carry two crates across", a.stat("delivered") == 2 && b.stat("delivered") == 2)
		f.claims("the same state as the original, bit for bit", a.World.Hash() == flight.Hash && b.World.Hash() == flight.Hash)
		_, b = f.run(lab.Steps(flight.Steps), "loop=fixed,variable")
		f.claims("the flight goes wrong", b.stat("delivered") < 2)
	},
}

package view

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/sim"
)

var wide = Box{0, 0, 700, StripHeight}

// watch runs one lane with one strip, and draws every frame as a page does.
func watch(query string, only Slot, frames int) *rig {
	r := start("scene=none&display=60&" + query)
	r.Slots = []Slot{only}
	return r.each(frames)
}

func (r *rig) each(frames int) *rig {
	for range frames {
		r.run(1)
	}
	return r
}

func (r *rig) pause() *rig {
	r.player.Pause(true)
	return r.run(1)
}

// said returns the labels from left to right, with bars round each.
func (r *rig) said() string {
	texts, all := r.Texts(), "|"
	slices.SortStableFunc(texts, func(a, b Text) int { return int(a.X - b.X) })
	for _, text := range texts {
		all += text.Words + "|"
	}
	return all
}

func (r *rig) says(t *testing.T, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(r.said(), "|"+phrase+"|") {
			t.Fatalf("%q is not in %s", phrase, r.said())
		}
	}
}

func (r *rig) those(test func(Shape) bool) []Shape {
	return slices.DeleteFunc(slices.Clone(r.Shapes), func(s Shape) bool { return s.Ink == Clip || !test(s) })
}

func (r *rig) dots(ink sim.Tone) []Shape {
	return r.those(func(s Shape) bool { return s.Ink == float32(ink) && s.Radius > 2 && s.HalfW == s.HalfH })
}

func near(got float32, want, within float64) bool { return math.Abs(float64(got)-want) <= within }

func TestTimingShowsFramesStepsAndWhatWaits(t *testing.T) {
	r := watch("loop=fixed", Slot{Timing: wide}, 63).pause()
	r.says(t, "16.7", "20 ms", "no step", "10 ms waiting: alpha 0.50", "now")
	waiting, next := r.inked(InkWaiting, 1, false), r.inked(InkWaiting, 0.16, false)
	if len(waiting) != 1 || !near((waiting[0].HalfW+blockGap)/(next[0].HalfW+blockGap), 0.5, 0.001) {
		t.Errorf("half a step waits, and is drawn as %+v in %+v", waiting, next)
	}
	// The two rulers end together, and each frame that ran a step has a ribbon.
	frames := r.those(func(s Shape) bool { return s.Radius > 0 && s.Y < 45 })
	if end := frames[0].X + frames[0].HalfW; !near(end, float64(waiting[0].X+waiting[0].HalfW), 0.01) {
		t.Errorf("the frames end at %v, and the waiting time is %+v", end, waiting[0])
	}
	idle, ribbons := r.inked(InkMuted, 0.22, false), r.those(func(s Shape) bool { return s.Shear != 0 || s.Taper != 0 })
	if len(idle) != 2 || len(ribbons) != len(frames)-len(idle) {
		t.Errorf("%d frames, %d with no step, and %d ribbons", len(frames), len(idle), len(ribbons))
	}
}

func TestTimingShowsEachDroppedStep(t *testing.T) {
	r := watch("loop=fixed&lag=30", Slot{Timing: wide}, 200).pause()
	r.says(t, "150 ms", "5 steps", "dropped")
	// Four frames of 150 ms each drop two and a half steps.
	if dashes := r.inked(sim.Alert, 1, false); len(dashes) != 10 {
		t.Errorf("%d dashes", len(dashes))
	}
}

func TestTimingFollowsASpiralOutToSeconds(t *testing.T) {
	r := watch("loop=unguarded&lag=30", Slot{Timing: wide}, 60)
	r.says(t, "5 steps", "8 steps", "12 steps", "250 ms")
	r.each(20 * 60)
	r.says(t, "3 s", "4.5 s", "6.75 s", "338 steps")
	if len(r.Shapes) > 400 || !r.player.Lanes[0].Hung {
		t.Errorf("%d shapes", len(r.Shapes))
	}
}

// changes counts the frames, of so many, in which the picture changed.
func (r *rig) changes(frames int) (n int) {
	for range frames {
		if before := slices.Clone(r.Shapes); !slices.Equal(r.run(1).Shapes, before) {
			n++
		}
	}
	return n
}

func TestAStripHoldsAtFullSpeedAndGlidesInSlowMotion(t *testing.T) {
	for _, only := range []Slot{{Timing: wide}, {Motion: wide}} {
		if n := watch("loop=fixed&step=17", only, 60).changes(180); n < 3 || n > 5 {
			t.Errorf("%+v changed %d times in three seconds", only, n)
		}
		if n := watch("loop=fixed&speed=0.05", only, 600).changes(60); n != 60 {
			t.Errorf("%+v changed in %d of 60 slow frames", only, n)
		}
	}
	watch("loop=fixed", Slot{Timing: wide}, 60).says(t, "a moment ago")
}

func TestAPlainTimingViewHasFewNumbersUntilThereIsASpiral(t *testing.T) {
	plain := func(query string, frames int) *rig {
		r := watch(query, Slot{Timing: wide}, 0)
		r.Plain = true
		return r.each(frames)
	}
	numbers := regexp.MustCompile(`[\d.]+`)
	for _, display := range []string{"30", "60", "144"} {
		r := plain("loop=fixed&display="+display, 0)
		for range 200 {
			if said := r.each(1).said(); len(numbers.FindAllString(said, -1)) > 2 {
				t.Fatalf("at %s Hz it says %s", display, said)
			}
		}
	}
	if said := watch("loop=fixed", Slot{Timing: wide}, 60).said(); len(numbers.FindAllString(said, -1)) < 10 {
		t.Errorf("the full view says only %s", said)
	}
	plain("loop=unguarded&lag=30", 100).says(t, "12 steps", "19 steps")
}

func TestAHoldDoesNotMissALongFrame(t *testing.T) {
	for wait := range 45 {
		r := watch("loop=fixed", Slot{Timing: wide}, 60+wait)
		r.player.Lanes[0].Stall(lab.LongFrame)
		r.each(50).says(t, "dropped")
		r.each(100).player.Lanes[0].Skip(lab.HiddenTab)
		r.each(40).says(t, "10 s", "dropped")
		r.each(20).says(t, "20 ms")
	}
}

func TestScrubbingShowsAStripAsItWas(t *testing.T) {
	for _, only := range []Slot{{Timing: wide}, {Motion: wide}} {
		r := watch("loop=fixed&step=17&blend=none", only, 100).pause()
		then, said := slices.Clone(r.Shapes), r.said()
		for range 7 {
			r.player.Forward()
			r.run(1)
		}
		moved := !slices.Equal(r.Shapes, then)
		r.player.Scrub(7)
		if !moved || !slices.Equal(r.run(1).Shapes, then) || r.said() != said {
			t.Errorf("%+v: moved %v, and says %s for %s", only, moved, r.said(), said)
		}
	}
}

func TestMotionShowsStutterDelayAndOvershoot(t *testing.T) {
	still := func(blend string) *rig { return watch("loop=fixed&blend="+blend, Slot{Motion: wide}, 120).pause() }
	none := still("none")
	none.says(t, "red: drawn again")
	if fresh, again := len(none.dots(sim.Lane)), len(none.dots(sim.Alert)); again != 4 || fresh < 20 || fresh > 21 {
		t.Errorf("%d of %d frames repeat, want one in six", again, again+fresh)
	}

	smooth := still("interpolate")
	smooth.says(t, "20 ms behind")
	dots := smooth.dots(sim.Lane)
	for i := 2; i < len(dots); i++ {
		if !near(dots[i].X-dots[i-1].X, float64(dots[1].X-dots[0].X), 0.01) {
			t.Fatalf("interpolated dots are uneven: %+v", dots)
		}
	}

	ahead := watch("loop=fixed&step=100&blend=extrapolate", Slot{Motion: wide}, 120).pause()
	ahead.says(t, "stop", "red: overshoots")
	wall, past := ahead.inked(InkText, 0.7, false)[0], ahead.dots(sim.Alert)
	if len(dots) < 20 || len(past) != 5 || past[0].X <= wall.X {
		t.Errorf("the wall is at %v, and the red dots are %+v", wall.X, past)
	}
}

func TestTheChartEndsAtTheLatestFrame(t *testing.T) {
	r := watch("loop=fixed&lag=30", Slot{Chart: wide}, 900)
	r.says(t, "200 ms · 10 steps", "last 10 s")
	// Five steps of ten fill half its height, from edge to edge.
	bars := r.inked(sim.Lane, 0.38, false)
	if len(bars) != 1 || bars[0].HalfW != 350 || bars[0].HalfH != (StripHeight-2*lineHeight)/4 {
		t.Errorf("the bars are %+v", bars)
	}
}

func TestTheEditionChangesOnlyWithTheWords(t *testing.T) {
	r := watch("loop=fixed&step=17", Slot{Timing: wide}, 60)
	for range 100 {
		textVersion, texts := r.TextVersion, r.Texts()
		if r.run(1); (r.TextVersion == textVersion) != slices.Equal(r.Texts(), texts) {
			t.Fatalf("textVersion %d after %d says %s", r.TextVersion, textVersion, r.said())
		}
	}
}

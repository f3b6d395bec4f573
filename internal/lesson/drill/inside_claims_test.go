package drill_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/sim"
)

func TestTheSecondPartIsTrueOfItsFigures(t *testing.T) {
	checkFigures(t, figures(insideHTML(t)), insideClaims)
}

// round is one whole round of the platformer's demo.
var round = seconds(7)

// sectionOf returns a figure that stands for a section of the second part with none of its own.
func sectionOf(t *testing.T, id string) *figure {
	t.Helper()
	return &figure{T: t, section: matches(`<section id="`+id+`">(.*?)</section>`, insideHTML(t))[0]}
}

var insideClaims = map[string]func(f *figure){
	"game": func(f *figure) {
		a, _ := f.run(round, "")
		f.claims("jumps two gaps, slides to a stop, throws three parcels and jumps onto a container",
			a.stat("falls") == 0 && a.stat("slide_m") > 0 && a.stat("throws") == 3 && a.stat("climbs") == 1)
	},
	"run": func(f *figure) {
		a, b := f.run(seconds(2), "")
		f.says("A runs %.0f m a second, and B runs %.1f", a.stat("run_mps"), b.stat("run_mps"))
		f.claims("The worker in A jumps the gaps. The one in B reaches the first gap before the jump is pressed, and falls in", a.stat("falls") == 0 && b.stat("falls") > 0)
		_, b = f.run(round, "mistake=speed,none")
		f.says("it runs %.0f m a second too", b.stat("run_mps"))
	},
	"ledge": func(f *figure) {
		a, b := f.run(seconds(28), "")
		f.says("the container is %.2f m high", a.World.Note().Value("ledge"))
		f.says("A jumps %.2f m, and B only %.2f m", a.stat("apex_m"), b.stat("apex_m"))
		f.claims("Only A", a.stat("climbs") == 4 && b.stat("climbs") == 0)
		swapped := f.runWith(round, "integrator=explicit")
		if swapped[1].stat("apex_m") <= swapped[0].stat("apex_m") {
			f.Error("a reply says that with the two lines swapped, B would jump the higher")
		}
		a, b = f.run(lab.Steps(350), "loop=fixed")
		f.says("With %.0f ms steps, both devices jump %.2f m", a.Spec.StepMs(), b.stat("apex_m"))
		f.claims("you can build a level around it", identical(a, b) && b.stat("climbs") == 1)
	},
	"integrators": func(f *figure) {
		at30, at60, at144 := f.runAll(round, ""), f.runWith(round, "display=60"), f.runAll(round, "display=144")
		for i, name := range []string{"A Semi-implicit", "B Explicit", "C Verlet"} {
			f.says("%s %.2f m %.2f m %.2f m", name, at30[i].stat("apex_m"), at60[i].stat("apex_m"), at144[i].stat("apex_m"))
		}
		f.says("That should lift him %.1f m", at30[2].stat("apex_m"))
	},
	"slide": func(f *figure) {
		a, b := f.run(round, "")
		f.says("A slides %.2f m, and B slides %.2f m", a.stat("slide_m"), b.stat("slide_m"))
		_, b = f.run(round, "display=60,30")
		f.says("At %.0f Hz the quay is ice, and he slides %.2f m", fps(b), b.stat("slide_m"))
		_, b = f.run(round, "mistake=drag,none")
		f.says("it slides %.2f m too", b.stat("slide_m"))

		k := -60 * math.Log(0.9)
		f.says("ln 0.9, or %.2f.", k)
		f.says("%.0f%% is left. Take a fifth once, and %.0f%% is left", 100*0.9*0.9, 100*(1-0.2))
		f.says("In a frame of 200 ms, k * dt is %.1f", 6*0.2)
		for line, kept := range map[string]func(dt float64) float64{
			"0.9":             func(float64) float64 { return 0.9 },
			"1 - 6 * dt":      func(dt float64) float64 { return 1 - 6*dt },
			"exp(-6.32 * dt)": func(dt float64) float64 { return math.Exp(-6.32 * dt) },
		} {
			left := func(hz float64) float64 { return 100 * math.Pow(kept(1/hz), hz/2) }
			f.says("%s %.1f%% %.1f%% %.1f%%", line, left(30), left(60), left(144))
		}
	},
	"cooldown": func(f *figure) {
		a, b := f.run(round, "")
		f.says("A, at 60 Hz, throws %.0f parcels", a.stat("throws"))
		f.claims("Twice as many", b.stat("throws") == 2*a.stat("throws"))
		f.says("A waits %.0f ms, and B only %.0f ms", 1000*a.stat("cooldown_s"), 1000*b.stat("cooldown_s"))
		a, b = f.run(lab.Steps(420), "loop=fixed&step=60hz")
		f.says("30 steps are %.0f ms on every display", 1000*b.stat("cooldown_s"))
		f.claims("A fixed step cures the mistakes that are made inside the step", identical(a, b))
	},
	"ease": func(f *figure) {
		a, b := f.run(lab.Steps(350), "")
		f.claims("their physics is equal to the last bit", identical(a, b))
		f.says("by %s in A, and by %s in B", words.Format("metres", a.stat("trail_m")), words.Format("metres", b.stat("trail_m")))
		_, b = f.run(round, "mistake=ease,none")
		f.says("it trails by %.2f m", b.stat("trail_m"))
		f.claims("as it would on any display", near(f.runWith(round, "mistake=none")[0].stat("trail_m"), b.stat("trail_m"), 0.001))
	},
	"shaking": func(f *figure) {
		a, b := f.run(round, "")
		f.says("He shakes by %.0f cm", 100*a.stat("shake_m"))
		f.claims("The one in B is steady", b.stat("shake_m") < 1e-6)
		a, _ = f.run(seconds(2), "speed=0.2")
		stops := func(f lane.Frame) bool { return f.Start > time.Second && f.Camera == a.frames[f.Number-1].Camera }
		f.claims("the quay stop and jump", slices.ContainsFunc(a.frames, stops))
	},
	"lost": func(f *figure) {
		a, b := f.run(seconds(2), "")
		f.claims("The worker in A misses his jump and falls in the water. In B, one press is joined to two steps", a.stat("falls") > 0 && b.Last().Game.Presses.Doubled > 0)
		a, b = f.run(seconds(214), "")
		share := func(some, all int32) float64 { return float64(some) / float64(all) }
		inA, inB := a.Last().Game.Presses, b.Last().Game.Presses
		f.claims("In A, about two presses in three come in a frame with no step", near(share(inA.Lost, inA.Made), 2.0/3, 0.07) && inA.Doubled == 0)
		f.claims("In B, about two in three come in a frame with two steps", near(share(inB.Doubled, inB.Made), 2.0/3, 0.07) && inB.Lost == 0)
		f.claims("A jump hides that", b.stat("falls") == 0 && near(b.stat("apex_m"), 1.68, 0.001))
		a, b = f.run(seconds(28), "mistake=none")
		f.claims("every press reaches exactly one step", a.stat("presses_seen") == 20 && b.stat("presses_seen") == 20)
	},
}

func TestAShorterStepIsOtherPhysics(t *testing.T) {
	f := sectionOf(t, "pausing")
	both := f.runWith(round, "scene=jump&step=5,20")
	f.says("at a quarter of our 20 ms, he jumps %.2f m and not %.2f", both[0].stat("apex_m"), both[1].stat("apex_m"))
}

// The table has JavaScript, and a lane's code has the same with less punctuation.
func TestTheTableHasTheLinesThatTheLanesRun(t *testing.T) {
	for mistake, name := range sim.Mistakes[1:] {
		wrong, _ := sim.Mistake(mistake + 1).Lines()
		row := matches(`id="line-`+name+`">.*?class="wrong">(.*?)</td>`, insideHTML(t))
		if len(row) != 1 || !strings.Contains(prose(row[0]), wrong+";") {
			t.Errorf("the row for %s is %q, and the lane runs %q", name, row, wrong)
		}
	}
}

package check_test

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
)

func same(elapsed float64) float64         { return elapsed }
func inSeconds(waiting, _ float64) float64 { return waiting / 1000 }
func ifForWhile(a *accumulator)            { a.cap, a.keep = 1, true }
func unguarded(a *accumulator)             { a.clamp, a.fromZero = 0, true }

// late gives a loop the time of the frame before.
func late(inner frame) frame {
	before := float64(ageMs)
	return func(g *game, now float64) {
		inner(g, before)
		before = now
	}
}

func TestTheClassicMistakes(t *testing.T) {
	tie := math.NaN()
	full := [6]float64{1, 1, 1, 1, 1, 1}
	for name, c := range map[string]struct {
		loop   pasted
		speeds [6]float64
		want   string
	}{
		"sound":         {sound(nil), full, ""},
		"no clock":      {blind(0, 0), [6]float64{0.5, 1, 1.25, 2, 2.4, 4}, "frame-tied"},
		"frame's dt":    {delta(ageMs, same), full, "device-dependent"},
		"throttle":      {throttled(sixtieth, false), [6]float64{0.5, 0.67, 0.63, 0.67, 0.8, 0.89}, "throttle"},
		"if for while":  {sound(ifForWhile), [6]float64{0.5, 1, 1, 1, 1, 1}, "one-step-at-most"},
		"zeroed":        {sound(func(a *accumulator) { a.zeroes = true }), [6]float64{0.5, tie, 0.63, tie, 0.8, tie}, "remainder-lost"},
		"wrong alpha":   {sound(func(a *accumulator) { a.alpha = inSeconds }), full, "bad-alpha"},
		"no guard":      {sound(unguarded), full, "spiral first-frame"},
		"never filled":  {sound(func(a *accumulator) { a.unfilled = true }), [6]float64{}, "never-steps"},
		"a 16 ms timer": {blind(1.0/60, 16), [6]float64{1.04, 1.04, 1.04, 1.04, 1.04, 1.04}, "timer-driven"},
	} {
		card := c.loop.check()
		if got := faults(card); got != c.want {
			t.Errorf("%s: found %q, want %q", name, got, c.want)
		}
		for i, want := range c.speeds {
			if got := card.Devices[i]; math.Abs(*got.Speed-want) > 0.02 {
				t.Errorf("%s on %s: speed %v, want %v", name, got.ID, *got.Speed, want)
			}
		}
	}
}

func TestOtherFaultsAndSeveralAtOnce(t *testing.T) {
	for name, c := range map[string]struct {
		loop pasted
		want string
	}{
		"no blend":               {sound(func(a *accumulator) { a.alpha = nil }), "repeated-poses"},
		"alpha backwards":        {sound(func(a *accumulator) { a.alpha = func(w, s float64) float64 { return 1 - w/s } }), "bad-alpha"},
		"alpha in ms":            {sound(func(a *accumulator) { a.alpha = func(w, _ float64) float64 { return w } }), "bad-alpha"},
		"a tight clamp":          {sound(func(a *accumulator) { a.step, a.clamp = 5, 20 }), "time-lost"},
		"a loose cap":            {sound(func(a *accumulator) { a.clamp, a.cap = 0, 240 }), "long-frames"},
		"a cap that keeps":       {sound(func(a *accumulator) { a.clamp, a.cap, a.keep = 0, 5, true }), "debt"},
		"a clamp and a keep":     {sound(func(a *accumulator) { a.cap, a.keep = 4, true }), "debt"},
		"twice the dt":           {sound(func(a *accumulator) { a.dt = 2 }), "wrong-speed"},
		"if at 120 Hz":           {sound(func(a *accumulator) { ifForWhile(a); a.step /= 2 }), "one-step-at-most"},
		"dt cut to whole ms":     {delta(ageMs, math.Floor), "wrong-speed device-dependent"},
		"dt from zero":           {delta(0, same), "first-frame device-dependent"},
		"NaN at first":           {delta(math.NaN(), same), "first-frame device-dependent"},
		"NaN always":             {delta(ageMs, func(float64) float64 { return math.NaN() }), "never-steps"},
		"no guard, a frame late": {changed(sound(func(a *accumulator) { a.clamp = 0 }), late), "spiral bad-alpha"},
		"a loose throttle":       {throttled(8, false), "throttle"},
		"a careful throttle":     {throttled(sixtieth, true), "one-step-at-most throttle repeated-poses"},
		"zeroed, alpha in ms": {
			sound(func(a *accumulator) { a.zeroes, a.alpha = true, func(w, _ float64) float64 { return w } }), "remainder-lost bad-alpha",
		},
		"if, wrong alpha":       {sound(func(a *accumulator) { ifForWhile(a); a.alpha = inSeconds }), "one-step-at-most bad-alpha"},
		"no guard, wrong alpha": {sound(func(a *accumulator) { a.clamp, a.alpha = 0, inSeconds }), "spiral bad-alpha"},
		"five mistakes": {
			sound(func(a *accumulator) { ifForWhile(a); unguarded(a); a.throttle, a.alpha = true, inSeconds }),
			"throttle one-step-at-most first-frame bad-alpha",
		},
	} {
		if got := faults(c.loop.check()); got != c.want {
			t.Errorf("%s: found %q, want %q", name, got, c.want)
		}
	}
}

func TestEverySoundLoopIsToldSo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(options ...float64) float64 { return options[random.IntN(len(options))] }
	for range 40 {
		var made accumulator
		card := sound(func(a *accumulator) {
			a.step, a.dt = pick(1000.0/120, 10, 16, 16.6, sixtieth, 20, 1000.0/30, 50), pick(0, 0.001, 1)
			a.clamp, a.fromZero = pick(100, 200, 250), random.IntN(2) == 0
			if random.IntN(2) == 0 {
				a.clamp, a.cap = 0, int(pick(5, 6, 8))
			}
			made = *a
		}).check()
		if card.Health != finding.Good || faults(card) != "" {
			t.Errorf("%+v: %s", made, faults(card))
		}
		for _, g := range card.Devices {
			if g.Health != finding.Good || (g.ID != "slow-steps" && math.Abs(*g.Speed-1) > 0.01) {
				t.Errorf("%+v on %s: %v at speed %v", made, g.ID, g.Health, *g.Speed)
			}
		}
	}
}

func TestTheCardsNumbers(t *testing.T) {
	good, bad, throttle := sound(nil).check(), sound(unguarded).check(), throttled(sixtieth, false).check()
	for name, c := range map[string]struct{ got, want, slack float64 }{
		"steps after a hidden tab":   {gradeOf(good, "hidden-tab").Burst, 15, 0},
		"speed on slow steps":        {speedOf(good, "slow-steps"), 2.0 / 3, 0.02},
		"frames on a television":     {gradeOf(good, "tv").Fps, 59.94, 0.01},
		"unguarded first frame":      {gradeOf(bad, "144hz").Burst, 180, 1},
		"unguarded hidden tab":       {gradeOf(bad, "hidden-tab").Burst, 600, 2},
		"speed in a spiral":          {speedOf(bad, "slow-steps"), 2.0 / 3, 0.01},
		"throttled frames at 60 Hz":  {gradeOf(throttle, "60hz").Fps, 40, 0.2},
		"throttled frames at 144 Hz": {gradeOf(throttle, "144hz").Fps, 48, 0.2},
	} {
		if math.Abs(c.got-c.want) > c.slack {
			t.Errorf("%s: %v, want %v", name, c.got, c.want)
		}
	}
}

func TestADeviceIsMarkedByItsOwnFindings(t *testing.T) {
	var marks []string
	card := sound(func(a *accumulator) { a.clamp = 0 }).check()
	for _, g := range card.Devices {
		marks = append(marks, g.ID+" "+g.Health.String())
	}
	const want = "30hz good, 60hz good, 75hz good, 120hz good, 144hz good, 240hz good, tv good, uneven good, coarse-clock good, hidden-tab broken, slow-steps broken"
	if got := strings.Join(marks, ", "); got != want || card.Watch != "hidden-tab" {
		t.Errorf("got %s, and %s to watch", got, card.Watch)
	}
}

func TestTheUnitIsInferredAndCanBeCorrected(t *testing.T) {
	for want, dt := range map[check.Unit]float64{check.Seconds: 0.001, check.Millis: 1, check.Frames: 0.06, check.NoUnit: 0} {
		if card := sound(func(a *accumulator) { a.dt = dt }).check(); card.Unit != want || faults(card) != "" {
			t.Errorf("dt of %v steps: unit %s and %q, want %s", dt, card.Unit, faults(card), want)
		}
	}
	loop := sound(nil)
	loop.given.Unit = check.Frames
	if card := loop.check(); math.Abs(speedOf(card, "60hz")-1.0/60) > 0.001 || faults(card) != "wrong-speed" {
		t.Errorf("seconds read as frames: speed %v and %q", speedOf(card, "60hz"), faults(card))
	}
	if got := faults(delta(ageMs, func(ms float64) float64 { return ms / 16 }).check()); got != "device-dependent" {
		t.Errorf("frames of 16 ms: %q", got)
	}
}

func TestTheLengthOfAStepThatIsGivenNoTime(t *testing.T) {
	if card := sound(func(a *accumulator) { a.step, a.dt, a.clamp = 50, 0, 0 }).check(); card.StepMs != 50 || faults(card) != "spiral" {
		t.Errorf("a loop that keeps its own rate: a step of %v, and %q", card.StepMs, faults(card))
	}
	timer := blind(0, 100)
	card := timer.check()
	if offer := card.Findings[len(card.Findings)-1]; card.StepMs != sixtieth || offer.StepMs != 100 || card.Health != finding.Health(finding.Poor) {
		t.Errorf("a timer: a step of %v, an offer of %v, and %v health", card.StepMs, offer.StepMs, card.Health)
	}
	timer.given.StepMs = 100
	if speed := speedOf(timer.check(), "30hz"); speed != 1 {
		t.Errorf("with the offer taken, the speed is %v", speed)
	}
}

func TestADrawThatDividesByTheStepItself(t *testing.T) {
	for _, scale := range []float64{1, 0.001} {
		loop := sound(func(a *accumulator) { a.alpha = func(w, _ float64) float64 { return w * scale } })
		loop.given.DrawTakes = "waiting"
		if got := faults(loop.check()); got != "" {
			t.Errorf("waiting time × %v: %q", scale, got)
		}
	}
}

// The pasted code can tamper with what the sandbox sends.
func TestAnyNumbersFromTheSandboxGiveACardOrARefusal(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	odd := []float64{0, 0, 1, 1, 2, 3, -1, 16, 2500, 1e300, math.NaN(), math.Inf(1), math.Inf(-1), 1e-300}
	cards := 0
	for range 150 {
		code := []pasted{sound(nil), timed(ignoresDt), delta(ageMs, same)}[random.IntN(3)]
		c := check.New(check.Given{Points: code.points(), Paste: random.IntN(2) == 0})
		var refusal *check.Refusal
		for task := c.Next(); task != nil && refusal == nil; task = c.Next() {
			var data []byte
			for range random.IntN(3) * random.IntN(400) {
				data = binary.LittleEndian.AppendUint64(data, math.Float64bits(odd[random.IntN(len(odd))]))
			}
			turns := trace.Read(data)
			if task.Done == 0 && random.IntN(4) > 0 {
				turns = code.on(&task.Machine, task.Plan).run(1000)
			}
			refusal = c.Add(turns, check.Ending{Hung: random.IntN(9) == 0, Running: random.IntN(9) > 0, Spoilt: random.IntN(9) - 2, Ran: []int{-1, 2, 99}})
		}
		if refusal != nil {
			continue
		}
		cards++
		card := c.Finish()
		for _, g := range card.Devices {
			if !trace.Finite(g.Fps) || (g.Speed != nil && !trace.Finite(*g.Speed)) {
				t.Fatalf("got %+v", g)
			}
		}
	}
	if cards < 50 {
		t.Errorf("only %d cards", cards)
	}
}

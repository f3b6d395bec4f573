package check_test

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/check/trace"
	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

// A stage does what the page does: it checks a loop, and keeps its lane fed.
type stage struct {
	*lab.Player
	t       *testing.T
	desk    check.Session
	loop    pasted
	plan    trace.Plan
	browser *browser
	frames  int
}

// machine is a check.Machine as the sandbox reads it.
type machine struct {
	check.Machine
	Where string
}

func (s *stage) command(name, args string, reply any) {
	s.t.Helper()
	var out strings.Builder
	err := check.Commands.Run(&s.desk, name, args, &out)
	if err == nil && reply != nil {
		err = json.Unmarshal([]byte(out.String()), reply)
	}
	if err != nil {
		s.t.Fatalf("%s: %v", name, err)
	}
}

// jsonOf writes keys as the page does, with a small first letter.
func jsonOf(value any) string {
	text, _ := json.Marshal(value)
	return regexp.MustCompile(`[{,]"[A-Z]`).ReplaceAllStringFunc(string(text), strings.ToLower)
}

func watch(t *testing.T, loop pasted, scene, device string) *stage {
	t.Helper()
	s := &stage{t: t, loop: loop, Player: lab.NewPlayer(setting.MustParse("loop=fixed,fixed&scene="+scene), func() time.Duration { return 0 })}
	s.desk.Player = func() *lab.Player { return s.Player }
	var progress struct {
		Next *struct {
			Machine machine
			Plan    trace.Plan
		}
	}
	s.command("begin", jsonOf(check.Given{Points: loop.points(), Paste: true}), &progress)
	for progress.Next != nil {
		s.plan = progress.Next.Plan
		b := loop.on(&progress.Next.Machine.Machine, s.plan)
		s.desk.Turns, progress.Next = b.run(b.machine.Length), nil
		s.command("ran", jsonOf(b.ending()), &progress)
	}
	s.command("watch", `{"device":"`+device+`"}`, nil)
	return s
}

func (s *stage) feed() {
	var need struct {
		Take       int
		Until, Lag float64
		Machine    *machine
	}
	s.command("need", "null", &need)
	if need.Take == 0 {
		return
	}
	if need.Machine != nil {
		s.browser = s.loop.on(&need.Machine.Machine, s.plan)
	}
	s.browser.machine.Lag = need.Lag
	s.desk.Turns = s.browser.run(need.Until)
	s.command("feed", fmt.Sprintf(`{"take":%d,"reached":%v}`, need.Take, max(need.Until, s.browser.at()-s.browser.away-sixtieth)), nil)
}

func (s *stage) play(seconds float64) {
	for range int(60 * seconds) {
		if s.frames%10 == 0 {
			s.feed()
		}
		s.Frame(float64(s.frames) * sixtieth)
		s.frames++
	}
}

func (s *stage) judge(index int) *judge.Judgement {
	return report.Judge(&s.Lab, index, s.Present(s.Lanes[index]))
}

func (s *stage) setLag(ms string) {
	next, _ := s.Settings.With(setting.AllLanes, "lag", ms)
	s.Apply(next)
}

func TestACorrectLoopRunsTheSameStepsAsTheFixedOne(t *testing.T) {
	// A step of this length has no exact ties with these devices' frames.
	loop := sound(func(a *accumulator) { a.step = 17.031 })
	for _, device := range []string{"30hz", "144hz", "tv", "uneven", "coarse-clock", "slow-steps"} {
		s := watch(t, loop, "bounce", device)
		s.play(6)
		a, b := &s.Lanes[0].Frames, &s.Lanes[1].Frames
		if a.Count() < 15 || s.SyncChecks[0].Compared < 200 || s.SyncChecks[0].Parted != 0 {
			t.Fatalf("%s: %d frames. %s", device, a.Count(), s.SyncChecks[0].Result())
		}
		for n := range min(a.Count(), b.Count()) {
			own, fixed := a.At(n), b.At(n)
			if own.Steps != fixed.Steps || math.Abs(own.Alpha-fixed.Alpha) > 1e-4 || (own.Dropped-fixed.Dropped).Abs() > time.Microsecond {
				t.Fatalf("%s, frame %d:\n%+v\n%+v", device, n, own, fixed)
			}
		}
		if own, fixed := s.judge(0), s.judge(1); own.Caption.String() != fixed.Caption.String() || own.Health != fixed.Health {
			t.Errorf("%s: %q beside %q", device, own.Caption, fixed.Caption)
		}
	}
}

func TestTheLaneSaysWhatIsWrong(t *testing.T) {
	for name, c := range map[string]struct {
		loop         pasted
		device, want string
	}{
		"throttle":    {throttled(sixtieth, false), "144hz", "headline.slowMotion caption.frameTied"},
		"no clock":    {blind(0, 0), "144hz", "headline.tooFast caption.frameTied"},
		"frame's dt":  {delta(ageMs, same), "144hz", "headline.deviceDependent caption.ownPhysics"},
		"if":          {sound(ifForWhile), "30hz", "headline.slowMotion caption.capOwes"},
		"zeroed":      {sound(func(a *accumulator) { a.zeroes = true }), "144hz", "headline.slowMotion caption.lost"},
		"wrong alpha": {sound(func(a *accumulator) { a.alpha = inSeconds }), "144hz", "headline.stutter caption.jumps"},
		"twice dt":    {sound(func(a *accumulator) { a.dt = 2 }), "60hz", "headline.tooFast caption.speed"},
		"unfilled":    {sound(func(a *accumulator) { a.unfilled = true }), "60hz", "headline.still caption.lost"},
		"no guard":    {sound(func(a *accumulator) { a.clamp = 0 }), "slow-steps", "headline.spiral caption.spiral"},
	} {
		s := watch(t, c.loop, "none", c.device)
		s.play(4)
		if j := s.judge(0); j.Headline.ID+" "+j.Caption.ID != c.want || j.Health == finding.Good {
			t.Errorf("%s: %s %s, in %v health", name, j.Headline.ID, j.Caption.ID, j.Health)
		}
		if j := s.judge(1); c.device != "slow-steps" && j.Health != finding.Good {
			t.Errorf("%s: the correct loop says %q", name, j.Caption)
		}
	}
}

func TestBothTabsAreHiddenTogether(t *testing.T) {
	s := watch(t, sound(nil), "none", "hidden-tab")
	s.play(7)
	for i, ln := range s.Lanes {
		if dropped := ln.Last().Ledger.Dropped.Seconds(); math.Abs(dropped-9.767) > 0.02 {
			t.Errorf("lane %d dropped %v s", i, dropped)
		}
	}
}

func TestFrameLagReachesThePastedLoop(t *testing.T) {
	s := watch(t, sound(func(a *accumulator) { a.clamp = 0 }), "none", "60hz")
	s.play(1)
	first := s.Lanes[0]
	s.setLag("30")
	s.play(6)
	if j := s.judge(0); j.Verdict != judge.Spiral || s.Lanes[0] != first {
		t.Errorf("with slow steps: %s", j.Caption)
	}
	s.setLag("0")
	s.play(4)
	if j := s.judge(0); j.Health != finding.Good {
		t.Errorf("with free steps again: %s", j.Caption)
	}
}

func TestTheCorrectLoopKeepsWhatIsGood(t *testing.T) {
	for want, loop := range map[string]pasted{
		"20 off 250":  sound(func(a *accumulator) { a.step, a.alpha = 20, nil }),
		"120hz 8 off": sound(func(a *accumulator) { a.step, a.clamp, a.cap = 1000.0/120, 0, 8 }),
		"60hz 7 off":  sound(func(a *accumulator) { a.clamp, a.cap, a.keep = 0, 7, true }),
		"10 9 off":    sound(func(a *accumulator) { a.step, a.clamp = 10, 0 }),
		"30hz 5 off":  sound(func(a *accumulator) { ifForWhile(a); a.step *= 2 }),
		"60hz 5 off":  delta(ageMs, same),
	} {
		s := watch(t, loop, "none", "60hz").Settings
		got := s.Values("step")[1] + " " + s.Values("cap")[1] + " " + s.Values("clamp")[1]
		if got != want || s.Lanes[1].Keep || s.Values("blend")[1] != "interpolate" {
			t.Errorf("got %s from %s, want %s", got, s.Query(), want)
		}
	}
}

func TestCodeHasTheLanesSettingsAndAlwaysAGuard(t *testing.T) {
	for query, want := range map[string][2]string{
		"loop=fixed&step=10&cap=4&blend=none": {"Settings: 10 ms step, step cap 4, no blend. It does not blend", "MAX_STEPS = 4;"},
		"loop=fixed&step=5&cap=5":             {"The guard was raised", "MAX_STEPS = 8;"},
		"loop=fixed&step=50&cap=40":           {"This guard is so loose", "MAX_STEPS = 40;"},
		"loop=unguarded":                      {"The lane has no guard", "MAX_STEPS = 5;"},
		"loop=variable&clamp=100":             {"with a fixed step", "draw(previous, current, alpha)"},
		"loop=cannon":                         {"without its special rules", "MAX_STEPS = 10;"},
		"loop=bevy":                           {"clamp 250 ms", "1 / 64"},
		"loop=fixed&smooth=on":                {"Smoothing is left out.", "1 / 50"},
	} {
		var code struct {
			About    string
			Listings []struct{ Text string }
		}
		(&stage{t: t}).command("code", `{"query":"`+query+`","lane":0}`, &code)
		if !strings.Contains(code.About, want[0]) || !strings.Contains(code.Listings[0].Text, want[1]) {
			t.Errorf("%s: %s\n%s", query, code.About, code.Listings[0].Text)
		}
	}
}

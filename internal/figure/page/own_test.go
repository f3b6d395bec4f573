package page

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/figure/own"
)

func visitOwn(t *testing.T, query string, reads ...string) *browser {
	b := &browser{Page: New(func() time.Duration { return 0 }), t: t}
	b.do("open", object{"pairs": pairs(query), "own": true})
	b.do("own-code", object{"reads": append(reads, "x")})
	b.do("slots", object{"scale": 1, "slots": []object{{"scene": object{"x": 0, "y": 0, "w": 1000, "h": 600}}}})
	b.Frame(0)
	return b
}

func (b *browser) scripts(behind bool) (all []own.Script) {
	if err := json.Unmarshal([]byte(b.text("own-scripts", object{"behind": behind})), &all); err != nil {
		b.t.Fatalf("%v", err)
	}
	return all
}

func stepsIn(s own.Script) (steps []own.Stride) {
	for _, f := range s.Frames {
		for _, stride := range f.Strides {
			steps = append(steps, slices.Repeat([]own.Stride{{Dt: stride.Dt, Input: stride.Input}}, stride.Count)...)
		}
	}
	return steps
}

func TestAnOwnSceneGetsTheStepsAndFramesThatAreReported(t *testing.T) {
	b := visitOwn(t, "loop=variable,fixed,unguarded,unreal&display=144,30,60,60&lag=0,0,30,0")
	b.run(120)
	for i, script := range b.scripts(false) {
		steps, last, simulated := stepsIn(script), b.player.Lanes[i].Last(), 0.0
		for _, step := range steps {
			simulated += step.Dt
		}
		if int64(len(steps)) != last.StepCount || int64(len(script.Frames)) != last.Number+1 || math.Abs(simulated-last.Ledger.Simulated.Seconds()) > 1e-6 {
			t.Errorf("lane %d: %d steps of %v s in %d frames, but its last frame is %+v", i, len(steps), simulated, len(script.Frames), last)
		}
	}
	if again := b.scripts(false); len(again[0].Frames) > 0 {
		t.Errorf("frames were given twice: %+v", again[0])
	}
}

func TestAFixedStepGivesAnOwnSceneTheSameStepsOnEveryDisplay(t *testing.T) {
	b := visitOwn(t, "loop=fixed&display=30,144", "action", "up", "pointer")
	for _, act := range []func(){
		func() { b.do("key", object{"key": "action", "down": true}) },
		func() { b.do("key", object{"key": "up", "down": true}) },
		func() { b.do("point", object{"lane": 0, "x": 300, "y": 120, "down": true, "finger": true}) },
	} {
		b.run(7)
		act()
	}
	b.run(20)
	scripts := b.scripts(false)
	slow, fast := stepsIn(scripts[0]), stepsIn(scripts[1])
	n := min(len(slow), len(fast))
	presses := len(slices.DeleteFunc(slices.Clone(slow), func(s own.Stride) bool { return !s.Input.Action }))
	if in := slow[n-1].Input; !slices.Equal(slow[:n], fast[:n]) || presses != 1 || !in.Up || in.Down || in.Pointer.X != 100 || in.Pointer.Y != 60 {
		t.Errorf("at 30 Hz %+v, and at 144 Hz %+v", slow, fast)
	}
}

func TestLabTimeWaitsForCodeThatIsBehind(t *testing.T) {
	b := visitOwn(t, "loop=fixed")
	b.scripts(true)
	b.run(60)
	if held := b.scripts(false); len(held[0].Frames) > 0 || b.player.Pace() > 0.8 {
		t.Errorf("%d frames ran, at a pace of %v", len(held[0].Frames), b.player.Pace())
	}
	b.run(6)
	if frames := b.scripts(false)[0].Frames; len(frames) != 6 || frames[5].At > 101 {
		t.Errorf("afterwards: %+v", frames)
	}
}

func TestAnOwnSceneStartsAfreshOnlyWithItsLane(t *testing.T) {
	b := visitOwn(t, "loop=fixed")
	take := b.scripts(false)[0].Take
	readout := object{"take": take, "readings": []object{{"name": "x", "number": 1234.567}}}
	b.do("set", object{"lane": -1, "key": "step", "value": "50"})
	b.do("own-readout", readout)
	b.run(30)
	b.do("back", nil)
	_, past := b.player.Moment()
	if note := b.panel(Extras{}).Lanes[0].Note.String(); b.scripts(false)[0].Take != take || note != "x: 1,234.57" || past || !b.player.Settings.Own() {
		t.Errorf("after a new step: the note %q, in the past: %v", note, past)
	}
	b.do("restart", nil)
	b.do("own-readout", readout)
	if note := b.panel(Extras{}).Lanes[0].Note.String(); b.scripts(false)[0].Take == take || note != "" {
		t.Errorf("after a restart: the note %q", note)
	}
}

func TestAnOwnSceneRefusesWhatOnlySteplabsHave(t *testing.T) {
	b := visitOwn(t, "")
	for query, want := range map[string]string{
		"scene=jump&mistake=drag&controls=mistake,ghosts,lag": "scene mistake ghosts",
		"inputs=r1-cut&integrator=verlet":                     "inputs integrator",
		"controls=all&seed=2&speed=0.5":                       "",
	} {
		o, _ := b.open(openArgs{Pairs: setting.Split(query), Own: true})
		var keys []string
		for _, text := range o.UnknownKeys {
			keys = append(keys, strings.Split(text, ":")[0])
		}
		if strings.Join(keys, " ") != want || o.Problems != nil || slices.Contains(o.Shared, "ghosts") || !b.player.Settings.Own() {
			t.Errorf("%s: refused %q, with %q and the controls %q", query, keys, o.Problems, o.Shared)
		}
	}
	if b.do("set", object{"lane": -1, "key": "scene", "value": "own"}).Refusal == "" {
		t.Error("a setting can name the scene")
	}
}

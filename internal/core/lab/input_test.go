package lab_test

import (
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/sim"
)

// listen returns the input of each lane's steps from now on.
func listen(b *browser) [][]sim.Input {
	seen := make([][]sim.Input, len(b.Lanes))
	for i, ln := range b.Lanes {
		ln.World.OnStep = func(_ float64, in sim.Input, _ uint64) { seen[i] = append(seen[i], in) }
	}
	return seen
}

func (b *browser) tap(k sim.Button) {
	b.Controls.Press(k, true)
	b.Controls.Press(k, false)
}

func TestEveryPressReachesExactlyOneStepInEveryLane(t *testing.T) {
	for _, query := range []string{
		"step=250,20,1,20&display=144,10,60,1&cap=off", "lag=0,30&cap=5", "loop=per-frame,variable,semi-fixed,matter",
	} {
		b := open("scene=none&" + query).frames(3)
		seen := listen(b)
		for i := range 9 {
			b.tap(sim.Action)
			b.frames(i % 3 * 4)
		}
		b.wait(5 * time.Second)
		for i, inputs := range seen {
			if n := len(slices.DeleteFunc(inputs, func(in sim.Input) bool { return !in.Action })); n != 9 {
				t.Errorf("%s: lane %d saw %d of 9 presses", query, i, n)
			}
		}
	}
}

func TestStepOfNoTimeSwallowsNoPress(t *testing.T) {
	b := open("scene=none&loop=variable&timer=100").frames(2)
	seen := listen(b)
	b.tap(sim.Action)
	frames := framesOf(b.frames(10).Lanes[0])[1:]
	if i := slices.IndexFunc(seen[0], func(in sim.Input) bool { return in.Action }); i < 0 || frames[i].Dt == 0 {
		t.Errorf("the press went to step %d", i)
	}
}

func TestTapOfADirectionIsHeldForAStepAndLetGo(t *testing.T) {
	b := open("scene=none&loop=fixed&step=250").frames(2)
	seen := listen(b)
	b.tap(sim.Left)
	if b.frames(50); !slices.Equal(seen[0], []sim.Input{{X: -1}, {}, {}}) {
		t.Errorf("the steps saw %+v", seen[0])
	}
}

func TestPointerIsPressedWhereItWasPressed(t *testing.T) {
	b := open("scene=none&loop=fixed&step=250").frames(2)
	seen := listen(b)
	for i := range 6 {
		b.Controls.Point(true, 1+float64(i), 2)
		b.frame()
	}
	want := []sim.Input{{Pointer: true, PX: 100, PY: 200}, {Pointer: true, PX: 600, PY: 200}}
	if b.frames(30); !slices.Equal(seen[0], want) {
		t.Errorf("the steps saw %+v", seen[0])
	}
}

func TestHeldKeyPushesEveryStepAtAnyFrameRate(t *testing.T) {
	b := open("scene=none&step=60hz&display=30,60,120")
	seen := listen(b)
	b.Controls.Press(sim.Up, true)
	b.frames(62)
	for i, inputs := range seen {
		if want := slices.Repeat([]sim.Input{{Y: 1}}, 60); !slices.Equal(inputs[:60], want) {
			t.Errorf("lane %d saw %+v", i, inputs)
		}
	}
}

func TestHeldKeyOutlastsARestartButNotAHiddenTab(t *testing.T) {
	b := open("scene=none&loop=fixed")
	b.Controls.Press(sim.Up, true)
	b.frames(5).Restart()
	seen := listen(b)
	b.frames(5).Suspend()
	if b.frames(5); seen[0][0].Y != 1 || seen[0][len(seen[0])-1].Y != 0 {
		t.Errorf("the steps saw %+v", seen[0])
	}
}

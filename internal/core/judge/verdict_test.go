package judge_test

import (
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/finding"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
)

func TestLoopsThatSettleAreNeverCalledASpiral(t *testing.T) {
	for _, query := range slices.Concat(
		combine(
			[]string{"loop=unguarded", "loop=semi-fixed&cap=off", "loop=variable", "loop=unguarded&smooth=on"},
			[]string{"lag=0&step=1", "lag=10", "lag=19"},
			[]string{"render=0", "render=100", "jitter=100&hitch=40"},
		),
		combine(
			[]string{"cap=5", "cap=5&excess=keep", "loop=unity", "loop=godot", "loop=unreal", "loop=matter", "loop=ebitengine"},
			[]string{"lag=21", "lag=30", "lag=50", "lag=100"},
		),
	) {
		spirals := 0
		everyFrame(query, time.Minute, func(ln *lane.Lane) {
			if judge.Assess(ln.Now(true)).Verdict == judge.Spiral {
				spirals++
			}
		})
		if spirals > 0 {
			t.Errorf("%s was a spiral in %d frames", query, spirals)
		}
	}
}

func TestSpiralIsCalledEarlyAndStaysCalled(t *testing.T) {
	for _, query := range combine(
		[]string{"loop=unguarded", "loop=semi-fixed&cap=off", "loop=unguarded&jitter=10&display=144"},
		[]string{"lag=21", "lag=30", "lag=100", "lag=20&render=20"},
	) {
		var missed time.Duration
		everyFrame(query, time.Minute, func(ln *lane.Lane) {
			if s := judge.Assess(ln.Now(true)); s.Verdict != judge.Spiral || s.Speed > 1 {
				missed = ln.Last().Length
			}
		})
		if missed > 500*time.Millisecond {
			t.Errorf("%s was no spiral with a frame of %v", query, missed)
		}
	}
}

func TestCapturedFramesAreJudgedByTheirShape(t *testing.T) {
	for _, c := range []struct {
		query  string
		want   judge.Verdict
		frames []float64
	}{
		{"cap=off", judge.Spiral, []float64{17, 33, 67, 100, 150, 250, 367, 583}},
		{"cap=5", judge.Slow, []float64{17, 33, 67, 100, 150, 250, 367, 583}},
		{"cap=off", judge.Steady, []float64{17, 17, 17, 17, 900}},
		{"cap=off", judge.Steady, []float64{100, 300, 400, 460, 480}},
		{"cap=5", judge.Slow, []float64{17, 17, 900, 17}},
		{"cap=5", judge.Steady, append([]float64{900}, slices.Repeat([]float64{17}, 200)...)},
		{"cap=5", judge.Steady, []float64{0, 0, 0}},
	} {
		if got := try(oneLane(c.query), capture(c.frames...)).Verdict; got != c.want {
			t.Errorf("%s on %v is %s, want %s", c.query, c.frames[:3], got, c.want)
		}
	}
}

func TestASlowSpiralIsOneSpiral(t *testing.T) {
	for _, query := range []string{"step=99&lag=100", "lag=20.01", "step=99&lag=100&timer=1&smooth=on", "step=60hz&lag=16.7&jitter=3"} {
		p, verdicts := open(oneLane("loop=unguarded&"+query)), []judge.Verdict{}
		for range 900 {
			j := p.wait(100 * time.Millisecond).judge()
			verdicts = append(verdicts, j.Verdict)
			if j.Health == finding.Good {
				t.Fatalf("%s is green at %v: %s", query, p.Now(), says(j))
			}
		}
		if got := slices.Compact(verdicts); !slices.Equal(got, []judge.Verdict{judge.Steady, judge.Spiral}) {
			t.Errorf("%s went %v", query, got)
		}
	}
}

func TestARunThatLostMostOfItsTimeIsSlowAndBroken(t *testing.T) {
	for _, c := range []struct {
		query, speed string
		length       time.Duration
	}{
		{"display=1&jitter=1", "0.10×", 10 * time.Second},
		{"display=1&jitter=1", "0.10×", 2 * time.Second},
		{"loop=phaser&jitter=90", "0.47×", 10 * time.Second},
	} {
		j := try(oneLane(c.query), lab.For(c.length))
		if j.Verdict != judge.Slow || j.Health != finding.Health(finding.Broken) || words.Format("factor", j.Speed) != c.speed {
			t.Errorf("%s for %v is %s and %s at %v", c.query, c.length, j.Verdict, j.Health, j.Speed)
		}
	}
}

//go:build !js

package listing

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/timestep"
)

// The places of the numbers in a game's row, when it blends.
const (
	stepsAt = iota
	dtAt
	previousAt
	currentAt
	alphaAt
)

// anyFrame returns a frame's length: mostly uneven, sometimes none, sometimes a stall.
func anyFrame(random *rand.Rand) time.Duration {
	longest := []int{1, 3_000_000, 200_000, 200_000, 40_000}[min(random.IntN(20), 4)]
	return time.Duration(random.IntN(longest)) * time.Microsecond
}

// expect returns seeded timestamps, and the rows that timestep gives for them.
func expect(t *testing.T, s loop.Settings, count int) (times []time.Duration, rows [][]float64) {
	t.Helper()
	accumulator, err := timestep.New(s.Config())
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	// The first frame comes late, as after loading, and adds no time.
	now, elapsed := 4321*ms, time.Duration(0)
	for ; len(rows) < count; elapsed = anyFrame(random) {
		trial := *accumulator
		frame := trial.Advance(elapsed)
		// At an exact tie a float may fall on either side, so such a frame is left out.
		if len(rows) > 0 && math.Abs(frame.Alpha-0.5) > 0.5-1e-6 {
			continue
		}
		*accumulator = trial
		now += elapsed
		current, dt := float64(accumulator.Steps()), 0.0
		if current > 0 {
			dt = s.Step.Seconds()
		}
		row := []float64{float64(frame.Steps), dt, max(current-1, 0), current, s.Blend.At(frame.Alpha)}
		if s.Blend == loop.NoBlend {
			row = []float64{float64(frame.Steps), dt, current}
		}
		times, rows = append(times, now), append(rows, row)
	}
	return times, rows
}

func same(got, want []float64) bool {
	// dt may differ in its last bit or two. Alpha gathers rounding from every step.
	slack := []float64{dtAt: want[dtAt] * 1e-15, alphaAt: 1e-7}
	for i := range min(len(got), len(want)) {
		if !(math.Abs(got[i]-want[i]) <= slack[i]) {
			return false
		}
	}
	return len(got) == len(want)
}

func TestListingsStepAsTimestepDoes(t *testing.T) {
	eachToolchain(t, func(t *testing.T, tool toolchain) {
		for _, s := range spread() {
			t.Run(describe(s), func(t *testing.T) {
				t.Parallel()
				times, want := expect(t, s, 1000)
				if len(slices.Compact(slices.Clone(times))) == len(times) {
					t.Fatal("no timestamp is repeated")
				}
				for i, got := range tool.play(t, s, false, times) {
					if !same(got, want[i]) {
						t.Fatalf("frame %d at %v: got %v, want %v", i, times[i], got, want[i])
					}
				}
			})
		}
	})
}

// A coarse timer gives many ties, and repeats its timestamps. A step may then
// come a frame late, but none may be lost or made up.
func TestTiesNeitherLoseNorInventSteps(t *testing.T) {
	eachToolchain(t, func(t *testing.T, tool toolchain) {
		s := lesson
		s.Cap = 100
		random := rand.New(rand.NewPCG(3, 4))
		times := []time.Duration{0}
		for i := range 1000 {
			times = append(times, times[i]+time.Duration(random.IntN(2)*random.IntN(40))*s.Step.Duration())
		}
		for i, row := range tool.play(t, s, false, times) {
			want, alpha := float64(s.Step.Count(times[i])), row[alphaAt]
			if alpha < 0 || alpha > 1 || math.Abs(row[currentAt]+alpha-want) > 1e-7 {
				t.Fatalf("frame %d: drew %v after %v steps of time", i, row, want)
			}
		}
	})
}

// A sleep is never too short, so a slow machine can only add steps.
func TestListingsRunOnTheRealClock(t *testing.T) {
	eachToolchain(t, func(t *testing.T, tool toolchain) {
		if tool.hostsClock {
			return
		}
		for i, row := range tool.play(t, lesson, true, []time.Duration{0, 50 * ms, 50 * ms})[1:] {
			if row[stepsAt] < 2 {
				t.Errorf("sleep %d of 50 ms ran %v steps of 20 ms", i, row[stepsAt])
			}
		}
	})
}

func TestJavaScriptIgnoresAClockThatGoesBack(t *testing.T) {
	rows := toolchains[0].play(t, lesson, false, []time.Duration{100 * ms, 110 * ms, 80 * ms, 95 * ms})
	if !same(rows[2], []float64{0, 0, 0, 0, 0.5}) || !same(rows[3], []float64{1, 0.02, 0, 1, 0.25}) {
		t.Error(rows)
	}
}

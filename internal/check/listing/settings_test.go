//go:build !js

package listing

import (
	"fmt"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/timestep"
)

const ms = time.Millisecond

var (
	// lesson is the loop that the lesson ends with.
	lesson = loop.Settings{Step: timestep.Every(20 * ms), Cap: 5, Blend: loop.Interpolate}
	ntsc   = timestep.Rate(5994, 100*time.Second)
	// loose has a larger guard than some engines' editors take.
	loose = loop.Settings{Step: timestep.Hz(120), Cap: 240, Blend: loop.Interpolate}
)

// spread returns every kind of guard with every blend. The steps take turns.
func spread() []loop.Settings {
	steps := []timestep.Step{
		timestep.Hz(60), timestep.Every(20 * ms), timestep.Every(7 * ms), ntsc,
		timestep.Every(16_666_667), timestep.Hz(1000), timestep.Every(250 * ms),
	}
	guards := []loop.Settings{
		{}, {Cap: 5}, {Cap: 3, Keep: true}, {Clamp: time.Second / 3},
		{Cap: 8, Clamp: time.Second}, {Cap: 4, Keep: true, Clamp: 100 * ms},
	}
	var all []loop.Settings
	for _, s := range guards {
		for _, blend := range []loop.Blend{loop.Interpolate, loop.NoBlend, loop.Extrapolate} {
			s.Step, s.Blend = steps[len(all)%len(steps)], blend
			all = append(all, s)
		}
	}
	// With no cap there is nothing to keep. This clamp is shorter than its step.
	odd := loop.Settings{Step: timestep.Hz(30), Keep: true, Clamp: 25 * ms, Blend: loop.Interpolate}
	return append(all, odd, loose)
}

func describe(s loop.Settings) string {
	return fmt.Sprintf("step=%v,cap=%d,keep=%t,clamp=%v,%s", s.Step.Duration(), s.Cap, s.Keep, s.Clamp, s.Blend)
}

func textOf(t *testing.T, name string, s loop.Settings) string {
	t.Helper()
	for _, l := range For(s) {
		if l.Name == name {
			return l.Text
		}
	}
	t.Fatalf("there is no listing for %s", name)
	return ""
}

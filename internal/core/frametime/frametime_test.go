package frametime

import (
	"slices"
	"testing"
	"time"

	"github.com/steplab/steplab/timestep"
)

func repeated(n int, ms ...float64) (frames []time.Duration) {
	for i := range n {
		frames = append(frames, time.Duration(ms[i%len(ms)]*1e6))
	}
	return frames
}

func TestDisplayOf(t *testing.T) {
	const refresh = 1000.0 / 60
	for name, c := range map[string]struct {
		frames []time.Duration
		want   Display
	}{
		"none":                {nil, Display{Refresh: timestep.Hz(60)}},
		"too few":             {repeated(3, 1000.0/144), Display{Refresh: timestep.Hz(144)}},
		"even":                {repeated(32, refresh), Display{Refresh: timestep.Hz(60), Locked: true}},
		"rounded":             {repeated(32, 17, 16, 17), Display{Refresh: timestep.Hz(60), Locked: true}},
		"most frames are two": {repeated(32, 2*refresh, 2*refresh, refresh), Display{Refresh: timestep.Hz(60), Locked: true}},
		"timed late":          {repeated(250, refresh+4, refresh-4), Display{Refresh: timestep.Hz(60), Locked: true, Loose: true}},
		"running free":        {repeated(250, 7.6, 9.2, 11.1, 9.2, 9.1), Display{Refresh: timestep.Hz(109)}},
	} {
		if got := DisplayOf(c.frames); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestTicks(t *testing.T) {
	for _, c := range []struct {
		ms     []float64
		coarse bool
	}{{[]float64{17, 16, 17}, true}, {[]float64{20}, false}, {[]float64{16.7, 16.6, 16.7}, false}, {[]float64{16, 33, 50}, false}} {
		if got := ticksOf(repeated(90, c.ms...)); got.Coarse() != c.coarse {
			t.Errorf("%v: got %+v", c.ms, got)
		}
	}
}

func TestSpirals(t *testing.T) {
	for _, c := range []struct {
		ms   []float64
		want []Span
	}{
		{[]float64{16, 16, 33, 50, 83, 133, 16}, []Span{{1, 6}}},
		{[]float64{16, 17, 19, 21, 400, 16}, nil},
		{[]float64{16, 20, 26, 33, 42, 50}, nil},
	} {
		if got := Spirals(repeated(len(c.ms), c.ms...)); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.ms, got, c.want)
		}
	}
}

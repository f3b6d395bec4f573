package pacing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/steplab/steplab/internal/core/frametime"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/setting"
	"github.com/steplab/steplab/internal/frames/capture"
)

type frames = []time.Duration

const at60 = 1000.0 / 60

func ms(n float64) time.Duration { return time.Duration(n*1e6 + 0.5) }

// repeat returns a pattern of lengths in ms, so many times.
func repeat(times int, pattern ...float64) (all frames) {
	for _, n := range slices.Repeat(pattern, times) {
		all = append(all, ms(n))
	}
	return all
}

// random returns frames whose lengths in ms come from a seeded source.
func random(count int, length func(*rand.Rand) float64) (all frames) {
	source := rand.New(rand.NewPCG(1, 2))
	for range count {
		all = append(all, ms(length(source)))
	}
	return all
}

// late returns frames on a display, a share of which miss one refresh.
func late(hz, share float64) frames {
	return random(1200, func(r *rand.Rand) float64 {
		if r.Float64() < share {
			return 2000/hz + r.Float64()/5 - 0.1
		}
		return 1000/hz + r.Float64()/5 - 0.1
	})
}

// throttled returns the frames of a game that draws fps times a second on a display.
func throttled(fps, hz int) (all frames) {
	for n := range 600 {
		all = append(all, time.Duration((n+1)*hz/fps-n*hz/fps)*time.Second/time.Duration(hz))
	}
	return all
}

// limited returns the frames that `if (elapsed < 1000/60) return` lets through on a 60 Hz display with a noisy clock.
func limited(grain float64) (all frames) {
	var last time.Duration
	for n, noise := range random(1200, func(r *rand.Rand) float64 { return r.Float64() / 10 }) {
		now := (ms(float64(n+1)*at60) + noise).Truncate(ms(grain))
		if now-last >= ms(at60) {
			all, last = append(all, now-last), now
		}
	}
	return all
}

// begunLate returns frames whose starts are each timed up to some ms late.
func begunLate(all frames, most float64) frames {
	all = slices.Clone(all)
	for i, delay := range random(len(all)-1, func(r *rand.Rand) float64 { return most * r.Float64() }) {
		all[i], all[i+1] = all[i]+delay, all[i+1]-delay
	}
	return all
}

// timed returns frames as a clock of some grain reads them.
func timed(all frames, grain float64) (read frames) {
	var now time.Duration
	for _, frame := range all {
		read = append(read, (now+frame).Truncate(ms(grain))-now.Truncate(ms(grain)))
		now += frame
	}
	return read
}

func with(all frames, length float64, indexes ...int) frames {
	all = slices.Clone(all)
	for _, i := range indexes {
		all[i] = ms(length)
	}
	return all
}

// played returns the frames that a lane of the lab has, after two good seconds.
func played(query string) frames {
	all := repeat(120, at60)
	lab.Run(setting.MustParse("scene=none&"+query), lab.For(15*time.Second), func(_ int, f *lane.Frame) { all = append(all, f.Length) })
	return all
}

func diagnose(all frames) *Diagnosis { return Diagnose(all, capture.Evidence{}) }

func found(d *Diagnosis) (ids, text string) {
	var all []string
	for _, f := range d.Findings {
		all = append(all, fmt.Sprintf("%s %s", f.Severity, f.ID))
		text += f.Text.String() + " "
	}
	return strings.Join(all, ", "), text
}

func TestFindings(t *testing.T) {
	smooth := repeat(600, at60)
	free := random(2000, func(r *rand.Rand) float64 { return 9 + r.Float64()*0.8 })
	for name, c := range map[string]struct {
		frames     frames
		hz         float64
		want, says string
	}{
		"smooth":                 {smooth, 60, "", ""},
		"smooth at 30":           {repeat(300, 2*at60), 30, "", ""},
		"smooth at 24":           {repeat(300, 1000.0/24), 24, "", ""},
		"steady at 40":           {repeat(300, 25), 0, "", ""},
		"noisy presents":         {random(900, func(r *rand.Rand) float64 { return at60 + r.NormFloat64()*0.7 }), 60, "", ""},
		"no vsync":               {free, 0, "", ""},
		"a throttle":             {repeat(100, 17, 33), 60, "poor throttle", "16.7 ms and 33.3 ms in a regular pattern. That is 40 fps on a 60 Hz display"},
		"a throttle, cut to ms":  {repeat(50, 16, 33), 60, "poor throttle", "60 Hz"},
		"exactly 50 Hz":          {repeat(100, 20), 50, "", ""},
		"a short throttle":       {repeat(8, 16.7, 33.3), 60, "poor throttle", "40 fps"},
		"a throttle on 144 Hz":   {throttled(60, 144), 144, "poor throttle", "60 fps on a 144 Hz"},
		"a throttle on 75 Hz":    {throttled(60, 75), 75, "poor throttle", "60 fps on a 75 Hz"},
		"a throttle on 90 Hz":    {throttled(60, 90), 90, "poor throttle", "60 fps on a 90 Hz"},
		"a throttle on 165 Hz":   {throttled(60, 165), 165, "poor throttle", "60 fps on a 165 Hz"},
		"25 fps on 60 Hz":        {throttled(25, 60), 60, "poor throttle", "25 fps on a 60 Hz"},
		"a throttle, rounded":    {timed(throttled(60, 144), 1), 144, "poor throttle", "60 fps on a 144 Hz"},
		"a throttle, a pause":    {with(throttled(40, 60), 4000, 99), 60, "poor throttle, note pause", "40 fps"},
		"a limit of 60 at 60":    {limited(0.1), 60, "poor throttle", "none takes less than 16.7 ms"},
		"the same, finely timed": {limited(0.001), 60, "poor throttle", "none takes less than 16.7 ms"},
		"late, and rounded":      {timed(late(60, 0.4), 0.1), 60, "poor missed-refreshes", "60 Hz"},
		"late, and typed":        {random(600, func(r *rand.Rand) float64 { return []float64{16.7, 33.3}[r.IntN(2)] }), 60, "poor missed-refreshes", "60 Hz"},
		"nanoseconds":            {random(600, func(r *rand.Rand) float64 { return []float64{1e-6, 2e-6, 9e-6}[r.IntN(3)] }), 0, "", ""},
		"one missed":             {with(smooth, 2*at60, 77), 60, "note missed-refreshes", "1 frame"},
		"5% late":                {late(60, 0.05), 60, "poor missed-refreshes", "60 Hz"},
		"half late":              {late(60, 0.5), 60, "poor missed-refreshes", "60 Hz"},
		"70% late":               {late(144, 0.7), 144, "poor missed-refreshes", "144 Hz"},
		"late at an odd rate":    {late(170, 0.4), 170, "note missed-refreshes", "170 Hz"},
		"spikes":                 {repeat(10, append(slices.Repeat([]float64{at60}, 117), 50)...), 60, "poor periodic-spikes", "Every 2 s, a frame takes about 50 ms"},
		"long spikes":            {repeat(6, append(slices.Repeat([]float64{at60}, 282), 300)...), 60, "poor periodic-spikes", "Every 5 s"},
		"spikes among misses":    {with(late(60, 0.03), 100, 100, 300, 500, 700, 900, 1100), 60, "poor periodic-spikes, poor missed-refreshes", "about 100 ms"},
		"spikes with no vsync":   {with(free, 40, 200, 500, 800, 1100, 1400), 0, "poor periodic-spikes", "5 times"},
		"hitches":                {with(free, 90, 100, 170, 900, 1000, 1800), 0, "poor hitches", "5 frames"},
		"uneven":                 {repeat(200, 9, 22.5), 0, "poor uneven", "13.5 ms"},
		"a busy machine's trace": {begunLate(with(smooth, 93, 60, 160, 260, 360, 460), 7), 60, "poor periodic-spikes, note uneven", "keep to 60 a second"},
		"uneven at 60 fps":       {repeat(200, 12.5, 2*at60-12.5), 60, "poor uneven", "keep to 60 a second"},
		"free, at about 60 fps":  {random(900, func(r *rand.Rand) float64 { return at60 + 12*r.Float64() - 6 }), 0, "poor uneven", "follow no display"},
		"a slowdown":             {append(repeat(600, 16.7), repeat(300, 400)...), 60, "broken slowdown", "From frame 601, for 120 s, frames take about 400 ms"},
		"mostly a slowdown":      {append(repeat(200, 16.7), repeat(900, 410)...), 0, "broken slowdown", "Elsewhere they take 16.7 ms"},
		"half the rate":          {slices.Concat(smooth, repeat(200, 2*at60), smooth), 60, "poor slowdown", "30 fps"},
		"a busy moment":          {slices.Concat(smooth, throttled(40, 60)[:100], smooth), 60, "poor slowdown", "40 fps"},
		"a throttle, later":      {slices.Concat(smooth, throttled(40, 60)), 60, "poor throttle", "40 fps"},
		"a fast menu":            {append(repeat(3000, 2), smooth...), 0, "note slowdown", "60 fps"},
		"always slow":            {repeat(100, 70), 0, "poor slowdown", "14 fps"},
		"a pause":                {with(smooth, 5000, 300), 60, "note pause", "frame 301"},
		"a pause of 3 frames":    {with(smooth, 300, 300, 301, 302), 60, "note pause", "once"},
		"freezes":                {with(smooth, 600, 30, 100, 400), 60, "poor pause", "3 times"},
		"a spiral":               {played("loop=unguarded&lag=30"), 60, "broken spiral", "grow from 16.7 ms"},
		"a slow spiral":          {played("loop=unguarded&lag=21"), 60, "broken spiral", "grow from"},
		"a steep spiral":         {played("loop=unguarded&lag=70"), 60, "broken spiral", "grow from"},
		"a spiral under a cap":   {played("loop=fixed&cap=10&lag=30"), 60, "broken spiral", "stay that long"},
		"a clock of 1 ms":        {timed(smooth, 1), 60, "note coarse-clock", "1 ms"},
		"a clock of 5 ms":        {timed(smooth, 5), 0, "poor coarse-clock", "5 ms"},
		"a clock of 100 ms":      {timed(smooth, 100), 0, "poor coarse-clock", "100 ms"},
		"Windows' tick":          {timed(smooth, 15.625), 0, "poor coarse-clock", "15.6 ms"},
		"Windows' tick, 144 Hz":  {timed(timed(repeat(900, 1000.0/144), 15.625), 1), 0, "poor coarse-clock", "15.6 ms"},
		"too few":                {repeat(4, 17, 33), 0, "", ""},
	} {
		d := diagnose(c.frames)
		hz := 0.0
		if d.Refresh > 0 {
			hz = frametime.PerSecond(d.Refresh)
		}
		if ids, text := found(d); ids != c.want || hz != c.hz || !strings.Contains(text, c.says) {
			t.Errorf("%s: %v Hz and %q; want %v Hz, %q and %q in:\n%s", name, hz, ids, c.hz, c.want, c.says, text)
		}
	}
}

func TestFramesAreLockedWhateverShareIsLate(t *testing.T) {
	for _, hz := range []float64{50, 60, 75, 120, 144, 240} {
		for share := 0.0; share < 0.96; share += 0.05 {
			d := diagnose(late(hz, share))
			if frametime.PerSecond(d.Refresh) != hz || d.Findings.Find(Throttle) != nil || d.Findings.Find(PeriodicSpikes) != nil {
				ids, _ := found(d)
				t.Errorf("%v Hz with %.2f late: a refresh of %v, and %s", hz, share, d.Refresh, ids)
			}
		}
	}
}

func TestManyMissedRefreshesMayBeAThrottle(t *testing.T) {
	for share, want := range map[float64]bool{0.05: false, 0.5: true} {
		remedy := diagnose(late(60, share)).Findings.Find(MissedRefreshes).Remedy.String()
		if strings.Contains(remedy, "throttle") != want {
			t.Errorf("%v late: %s", share, remedy)
		}
	}
}

func TestNoiseShowsNoPattern(t *testing.T) {
	noise := random(300_000, func(r *rand.Rand) float64 { return 8 + 9*r.ExpFloat64() })
	if ids, _ := found(diagnose(noise)); ids != "poor hitches, poor uneven" {
		t.Errorf("got %s", ids)
	}
}

func TestAnyFramesGiveFindingsThatAgreeWithTheirMarks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var all frames
		for range rapid.IntRange(1, 6).Draw(t, "parts") {
			pattern := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 1e-6, 1, 7, 16, at60, 17, 2 * at60, 50, 130, 400, 3e9}), 1, 6).Draw(t, "pattern")
			all = append(all, repeat(rapid.IntRange(1, 40).Draw(t, "times"), pattern...)...)
		}
		var known capture.Evidence
		if rapid.Bool().Draw(t, "known") {
			known.Refresh = rapid.SampledFrom(frames{0, 1, ms(at60), time.Hour}).Draw(t, "refresh")
			did := rapid.SliceOfN(rapid.Uint8Max(uint8(capture.Sleeping)), 1, 4).Draw(t, "activities")
			for i := range all {
				known.Activities = append(known.Activities, capture.Activity(did[i%len(did)]))
			}
		}
		d := Diagnose(all, known)
		for _, f := range d.Findings {
			var own frames
			for i, frame := range all {
				if d.Shows(f, i) {
					own = append(own, frame)
				}
			}
			if len(own) != f.Frames || slices.Max(own) != all[f.WorstFrame-1] || strings.Contains(f.Text.String(), "–") {
				t.Fatalf("%+v has the frames %v", f, own)
			}
		}
	})
}

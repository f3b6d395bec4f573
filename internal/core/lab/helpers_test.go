package lab_test

import (
	"flag"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/setting"
	"pgregory.net/rapid"
)

const ms = time.Millisecond

func TestMain(m *testing.M) {
	// A default, set before the flags are parsed: -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// run runs a query with no browser, and returns every lane's frames too.
func run(query string, limit lab.Limit) (*lab.Lab, [][]lane.Frame) {
	s := setting.MustParse(query)
	frames := make([][]lane.Frame, len(s.Lanes))
	return lab.Run(s, limit, func(i int, f *lane.Frame) { frames[i] = append(frames[i], *f) }), frames
}

// timing runs one lane with no physics, and returns its frames.
func timing(query string, limit lab.Limit) []lane.Frame {
	_, frames := run("scene=none&loop=fixed&"+query, limit)
	return frames[0]
}

func capture(millis ...time.Duration) lab.Limit {
	frames := make([]time.Duration, len(millis))
	for i, n := range millis {
		frames[i] = n * ms
	}
	return lab.Frames(frames)
}

func stepsOf(frames []lane.Frame) (steps []int) {
	for _, f := range frames {
		steps = append(steps, f.Steps)
	}
	return steps
}

func framesOf(ln *lane.Lane) (frames []lane.Frame) {
	for i := ln.Frames.First(); i < ln.Frames.Count(); i++ {
		frames = append(frames, *ln.Frames.At(i))
	}
	return frames
}

func verdict(ln *lane.Lane) judge.Verdict { return judge.Assess(ln.Now(true)).Verdict }

// A browser feeds a Player the timestamps of a steady display.
type browser struct {
	*lab.Player
	hz float64
	// grainMs, if set, is what timestamps are rounded down to.
	grainMs float64
	stampMs float64
	// clock moves on by readCost whenever the Player reads it.
	clock, readCost time.Duration
}

func open(query string) *browser {
	b := &browser{hz: 60, stampMs: 1234.5678}
	b.Player = lab.NewPlayer(setting.MustParse(query), func() time.Duration {
		b.clock += b.readCost
		return b.clock
	})
	return b
}

func (b *browser) frame() {
	stamp := b.stampMs
	if b.grainMs > 0 {
		stamp = math.Floor(stamp/b.grainMs) * b.grainMs
	}
	b.Frame(stamp)
	b.stampMs += 1000 / b.hz
}

func (b *browser) frames(n int) *browser {
	for range n {
		b.frame()
	}
	return b
}

func (b *browser) wait(d time.Duration) *browser { return b.frames(int(d.Seconds() * b.hz)) }

// busyFrame is a frame whose real work delays the next one. It returns that work.
func (b *browser) busyFrame() time.Duration {
	start := b.clock
	b.frame()
	b.stampMs += math.Floor((b.clock-start).Seconds()*b.hz) * 1000 / b.hz
	return b.clock - start
}

func (b *browser) set(t rapid.TB, query string) {
	t.Helper()
	s, err := b.Settings.Amend(setting.AllLanes, query)
	if err != nil {
		t.Fatal(err)
	}
	b.Apply(s)
}

// extremes gives each lane setting its limits and a few values between.
var extremes = [][]string{
	{"step", "20", "1", "60hz", "59.94hz", "7.3", "250"},
	{"cap", "5", "off", "1", "240"},
	{"excess", "drop", "keep"},
	{"clamp", "off", "1", "40", "250", "10000"},
	{"blend", "interpolate", "none", "extrapolate"},
	{"smooth", "off", "on"},
	{"lag", "0", "0.001", "9", "30", "100"},
	{"render", "0", "21", "500"},
	{"display", "real", "1", "59.94", "144", "1000"},
	{"jitter", "0", "3", "100"},
	{"hitch", "0", "5", "100"},
	{"timer", "0", "1", "100"},
}

func drawChange(t *rapid.T) string {
	row := rapid.SampledFrom(extremes).Draw(t, "setting")
	return row[0] + "=" + rapid.SampledFrom(row[1:]).Draw(t, "value")
}

func drawLanes(t *rapid.T) string {
	var loops []string
	for _, k := range rapid.SliceOfN(rapid.SampledFrom(loop.Kinds), 0, 3).Draw(t, "loops") {
		loops = append(loops, k.ID)
	}
	// The fixed loop uses every setting, so it is always there.
	query := "loop=" + strings.Join(append(loops, "fixed"), ",")
	for _, row := range extremes {
		query += "&" + row[0] + "=" + rapid.SampledFrom(row[1:]).Draw(t, row[0])
	}
	return query
}

func wantBalanced(t rapid.TB, f *lane.Frame) {
	t.Helper()
	l := f.Ledger
	if l.Real != l.Simulated+l.Waiting+l.Dropped {
		t.Fatalf("the ledger does not balance: %+v", l)
	}
	if f.Length < 0 || f.Elapsed < 0 || f.Dropped < 0 || f.Steps < 0 || !(f.Alpha >= 0 && f.Alpha < 1) || !(f.Blend >= 0 && f.Blend < 2) {
		t.Fatalf("a frame is out of range: %+v", *f)
	}
}

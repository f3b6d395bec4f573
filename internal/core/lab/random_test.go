package lab_test

import (
	"bytes"
	"encoding/json"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/cure"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/plainjson"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/sim"
	"pgregory.net/rapid"
)

func oneOf[T any](t *rapid.T, values ...T) T { return rapid.SampledFrom(values).Draw(t, "value") }

func TestRandomUseBreaksNothing(t *testing.T) {
	wild := []float64{0, 1.5, -7, 1e11, -1e300, math.NaN(), math.Inf(1)}
	rapid.Check(t, func(t *rapid.T) {
		b := open(oneOf(t, "scene=none&", "scene=spinner&") + oneOf(t, "lag=30", drawLanes(t)))
		b.readCost = 100 * time.Microsecond
		b.wait(oneOf[time.Duration](t, 0, 2*time.Second))
		t.Repeat(map[string]func(*rapid.T){
			"wait":    func(t *rapid.T) { b.frames(oneOf(t, 1, 5, 40)) },
			"play":    func(*rapid.T) { b.Pause(false); b.frames(20) },
			"stamp":   func(t *rapid.T) { b.Frame(b.stampMs*oneOf(t, 0.0, 1) + oneOf(t, wild...)) },
			"change":  func(t *rapid.T) { b.set(t, drawChange(t)) },
			"speed":   func(t *rapid.T) { b.set(t, oneOf(t, "speed=0.05", "speed=1", "speed=4")) },
			"pause":   func(*rapid.T) { b.Pause(true) },
			"forward": func(*rapid.T) { b.Forward() },
			"scrub":   func(t *rapid.T) { b.Scrub(oneOf[int64](t, math.MinInt64, 1, 30, math.MaxInt64)) },
			"suspend": func(*rapid.T) { b.Suspend() },
			"restart": func(*rapid.T) { b.Restart() },
			"burn":    func(t *rapid.T) { b.Burn(oneOf(t, true, false)) },
			"machine": func(t *rapid.T) { b.readCost = oneOf(t, 100*time.Microsecond, 40*ms) },
			"key": func(t *rapid.T) {
				b.Controls.Press(sim.Button(rapid.IntRange(-1, 7).Draw(t, "key")), oneOf(t, true, false))
			},
			"point":  func(t *rapid.T) { b.Controls.Point(oneOf(t, true, false), oneOf(t, wild...), oneOf(t, wild...)) },
			"stall":  func(*rapid.T) { b.Lanes[0].Stall(lab.LongFrame) },
			"skip":   func(*rapid.T) { b.Lanes[0].Skip(lab.HiddenTab) },
			"record": func(*rapid.T) { _ = b.Record() },
			"replay": func(t *rapid.T) { b.Recorder.Stop(); b.set(t, "inputs="+b.Recorder.Text) },
			"capture": func(t *rapid.T) {
				b.Play(oneOf(t, nil, []time.Duration{0}, []time.Duration{1}, []time.Duration{0, 9 * ms, time.Hour}))
			},
			"lanes": func(t *rapid.T) {
				s, err := b.Settings.WithLanes(oneOf(t, []int{0}, []int{len(b.Lanes) - 1, 0, 0, 0})...)
				if err != nil {
					t.Fatal(err)
				}
				b.Apply(s)
			},
			"": func(t *rapid.T) { wantSane(t, b) },
		})
		wantValidReport(t, b.Player)

		// From any state, mild settings must bring every lane back with no restart.
		b.readCost = time.Microsecond
		if b.Captured() {
			b.Play(nil)
		}
		b.set(t, "lag=0&render=0&display=real&speed=1&hitch=0&jitter=0&timer=0&theme=dark")
		b.Pause(false)
		for i, ln := range b.wait(time.Second).Lanes {
			if behind := b.Now() - ln.Last().Start; b.Now() < 900*ms || behind > 20*ms {
				t.Fatalf("lane %d is stuck %v before %v", i, behind, b.Now())
			}
		}
	})
}

func wantSane(t *rapid.T, b *browser) {
	if back, reach := b.Timeline(); back < 0 || back > reach || !(b.Pace() >= 0 && b.Pace() <= 1) {
		t.Fatalf("%d of %d frames back, at pace %v", back, reach, b.Pace())
	}
	for i, ln := range b.Lanes {
		f := b.Shown(ln)
		wantBalanced(t, f)
		for _, figure := range ln.World.Pictures.Of(f).Bodies {
			if p := figure.At(f.Blend); math.IsNaN(0 * (p.X + p.Y + p.Angle)) {
				t.Fatalf("a body is drawn at %v", p)
			}
		}
		wantReadable(t, b, i)
	}
}

func wantReadable(t *rapid.T, b *browser, index int) {
	j := report.Judge(&b.Lab, index, b.Seen(b.Lanes[index]))
	text := j.Headline.String() + j.Caption.String()
	for _, f := range j.Findings {
		text += f.Text.String()
	}
	if strings.ContainsAny(text, "–−") || math.IsNaN(0*j.Speed) || j.Headline.ID == "" {
		t.Fatalf("at speed %v it says %q", j.Speed, text)
	}
}

func wantValidReport(t *rapid.T, p *lab.Player) {
	var out bytes.Buffer
	if err := plainjson.Write(&out, report.Live(p, new(cure.Live))); err != nil || !json.Valid(out.Bytes()) {
		t.Fatalf("the report is not JSON: %.300s", &out)
	}
}

package page

import (
	"encoding/json"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

type shownPanel struct {
	Trying bool
	Lanes  []struct {
		Verdict, Health, Headline, Caption, Speed, Steps string
		Findings                                         []struct{ ID, Cure string }
	}
	Timeline struct{ Reach int }
}

func (b *browser) look() (p shownPanel) {
	if err := json.Unmarshal([]byte(b.text("panel", object{"findings": true, "timeline": true})), &p); err != nil {
		b.t.Fatalf("%v", err)
	}
	return p
}

func TestEveryPastFrameHasASumThatAddsUp(t *testing.T) {
	sum := regexp.MustCompile(`: (\S+) ms carried \+ (\S+) ms − (\S+) steps? \((\S+) ms\) − (\S+) ms dropped = (\S+) ms left`)
	b := visit(t, "scene=none&loop=unguarded,fixed,per-frame,matter&step=60hz&lag=30&jitter=7")
	b.run(200)
	for back := 1; back <= b.look().Timeline.Reach; back++ {
		b.do("scrub", object{"back": back})
		for _, ln := range b.look().Lanes {
			var n [7]float64
			match := sum.FindStringSubmatch(ln.Caption)
			for i, text := range match {
				n[i], _ = strconv.ParseFloat(strings.NewReplacer(",", "", "−", "-").Replace(text), 64)
			}
			if match == nil || math.Abs(n[1]+n[2]-n[4]-n[5]-n[6]) > 1e-6 || match[3] != ln.Steps {
				t.Fatalf("%d frames back, with %s steps: %q", back, ln.Steps, ln.Caption)
			}
		}
	}
	if first := b.look().Lanes[0]; first.Verdict != "steady" || first.Speed != "1.00×" {
		t.Errorf("before its spiral, lane A shows %+v", first)
	}
}

func TestASlowMachineDoesNotChangeALanesSpeed(t *testing.T) {
	var clock time.Duration
	b := &browser{t: t, Page: New(func() time.Duration {
		clock += 20 * time.Millisecond
		return clock
	})}
	b.do("open", object{"pairs": pairs("scene=none")})
	b.run(300)
	if ln := b.look().Lanes[0]; b.player.Pace() == 1 || ln.Speed != "1.00×" || !strings.Contains(ln.Caption, "keeps time") {
		t.Errorf("at the pace %v it shows %+v", b.player.Pace(), ln)
	}
}

func TestCuresTakeOnlyALittleOfEachFrameEvenInAPause(t *testing.T) {
	var clock, tick time.Duration
	b := &browser{t: t, Page: New(func() time.Duration {
		clock += tick
		return clock
	})}
	b.do("open", object{"pairs": pairs("scene=spring&loop=fixed&lag=30")})
	b.run(120)
	b.do("pause", object{"paused": true})
	tick = 100 * time.Microsecond
	if !b.look().Trying {
		t.Fatal("it is not trying any cure")
	}
	for before := clock; b.Frame(b.stamp); before = clock {
		if spent := clock - before; spent > cureBudget+5*tick {
			t.Fatalf("a frame spent %v", spent)
		}
	}
	if p := b.look(); p.Trying || p.Lanes[0].Findings[0].Cure != "step=45" {
		t.Errorf("got %+v", p)
	}
}

package cure_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/cure"
	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/setting"
)

// A burner is a page whose lanes burn, and whose next frame waits for that work.
type burner struct {
	*lab.Player
	cures        cure.Live
	clock, stamp time.Duration
}

func burn(query string) *burner {
	b := &burner{}
	b.Player = lab.NewPlayer(setting.MustParse("scene=none&"+query), func() time.Duration {
		b.clock += 20 * time.Microsecond
		return b.clock
	})
	b.Burn(true)
	return b
}

func (b *burner) run(d time.Duration) []report.Lane {
	const refresh = time.Second / 60
	for end := b.stamp + d; b.stamp < end; {
		start := b.clock
		b.Frame(b.stamp.Seconds() * 1000)
		b.stamp += (b.clock - start).Truncate(refresh) + refresh
	}
	return report.Live(b.Player, &b.cures).Lanes
}

func TestLanesThatBurnTogetherSaySo(t *testing.T) {
	for query, want := range map[string]string{
		"lag=12":          "poor poor",
		"lag=15":          "poor broken",
		"lag=4&render=10": "good good",
		"lag=0,12":        "good good",
	} {
		lanes := burn(query).run(10 * time.Second)
		if got := fmt.Sprint(lanes[0].Health, " ", lanes[1].Health); got != want {
			t.Errorf("%s is %s, want %s", query, got, want)
		}
		if lanes[0].Judged.Findings.Find(judge.SharedThread) == nil {
			t.Errorf("%s: lane A has no word of the thread", query)
		}
		for _, l := range lanes {
			if says := strings.Contains(l.Caption.String(), "one thread"); says != (l.Judged.FrameMs() > 20) {
				t.Errorf("%s: with frames of %.0f ms, %q", query, l.Judged.FrameMs(), l.Caption)
			}
		}
	}
	for _, b := range []*burner{burn("loop=fixed&lag=12"), burn("lag=0")} {
		if f := b.run(3 * time.Second)[0].Judged.Findings.Find(judge.SharedThread); f != nil {
			t.Errorf("%s: %s", b.Settings.Query(), f.Text)
		}
	}
}

func TestACureHoldsWithTheOtherLanesBurning(t *testing.T) {
	followed := 0
	for _, query := range []string{"lag=11", "lag=12", "lag=15", "lag=5&render=50", "loop=fixed,fixed&lag=12", "loop=fixed,unity,godot&lag=7"} {
		for index, before := range burn(query).run(10 * time.Second) {
			for _, f := range before.Findings {
				if f.Cure == "" {
					continue
				}
				b := burn(query)
				b.run(10 * time.Second)
				cured, _ := b.Settings.Amend(index, f.Cure)
				b.Apply(cured)
				after := b.run(20 * time.Second)[index].Judged
				if followed++; !b.Burning() || after.Findings.Find(f.ID).IsFault() || after.FrameMs() > max(2*before.Judged.FrameMs(), 100) {
					t.Errorf("%s: %s for lane %d's %s takes frames from %.0f to %.0f ms: %s", query, f.Cure, index, f.ID, before.Judged.FrameMs(), after.FrameMs(), after.Caption)
				}
			}
		}
	}
	if followed < 5 {
		t.Errorf("only %d cures were offered", followed)
	}
}

func TestCuresAreTriedAgainWhenTheBurningEnds(t *testing.T) {
	b := burn("lag=15,25")
	b.run(time.Second)
	b.Burn(false)
	if l := b.run(5 * time.Second)[1]; l.Judged.Findings.Find(judge.SharedThread) != nil || l.Findings[0].Cure != "step=38" {
		t.Errorf("%s: %+v", l.Caption, l.Findings[0])
	}
}

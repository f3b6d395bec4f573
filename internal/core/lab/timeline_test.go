package lab_test

import (
	"math"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
)

func TestForwardRunsOneFrame(t *testing.T) {
	for _, query := range []string{"", "lag=30", "display=1000", "display=1", "render=500&speed=0.05"} {
		for _, readCost := range []time.Duration{0, 50 * ms} {
			b := open("scene=none&loop=unguarded&" + query).frames(5)
			b.readCost = readCost
			for range 8 {
				want := b.Lanes[0].Frames.Count() + 1
				b.Forward()
				for n := 0; b.Busy() && n < 100; n++ {
					b.frame()
				}
				if got := b.frames(3).Lanes[0].Frames.Count(); got != want || !b.Paused() || b.Busy() {
					t.Fatalf("%q at %v a read: at frame %d, want %d; busy %v", query, readCost, got, want, b.Busy())
				}
			}
		}
	}
}

func TestForwardEndsWhenEveryLaneHasHung(t *testing.T) {
	b := open("scene=none&loop=unguarded&lag=100").wait(10 * time.Second)
	if b.Forward(); b.frames(1).Busy() || !b.Lanes[0].Hung {
		t.Errorf("busy %v, hung %v", b.Busy(), b.Lanes[0].Hung)
	}
}

func TestScrubbingShowsTheFramesAndPicturesOfThePast(t *testing.T) {
	b := open("scene=spinner&display=60,24").wait(time.Second)
	fast, slow := b.Lanes[0], b.Lanes[1]
	then, count := *fast.Last(), fast.Frames.Count()
	pose := fast.World.Pictures.Of(&then).Bodies[0].At(then.Blend)
	b.wait(2 * time.Second).Scrub(fast.Frames.Count() - count)

	f := b.Shown(fast)
	number := f.Number + 1
	if *f != then || number != count || fast.World.Pictures.Of(f).Bodies[0].At(f.Blend) != pose || !b.Paused() {
		t.Errorf("frame %d is on show, want %d", number, count)
	}
	at, past := b.Moment()
	if f := b.Shown(slow); !past || at != then.Start || f.Start > at || at-f.Start > 42*ms {
		t.Errorf("at %v the slow lane shows its frame of %v", at, f.Start)
	}
	now := b.Now()
	b.Forward()
	if number := b.frames(2).Shown(fast).Number + 1; number != count+1 || b.Now() != now {
		t.Errorf("Forward went to frame %d, want %d", number, count+1)
	}
	b.Back()
	if number := b.Shown(fast).Number + 1; number != count {
		t.Errorf("Back went to frame %d, want %d", number, count)
	}
}

func TestHistoryIsBounded(t *testing.T) {
	for _, query := range []string{"display=60", "display=1000", "display=1000&step=1", "display=1"} {
		b := open("scene=none&loop=fixed&cap=off&" + query).wait(15 * time.Second)
		b.Scrub(math.MaxInt64)
		back, reach := b.Timeline()
		at, _ := b.Moment()
		if f := b.Shown(b.Lanes[0]); back != reach || b.Now()-at > lab.History || b.Now()-at < time.Second || b.Lanes[0].World.Pictures.Of(f) == nil {
			t.Errorf("%s: %d of %d frames back is %v ago", query, back, reach, b.Now()-at)
		}
	}
}

func TestWhateverMovesOnReturnsToThePresent(t *testing.T) {
	for name, action := range map[string]func(*browser){
		"play":    func(b *browser) { b.Pause(false) },
		"restart": func(b *browser) { b.Restart() },
		"change":  func(b *browser) { b.set(t, "lag=1") },
		"record":  func(b *browser) { _ = b.Record() },
		"scrub":   func(b *browser) { b.Scrub(-5) },
	} {
		b := open("scene=none").frames(30)
		b.Scrub(10)
		action(b)
		if at, past := b.Moment(); past || at != b.Now() {
			t.Errorf("%s: still at %v", name, at)
		}
	}
}

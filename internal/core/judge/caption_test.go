package judge_test

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/steplab/steplab/internal/core/judge"
	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/loop"
	"github.com/steplab/steplab/internal/core/words"
)

func TestCaptions(t *testing.T) {
	for _, c := range [][2]string{
		{"lag=0", "Keeping up. 60 frames and 50 steps a second: the game keeps time."},
		{"display=1", "Slow motion. The cap holds each frame to 5 steps and drops the rest: the game runs at 0.10×."},
		{"lag=5", "Keeping up. A 20 ms step costs only 5 ms, so it keeps pace at 60 fps."},
		{"lag=18", "Keeping up. A 20 ms step costs 18 ms, so frames settle at 100 ms and about 5 steps."},
		{"lag=20", "Keeping up. A 20 ms step costs 20 ms, which leaves no time to spare."},
		{"lag=1&render=200&cap=off", "Keeping up. A 20 ms step costs only 1 ms, so it keeps pace at 5 fps."},
		{"lag=30", "Slow motion. The cap holds each frame to 5 steps and drops the rest: the game runs at 0.67×."},
		{"loop=unguarded&lag=30", "Spiral of death. A 20 ms step costs 30 ms, so frames keep growing: 29, 44, now 67 steps."},
		{"loop=unguarded&lag=100", "Hung. One frame needs 125 steps, or 12.5 s of work. The game has frozen."},
		{"hitch=3", "Skipped a hitch. The cap of 5 steps dropped 60 ms from long frames: the game runs at 0.97×."},
		{"cap=off&clamp=100&render=200", "Slow motion. The 100 ms clamp dropped 1 s from long frames: the game runs at 0.50×."},
		{"excess=keep&lag=30", "Slow motion. It runs only 5 steps a frame, and is 1.56 s behind: the game runs at 0.67×."},
		{"excess=keep&cap=1&hitch=2&step=25", "Fast-forward. Long frames left it 350 ms behind, and it ran fast to catch up."},
		{"loop=per-frame&display=144", "Too fast. One 20 ms step a frame at 144 fps: the game runs at 2.88×."},
		{"loop=per-frame&display=30", "Slow motion. One 20 ms step a frame at 30 fps: the game runs at 0.60×."},
		{"loop=variable&jitter=20", "Uneven steps. Its steps run from 16.7 ms to 36.4 ms, so the physics differs every time."},
		{"loop=matter&display=10", "Slow motion. It averages frame times and cuts long ones short: the game runs at 0.17×."},
		{"loop=matter&jitter=30", "Too fast. Its average frame time is too long: the game runs at 1.02×."},
		{"loop=matter&lag=22", "Slow motion. Steps are slow, so it stops after 1 step a frame: the game runs at 0.50×."},
		{"loop=cannon&lag=10&display=20", "Slow motion. Steps are slow, so it stops after 2 steps a frame: the game runs at 0.67×."},
		{"loop=cannon&display=5", "Slow motion. The cap holds each frame to 10 steps and drops the rest: the game runs at 0.83×."},
		{"loop=phaser&display=20", "Slow motion. It is warming up, and runs at most one step a frame: the game runs at 0.33×."},
		{"loop=monogame&display=144", "Keeping up. 60 frames and 60 steps a second: the game keeps time."},
		{"loop=unreal-default&display=20", "Slow motion. The 33.3 ms clamp dropped 667 ms from long frames: the game runs at 0.67×."},
		{"loop=unity&lag=22", "Slow motion. The 333 ms clamp dropped 267 ms from long frames: the game runs at 0.88×."},
		{"loop=ebitengine&lag=22", "Slow motion. The cap holds each frame to 5 steps and drops the rest: the game runs at 0.71×."},
		{"loop=unreal&lag=22", "Slow motion. The 100 ms clamp dropped 500 ms from long frames: the game runs at 0.75×."},
		{"loop=semi-fixed&lag=15", "Differs by device. Its steps follow its frames (16.7 ms here), so the physics differs on each device."},
		{"loop=unguarded&lag=19.5&render=300", "Frames growing. A 20 ms step costs 19.5 ms. Frames take 1.47 s, and are still growing towards 12 s."},
		{"loop=unguarded&lag=20.01", "Spiral of death. A 20 ms step costs 20.01 ms, so work piles up. This frame has 14 steps."},
		{"step=60hz&lag=16.67&cap=100", "Spiral of death. A 16.667 ms step costs 16.67 ms, so frames keep growing: 22, 23, now 24 steps."},
		{"step=150", "Keeping up. It draws between the last two steps, so motion is smooth but 150 ms behind."},
		{"loop=mainloop&lag=20", "Spiral of death. A 16.7 ms step costs 20 ms, so frames keep growing: 33, 40, now 48 steps."},
		{"smooth=on&jitter=0.2", "Losing time. Smoothing counts frames as shorter than they are: the game runs at 0.99×."},
	} {
		if text := says(try(oneLane(c[0]), lab.For(5*time.Second))); text != c[1] {
			t.Errorf("%s:\n got %q\nwant %q", c[0], text, c[1])
		}
	}
}

func TestCaptionFollowsADebtBeingPaid(t *testing.T) {
	// A 3 s frame leaves 148 steps owed, and each 20 ms frame then pays off one.
	for frames, want := range map[int]string{
		100: "It is 960 ms behind, and runs at 2.00× to catch up.",
		198: "It ran at 1.50× to catch up.",
	} {
		got := try(oneLane("cap=2&excess=keep"), capture(append([]float64{3000}, slices.Repeat([]float64{20}, frames)...)...))
		if text := says(got); text != "Fast-forward. "+want {
			t.Errorf("got %q, want %q", text, want)
		}
	}
}

func TestEveryCaptionIsShortAndHasItsNumbers(t *testing.T) {
	const longest = 96 // four lines in a phone's column
	var loops []string
	for _, k := range loop.Kinds {
		loops = append(loops, "loop="+k.ID)
	}
	for _, query := range combine(loops, []string{
		"lag=0", "lag=33.3&step=60hz", "lag=100&step=1", "display=1&render=500&step=250", "timer=100&smooth=on", "hitch=9&cap=2&excess=keep&clamp=90",
	}) {
		everyFrame(query, 6*time.Second, func(ln *lane.Lane) {
			if s := judge.Judge(ln.Now(true), judge.Tally{}, nil).Caption.String(); strings.ContainsAny(s, "–−{") || strings.Contains(s, " 0 fps") || utf8.RuneCountInString(s) > longest || !strings.HasSuffix(s, ".") {
				t.Fatalf("%s: %q", query, s)
			}
		})
	}
}

func TestCaptionsAfterASpiralIsDraggedBack(t *testing.T) {
	for lag, want := range map[string]string{
		"20": "Stuck. A 20 ms step costs 20 ms, so it cannot catch up: frames are stuck at 105 steps.",
		"19": "Recovering. A 20 ms step costs 19 ms, so frames are recovering from 1.9 s to about 300 ms.",
		"15": "Recovering. A 20 ms step costs 15 ms, so frames are recovering from 917 ms to about 16.7 ms.",
	} {
		j := open(oneLane("loop=unguarded&lag=30")).wait(6 * time.Second).set("lag=" + lag).wait(4 * time.Second).judge()
		if says(j) != want || j.Verdict != judge.Steady || j.Findings.Find(judge.LongFrames) == nil {
			t.Errorf("back to %s it is %s with %s:\n got %q\nwant %q", lag, j.Verdict, found(j), says(j), want)
		}
	}
}

func TestAYoungLaneHasTheRateOfItsStep(t *testing.T) {
	p := open(oneLane(""))
	for range 30 {
		if got := p.wait(time.Millisecond).judge().Caption.String(); !strings.HasPrefix(got, "60 frames and 50 steps a second") {
			t.Fatalf("at %v: %q", p.Now(), got)
		}
	}
}

func TestASpiralHasOneNumberOfSteps(t *testing.T) {
	p := open(oneLane("loop=unguarded&lag=30")).wait(time.Second)
	for _, paused := range []bool{false, true} {
		p.Pause(paused)
		j, steps := p.judge(), words.Format("steps", p.Seen(p.Lanes[0]).Newest.Steps)
		if !strings.Contains(says(j), "now "+steps) || !strings.Contains(j.Findings[0].Text.String(), steps) {
			t.Errorf("the frame has %s, but it says %q and %q", steps, says(j), j.Findings[0].Text)
		}
	}
}

func TestAPastFrameIsJudgedAsItWas(t *testing.T) {
	p := open(oneLane("loop=unguarded")).wait(time.Second).set("lag=30").wait(2 * time.Second).set("lag=0").wait(3 * time.Second)
	var seen []string
	_, reach := p.Timeline()
	for back := reach; back >= 0; back-- {
		p.Scrub(back)
		j := p.judge()
		seen = append(seen, j.Headline.String()+" "+words.Format("factor", j.Speed))
	}
	want := []string{"Keeping up 1.00×", "Keeping up, for now 1.00×", "Spiral of death 0.67×", "Recovering 1.00×", "Keeping up 1.00×"}
	if got := slices.Compact(seen); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFramesUnderACapSettleAtItsSteps(t *testing.T) {
	const want = "Long frames. A 20 ms step costs 30 ms, so frames settle at 1.2 s and about 40 steps."
	if got := says(try(oneLane("cap=40&lag=30"), halfMinute)); got != want {
		t.Errorf("got %q", got)
	}
}

func TestAStepOfSeveralRefreshesHasOneFrameRate(t *testing.T) {
	for query, want := range map[string]string{
		"step=100&lag=50": "40 fps", "step=90&lag=60": "27 fps", "step=250&lag=100&display=144": "88 fps", "step=50&lag=10&render=10": "40 fps",
	} {
		for _, grainMs := range []float64{0, 0.1, 1} {
			p := open(oneLane(query))
			p.grainMs = grainMs
			p.wait(time.Second)
			for range 300 {
				if got := p.wait(time.Millisecond).judge().Caption.String(); !strings.HasSuffix(got, "keeps pace at "+want+".") {
					t.Fatalf("%s at %v, on a clock of %v ms: %q", query, p.Now(), grainMs, got)
				}
			}
		}
	}
}

package judge_test

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/steplab/steplab/internal/lab"
	"github.com/steplab/steplab/internal/lab/judge"
	"github.com/steplab/steplab/internal/lab/lane"
	"github.com/steplab/steplab/internal/loop"
)

func TestCaptions(t *testing.T) {
	for _, c := range [][2]string{
		{"lag=0", "Keeping up. 60 fps and 50 steps a second: the game keeps pace with the clock."},
		{"display=1", "Slow motion. The cap holds each frame to 5 steps and drops the rest: the game runs at 0.10×."},
		{"lag=5", "Keeping up. A 20 ms step costs only 5 ms, so it keeps pace at 60 fps."},
		{"lag=18", "Keeping up. A 20 ms step costs 18 ms, so frames settle at 100 ms and about 5 steps."},
		{"lag=20", "Keeping up. A 20 ms step costs 20 ms, which leaves no time to spare."},
		{"lag=1&render=200&cap=off", "Keeping up. A 20 ms step costs only 1 ms, so it keeps pace at 5 fps."},
		{"lag=30", "Slow motion. The cap holds each frame to 5 steps and drops the rest: the game runs at 0.67×."},
		{"loop=unguarded&lag=30", "Spiral of death. A 20 ms step costs 30 ms, so frames keep growing: 29, 44, now 67 steps."},
		{"loop=unguarded&lag=100", "Hung. One frame needs 125 steps, or 12.5 s of work. The game has frozen."},
		{"hitch=3", "Losing time. The cap of 5 steps dropped 60 ms from long frames: the game runs at 0.97×."},
		{"cap=off&clamp=100&render=200", "Slow motion. The 100 ms clamp dropped 1 s from long frames: the game runs at 0.50×."},
		{"excess=keep&lag=30", "Slow motion. The cap runs 5 steps a frame and owes 1.56 s: the game runs at 0.67×."},
		{"excess=keep&cap=1&hitch=2&step=25", "Keeping up. 54 fps and 40 steps a second: the game keeps pace with the clock."},
		{"loop=per-frame&display=144", "Too fast. One 20 ms step a frame at 144 fps: the game runs at 2.88×."},
		{"loop=per-frame&display=30", "Slow motion. One 20 ms step a frame at 30 fps: the game runs at 0.60×."},
		{"loop=variable&jitter=20", "Keeping up. 38 fps, each frame one step of about 26.6 ms."},
		{"loop=matter&display=10", "Slow motion. It averages frame times and cuts long ones short: the game runs at 0.17×."},
		{"loop=matter&jitter=30", "Too fast. Its average frame time is too long: the game runs at 1.02×."},
		{"loop=unity&lag=22", "Slow motion. The 333 ms clamp dropped 267 ms from long frames: the game runs at 0.88×."},
		{"loop=ebitengine&lag=22", "Slow motion. The cap holds each frame to 5 steps and drops the rest: the game runs at 0.71×."},
		{"loop=unreal&lag=22", "Slow motion. The 100 ms clamp dropped 500 ms from long frames: the game runs at 0.75×."},
		{"loop=semi-fixed&lag=15", "Keeping up. A 20 ms step costs only 15 ms, so it keeps pace at 60 fps."},
		{"loop=mainloop&lag=20", "Spiral of death. A 16.7 ms step costs 20 ms, so frames keep growing: 33, 40, now 48 steps."},
		{"smooth=on&jitter=0.2", "Losing time. Smoothing snaps frame times down: the game runs at 0.99×."},
	} {
		got := try(oneLane(c[0]), lab.For(5*time.Second))
		if text := judge.Headline(got.lane, &got.state).String() + ". " + judge.Caption(got.lane, &got.state).String(); text != c[1] {
			t.Errorf("%s:\n got %q\nwant %q", c[0], text, c[1])
		}
	}
}

func TestCaptionFollowsADebtBeingPaid(t *testing.T) {
	// A 3 s frame leaves 148 steps owed, and each 20 ms frame then pays off one.
	for frames, want := range map[int]string{
		100: "Paying off its debt at 2.00×, with 960 ms still owed.",
		198: "It ran at 1.50× to pay off its debt.",
	} {
		got := try(oneLane("cap=2&excess=keep"), capture(append([]float64{3000}, slices.Repeat([]float64{20}, frames)...)...))
		if text := judge.Caption(got.lane, &got.state).String(); text != want || judge.Headline(got.lane, &got.state).String() != "Fast-forward" {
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
			state := judge.Assess(ln)
			if s := judge.Caption(ln, &state).String(); strings.ContainsAny(s, "–−%") || strings.Contains(s, " 0 fps") || utf8.RuneCountInString(s) > longest || !strings.HasSuffix(s, ".") {
				t.Fatalf("%s: %q", query, s)
			}
		})
	}
}

package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/core/loop"
)

// throttled goes on from twoProcesses for long enough to get advice.
var throttled = twoProcesses + strings.Repeat("game.exe,2,0x2,33\ngame.exe,2,0x2,17\n", 50)

func TestCaptureForPeople(t *testing.T) {
	out := succeed(t, throttled, "run --scene none --lag 2 --frames -")
	parts := []string{
		"PresentMon", `stream "game.exe"`, "Column: MsBetweenPresents", "Frame times in ms", "First values: 16 300 17", `"dwm.exe" (4 frames, the compositor)`,
		"Skipped 1 row ", "103 frames in 2.83 s: median 17 ms", "locked to 60 Hz",
		"What is wrong", "A throttle, most likely (poor)", "A pause (note)",
		"What to do", "Look in the loop first", "A throttle, most likely: Look for", "Recommendation", "margin", "Try: --loop fixed --step 60hz", "a cost of 2 ms a step",
	}
	for _, k := range loop.Kinds {
		parts = append(parts, " "+k.ID+" ", k.Name().String())
	}
	wantInOrder(t, out, append(parts, "already includes the game's own physics cost", "B fixed")...)
	if strings.Count(out, "Skipped 1 row") != 1 {
		t.Errorf("what was skipped is not said once:\n%s", out)
	}
}

func TestFlagsSayHowToReadACapture(t *testing.T) {
	for _, c := range []struct {
		file, flags string
		total       float64
	}{
		{"20\n40\n", "--as ms", 60}, {"20\n40\n", "--as S", 60_000}, {"20\n40\n", "--as us", 0.06}, {"20\n40\n", "--as ns", 0.00006},
		{"20\n40\n", "--as fps", 75}, {"20\n40\n", "--as timestamps", 20},
		{"0.016,3,True\n0.033,4,True\n", "--column 1", 49}, {"dt,gpu\n16,3\n17,4\n", "--column GPU", 7},
		{"16,7,16,6", "--commas decimal", 33.3}, {"16,7,16,6", "--commas separators", 45},
	} {
		if got := runJSON(t, c.file, "--scene none --frames - "+c.flags).Capture.Total; got != c.total {
			t.Errorf("%q %s: %v ms, want %v", c.file, c.flags, got, c.total)
		}
	}
}

func TestADoubtNamesTheFlagThatSettlesIt(t *testing.T) {
	wantInOrder(t, succeed(t, "16,7,16,6,33,4,16,8", "run --scene none --frames -"), "Decimal marks: 4 frames", "Separators: 8 frames", "with --commas decimal or --commas separators")
	for flags, says := range map[string]string{"": "header", "--as hz": "it takes ms, s, us, ns, fps or timestamps", "--commas x": "it takes decimal", "--column 9": "9"} {
		o := command("0.016,3.2,True\n0.033,3.1,True\n", strings.Fields("run --scene none --frames - "+flags)...)
		if o.status != 2 || !strings.Contains(o.err, says) || (flags == "" && !strings.Contains(o.err, "--column 1|2")) {
			t.Errorf("%q: %+v", flags, o)
		}
	}
}

func TestADoubtLeavesOutFindingsAndAdvice(t *testing.T) {
	rates := strings.Repeat("143\n144\n145\n141\n139\n", 40)
	out := succeed(t, rates, "run --scene none --frames -")
	wantInOrder(t, out, "First values: 143 144", "Frame times in ms:", "6.99 fps", "--as ms", "Frame rates in fps:", "143 fps", "--as fps", "no verdict")
	text := succeed(t, rates, "run --scene none --frames - --json")
	wantInOrder(t, text, `"doubt":"The file does not say`, `"flag":"--as ms"`, `"flag":"--as fps"`)
	for _, word := range []string{"slowdown", "Recommendation", "recommendation", "severity", "What to do", "The lanes"} {
		if strings.Contains(out+text, word) {
			t.Errorf("a doubtful reading is told %q", word)
		}
	}
	wantInOrder(t, succeed(t, rates, "run --scene none --frames - --as fps"), "Nothing is wrong", "Recommendation", "The lanes")
}

func TestAReadingThatIsShortOrImplausibleGetsNoAdvice(t *testing.T) {
	for _, c := range []struct{ file, flags, says string }{
		{twoProcesses, "", "too little here"}, {strings.Repeat("0.0167\n", 600), "--as ms", "No game has frames like these"},
	} {
		out := succeed(t, c.file, "run --scene none --frames - "+c.flags)
		wantInOrder(t, out, c.says)
		if r := runJSON(t, c.file, "--scene none --frames - "+c.flags); r.Recommendation != nil || r.Capture.Unfit == "" || strings.Contains(out, "Use a fixed step") {
			t.Errorf("advice was given:\n%s", out)
		}
	}
}

func TestCaptureNotesArePrinted(t *testing.T) {
	wantInOrder(t, succeed(t, "0\n16.7\n33.3\n50\n66.7\n", "run --scene none --frames -"), "timestamps", "4 frames in 66.7 ms")
}

func TestCaptureAsJSON(t *testing.T) {
	r := runJSON(t, throttled, "--scene none --frames -")
	if c := r.Capture; c.Stream != "game.exe" || len(c.Streams) != 2 || c.Frames != 103 || c.Skipped != 1 || c.Total != 2833 || c.Median != 17 || fmt.Sprint(c.Findings) != "[{throttle poor 50} {pause note 1}]" {
		t.Errorf("capture: %+v", c)
	}
	if loops := r.Comparison.Loops; len(loops) != len(loop.Kinds) || !slices.Contains(loops, jsonResult{"fixed", "slow", 5, r.Lanes[1].Dropped}) {
		t.Errorf("comparison: %+v", loops)
	}
	tried := runJSON(t, throttled, "--scene none --frames - --cap 5 "+asFlags(r.Recommendation.Settings)).Lanes[0]
	if promised := r.Recommendation.Replay; tried.Dropped != promised.Lost || tried.Frames[1].Steps != promised.Burst {
		t.Errorf("promised %+v, but its flags give %+v", promised, tried)
	}
}

func TestStreamPicksFromAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, ".", "game.csv", twoProcesses)
	if r := runJSON(t, "", "--scene none --frames game.csv --stream DWM"); r.Capture.Stream != "dwm.exe" || r.Lanes[0].Real != 40 {
		t.Errorf("played %v ms of %s", r.Lanes[0].Real, r.Capture.Stream)
	}
}

func TestCSVKeepsRemarksOutOfTheRows(t *testing.T) {
	o := command(strings.ReplaceAll(twoProcesses, "game.exe", "=SUM(A1)"), "run", "--scene", "none", "--frames", "-", "--csv")
	if o.status != 0 || strings.Count(o.out, "\n") != 1+2*3 {
		t.Fatalf("%+v", o)
	}
	wantInOrder(t, o.out, "stream,lane,loop,frame,ms,steps,alpha", `"'=SUM(A1)",A,unguarded,1,16,0,0.8`, ",B,fixed,2,300,5,")
	wantInOrder(t, o.err, "Skipped 1 row")
}

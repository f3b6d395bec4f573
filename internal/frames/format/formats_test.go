package format

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/steplab/steplab/internal/frames/capture"
)

// These were recorded by Chromium 156 and MangoHud 0.6.8, and then trimmed.
var (
	//go:embed testdata/chrome-trace.json
	recordedTrace string
	//go:embed testdata/mangohud-interval-0.csv
	everyFrame string
	//go:embed testdata/mangohud-interval-20.csv
	every20ms string
	//go:embed testdata/mangohud-interval-100.csv
	every100ms string
)

const (
	startedOn = `{"name":"TracingStartedInBrowser","pid":9,"args":{"data":{"frames":[{"processId":1,"url":"https://game.example/play?key=secret"}]}}},`
	unityCall = "UnityEngine.Debug:Log (object)\nFrameLog:Update () (at Assets/FrameLog.cs:12)\n\n"
)

func frameEvents(pid, view int, ms ...int) string {
	var events strings.Builder
	for _, at := range ms {
		fmt.Fprintf(&events, `{"args":{"layerTreeId":%d},"name":"BeginMainThreadFrame","ph":"I","pid":%d,"ts":%d},`+"\n", view, pid, at*1000)
	}
	return events.String()
}

func drawEvents(ms ...int) string {
	return strings.ReplaceAll(frameEvents(1, 1, ms...), wakeEvent, "DrawFrame")
}

func framestats(window string, stamps ...int64) string {
	table := "\tcom.game/" + window + "/android.view.ViewRootImpl@1f (visibility=0)\n690 views, 4 kB\n" + blockMark + "\nFlags,IntendedVsync,Vsync,FrameInterval,\n"
	for _, stamp := range stamps {
		table += fmt.Sprintf("0,%d,%d,16666667,\n", stamp, stamp)
	}
	return table + blockMark + "\n"
}

var traces = []sample{
	{name: "events out of order", format: "Chrome trace", file: `{"metadata":{"a":[1]},"traceEvents":[` + frameEvents(1, 1, 50, 0, 16, 16) + `]}`, frames: "16 34"},
	{name: "an open array", format: "Chrome trace", file: "[" + frameEvents(1, 1, 0, 16, 50), frames: "16 34"},
	{name: "an open array without a comma", file: strings.TrimSuffix("["+frameEvents(1, 1, 0, 16), ",\n"), frames: "16"},
	{name: "odd arguments", file: `[{"args":"__stripped__"},{"args":{"name":{},"Name":1,"data":{"frames":7}}},` + frameEvents(1, 1, 0, 16) + "]", frames: "16"},
	{name: "the traced page", file: "[" + frameEvents(2, 1, 0, 8, 16, 24) + startedOn + frameEvents(1, 1, 0, 16, 33), frames: "16 17"},
	{name: "an idle traced page", file: "[" + startedOn + frameEvents(1, 1, 0, 900) + frameEvents(2, 1, 0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88), frames: times(11, "8")},
	{name: "the browser's own frames", file: `[{"name":"process_name","pid":2,"args":{"name":"Browser"}},` + frameEvents(2, 1, 0, 8, 16) + frameEvents(1, 1, 0, 16), frames: "16"},
	{name: "two tabs in a process", file: "[" + frameEvents(1, 1, 0, 16, 33) + frameEvents(1, 2, 1, 17), frames: "16 17"},
	{name: "a reload", file: "[" + frameEvents(1, 9, 0, 16) + frameEvents(1, 10, 300, 317), frames: "16 284 17"},
	{name: "wakes that drew nothing", file: "[" + frameEvents(1, 1, 0, 16, 33, 50, 66) + drawEvents(1, 34, 51), frames: "33 17", note: "woke 5 times and drew 3"},
	{name: "no drawing, beside a page that draws", file: undrawn + frameEvents(2, 1, 0, 20), frames: "20"},
	{name: "no drawing", file: undrawn, frames: "16 17", doubt: "as"},
}

var dumps = []sample{
	{name: "two windows", file: framestats("Menu", 1e9, 2e9) + framestats("Main", 1000e6, 1016e6, 1050e6), frames: "16 34", note: `"Menu" has a frame`},
	{name: "dumps that overlap", file: framestats("Main", 1000e6, 1016e6) + framestats("Main", 1000e6, 1016e6, 1050e6), frames: "16 34"},
	{name: "a flagged row", file: strings.Replace(framestats("Main", 1000e6, 1016e6, 5e6, 1050e6, 1067e6), "0,5000000,", "1,5000000,", 1), frames: "16 17", skipped: 1, note: "Android flags"},
	{name: "a late row", file: framestats("Main", 1000e6, 1033e6, 1016e6, 1050e6), frames: "16 17 17"},
	{name: "a late row in another window", file: framestats("Main", 1000e6, 1016e6, 1033e6, 1050e6) + framestats("Menu", 2016e6, 2000e6), frames: "16 17 17"},
	{name: "dumps that do not", file: framestats("Main", 1000e6, 1016e6) + framestats("Main", 9000e6, 9017e6), frames: "16 17", note: "do not overlap"},
}

var logs = []sample{
	{name: "Chrome's log", format: "console log", file: "game.js:6 dt: 0.033\ngame.js:6 dt: 0.016\ngame.js:9 jump\ngame.js:6 dt: 0.017\n", frames: "33 16 17", skipped: 1},
	{name: "Chrome's counts", file: "2048.js:6 dt 16.7\n32048.js:6 dt 16.6\n2 2048.js:6 dt 33\n", frames: "16.7 16.6 16.6 16.6 33 33", note: "with a count"},
	{name: "Firefox's log", file: "dt: 16.7 game.js:6:9\ndt: 16.6 2 game.js:6:9\n", frames: "16.7 16.6 16.6"},
	{name: "several numbers", file: "frame 1, fps 60, dt 16 ms\nframe 2, fps 59, dt 17 ms\n", frames: "16 17"},
	{name: "an unknown word", file: "player 1 took 16.5\nplayer 1 took 17\nplayer 1 took 16\n", frames: "16.5 17 16", note: "took NUMBER"},
	{name: "a counter", file: "frame 1: 16.7\nframe 2: 16.6\nframe 3: 33\n", frames: "16.7 16.6 33"},
	{name: "a unit on each line", file: "0.016s\n0.017s\n", frames: "16 17"},
	{name: "a rate on each line", file: "50 fps\n25 fps\n", frames: "20 40"},
	{name: "Unity with decimal commas", file: "dt: 0,016\n" + unityCall + "dt: 0,017\n" + unityCall, frames: "16 17"},
	{name: "logcat", file: "12-25 10:00:00.016  41  42 I Unity : dt=16\n12-25 10:00:00.033  41  42 I Unity : dt=17\n", frames: "16 17"},
	{name: "a stray number", file: strings.Repeat("dt: 16\n", 10) + "42\ndt: 17\n", frames: times(10, "16") + "17", skipped: 1},
	{name: "colours", file: "\x1b[32m[game]\x1b[0m dt: \x1b[1;33m16.5\x1b[39m\x1b[K\n\x1b[32m[game]\x1b[0m dt: \x1b[1;33m17\x1b[39m\n", frames: "16.5 17"},
	{name: "a long start", file: strings.Repeat("Loading the next asset\n", 1200) + "dt: 16.6\ndt: 16.7\n", frames: "16.6 16.7"},
	{name: "a long title", file: strings.Repeat("Some title\n", 999) + "n,dt\n1,16.6\n2,16.7\n", frames: "16.6 16.7"},
	{name: "Chrome's array", file: "(3)\u00a0[16.6, 16.7, 33]\n", frames: "16.6 16.7 33"},
	{name: "the same, cut short", file: "game.js:6 (300) [16.6, 16.7, …]\nundefined\n", frames: "16.6 16.7", note: "only 2 of the 300"},
	{name: "the same, unfolded", file: "(2) ['16.6', '16.7']\n0: '16.6'\n1: '16.7'\n", frames: "16.6 16.7", skipped: 2},
	{name: "a typed array", file: "Float32Array(2) [16.5, 17, buffer: ArrayBuffer(8), byteLength: 8]", frames: "16.5 17"},
	{name: "Firefox's array", file: "Array(300) [ 16.6, 16.7, … ]", frames: "16.6 16.7", note: "only 2 of the 300"},
	{name: "Node's array", file: "[\n  \x1b[33m16.6\x1b[39m, \x1b[33m16.7\x1b[39m,\n  ... 298 more items\n]\n", frames: "16.6 16.7", note: "only 2 of the 300"},
	{name: "an array that trails off", file: "[16.6, 16.7, ...]", frames: "16.6 16.7"},
	{name: "a log with brackets", file: "(1234) [1] dt: 16.6\n(1234) [2] dt: 16.7\n", frames: "16.6 16.7"},
	{name: "Python's array", file: "[Infinity, 16.6, NaN, -Infinity, 16.7]", frames: "16.6 16.7", skipped: 3},
	{name: "output cut short", file: "frametime (ms)\n16.667\n16.6<message truncated>\n", frames: "16.667", skipped: 1},
}

func TestPastedListsReadWithoutDoubt(t *testing.T) {
	for _, file := range []string{
		"frametime (ms)\n16.7\n16.7\n33.4\n",
		"VM123:8 frametime (ms)\n16.7\n16.7\n33.4\nundefined\n",
		"undefined\ngame.js?t=17:8 frametime (ms)\n2game.js?t=17:9 16.7\ngame.js?t=17:9 33.4",
		"10:00:00.120 (index):8 frametime (ms)\n10:00:00.121 (index):9 16.7\n10:00:00.121 (index):9 16.7\n10:00:00.122 (index):9 33.4\n",
		"frametime (ms)\n16.7\n16.7\n33.4 debugger eval code:8:9\n",
		"frametime (ms) game.js:8:9\n16.7 2 game.js:9:9\n33.4 game.js:9:9\n",
		"frametime (ms)\n16.7\n16.7\n33.4\n" + unityCall,
		"frametime (ms)\n" + unityCall + "16,7\n" + unityCall + "16,7\n" + unityCall + "33,4\n" + unityCall + "(Filename: Assets/FrameLog.cs Line: 12)\n",
		"[10:00:00] frametime (ms)\n[10:00:00] 16.7\n[10:00:00] 16.7\n[10:00:01] 33.4\n",
		"Godot Engine v4.3.stable.official - https://godotengine.org\nVulkan 1.3.2 - Forward+ - Using Device #0: A GPU\n\nframetime (ms)\n16.7\n16.7\n33.4\n--- Debugging process stopped ---\n",
	} {
		c := mustRead(t, file)
		wantFrames(t, &c.Streams[0], "16.7 16.7 33.4")
		if c.Doubt != nil || c.Skipped > 0 || c.Reading.Unit != capture.Milliseconds {
			t.Errorf("%q: got %+v", file, c)
		}
	}
}

func TestRecordedTraceAgreesWithThePage(t *testing.T) {
	for _, file := range []string{recordedTrace, gzipped(recordedTrace)} {
		c := mustRead(t, file)
		names, frames := streamNames(c), c.Streams[0].Frames
		if !slices.Equal(names, []string{"game.example/game.html", "Renderer pid 1"}) || len(frames) != 12 {
			t.Fatalf("streams are %q, and the first has %d frames", names, len(frames))
		}
		// The page's own requestAnimationFrame timestamps spanned 300 ms, and its sixth frame worked for 120.
		if (total(frames)-300*time.Millisecond).Abs() > time.Millisecond || frames[5].Round(10*time.Millisecond) != 120*time.Millisecond {
			t.Errorf("frames are %v", frames)
		}
	}
}

func TestTracedPageIsNamedWithoutItsQuery(t *testing.T) {
	names := streamNames(mustRead(t, "["+startedOn+frameEvents(1, 1, 0, 16)))
	if names[0] != "game.example/play" {
		t.Errorf("streams are %q", names)
	}
}

func TestRecordedMangoHudLogs(t *testing.T) {
	for _, want := range []struct {
		file            string
		frames, skipped int
		sum             time.Duration
		hasHoles        bool
	}{
		{everyFrame, 25, 0, 476584 * time.Microsecond, false},
		{every20ms, 24, 1, 399511 * time.Microsecond, true},
	} {
		c := mustRead(t, want.file)
		frames, hasHoles := c.Streams[0].Frames, strings.Contains(fmt.Sprint(c.Notes), "17% of the time is missing")
		if len(frames) != want.frames || total(frames) != want.sum || c.Skipped != want.skipped || hasHoles != want.hasHoles {
			t.Errorf("got %d frames in %v, with notes %q; want %d in %v", len(frames), total(frames), c.Notes, want.frames, want.sum)
		}
	}
	_, err := Read(strings.NewReader(every100ms), capture.Choices{})
	wantError(t, err, "the rows are samples")
}

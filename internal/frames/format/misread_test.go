package format

import (
	"fmt"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/frames/capture"
)

const (
	afterburner = "02, 01-01-2025 10:00:00, Framerate, Frametime\n80, 01-01-2025 10:00:00, 120, 9\n80, 01-01-2025 10:00:01, 120, 12\n"
	frameView   = "Application,ProcessID,SwapChainAddress,MsBetweenPresents,Frame Gen Multiplier\n"
)

func capFrameX(runs ...string) string {
	return `{"Runs":[{"CaptureData":{"MsBetweenPresents":[` + strings.Join(runs, `]}},{"CaptureData":{"MsBetweenPresents":[`) + `]}}]}`
}

func presentRows(multiplier string, frames ...string) string {
	return "g,7,0xA," + strings.Join(frames, ","+multiplier+"\ng,7,0xA,") + "," + multiplier + "\n"
}

// onceMisread holds files that look like something else.
var onceMisread = []sample{
	{name: "rates", file: "Framerate (FPS)\n144\n143.5\n30\n144\n", frames: "6.944444 6.968641 33.333333 6.944444", note: "hides hitches"},
	{name: "averaged rates", file: "fps_avg\n50\n0\n25\n", frames: "20 40", skipped: 1},
	{name: "rates in a table", file: "frame,target fps,FPS\n1,60,50\n2,60,25\n", frames: "20 40", note: `column "FPS"`},
	{name: "rates beside a clock", file: "timestamp (s),fps\n0,50\n0.02,50\n0.06,25\n", frames: "20 40", note: "timestamps"},
	{name: "rates with no header", file: "144\n143.5\n30\n144\n", frames: "144 143.5 30 144", doubt: "as"},
	{name: "slow frames with a hitch", file: "60\n60\n200\n30\n60\n", frames: "60 60 200 30 60", doubt: "as"},
	{name: "a variable's name", file: "currentFpsValue\n125\n100\n40\n", frames: "8 10 25"},
	{name: "rates with a remark", file: "FPS (instant)\n125\n100\n40\n", frames: "8 10 25"},
	{name: "a name with fps and a unit", file: "fps_ms\n16\n17\n", frames: "16 17"},
	{name: "title about rates", file: "Frame times at high FPS\n5\n6\n", frames: "5 6"},

	{name: "seconds", file: "deltaTime\n0.0167\n0.0166\n0.016666667\n", frames: "16.7 16.6 16.666667", note: "read as seconds"},
	{name: "seconds with a hitch", file: "0.0167\n0.0166\n1.25\n0.0167\n", frames: "16.7 16.6 1250 16.7", note: "read as seconds"},
	{name: "seconds in an array", file: "[0, 0, 0.016, 0.017, 0]", frames: "0 0 16 17 0"},
	{name: "microseconds", file: "16667\n16600\n33400\n16100\n", frames: "16.667 16.6 33.4 16.1", note: "read as microseconds"},
	{name: "nanoseconds", file: "dt\n16666667\n33333333\n", frames: "16.666667 33.333333", note: "read as nanoseconds"},
	{name: "a few long frames", file: "3000\n3000\n", frames: "3000 3000", doubt: "as"},
	{name: "timestamps from nearly zero", file: "0.1 0.2 0.3 0.4 0.5", frames: "100 100 100 100", doubt: "as"},
	{name: "timestamps far apart", file: "timestamp (s)\n0\n0.5\n1\n", frames: "500 500", doubt: "as"},
	{name: "slow seconds", file: "0.2\n0.19\n0.2\n", frames: "200 190 200", note: "read as seconds"},
	{name: "very slow milliseconds", file: times(10, "1265 1380"), frames: times(10, "1265 1380"), doubt: "as"},
	{name: "microseconds by the clock", file: "timestamp (s),dt\n0,900\n0.0009,900\n0.0018,900\n", frames: "0.9 0.9 0.9", note: "own clock"},
	{name: "wrong unit in the header", file: "frametime (ms)\n0.016\n0.017\n", frames: "0.016 0.017", doubt: "as"},
	{name: "wrong unit on each line", file: "0.016 ms\n0.017 ms\n", frames: "0.016 0.017", doubt: "as"},
	{name: "no game in a tool's table", file: v1Header + rows("g", "7", "0xA", "0.01", 2), frames: "0.01 0.01", note: "no game's does"},
	{name: "timestamps in seconds", file: "0\n0.016\n0.033\n0.05\n0.066\n", frames: "16 17 17 16", note: "read as seconds"},
	{name: "timestamps in ns since 1970", file: "1790000000000000001\n1790000000016666668\n1790000000033333335\n", frames: "16.666667 16.666667"},
	{name: "late timestamps in seconds", file: "time\n12.016\n12.033\n12.05\n12.066\n12.1\n", frames: "17 17 16 34"},
	{name: "the same with no header", file: "12.016\n12.033\n12.05\n12.066\n12.1\n", frames: "12.016 12.033 12.05 12.066 12.1", doubt: "as"},
	{name: "timestamps that count", file: "timestamp\n1790000000\n1790000001\n1790000002\n", frames: "1 1", doubt: "as"},

	{name: "decimal commas in a row", file: "16,7,16,6,33,4,16,8", frames: "16.7 16.6 33.4 16.8", doubt: "commas"},
	{name: "two decimals in a row", file: "16,67,16,05,33,33\n", frames: "16.67 16.05 33.33", doubt: "commas"},
	{name: "whole numbers in a row", file: "16,17,16,33", frames: "16 17 16 33"},
	{name: "fast whole numbers in a row", file: "8,9,8,8,17,8", frames: "8 9 8 8 17 8"},
	{name: "a ramp in a row", file: "10,20,30,40", frames: "10 20 30 40", doubt: "as"},
	{name: "alternating whole numbers", file: "16,33,16,33", frames: "16 33 16 33", doubt: "commas"},

	{name: "a few frames missing", file: mangoHeader + clocked("60,16.667,5,%.0f", 20e6, 30), frames: times(30, "16.667"), note: "17% of the time is missing"},
	{name: "frames logged twice", file: mangoHeader + clocked("60,16.667,5,%.0f", 10e6, 30), frames: times(30, "16.667"), note: "counted twice"},
	{name: "a pause in the log", file: "time (ms),dt\n" + clocked("%.0f,16", 16, 9) + "5000,16\n", frames: times(10, "16"), note: "time is missing"},
	{name: "a coarse clock", file: "Time,dt\n10:00:00,250\n" + clocked("10:00:%02.0f,250", 0.2501, 20), frames: times(21, "250")},
	{name: "stamps at the start of each frame", file: "time (ms),dt\n0,40\n40,8\n48,40\n88,8\n", frames: "40 8 40 8"},
	{name: "uptime first", file: mangoHeader + "0.000767,1303501,5,9000000\n50,20,5,29000000\n50,20,5,49000000\n", frames: "20 20", skipped: 1, note: "computer started"},
	{name: "a real hitch first", file: mangoHeader + "0.05,20000,5,21000000000\n50,20,5,21020000000\n50,20,5,21040000000\n", frames: "20000 20 20"},
	{name: "a page's age first", file: "95000\n16\n17\n", frames: "95000 16 17", note: "before the recording started"},

	{name: "Unreal's footer", file: "EVENTS,FrameTime,GPUTime\n,16,9\n,17,9\nEVENTS,FrameTime,GPUTime\n[HasHeaderRowAtEnd],1,[platform],Windows", frames: "16 17"},
	{name: "Unreal without its events", file: "FrameTime,GameThreadTime\n16,9\nFrameTime,GameThreadTime\n1,[platform],Windows\n", frames: "16"},
	{name: "Unreal with its events cleared", file: "EVENTS,FrameTime\n,16\n,FrameTime\n,1,[platform],Windows\n", frames: "16", skipped: 1},
	{name: "a list pasted twice", file: "frametime (ms)\n16\nframetime (ms)\n17\n", frames: "16 17", skipped: 1},
	{name: "a sum with no name", file: "n,ms\n" + strings.Repeat("1,16.7\n", 20) + ",334\n,99\n", frames: times(20, "16.7"), skipped: 2},
	{name: "a sum below a list", file: strings.Repeat("16.7\n", 20) + "334\n16.7\n", frames: times(20, "16.7"), skipped: 2, note: "the sum of the rows above"},
	{name: "a hitch at the end", file: strings.Repeat("16.7\n", 20) + "340\n", frames: times(20, "16.7") + "340"},
	{name: "statistics below", file: "n,ms\n1,16\n2,17\nMax,17\nFrames,2\n", frames: "16 17", skipped: 2},
	{name: "a small table below", file: "scene,ms,load\na,16,1\na,17,1\n\nName,Value\nCores,8\n", frames: "16 17", skipped: 2},
	{name: "a remark among the rows", file: "n,ms,load\n1,16,1\nloaded,forest\n2,17,1\n", frames: "16 17", skipped: 1},

	{name: "refresh period", file: "Flags,IntendedVsync,FrameInterval\n0,1000000000,16666667\n0,1016666667,16666667\n0,1050000001,16666667", frames: "16.666667 33.333334"},
	{name: "frames under FRAPS's header", format: "plain table", file: "Frame,Time (ms)\n1,16.6\n2,16.7\n3,33.4\n4,16.1", frames: "16.6 16.7 33.4 16.1"},
	{name: "the same from zero", file: "Frame,Time (ms)\n1,0\n2,16.7\n3,16.6\n4,16.1\n", frames: "0 16.7 16.6 16.1"},
	{name: "the end of a FRAPS file", format: "FRAPS", file: "Frame,Time (ms)\n" + numbered(5000, 16, 4), frames: "16 16 16"},
	{name: "interval before frame time", file: "interval,frametime\n1,16\n1,17\n", frames: "16 17"},
	{name: "columns parted by spaces", file: "frame  dt\n1  16.5\n2  17\n", frames: "16.5 17"},

	{name: "multiplier", file: frameView + strings.Repeat(presentRows("3", "16.0", "0.5", "0.2"), 3), frames: "16.7 16.7 16.7", note: "6 generated frames"},
	{name: "multiplier that changes", file: frameView + presentRows("NA", "16") + presentRows("2x", "16", "1", "16", "1", "1") + presentRows("1", "15"), frames: "16 17 18 15"},
	{name: "presents with no time", file: capFrameX("19.45,0,19.57,0,19.5,0.01"), frames: "19.45 19.57 19.51", note: "frame generation"},
	{name: "the same in a table", file: frameView + presentRows("", "20", "0", "0", "21", "0", "0"), frames: "20 21", note: "frame generation"},
	{name: "unmarked presents", file: frameView + strings.Repeat(presentRows("", "16", "0.5", "0.2"), 3), frames: "16.7 16.7 16.7", note: "frame generation"},
	{name: "the same from the middle", file: capFrameX("0.2,16,0.5,0.2,16,0.5,0.2,16"), frames: "16.9 16.7 16"},
	{name: "the same in a list", file: times(3, "10.6 0.24"), frames: times(3, "10.84"), note: "frame generation"},
	{name: "a very fast menu", file: capFrameX("16," + strings.Repeat("0.4,", 6) + "16,16"), frames: "16 " + times(6, "0.4") + "16 16"},
	{name: "a coarse clock's zeros", file: times(3, "16 0"), frames: times(3, "16 0")},
	{name: "one frame of zero", file: capFrameX("0,16,17"), frames: "0 16 17"},

	{name: "a blank", file: "frametime\n16\n\n17\n18\n", frames: "16 17 18", skipped: 1, note: "line 3, which is blank"},
	{name: "a blank timestamp", file: "timestamp\n0\n16\n\n50\n67\n", frames: "16 17", skipped: 1},
	{name: "missing values in a list", file: "NaN\n16\nNA\n\n17\n", frames: "16 17", skipped: 3, note: `line 1, which has "NaN"`},
	{name: "null in an array", file: "[16,null]", frames: "16", skipped: 1},
	{name: "a long wait in a list", file: "ms\n" + strings.Repeat("NA\n", 1500) + "16\n17\n", frames: "16 17", skipped: 1500},
	{name: "a long wait in a table", file: "n,ms\n" + strings.Repeat("1,NA\n", 1500) + "2,16\n3,17\n", frames: "16 17", skipped: 1500},
	{name: "missing and cut off", file: v1Header + rows("g", "7", "0xA", "NA", 1) + rows("g", "7", "0xA", "16", 1) + "g,7", frames: "16", skipped: 2, note: "Skipped 2 rows"},

	{name: "a hitch in the shorter run", file: capFrameX("16,16,16,16,16,16", "16,16,300,16"), frames: "16 16 300 16"},
	{name: "a hitch in another swap chain", file: v1Header + rows("g", "7", "0xA", "16", 3) + rows("g", "7", "0xB", "300", 1), frames: "16 16 16", note: `"g 0xB" has a frame of 300 ms`},
	{name: "a padded run", file: unityHeader + "0,50,0,16,0\n1,0,0,17,16\n", frames: "50"},
	{name: "headset pictures without a frame", file: "Application,MsBetweenAppPresents\ng,11\ng,0\ng,22\n", frames: "11 22", skipped: 1},
}

// onceAccepted pairs files that look like captures with a part of their error.
var onceAccepted = [][2]string{
	{afterburner, "the rows are samples"},
	{"00, 01-01-2025 10:00:00, Hardware monitoring log v1.6\n" + afterburner, "the rows are samples"},
	{strings.ReplaceAll(afterburner, "Frametime", "GPU usage"), "the rows are samples"},
	{"Time,FPS\n10:00:00,60\n10:00:01,59\n", "the rows are samples"},
	{"time,fps\n1,60\n2,59\n3,60\n", "the rows are samples"},
	{"timestamp (ms),fps\n0,60\n500,59\n1000,60\n", "the rows are samples"},
	{"time,frametime\n0.5,16\n1.0,17\n1.5,16\n", "the rows are samples"},
	{"TimeInSeconds,MsBetweenPresents\n1,16\n2,17\n3,16\n", "the rows are samples"},
	{"timestamp (s),dt\n0,900000\n1,16\n2,17\n3,16\n4,16\n", "the rows are samples"},
	{"[10:00:00] fps: 60\n[10:00:01] fps: 59\n[10:00:02] fps: 60\n", "the rows are samples"},
	{"10:00:00 16.7\n10:00:01 16.6\n10:00:02 16.8\n", "the rows are samples"},
	{"fps,frametime,elapsed\n0.000767,1303501821,169021983\n790.5,1265,269145453\n724.6,1380,370106490", "the rows are samples"},
	{"Duration,Total Frames,Average FPS,Minimum FPS\n10.02,600,59.9,30.1", "summary file"},
	{"Run,Frame Time (ms),Average FPS\nfirst,16.7,59.9\n", "summary file"},
	{"Run,Duration (s),Min FPS\nfirst,10,30\nsecond,11,31\n", "summary file"},
	{"Metric,Value\nAverage FPS,59.9\nFrames,600\n", "summary file"},
	{"Average FPS\n59.9\n", "summary file"},
	{"Average framerate: 60.0 FPS\nAverage framerate: 58.5 FPS\n", "is not a frame time"},
	{"Loading 1\nLoading 2\nLoading 3\n", "is not a frame time"},
	{"n,ms\n1,16\n2,17\nstep,load\n1,50\n", "line 4: a second table"},
	{"dt (s)\n16 ms\n", "the header says seconds"},
	{"Infinity\n16", `"Infinity" is not a number`},
	{"fps\n0\n0\n", "every frame rate is 0"},
	{"Chapter 1\nIt was dark.\nChapter 2\nIt was light.\nChapter 3\nThe end.\n", "is not a frame time"},
	{"** Graphics info for pid 7 [com.game] **\nTotal frames rendered: 9\n", `add "framestats"`},
	{`[{"dt":16},{"dt":17}]`, "not a Chrome trace"},
	{`[{"name":"BeginFrame","ph":"I","pid":1,"ts":5}]`, "no frames of a page"},
	{`[` + frameEvents(1, 1, 0, 16) + `{"name":"Beg`, "cut off"},
	{`{"traceEvents":[` + frameEvents(1, 1, 0, 16), "cut off"},
}

func TestCoarseStampsDoNotHideGeneratedPresents(t *testing.T) {
	const header = "Application,ProcessID,SwapChainAddress,FrameType,TimeInSeconds,MsBetweenPresents\n"
	ownPresents := strings.SplitAfter(clocked("g,7,0xA,TYPE,12%.1f,8.3333", 1.0/120, 600), "\n")
	for i := range ownPresents {
		ownPresents[i] = strings.Replace(ownPresents[i], "TYPE", []string{"Intel XeSS-FG", "Application"}[i%2], 1)
	}
	sharedPresents := clocked("g,7,0xA,AMD AFMF,12%.1[1]f,16.6666\ng,7,0xA,Application,12%.1[1]f,16.6666", 1.0/60, 300)
	for _, file := range []string{strings.Join(ownPresents, ""), sharedPresents} {
		wantFrames(t, &mustRead(t, header+file).Streams[0], times(300, "16.6666"))
	}
}

func TestPresentMonsClockMayBeInMilliseconds(t *testing.T) {
	for step, hasHoles := range map[float64]bool{0.016: false, 16: false, 0.032: true} {
		c := mustRead(t, v1Header+clocked("g,7,0xA,DXGI,0,%.3f,16,1", step, 100))
		if strings.Contains(fmt.Sprint(c.Notes), "time is missing") != hasHoles {
			t.Errorf("a clock that steps by %v: %q", step, c.Notes)
		}
	}
}

func TestDefaultNamesItsRule(t *testing.T) {
	for want, file := range map[capture.Rule]string{
		capture.OnlyStream:  "16\n",
		capture.Busiest:     v1Header + rows("a", "7", "0xA", "16", 2) + rows("b", "8", "0xA", "300", 1),
		capture.BusiestGame: samples[0].file,
		capture.WorstRun:    capFrameX("16", "17"),
		capture.TracedPage:  "[" + startedOn + frameEvents(1, 1, 0, 16) + frameEvents(2, 1, 0, 16, 32),
	} {
		c := mustRead(t, file)
		if c.Default != want || len(c.Notes) > 0 {
			t.Errorf("got %q with notes %q, want %q and none", c.Default, c.Notes, want)
		}
	}
}

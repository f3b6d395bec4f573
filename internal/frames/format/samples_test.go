package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/steplab/steplab/internal/frames/capture"
)

const (
	v1Header    = "Application,ProcessID,SwapChainAddress,Runtime,Dropped,TimeInSeconds,msBetweenPresents,msUntilDisplayed\n"
	mangoSystem = "os,cpu,gpu,ram,kernel,driver,cpuscheduler\nArch Linux,Some CPU,Some GPU,32000000,6.8.1,Mesa 24.0,schedutil\n"
	mangoHeader = "fps,frametime,cpu_load,elapsed\n"
	unityHeader = "Frame Offset, Left Frame Time (ms), Left time from first frame (ms), Right Frame Time (ms), Right time from first frame (ms)\n"
	fgHeader    = "Application,ProcessID,SwapChainAddress,FrameType,TimeInMs,MsBetweenPresents,MsCPUBusy\n"
)

// sample is a file whose default stream has the given frames.
type sample struct {
	name, file, format, frames string
	skipped                    int
	note                       string
	doubt                      string // what the Doubt is about, if there is one
	choices                    capture.Choices
}

// allSamples is every file that is read without an error.
func allSamples() []sample {
	return slices.Concat(samples, accepted, onceMisread, logs, traces, dumps, chosen)
}

// numbered returns rows of a frame's number and a clock.
func numbered(start, step float64, n int) string {
	var file strings.Builder
	for i := range n {
		fmt.Fprintf(&file, "%d,%.3f\n", i+1, start+step*float64(i))
	}
	return file.String()
}

// clocked returns rows of a clock, in the given format, and the rest of the row.
func clocked(format string, step float64, n int) string {
	var file strings.Builder
	for i := range n {
		fmt.Fprintf(&file, format+"\n", step*float64(i))
	}
	return file.String()
}

func times(n int, frames string) string { return strings.Repeat(frames+" ", n) }

// samples all hold the same three frames.
var samples = []sample{
	{name: "PresentMon 1.x", format: "PresentMon 1.x", file: v1Header +
		"dwm.exe,4,0x1,DXGI,0,0.10,16.600,1.0\ngame.exe,7,0xA,DXGI,0,0.11,16.667,1.0\ndwm.exe,4,0x1,DXGI,0,0.12,16.600,1.0\n" +
		"game.exe,7,0xA,DXGI,1,0.13,8.250,0.0\ndwm.exe,4,0x1,DXGI,0,0.14,16.600,1.0\ndwm.exe,4,0x1,DXGI,0,0.15,16.600,1.0\n" +
		"game.exe,7,0xA,DXGI,0,0.16,1250.500,1.0\n"},
	{name: "PresentMon 2.0", format: "PresentMon 2.0", file: "Application,ProcessID,SwapChainAddress,CPUBusy,CPUWait,GPUBusy\n" +
		"game.exe,7,0xA,16.000,0.667,NA\ngame.exe,7,0xA,8.000,0.250,NA\ngame.exe,7,0xA,250.250,1000.250,NA\n"},
	{name: "PresentMon 2.1", format: "PresentMon 2.1 or later (v2 metrics)", file: "Application,ProcessID,SwapChainAddress,FrameType,FrameTime,CPUBusy,CPUWait\n" +
		"game.exe,7,0xA,Application,16.667,1,1\ngame.exe,7,0xA,AMD AFMF,0.000,0,0\ngame.exe,7,0xA,Application,8.250,1,1\ngame.exe,7,0xA,Application,1250.500,1,1\n"},
	{name: "PresentMon 2.3.1", format: "PresentMon 2.3.1 or later", file: fgHeader +
		"game.exe,7,0xA,Application,1.0,16.667,1\ngame.exe,7,0xA,Application,2.0,8.250,1\ngame.exe,7,0xA,Application,3.0,1250.500,1\n"},
	{name: "OCAT", format: "OCAT", file: "Application,ProcessID,SwapChainAddress,MsBetweenPresents,Width,Motherboard,OS\n" +
		"game.exe,7,0xA,16.667,1920,Some Board,Windows\ngame.exe,7,0xA,8.250,1920\ngame.exe,7,0xA,1250.500,1920\n"},
	{name: "FrameView", format: "FrameView", file: "Application,GPU,CPU,Resolution,ProcessID,SwapChainAddress,MsBetweenPresents" + strings.Repeat(",CPUCoreUtil%", 103) + "\n" +
		"game.exe,A GPU,A CPU,1920x1080,7,0xA,  16.667" + strings.Repeat(",NA", 104) + "\n" +
		"game.exe,A GPU,A CPU,1920x1080,7,0xA,   8.250" + strings.Repeat(",NA", 40) + "\n" +
		"game.exe,A GPU,A CPU,1920x1080,7,0xA,1250.500" + strings.Repeat(",NA", 103) + "\n"},
	{name: "CapFrameX CSV", format: "CapFrameX CSV", file: "//GameName=game.exe\n//Comment=a \"quote\n" + v1Header +
		"game.exe,7,0xA,DXGI,0,0,16.667,1\ngame.exe,7,0xA,DXGI,0,0.1,8.25,1\ngame.exe,7,0xA,DXGI,0,0.2,1250.5,1\n"},
	{name: "MangoHud", format: "MangoHud", file: mangoSystem + mangoHeader +
		"60,16.667,5,16667000\n121.2,8.25,5,24917000\n0.8,1250.5,5,1275417000\n"},
	{name: "MangoHud in µs, versioned", format: "MangoHud", file: "v1\n0.6.8\n-----SYSTEM INFO-----\n" + mangoSystem + "-----FRAME METRICS-----\n" + mangoHeader +
		"60,16667,5,16667000\n121.2,8250,5,24917000\n0.8,1250500,5,1275417000\n"},
	{name: "FRAPS", format: "FRAPS", file: "Frame, Time (ms)\n    1,     0.000\n    2,    16.667\n    3,    24.917\n    4,  1275.417\n"},
	{name: "OCAT VR", format: "OCAT VR", file: "Application,ProcessID,MsBetweenAppPresents,MsBetweenReprojections,AppMissed\n" +
		"game.exe,7,16.667,11.1,0\ngame.exe,7,8.250,11.1,0\ngame.exe,7,1250.500,11.1,1\n"},
	{name: "Unreal", format: "Unreal CSV profiler", file: "EVENTS,FrameTime,GPUTime\n,16.667,9.5\nLevelLoaded,8.250,9.5\n,1250.500,9.5,3\n" +
		"EVENTS,FrameTime,GPUTime,Added\n[HasHeaderRowAtEnd],1,[platform],Windows\n"},
	{name: "Profile Analyzer", format: "Unity Profile Analyzer", file: unityHeader +
		"0,10.000,0,16.667,0\n1,11.000,10,8.250,16.667\n2,0,0,1250.500,24.917\n"},
	{name: "gfxinfo", format: "Android gfxinfo", file: "** Graphics info for pid 7 [com.game] **\n50th percentile: 8ms\n90th percentile: 9ms\n" +
		framestats("Toast") + strings.TrimSuffix(framestats("Main", 1000000000, 1016667000, 1024917000, 2275417000), blockMark+"\n")},
	{name: "table", format: "plain table", file: "frame,time,dt (s),scene\n1,0.5,0.016667,menu\n2,0.6,0.00825,menu\n3,0.7,1.2505,play\n"},
	{name: "list", format: "plain list", file: "16.667\n8.25\n1250.5\n"},
	{name: "list with a header", format: "plain list", file: "frame_ms\n16.667\n8.25\n1250.5\n"},
}

const formatFrames = "16.667 8.25 1250.5"

const session2 = `{"Hash":"x","Runs":[
{"CaptureData":{"TimeInSeconds":[0,1],"MsBetweenPresents":[10,11],"Dropped":[false,true]},"SensorData":null},
{"CaptureData":{"MsBetweenPresents":null}},{"CaptureData":null},null,
{"SensorData":{"a":{"MsBetweenPresents":[99]}},"CaptureData":{"MsBetweenPresents":[1.25e1,null,"13",14]}}],
"Info":{"Comment":"a \"]} \\","GameName":"A Game","ProcessName":"caf\u00e9\ud83d\ude00.exe"}}`

var accepted = []sample{
	{name: "two frames", file: "7\n48", frames: "7 48"},
	{name: "one frame", file: "5000", frames: "5000", doubt: "as"},
	{name: "repeats", file: "16\n17\n17", frames: "16 17 17"},
	{name: "zeros", file: "0\n16\n0\n-0.0\n", frames: "0 16 0 0"},
	{name: "short rise", file: "10\n20\n30", frames: "10 20 30"},
	{name: "doubling", file: "20\n40\n80\n160", frames: "20 40 80 160", doubt: "as"},
	{name: "ramp", file: "10 20 30 40 50 60 70 80 90 100", frames: "10 20 30 40 50 60 70 80 90 100", doubt: "as"},
	{name: "spiral", file: "16 33 50 83 133 200 316 483 733 1116", frames: "16 33 50 83 133 200 316 483 733 1116", doubt: "as"},
	{name: "timestamps from zero", file: "0 16 33 50 66 83 100 116 133 150", frames: "16 17 17 16 17 17 16 17 17", note: "read as timestamps"},
	{name: "timestamps since 1970", file: "1790000000000.5\n1790000000017\n1790000000033\n1790000000050\n1790000000066", frames: "16.5 16 17 16"},
	{name: "rise with a repeat", file: "16\n17\n17\n50\n", frames: "16 17 17 50"},
	{name: "level", file: "20 20 20 20 20 20 20 20 20 20", frames: "20 20 20 20 20 20 20 20 20 20"},
	{name: "short ramp from zero", file: "0 10 20 30", frames: "0 10 20 30", doubt: "as"},
	{name: "slow ramp", file: "200 210 220 230 240", frames: "200 210 220 230 240", doubt: "as"},
	{name: "long hitches", file: "1000\n2000\n3000", frames: "1000 2000 3000", doubt: "as"},
	{name: "few timestamps from zero", file: "0\n16.7\n33.3\n50\n66.7", frames: "16.7 16.6 16.7 16.7", note: "read as timestamps"},
	{name: "few timestamps from a page's clock", file: "1520.1\n1536.8\n1553.4", frames: "16.7 16.6", note: "read as timestamps"},
	{name: "times under Frame", file: "Frame\n16\n17", frames: "16 17", note: "Passed over"},
	{name: "timestamps by header", file: "Timestamp (s)\n1.5\n1.516\n1.55", frames: "16 34", note: "as the header says"},
	{name: "frames by header", file: "frametime\n0 16 33 50 66 83 100 116 133 150", frames: "0 16 33 50 66 83 100 116 133 150"},
	{name: "unit in a camel-case header", file: "frameTimeUs\n16667", frames: "16.667", note: "microseconds"},
	{name: "unit after a comma", file: "Frame time, ms\n16,5\n17", frames: "16.5 17"},
	{name: "row of units", file: "frame,dt\n,s\n1,0.016\n", frames: "16"},
	{name: "title that ends like a unit", file: "Recorded for 30 s\n16\n17", frames: "16 17", note: "Recorded for 30 s"},
	{name: "title in brackets", file: "[Benchmark]\n16", frames: "16"},
	{name: "spaces", file: "16.5 17\t18\n", frames: "16.5 17 18"},
	{name: "comma and space", file: "16, 17, 18,", frames: "16 17 18"},
	{name: "bare commas", file: "16,17,18", frames: "16 17 18"},
	{name: "bare commas and points", file: "16.5,17.5", frames: "16.5 17.5"},
	{name: "decimal commas on one line", file: "16,5; 17,5; 18", frames: "16.5 17.5 18", note: "decimal marks"},
	{name: "one decimal comma", file: "7,48", frames: "7.48", doubt: "commas"},
	{name: "ms after each", file: "16 ms\n17.5ms\n", frames: "16 17.5"},
	{name: "thousands", file: "16.5\n\"1,250.5\"\n1'000\n", frames: "16.5 1250.5 1000"},
	{name: "thousands in a cell", file: "n;frametime\n1;1 250,5\n2;1\u202f000\n3;2.000,5\n4;16 ms\n", frames: "1250.5 1000 2000.5 16", doubt: "as"},
	{name: "full-width digits", file: "１６．５\n17", frames: "16.5 17"},
	{name: "array", file: " [16.5, 17,\n18]\n", frames: "16.5 17 18"},
	{name: "ms beside a clock", file: "time,ms\n0.1,16\n0.2,17\n", frames: "16 17", note: `column "ms"`},
	{name: "no time in the first row", file: "n,ms\n1,NA\n2,17\n", frames: "17", skipped: 1, note: "line 2"},
	{name: "an empty time in the first row", file: "n,ms\n1,\n2,17\n", frames: "17", skipped: 1},
	{name: "total row", file: "n,ms\n1,16\n2,17\nTotal,33\n", frames: "16 17", skipped: 1, note: `line 4, which has "Total"`},

	{name: "rows without a time", frames: "16", skipped: 3, note: `3 rows with no frame time, starting at line 2, which has "NA"`,
		file: v1Header + "g,7,0xA,DXGI,0,0,NA,1\ng,7,0xA,DXGI,0,0,16,1\ng,7\ng,7,0xA,DXGI,0,0,,1\n"},
	{name: "repeated header", frames: "16 17", skipped: 1,
		file: fgHeader + "g,7,0xA,Application,1,16,1\n" + utf8Mark + fgHeader + "g,7,0xA,Application,2,17,1\n"},
	{name: "cut off in the time", frames: "16.5", skipped: 1, note: "last line, 3, is cut off",
		file: v1Header + "g,7,0xA,DXGI,0,0,16.5,1\ng,7,0xA,DXGI,0,0,1"},
	{name: "cut off in a quote", frames: "16.5", skipped: 1, file: v1Header + "g,7,0xA,DXGI,0,0,16.5,1\n\"g"},
	{name: "cut off in the decimals", file: "Frame, Time (ms)\n1, 0.000\n2, 16.667\n3, 33.3", frames: "16.667", skipped: 1},
	{name: "cut off in a timestamp", file: "Frame, Time (ms)\n1, 0\n2, 16.5\n3, 3", frames: "16.5", skipped: 1},
	{name: "perhaps cut off", file: "n,ms\n1,16.5\n2,17", frames: "16.5 17", note: "taken as complete"},
	{name: "missing timestamp", file: "Frame, Time (ms)\n1,0\n2,16\n3,\n4,50\n5,67\n", frames: "16 17", skipped: 1},
	{name: "line break in a later cell", frames: "16 17", file: v1Header + "g,7,0xA,DXGI,0,0,16,\"a\n\ng,7,0xA,DXGI,0,0,99,\"\ng,7,0xA,DXGI,0,0,17,1\n"},
	{name: "comma in a name", frames: "16 17", file: v1Header + "Papers, Please.exe,7,0xA,DXGI,0,0.5,16,1\n\"Papers, Please.exe\",7,0xA,DXGI,0,0.6,17,1\n"},
	{name: "respelled ids", frames: "16 17", file: v1Header + "g,7,0x0A,DXGI,0,0,16,1\nG,7.0,0xa,DXGI,0,0,17,1\n"},
	{name: "ids padded with NUL", frames: "16 17", file: v1Header + "g,7,0xA,DXGI,0,0,16,1\ng\x00,7\x00,0xA\x00,DXGI,0,0,17,1\n"},
	{name: "no swap chains", frames: "16 17", note: "no SwapChainAddress", file: "Application,MsBetweenPresents\ng,16\ng,17\n"},
	{name: "only a compositor", frames: "16", note: "game was not captured", file: v1Header + "DWM.EXE,7,0xA,DXGI,0,0,16,1\n"},
	{name: "generated presents", frames: "8 17 19", note: "added to the game's next frame", file: fgHeader +
		"g,7,0xA,Application,8,8,1\ng,7,0xA,Intel XeSS-FG,16,8,0\ng,7,0xA,Application,25,9,1\n" +
		"g,7,0xA,Intel XeSS-FG,31,6,0\ng,7,0xA,Intel XeSS-FG,37,6,0\ng,7,0xA,Application,44,7,1\n"},
	{name: "generated frames that share a present", frames: "16 17 18", note: "Left out 2 generated frames", file: fgHeader +
		"g,7,0xA,AMD AFMF,16,16,0\ng,7,0xA,Application,16,16,1\ng,7,0xA,Application,33,17,1\ng,7,0xA,AMD AFMF,33,17,0\ng,7,0xA,Application,51,18,1\n"},
	{name: "generated frames with no clock", frames: "16", note: "Left out 1 generated frame,",
		file: "Application,FrameType,MsBetweenPresents\ng,AMD AFMF,8\ng,Application,16\n"},
	{name: "MangoHud without a clock", file: "fps,frametime\n50,20\n40,25\n", frames: "20 25", note: "elapsed column is missing"},
	{name: "MangoHud without fps", file: "frametime,cpu_load,elapsed\n20,1,20000000\n25,1,45000000\n", frames: "20 25", note: "milliseconds, going by the file's own clock"},
	{name: "MangoHud in µs without fps", file: "frametime,cpu_load,elapsed\n20000,1,20000000\n25000,1,45000000\n", frames: "20 25", note: "microseconds, going by the file's own clock"},
	{name: "MangoHud with a gap", file: mangoHeader + "50,20,1,20000000\n0,NA,1,900000000\n50,20,1,920000000\n", frames: "20 20", skipped: 1},
	{name: "CapFrameX JSON", file: session2, format: "CapFrameX JSON", frames: "12.5 13 14", skipped: 1, note: "3 runs with no frames"},
	{name: "edited JSON", file: "// mine\n{\"runs\":[{\"captureData\":{\"msBetweenPresents\":[16,],}}]}", frames: "16"},
}

// refused pairs each file with a part of its error.
var refused = [][2]string{
	{"", "empty"},
	{utf8Mark + " \r\n\n", "empty"},
	{"[]", "empty"},
	{"hello\nworld\n", `line 1: "hello" is not a frame time`},
	{"16\n\nfast\n17", `line 3: "fast" is not a number`},
	{"ms\nfast\n17", `line 2: "fast" is not a number`},
	{"16 17 fast", `line 1: "fast" is not a number`},
	{"#DIV/0!\n16", `line 1: "#DIV/0!" is not`},
	{"16..5\n16", `line 1: "16..5" is not`},
	{"16\n+Inf", `line 2: "+Inf" is not`},
	{"16\n0x10", `line 2: "0x10" is not`},
	{"16\n\x1b[2J\u202e", `line 2: "\x1b[2J\u202e" is not`},
	{"-1\n16", `line 1: "-1" is a negative time`},
	{"16\n−1e-30", "line 2: \"−1e-30\" is a negative time"},
	{"16\n4e10\n", `line 2: "40000000000" is too long for a frame`},
	{"1e999999999999999999999", "line 1: \"1e+99\" is too long"},
	{strings.Repeat("3e10\n", 400), "line 308: \"30000000000\" takes the capture past 292 years"},
	{"16\n1,250\n17", `line 2: "1,250" is ambiguous`},
	{"16.5\n17,5", `line 2: "17,5" is ambiguous`},
	{"16, 17,18", `line 1: "17,18" is ambiguous`},
	{"1,250,000", `line 1: "1,250,000" is ambiguous`},
	{"1,16\n2,17\n3,16", `line 1: "1,16" is ambiguous`},
	{"16\n17 18", "line 2: several numbers"},
	{"a,b\n1,2\n", `line 1: no column of "a,b"`},
	{"time,load\n1,50\n2,60\n3,55\n4,50\n", "line 1: the column \"time\" only rises"},
	{"Frame\n    1\n    2\n", `line 1: "Frame" numbers the frames`},
	{"//GameName=g\n//Comment=\n", "line 2: no table of frames follows"},
	{"os,cpu,gpu,ram,kernel\n", "line 1: there are no frames"},
	{"frametime,cpu_load,elapsed\n16,1,100000000\n16,1,200000000\n16,1,300000000\n", "line 1: the rows are samples"},
	{"frametime,cpu_load,elapsed\n16000,1,100000000\n16000,1,200000000\n16000,1,300000000\n", "line 1: the rows are samples"},
	{"timestamp\n5\n", "two timestamps"},
	{"Frame, Timestamp (ms)\n1, 0\n2, 20\n3, 10\n", `line 4: "10" is earlier`},
	{"Frame, Time (ms)\n" + numbered(0, 16, 30) + "31,10\n", `line 32: "10" is earlier`},
	{"ms\n", "line 1: there are no frames"},
	{v1Header, "line 1: there are no frames"},
	{v1Header + "g,7,0xA,DXGI,0,0,NA,1\n", `line 2: no row has a number under "msBetweenPresents"`},
	{v1Header + "g,7,0xA,DXGI,0,0,16,1\ng,7,0xA,DXGI,0,0,-16,1\n", `line 3: "-16" is a negative time`},
	{v1Header + "g,7,0xA,DXGI,0,0,4e10,1\n", "line 2: \"4e10\" is too long"},
	{v1Header + "g,7,0xA,DXGI,0,0,5,16,667,1,5\n", "line 2: the row has 11 cells under a header of 8"},
	{v1Header + "\"g,7,0xA,DXGI,0,0,16,1\ng,7,0xA,DXGI,0,0,16,1\n", "line 2: a quote opens"},
	{v1Header + "g,7,0xA,DXGI,0,0,16,1\n" + fgHeader, "line 3: a second table"},
	{fgHeader + "g,7,0xA,AMD AFMF,1,16,1\n", "is a generated one"},
	{mangoSystem + mangoHeader + "60,16.6,5,100000000\n60,16.6,5,200000000\n60,16.6,5,300000000\n", "line 3: the rows are samples"},
	{"0.1% Min FPS,1% Min FPS,97% Percentile FPS,Average FPS,Average Frame Time\n40.1,50.2,61,59.5,16.8\n", "line 1: this is a summary file"},
	{"TimeStamp,Application,Log Name,Avg FPS,Min FPS\n2026-01-01T120000,game.exe,a_Log.csv,60.1,50\n", "line 1: this is a summary file"},
	{"Frames, Time (ms), Min, Max, Avg\n  3600,     60000,  55,  62, 60.000\n", "line 1: this is a summary file"},
	{`{"name":"x"}`, "Runs[].CaptureData.MsBetweenPresents"},
	{session2[:150], "line 3: the JSON is cut off"},
	{session2 + "{}", "line 5: the JSON is broken"},
	{`{"Runs":[] "Info":{}}`, "line 1: the JSON is broken"},
	{`{"Runs":[],"runs":[]}`, "appears twice"},
	{`{"Runs":[{"CaptureData":{"MsBetweenPresents":[1,-2]}}]}`, `"-2" is a negative time (run 1, frame 2)`},
	{`{"a":` + strings.Repeat("[", 1000), "nested more than 64"},
	{"PK\x03\x04", "save the sheet as CSV"},
	{"\x1f\x8b\x08", "gzip file is cut off"},
	{"7z\xbc\xaf", "unpack it first"},
	{"\x89PNG\r\n\x1a\n\x00\x00\x00\r", "not UTF-8 text"},
}

package format

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/steplab/steplab/internal/frames/capture"
)

const (
	headerless = "0.016,3.2,True\n0.033,3.1,True\n"
	displayed  = "Application,ProcessID,SwapChainAddress,TimeInSeconds,MsBetweenPresents,MsBetweenDisplayChange\n" +
		"g,7,0xA,1.000,16,NA\ndwm.exe,4,0x1,1.001,5,5\ng,7,0xA,1.017,17,0.2\ng,7,0xA,1.033,16,0\ng,7,0xA,1.050,17,33\ng,7,0xA,1.066,16,16\n"
)

var chosen = []sample{
	{name: "unit over a header", file: "dt (ms)\n0.016\n0.017\n", choices: capture.Choices{As: capture.Seconds}, frames: "16 17"},
	{name: "unit that no game has", file: "16\n17\n", choices: capture.Choices{As: capture.Microseconds}, frames: "0.016 0.017"},
	{name: "unit over a rate", file: "fps\n16\n17\n", choices: capture.Choices{As: capture.Milliseconds}, frames: "16 17"},
	{name: "unit over a rise", file: "0 16 33 50 66", choices: capture.Choices{As: capture.Milliseconds}, frames: "0 16 33 50 66"},
	{name: "unit over MangoHud's rate", file: mangoHeader + "50,20,1,0\n50,20,1,20000000\n", choices: capture.Choices{As: capture.Microseconds}, frames: "0.02 0.02", note: "time is missing"},
	{name: "chosen rates", file: "[50, 25]", choices: capture.Choices{As: capture.Rates}, frames: "20 40", note: "hides hitches"},
	{name: "chosen timestamps", file: "frametime\n12.016\n12.033\n", choices: capture.Choices{As: capture.Timestamps}, frames: "17"},
	{name: "column by number", file: headerless, choices: capture.Choices{Column: "1"}, frames: "16 33", note: "read as seconds"},
	{name: "column after a missing value", file: "NA,3.2,True\n" + headerless, choices: capture.Choices{Column: "2"}, frames: "3.2 3.2 3.1"},
	{name: "column below a lone NA", file: "NA\n1,2.5\n2,3.5\n", choices: capture.Choices{Column: "2"}, frames: "2.5 3.5", note: `line 1: "NA"`},
	{name: "column by name", file: "cpu,GPU Time\n1,2\n3,4\n", choices: capture.Choices{Column: "gpu time"}, frames: "2 4"},
	{name: "column with a unit of its own", file: "dt (s),physics (us)\n0.016,500\n", choices: capture.Choices{Column: "physics (us)"}, frames: "0.5"},
	{name: "one of two clocks", file: twoClocks(0.016, 16), choices: capture.Choices{Column: "2"}, frames: times(19, "16")},
	{name: "column beside a count", file: "1;16.5\n2;17\n3;16\n4;16\n", choices: capture.Choices{Column: "2"}, frames: "16.5 17 16 16"},
	{name: "column beside its clock", file: "0.0165;16.5\n0.0335;17\n0.0495;16\n0.0655;16\n", choices: capture.Choices{Column: "2"}, frames: "16.5 17 16 16"},
	{name: "a part of each frame", file: "time (ms),dt,gpu\n0,16,3\n16,16,4\n32,16,3\n", choices: capture.Choices{Column: "gpu"}, frames: "3 4 3"},
	{name: "a tool's other column", file: displayed, choices: capture.Choices{Column: "MsBetweenDisplayChange"}, frames: "0.2 33 16", skipped: 2},
	{name: "a tool's clock", file: displayed, choices: capture.Choices{Column: "TimeInSeconds"}, frames: "17 16 17 16"},
	{name: "one of two runs", file: unityHeader + "0,50,0,16,0\n1,0,0,17,16\n", choices: capture.Choices{Column: "4"}, frames: "16 17"},
	{name: "Android's other clock", file: framestats("Main", 1000e6, 1016e6, 1033e6), choices: capture.Choices{Column: "Vsync"}, frames: "16 17"},
	{name: "chosen separators", file: "16,7,16,6", choices: capture.Choices{Commas: capture.Separators}, frames: "16 7 16 6"},
	{name: "one chosen separator", file: "7,48", choices: capture.Choices{Commas: capture.Separators}, frames: "7 48"},
	{name: "chosen decimals", file: "16,17,16,33", choices: capture.Choices{Commas: capture.Decimal}, frames: "16.17 16.33"},
	{name: "decimals that count up", file: "1,16\n2,17\n3,16", choices: capture.Choices{Commas: capture.Decimal}, frames: "1.16 2.17 3.16"},
	{name: "numbered frames", file: "1,16\n2,17\n3,16", choices: capture.Choices{Commas: capture.Separators, Column: "2"}, frames: "16 17 16"},
}

// twoClocks returns a table with no header, whose two columns rise by so much a row.
func twoClocks(first, second float64) (table string) {
	for i := range 20 {
		table += fmt.Sprintf("%.3f,%.2f\n", first*float64(i+1), 118.25+second*float64(i))
	}
	return table
}

// wantSameAgain reads a file again with the choices that its reading reports.
func wantSameAgain(t *testing.T, file string, c *capture.Capture) {
	t.Helper()
	again := mustReadAs(t, file, c.Reading.Choices)
	if !reflect.DeepEqual(again.Streams, c.Streams) || again.Reading.Choices != c.Reading.Choices {
		t.Errorf("%.200q read as %+v gives %v, and then as %+v gives %v", file, c.Reading, c.Streams, again.Reading, again.Streams)
	}
}

func TestAReadingCanBeRepeated(t *testing.T) {
	for _, s := range allSamples() {
		c := mustReadAs(t, s.file, s.choices)
		wantSameAgain(t, s.file, c)
		if c.Reading.As == "" || c.Reading.Unit == "" || len(c.Streams[0].Written) == 0 {
			t.Errorf("%s: got %+v, written as %q", s.name, c.Reading, c.Streams[0].Written)
		}
		for _, column := range c.Reading.Columns {
			other, err := Read(strings.NewReader(s.file), capture.Choices{Column: column, Commas: c.Reading.Commas})
			if err == nil {
				wantSameAgain(t, s.file, other)
			} else if strings.Contains(err.Error(), "there is no column") {
				t.Errorf("%s offers a column that it then refuses: %v", s.name, err)
			}
		}
	}
}

func TestReadingSaysWhatWasUsed(t *testing.T) {
	for _, want := range []struct {
		file, written string
		reading       capture.Reading
	}{
		{"0.0160\n0.0170\n1\n0.016\n0.016\n0.016\n", "0.0160 0.0170 1 0.016 0.016", capture.Reading{Choices: capture.Choices{As: capture.Seconds}, Unit: capture.Seconds}},
		{"16.700000000000017\n16.666666667\n", "16.7000… 16.666666667", capture.Reading{Choices: capture.Choices{As: capture.Milliseconds}, Unit: capture.Milliseconds}},
		{"16,7,16,6", "16,7 16,6", capture.Reading{Choices: capture.Choices{As: capture.Milliseconds, Commas: capture.Decimal}, Unit: capture.Milliseconds}},
		{"fps,scene\n60,a\n", "60", capture.Reading{Choices: capture.Choices{Column: "fps", As: capture.Rates}, Unit: capture.Rates, Columns: []string{"fps"}}},
		{"[" + frameEvents(1, 1, 17, 1), "1000 17000", capture.Reading{Choices: capture.Choices{As: capture.Timestamps}, Unit: capture.Microseconds, Fixed: true}},
		{displayed, "16 17 16 17 16", capture.Reading{Choices: capture.Choices{Column: "MsBetweenPresents", As: capture.Milliseconds}, Unit: capture.Milliseconds,
			Columns: []string{"TimeInSeconds", "MsBetweenPresents", "MsBetweenDisplayChange"}, Fixed: true}},
		{"CPUBusy,CPUWait\n16.0,0.5\n", "16.0 + 0.5", capture.Reading{Choices: capture.Choices{Column: "CPUBusy + CPUWait", As: capture.Milliseconds}, Unit: capture.Milliseconds,
			Columns: []string{"CPUBusy + CPUWait", "CPUBusy", "CPUWait"}, Fixed: true}},
	} {
		c := mustRead(t, want.file)
		if !reflect.DeepEqual(c.Reading, want.reading) || strings.Join(c.Streams[0].Written, " ") != want.written {
			t.Errorf("got %+v, written as %q; want %+v", c.Reading, c.Streams[0].Written, want)
		}
	}
}

func TestQuestions(t *testing.T) {
	for _, want := range []struct{ file, about, text, columns string }{
		{headerless, "column", "line 1: the header is missing", "1 2"},
		{"1,16.5\n2,17.5", "column", "the header is missing", "1 2"},
		{"menu;16,5\nmenu;17\n", "column", "the header is missing", "2"},
		{"1 16.5\n2 17.5\n", "column", "the header is missing", "1 2"},
		{"My run\nscene,cpu,gpu\nmenu,1,2\nmenu,3,4\n", "column", `line 2: no column of "scene,cpu,gpu"`, "cpu gpu"},
		{"a,a\n1,2\n", "column", "no column of", "a 2"},
		{"timestamp (ms),duration\n0,3\n16,4\n33,3\n", "column", "only a part of each frame", "timestamp (ms) duration"},
		{"time,load\n1,50\n2,60\n3,55\n4,50\n", "as", "only rises", "time load"},
		{"1,16\n2,17\n3,16", "commas", "ambiguous", ""},
	} {
		_, err := Read(strings.NewReader(want.file), capture.Choices{})
		wantError(t, err, want.text)
		var q *capture.Question
		if !errors.As(err, &q) || q.About != want.about || q.Format == "" || strings.Join(q.Reading.Columns, " ") != want.columns {
			t.Errorf("got %#v, want %+v", err, want)
		}
	}
}

func TestChoicesThatCannotApply(t *testing.T) {
	for _, want := range []struct {
		file    string
		choices capture.Choices
		text    string
	}{
		{headerless, capture.Choices{Column: "4"}, `no column "4"; those with numbers are "1", "2"`},
		{"16\n", capture.Choices{Column: "dt"}, "a list, which has no columns"},
		{session2, capture.Choices{Column: "1"}, "JSON, which has no columns"},
		{displayed, capture.Choices{As: capture.Seconds}, "they are always ms"},
		{recordedTrace, capture.Choices{As: capture.Rates}, "they are always timestamps"},
		{"16\n", capture.Choices{As: "hours"}, "only as ms, s, us, ns, fps or timestamps"},
		{"16\n", capture.Choices{Commas: "dots"}, "only as decimal or separators"},
		{"16,17,18", capture.Choices{Commas: capture.Decimal}, `can only be "separators"`},
		{displayed, capture.Choices{Commas: capture.Decimal}, `can only be "separators"`},
		{"n;ms\n1;16,5\n", capture.Choices{Commas: capture.Separators}, `can only be "decimal"`},
		{afterburner, capture.Choices{Column: "Framerate"}, "the rows are samples"},
		{"1.004,118.25\n2.008,120.25\n3.012,122.25\n", capture.Choices{Column: "2"}, `if "1" is a clock, the rows are samples`},
		{twoClocks(1.004, 2), capture.Choices{Column: "2"}, "only rises"},
		{"time (s),load\n1,118\n2,120\n3,122\n", capture.Choices{Column: "load"}, "the rows are samples"},
		{"time (s),speed\n1,60\n2,59\n", capture.Choices{Column: "speed", As: capture.Rates}, "the rows are samples"},
	} {
		_, err := Read(strings.NewReader(want.file), want.choices)
		wantError(t, err, want.text)
	}
}

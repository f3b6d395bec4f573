package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// twoProcesses is a PresentMon table with a game, a busier compositor and a bad row.
const twoProcesses = `Application,ProcessID,SwapChainAddress,MsBetweenPresents
dwm.exe,1,0x1,10
game.exe,2,0x2,16
dwm.exe,1,0x1,10
game.exe,2,0x2,NA
game.exe,2,0x2,300
dwm.exe,1,0x1,10
game.exe,2,0x2,17
dwm.exe,1,0x1,10
`

type outcome struct {
	status   int
	out, err string
}

func command(stdin string, args ...string) outcome {
	var out, err strings.Builder
	// A server that starts by mistake stops at once.
	stop := make(chan struct{})
	close(stop)
	status := execute(args, console{strings.NewReader(stdin), &out, &err, stop})
	return outcome{status, out.String(), err.String()}
}

// succeed runs a command line with no spaces inside its arguments.
func succeed(t *testing.T, stdin, line string) string {
	t.Helper()
	o := command(stdin, strings.Fields(line)...)
	if o.status != 0 || o.err != "" {
		t.Fatalf("%s: status %d, %s", line, o.status, o.err)
	}
	return o.out
}

type jsonFrame struct {
	Ms    float64
	Steps int
	Alpha float64
}

type jsonLane struct {
	Loop, Verdict, Hash string
	Steps               int
	Findings            []struct{ ID, Text string }
	Real                float64 `json:"real_ms"`
	Simulated           float64 `json:"simulated_ms"`
	Waiting             float64 `json:"waiting_ms"`
	Dropped             float64 `json:"dropped_ms"`
	Frames              []jsonFrame
	Replay              struct{ Ended, Matched bool }
}

type jsonResult struct {
	Loop, Outcome string
	Burst         int
	Lost          float64 `json:"lost_ms"`
}

type jsonReport struct {
	Lanes   []jsonLane
	Capture *struct {
		Stream          string
		Streams         []struct{ Name string }
		Frames, Skipped int
		Unfit           string
		Findings        []struct {
			ID, Severity string
			Frames       int
		}
		Total  float64 `json:"total_ms"`
		Median float64 `json:"median_ms"`
	}
	Comparison     *struct{ Loops []jsonResult }
	Recommendation *struct {
		Settings string
		Replay   jsonResult
	}
}

func runJSON(t *testing.T, stdin, flags string) (r jsonReport) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, stdin, "run --json "+flags)), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func writeFile(t testing.TB, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// wantInOrder ignores line breaks and padding.
func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := strings.Join(strings.Fields(text), " ")
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

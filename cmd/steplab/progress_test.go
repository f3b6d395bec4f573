package main

import (
	"strings"
	"testing"
	"time"
)

// onScreen returns what a terminal shows after some text.
func onScreen(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		shown := ""
		for part := range strings.SplitSeq(line, "\r") {
			shown = part + shown[min(len(part), len(shown)):]
		}
		lines[i] = strings.TrimRight(shown, " ")
	}
	return strings.Join(lines, "\n")
}

func TestProgressAppearsLateAndLeavesNoTrace(t *testing.T) {
	var terminal strings.Builder
	p := progress{terminal: &terminal}
	want := func(line string) {
		t.Helper()
		if got := onScreen(terminal.String()); got != line {
			t.Errorf("got %q, want %q", got, line)
		}
	}
	p.begin("running the lanes")
	p.set(0.9999)
	p.show(quietFor - 1)
	want("")
	p.show(61500 * time.Millisecond)
	want("[1m1s] running the lanes: 99.9%")
	p.begin("trying cures")
	p.show(62 * time.Second)
	want("[1m2s] trying cures")
	terminal.WriteString("^C")
	p.end()
	p.begin("too late")
	p.show(time.Hour)
	want("")
}

func TestProgressFitsANarrowTerminal(t *testing.T) {
	var terminal strings.Builder
	p := progress{terminal: &terminal, columns: 10}
	p.begin("running the lanes")
	p.show(time.Second)
	if got := onScreen(terminal.String()); got != "[1s] runn" {
		t.Errorf("got %q", got)
	}
}

func TestCtrlCArrivingTwiceIsOnePress(t *testing.T) {
	var presses ctrlC
	if presses.isSecond(time.Minute) || presses.isSecond(time.Minute+time.Millisecond) || !presses.isSecond(time.Minute+time.Second/5) {
		t.Error("only the third signal is a second press")
	}
}

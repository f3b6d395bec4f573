package main

import (
	"io"
	"os"
	"strings"
	"testing"
)

// endless is a run of days, which a test gets out of only by ending it.
const endless = "--seconds 1e7 "

func TestAClosedPipeEndsARunQuietly(t *testing.T) {
	for _, format := range formats {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		if _, isTerminal := terminalWidth(w); isTerminal || hasLostReader(w) {
			t.Error("an open pipe was taken for a terminal, or for a closed one")
		}
		r.Close()
		var said strings.Builder
		if status := execute(strings.Fields("run "+endless+format), console{out: w, err: &said}); status != 141 || said.Len() > 0 {
			t.Errorf("%s: status %d, %s", format, status, &said)
		}
		w.Close()
	}
}

func TestAFullDeviceEndsARunBeforeItBegins(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip(err)
	}
	defer full.Close()
	for _, format := range []string{"--json", "--csv"} {
		if status := execute(strings.Fields("run "+endless+format), console{out: full, err: io.Discard}); status != 1 {
			t.Errorf("%s: status %d", format, status)
		}
	}
}

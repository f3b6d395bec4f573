package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"sync"
	"time"
)

// quietFor is how long a run lasts before it shows progress.
const quietFor = time.Second

// A progress is one line on a terminal that says what a run is doing. It reads no
// clock, and is safe for concurrent use.
type progress struct {
	// terminal is nil where progress is not to be shown.
	terminal io.Writer
	// columns is the terminal's width, or 0 if that is not known.
	columns int

	mutex sync.Mutex
	stage string
	// share is negative in a stage whose length is not known.
	share float64
	// drawn is the width of the text on the terminal.
	drawn int
	ended bool
}

// progressOn returns one that shows nothing unless w is a terminal.
func progressOn(w io.Writer) *progress {
	if file, ok := w.(*os.File); ok {
		if columns, isTerminal := terminalWidth(file); isTerminal {
			return &progress{terminal: file, columns: columns}
		}
	}
	return new(progress)
}

// begin starts a stage. One with no name shows nothing, which leaves the terminal free for other text.
func (p *progress) begin(stage string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.stage, p.share = stage, -1
	if stage == "" {
		p.draw("")
	}
}

// set records the share of the stage that is done.
func (p *progress) set(share float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.share = share
}

// show draws the line, for a run that has lasted so long.
func (p *progress) show(elapsed time.Duration) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.ended || p.stage == "" || elapsed < quietFor {
		return
	}
	text := fmt.Sprintf("[%v] %s", elapsed.Truncate(time.Second), p.stage)
	if p.share >= 0 {
		text += ": " + percent(p.share)
	}
	p.draw(text)
}

// end erases the line for good.
func (p *progress) end() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.ended = true
	p.draw("")
}

// draw uses no escape sequences, which some Windows consoles would print. It leaves
// the cursor at the start, so that the terminal's echo of Ctrl-C is erased with the line.
func (p *progress) draw(text string) {
	if p.terminal == nil || (text == "" && p.drawn == 0) {
		return
	}
	if p.columns > 0 { // A line that wrapped could not be erased.
		text = text[:min(len(text), p.columns-1)]
	}
	fmt.Fprint(p.terminal, "\r", text, strings.Repeat(" ", max(p.drawn-len(text), 0)), "\r")
	p.drawn = len(text)
}

// percent rounds down, so that 100 means finished.
func percent(share float64) string { return fmt.Sprintf("%.1f%%", math.Floor(1000*share)/10) }

package main

import (
	"bufio"
	"fmt"
	"sync"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/lane"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/advice"
)

// beginWriting names a stage that prints as it goes. On a terminal its output is
// progress enough, and a line of progress would be drawn through it.
func (j *job) beginWriting(stage string) {
	if !j.toTerminal {
		j.progress.begin(stage)
	}
}

func (j *job) printCSV() error {
	stream := ""
	if j.frames != nil {
		stream = j.frames.stream.Name
		// The rows have no place for what the reader decided or left out.
		if j.frames.hasRemarks() {
			j.frames.describe(j.err)
		}
	}
	j.beginWriting("writing rows")
	// Each lane runs in a lab of its own.
	var current *lab.Lab
	index := -1
	limit := j.end.While(func(l *lab.Lab) bool {
		if l != current {
			current = l
			index++
		}
		at, share := j.position(l)
		share = (float64(index) + share) / float64(len(j.settings.Lanes))
		j.progress.set(share)
		stop := j.ctx.Err() != nil
		if stop {
			j.stoppedAt("in lane " + lab.Letter(index) + ", " + describePosition(at, share))
		}
		return !stop
	})
	return advice.WriteCSV(j.out, j.settings, limit, stream, func(int, *lane.Frame) {})
}

func (j *job) printJSON() error {
	var wantsAll bool
	var all, written int64
	run := sync.OnceValue(func() advice.Outcome {
		r, a := j.measure()
		// A Ctrl-C that has ended the run asks for its frames. One that comes later ends them.
		wantsAll = j.reached != ""
		if wantsAll {
			j.beginWriting("interrupted; writing frames (Ctrl-C quits)")
		} else {
			j.beginWriting("writing frames")
		}
		for _, l := range r.Lanes {
			all += l.Source.Frames.Count()
		}
		return advice.Outcome{Report: r, Advice: a, Interrupted: wantsAll}
	})
	if j.toTerminal { // Its line of progress must come before any output.
		run()
	}
	return advice.WriteJSON(j.out, j.settings, j.end, run, func(int, *lane.Frame) bool {
		if !wantsAll && j.ctx.Err() != nil {
			j.stoppedAt(words.Fill("while writing; the report lists {written} of its {all:frames}", "written", written, "all", all))
			return false
		}
		written++
		j.progress.set(float64(written) / float64(all))
		return true
	})
}

func (j *job) printForPeople() error {
	if j.reached != "" {
		return nil // Nothing has run, and unlike a program a person needs no empty table.
	}
	out := bufio.NewWriter(j.out)
	if j.inDoubt() {
		j.frames.describe(out)
		return out.Flush()
	}
	r, a := j.measure()
	if j.frames != nil {
		j.frames.describe(out)
		if a != nil {
			printAdvice(out, a)
		}
		fmt.Fprint(out, "\nThe lanes\n\n")
	}
	printTable(out, r)
	return out.Flush()
}

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/steplab/steplab/internal/core/lab"
	"github.com/steplab/steplab/internal/core/report"
	"github.com/steplab/steplab/internal/core/words"
	"github.com/steplab/steplab/internal/frames/advice"
)

// A job carries out a request for run, stage by stage.
type job struct {
	*request
	console
	// ctx ends the run early. Its cause is interrupted or readerGone.
	ctx      context.Context
	progress *progress
	// toTerminal is set if the output itself goes to a terminal.
	toTerminal bool

	plan
	// reached says how far the job had got when it was cut short.
	reached string
}

// A plan is what must be read or tried before the lanes can run.
type plan struct {
	// frames is nil without --frames.
	frames  *frameFile
	end     lab.Limit
	warning bytes.Buffer
	problem error
}

func (j *job) run() error {
	j.prepare()
	if j.problem != nil {
		j.progress.end()
		return j.problem
	}
	var err error
	switch {
	case j.csv:
		err = j.printCSV()
	case j.json:
		err = j.printJSON()
	default:
		err = j.printForPeople()
	}
	j.progress.end()

	switch cause := context.Cause(j.ctx); {
	case err != nil && !isBrokenPipe(err):
		return failure{err}
	case errors.Is(cause, interrupted):
		j.stoppedAt("as the run ended")
		fmt.Fprintln(j.err, "steplab: interrupted", j.reached)
		return interrupted
	case err != nil || j.reached != "":
		return readerGone
	}
	return nil
}

// stoppedAt notes how far the job got. The stages after the first to stop have nothing to add.
func (j *job) stoppedAt(where string) {
	if j.reached == "" {
		j.reached = where
	}
}

// await returns the result of work that has no way to stop. If ctx ends first, the
// work is left to end with the process, so it must change nothing that is shared.
func await[T any](ctx context.Context, work func() T) (result T, finished bool) {
	if ctx.Err() != nil {
		return result, false
	}
	done := make(chan T, 1)
	go func() { done <- work() }()
	select {
	case result = <-done:
		return result, true
	case <-ctx.Done():
		return result, false
	}
}

func (j *job) prepare() {
	if j.given["frames"] != "-" { // Someone may be typing, or another program showing its own progress.
		j.progress.begin("preparing")
	}
	var finished bool
	j.plan, finished = await(j.ctx, j.makePlan)
	j.progress.begin("")
	if !finished {
		j.end = lab.Steps(0)
		j.stoppedAt("before the first frame")
	}
	_, _ = j.warning.WriteTo(j.err)
}

func (j *job) makePlan() (p plan) {
	if j.count("frames") > 0 {
		p.frames, p.problem = readFrames(j.given, j.in)
		if p.problem != nil {
			return p
		}
		if p.frames.capture.Doubt == nil || j.json || j.csv {
			p.frames.warnIfSlow(&p.warning, j.settings)
		}
	}
	p.end, p.problem = j.limit(p.frames)
	return p
}

// position returns how far a lab has run: its time, and the share of the lane that has most to do.
func (j *job) position(l *lab.Lab) (at time.Duration, share float64) {
	share = 1
	for _, ln := range l.Lanes {
		at, share = max(at, ln.Last().Start), min(share, j.end.Share(ln))
	}
	return at, share
}

func describePosition(at time.Duration, share float64) string {
	return fmt.Sprintf("after %s of frames, %s of the run", words.Format("time", at), percent(share))
}

// measure runs the lanes, compares the loops on a capture, and tries cures, for
// as long as it may. The advice is nil unless it was finished.
func (j *job) measure() (report.Report, *advice.Advice) {
	j.progress.begin("running the lanes")
	r := report.Measure(j.settings, j.end.While(func(l *lab.Lab) bool {
		at, share := j.position(l)
		j.progress.set(share)
		stop := j.ctx.Err() != nil
		if stop {
			j.stoppedAt(describePosition(at, share) + "; " + j.leftOut())
		}
		return !stop
	}), false, nil)

	var a *advice.Advice
	if j.frames != nil {
		j.progress.begin("comparing the loops")
		a, _ = await(j.ctx, func() *advice.Advice {
			return new(advice.Advise(j.frames.capture, j.frames.stream, advice.Summarise(j.frames.stream, j.inDoubt()), j.settings, nil))
		})
		if a == nil {
			j.stoppedAt("after the lanes had finished; " + j.leftOut())
		}
	}

	if j.inDoubt() {
		for i := range r.Lanes {
			r.Lanes[i].Findings = nil
		}
		j.progress.begin("")
		return r, a
	}

	j.progress.begin("trying cures")
	cures, finished := await(j.ctx, func() report.Cures { return report.Search(r, j.settings, j.end) })
	report.Give(cures, r)
	if !finished {
		j.stoppedAt("after the lanes had finished; the report has no cures")
	}
	j.progress.begin("")
	return r, a
}

// inDoubt reports a capture from which nothing may be concluded until a flag says how to read it.
func (j *job) inDoubt() bool { return j.frames != nil && j.frames.capture.Doubt != nil }

func (j *job) leftOut() string {
	if j.frames != nil {
		return "the report has no advice and no cures"
	}
	return "the report has no cures"
}

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"syscall"
	"time"
)

// A cutShort is the exit status of a run that has nothing more to say.
type cutShort int

// These are what a shell reports for a program that SIGINT or SIGPIPE has ended.
const (
	interrupted cutShort = 130
	readerGone  cutShort = 141
)

func (c cutShort) Error() string { return fmt.Sprint("exit status ", int(c)) }

// Not every system's package syscall defines these.
const sighup, sigpipe = syscall.Signal(1), syscall.Signal(13)

// startJob connects a job to the clock, the terminal and Ctrl-C, until end is called.
func startJob(r *request, c console) (j *job, end func()) {
	ctx, stop := context.WithCancelCause(context.Background())
	j = &job{request: r, console: c, ctx: ctx, progress: progressOn(c.err)}
	out, outIsFile := c.out.(*os.File)
	if outIsFile {
		_, j.toTerminal = terminalWidth(out)
	}

	interrupts, pipes := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	// Left alone, SIGPIPE would end the process with its progress still on the terminal.
	signal.Notify(pipes, sigpipe)
	ticker, ended := time.NewTicker(100*time.Millisecond), make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		started := time.Now()
		var presses ctrlC
		for {
			select {
			case <-ended:
				return
			case <-interrupts:
				stop(interrupted)
				if presses.isSecond(time.Since(started)) {
					j.progress.end()
					os.Exit(int(interrupted))
				}
			case <-ticker.C:
				j.progress.show(time.Since(started))
				if outIsFile && hasLostReader(out) {
					stop(readerGone)
				}
			}
		}
	})
	return j, func() {
		signal.Stop(interrupts)
		signal.Stop(pipes)
		ticker.Stop()
		close(ended)
		watcher.Wait()
		stop(nil)
	}
}

// A ctrlC tells a second press from the first one arriving twice, as it does
// from timeout(1), which signals both its child and its process group.
type ctrlC struct {
	pressed bool
	first   time.Duration
}

func (c *ctrlC) isSecond(at time.Duration) bool {
	if !c.pressed {
		c.pressed, c.first = true, at
	}
	return at-c.first > 50*time.Millisecond
}

// isBrokenPipe reports whether a write failed because its reader has all that it wants, as head does.
func isBrokenPipe(err error) bool {
	if runtime.GOOS == "windows" {
		const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232)
		return errors.Is(err, brokenPipe) || errors.Is(err, noData)
	}
	return errors.Is(err, syscall.EPIPE)
}

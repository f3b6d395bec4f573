//go:build js

// Capture runs an analysis.Analysis in a worker. It gives web/src/frames/worker.ts
// one function, startJob, which takes that file's HostJob.
package main

import (
	"bufio"
	"syscall/js"
	"time"

	"github.com/steplab/steplab/internal/frames/analysis"
)

func main() {
	var s analysis.Analysis
	js.Global().Set("startJob", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go run(&s, &host{job: args[0], resumed: time.Now()})
		return nil
	}))
	select {}
}

func run(s *analysis.Analysis, h *host) {
	// Each crossing into JavaScript makes or reads a Blob, so they are few and large.
	const bufferBytes = 1 << 20
	out := bufio.NewWriterSize(h, bufferBytes)
	job := analysis.Job{Analysis: s, In: bufio.NewReaderSize(h, bufferBytes), Size: int64(h.job.Get("size").Float()), Out: out, Progress: h.pause}
	err := analysis.Jobs.Run(&job, h.job.Get("name").String(), h.job.Get("args").String(), out)
	if err == nil {
		err = out.Flush()
	}
	if err != nil {
		h.job.Call("fail", err.Error())
		return
	}
	h.job.Call("finish")
}

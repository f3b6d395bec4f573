//go:build js

// Package bridge exports a page.Page to JavaScript, and gives it the real clock.
//
// Arguments and results pass through the program's own memory, because a call
// through syscall/js would allocate on every frame. A function that returns a
// length has left its result at the address that result() gives.
package bridge

import (
	"bytes"
	"encoding/binary"
	"io"
	"runtime"
	"strings"
	"time"
	"unsafe"

	cmd "github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/figure/page"
)

var started = time.Now()

// Page is the one page of this program.
var Page = page.New(func() time.Duration { return time.Since(started) })

// Run carries out a command. A program that has more commands puts them before these.
var Run cmd.Runner = func(name, args string, out io.Writer) error { return page.Commands.Run(Page, name, args, out) }

var (
	inbox  []byte
	reply  bytes.Buffer
	outbox unsafe.Pointer
)

func give[T any](items []T) int32 {
	outbox = unsafe.Pointer(unsafe.SliceData(items))
	return int32(len(items))
}

//go:wasmexport result
func result() unsafe.Pointer { return outbox }

// reserve returns room for the argument of the next call.
//
//go:wasmexport reserve
func reserve(size int32) unsafe.Pointer {
	inbox = make([]byte, size)
	return unsafe.Pointer(unsafe.SliceData(inbox))
}

// Take returns what was last copied in.
func Take() (argument []byte) {
	argument, inbox = inbox, nil
	return argument
}

// command takes a command's name, a space and its arguments. A negative length
// is that of an error's text.
//
//go:wasmexport command
func command() int32 {
	// An export returns without running other goroutines. The collector's are among
	// them, and until they get a turn a collection may never end, and memory only grows.
	runtime.Gosched()
	name, args, _ := strings.Cut(string(inbox), " ")
	reply.Reset()
	if err := Run(name, args, &reply); err != nil {
		return -give([]byte(err.Error()))
	}
	return give(reply.Bytes())
}

// play takes frame times, as 64-bit counts of nanoseconds.
//
//go:wasmexport play
func play() {
	data := Take()
	frames := make([]time.Duration, len(data)/8)
	for i := range frames {
		frames[i] = time.Duration(binary.LittleEndian.Uint64(data[8*i:]))
	}
	Page.Play(frames)
}

// frame takes the timestamp that requestAnimationFrame gave its callback.
//
//go:wasmexport frame
func frame(timestampMs float64) (busy bool) { return Page.Frame(timestampMs) }

// textVersion changes whenever the words over the shapes do.
//
//go:wasmexport textVersion
func textVersion() int32 { return int32(Page.View.TextVersion) }

//go:wasmexport shapes
func shapes() int32 { return give(Page.View.Shapes) }

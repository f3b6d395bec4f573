//go:build js

// Check is the light program, with what judges a reader's game and writes a correct loop.
package main

import (
	"github.com/steplab/steplab/cmd/wasm/bridge"
	"github.com/steplab/steplab/internal/check"
	"github.com/steplab/steplab/internal/check/trace"
)

var session = check.Session{Player: bridge.Page.Player}

// turns takes what a loop did in the sandbox, for the next command.
//
//go:wasmexport turns
func turns() { session.Turns = trace.Read(bridge.Take()) }

func main() {
	bridge.Run = check.Commands.Before(&session, bridge.Run)
	select {}
}

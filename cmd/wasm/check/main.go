//go:build js

// Check is the light program, with what judges a pasted loop and writes a correct one.
package main

import (
	"github.com/steplab/steplab/cmd/wasm/bridge"
	"github.com/steplab/steplab/internal/check"
)

var session = check.Session{Player: bridge.Page.Player}

// turns takes what a loop did in the sandbox, for the next command.
//
//go:wasmexport turns
func turns() { session.Turns = check.ReadTurns(bridge.Take()) }

func main() {
	bridge.Run = check.Commands.Before(&session, bridge.Run)
	select {}
}

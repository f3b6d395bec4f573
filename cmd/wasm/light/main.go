//go:build js

// Light is the small program: the lab, for the page to paint with Canvas2D, and the lesson's drills.
package main

import (
	"github.com/steplab/steplab/cmd/wasm/bridge"
	"github.com/steplab/steplab/internal/core/command"
	"github.com/steplab/steplab/internal/lesson/drill"
)

func main() {
	bridge.Run = drill.Commands.Before(command.None{}, bridge.Run)
	select {}
}

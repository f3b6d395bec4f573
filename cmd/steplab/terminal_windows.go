package main

import (
	"os"
	"syscall"
)

// terminalWidth finds a console, but not its width, which package syscall cannot ask for.
func terminalWidth(file *os.File) (columns int, isTerminal bool) {
	var mode uint32
	return 0, syscall.GetConsoleMode(syscall.Handle(file.Fd()), &mode) == nil
}

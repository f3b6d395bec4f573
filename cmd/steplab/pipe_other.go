//go:build !linux

package main

import "os"

// hasLostReader leaves it to the next write to find that a pipe is closed.
func hasLostReader(*os.File) bool { return false }

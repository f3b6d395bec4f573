//go:build !windows && (!unix || aix || solaris)

package main

import "os"

func terminalWidth(*os.File) (columns int, isTerminal bool) { return 0, false }

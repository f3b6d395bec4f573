//go:build unix && !aix && !solaris

package main

import (
	"os"
	"syscall"
	"unsafe"
)

// terminalWidth returns a terminal's columns, or 0 if it does not say. The file's
// mode would not do to find one: /dev/null and /dev/full are character devices too.
func terminalWidth(file *os.File) (columns int, isTerminal bool) {
	var size struct{ rows, columns, _, _ uint16 }
	_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, file.Fd(), syscall.TIOCGWINSZ, uintptr(unsafe.Pointer(&size)))
	return int(size.columns), errno == 0
}

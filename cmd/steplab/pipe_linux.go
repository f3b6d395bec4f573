package main

import (
	"os"
	"syscall"
	"unsafe"
)

// hasLostReader reports whether a file is a pipe that nobody reads any more. A
// write would tell too, but a report has nothing to write until its run is over.
func hasLostReader(file *os.File) bool {
	const pollErr = 0x8
	request := struct {
		fd            int32
		asked, events int16
	}{fd: int32(file.Fd())}
	var noWait syscall.Timespec
	_, _, errno := syscall.Syscall6(syscall.SYS_PPOLL, uintptr(unsafe.Pointer(&request)), 1, uintptr(unsafe.Pointer(&noWait)), 0, 0, 0)
	return errno == 0 && request.events&pollErr != 0
}

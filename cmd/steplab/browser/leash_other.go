//go:build !unix

package browser

import "os/exec"

// On Windows a browser's processes end with the first, which chromedp kills.
type leash struct{}

func newLeash() (*leash, error)       { return new(leash), nil }
func (*leash) hold(*exec.Cmd, string) {}
func (*leash) end()                   {}

package main

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestAWriteThatFailsHalfwayLeavesTheEarlierPicture(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, ".", "a.svg", "earlier")
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: usual.Max}))
	err := save("a.svg", make([]byte, 5000))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	if left, _ := os.ReadDir("."); err == nil || !strings.Contains(err.Error(), "a.svg: file too large") || len(left) != 1 {
		t.Errorf("%v, leaving %v", err, left)
	}
	wantFile(t, ".", "a.svg", "earlier")
}

func TestRenderWritesThroughALinkAndToADevice(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("real.svg", nil, 0o600))
	must(t, os.Symlink("real.svg", "link.svg"))
	succeed(t, "", "render --at 0 --out link.svg")
	succeed(t, "", "render --at 0 --out "+os.DevNull)
	if info, err := os.Stat("real.svg"); err != nil || info.Size() == 0 || info.Mode().Perm() != 0o600 {
		t.Errorf("%+v, %v", info, err)
	}
}

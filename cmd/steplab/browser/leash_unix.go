//go:build unix

package browser

import (
	"os"
	"os/exec"
	"syscall"
)

// A leash ends a browser with all its processes. Killing the first is not enough, as that may only be a launcher.
type leash struct {
	cmd *exec.Cmd
	// A browser quits when its debugging pipe closes, which it does even if this program is killed. Nothing is sent on it.
	pipes [4]*os.File
}

func newLeash() (l *leash, err error) {
	l = new(leash)
	for i := 0; i < len(l.pipes) && err == nil; i += 2 {
		l.pipes[i], l.pipes[i+1], err = os.Pipe()
	}
	return l, err
}

// hold is called before the browser starts. What that puts in its temporary folder goes with the profile.
func (l *leash) hold(cmd *exec.Cmd, profile string) {
	l.cmd = cmd
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Args, cmd.ExtraFiles = append(cmd.Args, "--remote-debugging-pipe"), []*os.File{l.pipes[0], l.pipes[3]}
	cmd.Env = []string{"TMPDIR=" + profile}
}

func (l *leash) end() {
	if l.cmd != nil && l.cmd.Process != nil {
		_ = syscall.Kill(-l.cmd.Process.Pid, syscall.SIGKILL) // It may have gone already.
	}
	for _, pipe := range l.pipes {
		pipe.Close()
	}
}

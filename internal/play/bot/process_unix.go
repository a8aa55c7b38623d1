//go:build unix

package bot

import (
	"os"
	"os/exec"
	"syscall"
)

// shellCommand gives the bot a process group of its own, so that killTree
// reaches its children, and Ctrl-C reaches only us.
func shellCommand(command string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", command)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

func killTree(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }

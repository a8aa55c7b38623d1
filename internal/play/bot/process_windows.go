package bot

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// shellCommand writes the command line itself, because cmd.exe does not read
// quotes as exec escapes them.
func shellCommand(command string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /s /c "` + command + `"`}
	return cmd
}

func killTree(p *os.Process) {
	// Only a process that still runs is known to own its number.
	if errors.Is(p.Signal(syscall.Signal(0)), syscall.EWINDOWS) {
		_ = exec.Command("taskkill", "/t", "/f", "/pid", strconv.Itoa(p.Pid)).Run()
	}
	_ = p.Kill()
}

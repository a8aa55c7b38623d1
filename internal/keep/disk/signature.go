package disk

import (
	"fmt"
	"os"
	"runtime"
	"syscall"

	"github.com/project/2048/internal/keep/files"
)

// signature stands in for a lock where there are none: a file that names its process.
type signature struct{ path, text string }

const signatureFormat = "%d %q\n"

// sign fails with files.ErrLocked if a process that is running on this computer has signed the file.
func sign(path string) (signature, error) {
	host, _ := os.Hostname() // without it, the process's id alone must do
	text, _ := os.ReadFile(path)
	var signer int
	var signerHost string
	_, err := fmt.Sscanf(string(text), signatureFormat, &signer, &signerHost)
	if err == nil && signerHost == host && isRunning(signer) {
		return signature{}, files.ErrLocked
	}
	signed := signature{path, fmt.Sprintf(signatureFormat, os.Getpid(), host)}
	return signed, os.WriteFile(path, []byte(signed.text), 0o600)
}

// Unlock takes this process's name out of the file, if that is still there.
func (s signature) Unlock() error {
	text, err := os.ReadFile(s.path)
	if err != nil || string(text) != s.text {
		return err
	}
	return os.Truncate(s.path, 0)
}

func isRunning(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	// Windows finds only a process that is there, and has no signal 0.
	return runtime.GOOS == "windows" || process.Signal(syscall.Signal(0)) == nil
}

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"github.com/gofrs/flock"
)

// fileLock is the part of a flock.Flock that the store uses.
type fileLock interface {
	Lock() error
	TryLock() (bool, error)
	Stat() (fs.FileInfo, error)
	Unlock() error
}

func newFileLock(path string) fileLock { return flock.New(path) }

// lacksLocks reports whether err comes from a file system that has no locks, as some network ones do.
func lacksLocks(err error) bool {
	return errors.Is(err, syscall.ENOLCK) || errors.Is(err, errors.ErrUnsupported)
}

// exclusively runs a read, change and write of a shared file while no other copy can.
func (s *Store) exclusively(change func() error) error { return s.holding("lock", change) }

// holding runs change under the named lock. Without locks it runs anyway: a
// rare clash costs less than storing nothing.
func (s *Store) holding(name string, change func() error) error {
	path, err := s.prepare(name)
	if err != nil {
		return err
	}
	lock := s.newLock(path)
	err = lock.Lock()
	if lacksLocks(err) {
		return change()
	}
	if err != nil {
		return err
	}
	return errors.Join(change(), lock.Unlock())
}

// signature stands in for a lock where there are none: a file that names its process.
type signature struct{ path, text string }

const signatureFormat = "%d %q\n"

// sign fails with ErrBusy if a process that is running on this computer has signed the file.
func sign(path string) (signature, error) {
	host, _ := os.Hostname() // without it, the process's id alone must do
	text, _ := os.ReadFile(path)
	var signer int
	var signerHost string
	_, err := fmt.Sscanf(string(text), signatureFormat, &signer, &signerHost)
	if err == nil && signerHost == host && isRunning(signer) {
		return signature{}, ErrBusy
	}
	signed := signature{path, fmt.Sprintf(signatureFormat, os.Getpid(), host)}
	return signed, os.WriteFile(path, []byte(signed.text), 0o644)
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

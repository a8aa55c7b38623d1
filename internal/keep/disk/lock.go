package disk

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/project/2048/internal/keep/files"
)

// fileLock is the part of a flock.Flock that is used here.
type fileLock interface {
	TryLock() (bool, error)
	Stat() (fs.FileInfo, error)
	Unlock() error
}

func newFileLock(path string) fileLock { return flock.New(path) }

// lacksLocks reports whether an error on a system comes from a file system that
// has no locks, as some network ones do.
func lacksLocks(err error, system string) bool {
	const windowsInvalidFunction = syscall.Errno(1) // as on \\wsl$
	if system == "windows" && errors.Is(err, windowsInvalidFunction) {
		return true
	}
	return errors.Is(err, syscall.ENOLCK) || errors.Is(err, errors.ErrUnsupported)
}

type lock struct {
	path string
	file fs.FileInfo
	// held is nil once the lock has ended.
	held interface{ Unlock() error }
}

// TryLock implements files.System.
func (d *Dir) TryLock(name string) (files.Lock, error) {
	path, err := d.prepare(name)
	if err != nil {
		return nil, err
	}
	for {
		attempt := d.newLock(path)
		locked, err := attempt.TryLock()
		switch {
		case lacksLocks(err, runtime.GOOS):
			return lockBySigning(path)
		case err != nil:
			return nil, err
		case !locked:
			return nil, files.ErrLocked
		}
		// The last holder may have removed the file between our open and our lock.
		held, heldErr := attempt.Stat()
		named, namedErr := os.Stat(path)
		if heldErr == nil && namedErr == nil && os.SameFile(held, named) {
			return &lock{path, held, attempt}, nil
		}
		_ = attempt.Unlock()
		if heldErr != nil || namedErr != nil && !errors.Is(namedErr, fs.ErrNotExist) {
			return nil, errors.Join(heldErr, namedErr)
		}
	}
}

func lockBySigning(path string) (files.Lock, error) {
	signed, err := sign(path)
	if err != nil {
		return nil, err
	}
	file, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	return &lock{path, file, signed}, nil
}

func (l *lock) Held() bool {
	named, err := os.Stat(l.path)
	return l.held != nil && err == nil && os.SameFile(l.file, named)
}

func (l *lock) Unlock() {
	if l.held != nil {
		_ = l.held.Unlock()
		l.held = nil
	}
}

func (l *lock) Remove() {
	if !l.Held() {
		l.Unlock() // a file of that name is another copy's
		return
	}
	err := os.Remove(l.path)
	l.Unlock()
	if err != nil {
		_ = os.Remove(l.path) // Windows removes it only once it is closed
	}
}

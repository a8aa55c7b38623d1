// Package files is what the store needs of the place where it keeps things: a
// directory on a disk, or a browser's storage.
package files

import (
	"io"
	"time"

	"github.com/project/2048/internal/base/errs"
)

// System is a tree of files that several copies of the program may use at once.
// Names are relative, with / between their parts. Directories are made as they
// are needed, and a file that is not there gives fs.ErrNotExist.
type System interface {
	Stat(name string) (Info, error)
	// List returns the names in a directory, in no order. A missing one has none.
	List(dir string) ([]string, error)
	// Read returns up to limit bytes of a file, from an offset on.
	Read(name string, offset, limit int64) ([]byte, error)
	// Write replaces a file whole or not at all.
	Write(name string, data []byte, options Options) error
	// OpenLog opens a file for appending, and cuts off whatever follows its first size bytes.
	OpenLog(name string, size int64) (Log, error)
	// Remove succeeds if the file is not there.
	Remove(name string) error
	// TryLock fails with ErrLocked while the file's lock is held, even by this copy.
	TryLock(name string) (Lock, error)
	// Sweep clears from a directory what killed writers left of the files that ours accepts.
	Sweep(dir string, ours func(name string) bool)
	// Path returns what to call a file in a message.
	Path(name string) string
}

// Info describes a file.
type Info struct {
	Size     int64
	Modified time.Time
}

// Options say how to write a file.
type Options struct {
	// Durable is for contents that cannot be made again, and must survive a power cut.
	Durable bool
	// Modified, if set, is the file's time.
	Modified time.Time
}

// Log is a file that is open for appending.
type Log interface {
	// Write fails with ErrChanged if someone else has deleted, replaced or resized the file.
	io.Writer
	// Sync makes what was written survive a power cut.
	Sync() error
	Close()
}

// Lock is the sole right to a file. The file outlasts a crash, and the lock does not.
type Lock interface {
	// Held reports whether the lock lasts, and its file is still in its place.
	Held() bool
	// Unlock ends the lock, and leaves its file.
	Unlock()
	// Remove ends the lock, and removes its file.
	Remove()
}

// The errors of a System.
var (
	ErrLocked  = errs.New("another copy of 2048 is using the file")
	ErrChanged = errs.New("the file was deleted or replaced")
)

// Package memfiles is a files.System in memory. A browser copies its changes to
// lasting storage, and a test can make any of its operations fail.
package memfiles

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/project/2048/internal/keep/files"
)

// System is a tree of files. The zero value is empty.
type System struct {
	// Fault, if set, is asked before each operation, and fails it by returning an error.
	Fault func(operation, name string) error

	mu     sync.Mutex
	files  map[string]*file
	locked map[string]bool
	// changed has the offset from which each file differs from what Flush last gave.
	changed map[string]int
}

type file struct {
	data     []byte
	modified time.Time
}

// do runs an operation under the mutex, unless it is to fail.
func (s *System) do(operation, name string, run func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.files == nil {
		s.files = map[string]*file{}
		s.locked = map[string]bool{}
	}
	if s.Fault != nil {
		if err := s.Fault(operation, name); err != nil {
			return err
		}
	}
	return run()
}

// Crashed returns the files as a killed program would leave them: as they are, with no lock held.
func (s *System) Crashed() *System {
	s.mu.Lock()
	defer s.mu.Unlock()
	left := &System{files: map[string]*file{}, locked: map[string]bool{}}
	for name, f := range s.files {
		left.files[name] = &file{slices.Clone(f.data), f.modified}
	}
	return left
}

// Path implements files.System.
func (*System) Path(name string) string { return name }

// Sweep implements files.System.
func (*System) Sweep(string, func(string) bool) {}

// Stat implements files.System.
func (s *System) Stat(name string) (info files.Info, err error) {
	err = s.do("stat", name, func() error {
		f := s.files[name]
		if f == nil {
			return fs.ErrNotExist
		}
		info = files.Info{Size: int64(len(f.data)), Modified: f.modified}
		return nil
	})
	return info, err
}

// List implements files.System.
func (s *System) List(dir string) (names []string, err error) {
	err = s.do("list", dir, func() error {
		for _, name := range slices.Sorted(maps.Keys(s.files)) {
			if path.Dir(name) == dir {
				names = append(names, path.Base(name))
			}
		}
		return nil
	})
	return names, err
}

// Read implements files.System.
func (s *System) Read(name string, offset, limit int64) (data []byte, err error) {
	err = s.do("read", name, func() error {
		f := s.files[name]
		if f == nil {
			return fs.ErrNotExist
		}
		size := int64(len(f.data))
		data = slices.Clone(f.data[min(offset, size):min(offset+limit, size)])
		return nil
	})
	return data, err
}

// Write implements files.System.
func (s *System) Write(name string, data []byte, options files.Options) error {
	return s.do("write", name, func() error {
		s.files[name] = &file{slices.Clone(data), cmp.Or(options.Modified, time.Now())}
		s.change(name, 0)
		return nil
	})
}

// Remove implements files.System.
func (s *System) Remove(name string) error {
	return s.do("remove", name, func() error {
		delete(s.files, name)
		s.change(name, 0)
		return nil
	})
}

func (s *System) create(name string) *file {
	if s.files[name] == nil {
		s.files[name] = &file{modified: time.Now()}
		s.change(name, 0)
	}
	return s.files[name]
}

type log struct {
	system *System
	name   string
	file   *file
	size   int
}

// OpenLog implements files.System.
func (s *System) OpenLog(name string, size int64) (opened files.Log, err error) {
	err = s.do("open", name, func() error {
		f := s.create(name)
		f.data = f.data[:min(len(f.data), int(size))]
		s.change(name, 0)
		opened = &log{s, name, f, int(size)}
		return nil
	})
	return opened, err
}

// Write appends in two halves, so that a failure can leave a torn line, as a full disk does.
func (l *log) Write(data []byte) (written int, err error) {
	for _, half := range [][]byte{data[:len(data)/2], data[len(data)/2:]} {
		err := l.system.do("append", l.name, func() error {
			if l.system.files[l.name] != l.file || len(l.file.data) != l.size {
				return files.ErrChanged
			}
			l.system.change(l.name, l.size)
			l.file.data = append(l.file.data, half...)
			l.file.modified = time.Now()
			l.size += len(half)
			return nil
		})
		if err != nil {
			return written, err
		}
		written += len(half)
	}
	return written, nil
}

func (l *log) Sync() error { return l.system.do("sync", l.name, func() error { return nil }) }

// Close has the file given whole, in place of the many pieces that it was written in.
func (l *log) Close() {
	l.system.mu.Lock()
	defer l.system.mu.Unlock()
	l.system.change(l.name, 0)
}

type lock struct {
	system *System
	name   string
	ended  bool
}

// TryLock implements files.System.
func (s *System) TryLock(name string) (held files.Lock, err error) {
	err = s.do("lock", name, func() error {
		if s.locked[name] {
			return files.ErrLocked
		}
		s.create(name)
		s.locked[name] = true
		held = &lock{system: s, name: name}
		return nil
	})
	return held, err
}

func (l *lock) Held() bool { return !l.ended }

func (l *lock) Unlock() {
	l.system.mu.Lock()
	defer l.system.mu.Unlock()
	if !l.ended {
		delete(l.system.locked, l.name)
	}
	l.ended = true
}

func (l *lock) Remove() {
	if !l.ended {
		_ = l.system.Remove(l.name)
	}
	l.Unlock()
}

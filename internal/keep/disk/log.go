package disk

import (
	"errors"
	"io/fs"
	"os"

	"github.com/project/2048/internal/keep/files"
)

// log appends to a file, and notices if someone else deletes, replaces or
// resizes it. Writing to such a file would succeed, and be lost.
type log struct {
	file     *os.File
	identity fs.FileInfo
	size     int64
}

// OpenLog implements files.System.
func (d *Dir) OpenLog(name string, size int64) (files.Log, error) {
	path, err := d.prepare(name)
	if err != nil {
		return nil, err
	}
	if stat, err := os.Stat(path); err == nil && stat.Size() > size {
		if err := os.Truncate(path, size); err != nil {
			return nil, err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	identity, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &log{file, identity, size}, nil
}

func (l *log) Write(data []byte) (int, error) {
	// This check is one system call, which is cheap enough for every move.
	named, err := os.Stat(l.file.Name())
	if err != nil || !os.SameFile(l.identity, named) || named.Size() != l.size {
		return 0, files.ErrChanged
	}
	n, err := l.file.Write(data)
	l.size += int64(n)
	return n, err
}

func (l *log) Sync() error { return l.file.Sync() }

func (l *log) Close() { _ = l.file.Close() } // Sync tells of any failed write

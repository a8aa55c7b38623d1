// Package disk is a directory as a files.System.
package disk

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/keep/files"
)

// Dir is a directory. It is not made until something is written.
type Dir struct {
	root    string
	newLock func(path string) fileLock
}

// At returns a directory, or the platform's own place for the player's data if root is empty.
func At(root string) *Dir {
	return &Dir{cmp.Or(root, filepath.Join(xdg.DataHome, "2048")), newFileLock}
}

// CacheDir returns the platform's place for what can be computed again.
func CacheDir() string { return filepath.Join(xdg.CacheHome, "2048") }

// Path implements files.System.
func (d *Dir) Path(name string) string { return filepath.Join(d.root, filepath.FromSlash(name)) }

// prepare returns a path whose directory exists. The XDG specification has new ones private.
func (d *Dir) prepare(name string) (string, error) {
	path := d.Path(name)
	return path, os.MkdirAll(filepath.Dir(path), 0o700)
}

// Stat implements files.System.
func (d *Dir) Stat(name string) (files.Info, error) {
	stat, err := os.Stat(d.Path(name))
	if err != nil {
		return files.Info{}, err
	}
	return files.Info{Size: stat.Size(), Modified: stat.ModTime()}, nil
}

// List implements files.System.
func (d *Dir) List(dir string) ([]string, error) {
	f, err := os.Open(d.Path(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return f.Readdirnames(0)
}

// Read implements files.System.
func (d *Dir) Read(name string, offset, limit int64) ([]byte, error) {
	f, err := os.Open(d.Path(name))
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	stat, err := f.Stat()
	if err != nil {
		return nil, err
	}
	data := make([]byte, max(0, min(limit, stat.Size()-offset)))
	n, err := f.ReadAt(data, offset)
	if errors.Is(err, io.EOF) { // it was cut short meanwhile
		err = nil
	}
	return data[:n], err
}

// Write implements files.System.
func (d *Dir) Write(name string, data []byte, options files.Options) error {
	path, err := d.prepare(name)
	switch {
	case err != nil:
		return err
	case options.Durable:
		err = atomicfile.Write(path, data)
	default:
		err = atomicfile.WriteQuickly(path, data)
	}
	if err == nil && !options.Modified.IsZero() {
		_ = os.Chtimes(path, options.Modified, options.Modified) // some file systems keep no times
	}
	return err
}

// Remove implements files.System.
func (d *Dir) Remove(name string) error {
	err := os.Remove(d.Path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Sweep implements files.System.
func (d *Dir) Sweep(dir string, ours func(name string) bool) {
	const longerThanAnyWrite = 10 * time.Minute
	atomicfile.RemoveStaleIn(d.Path(dir), longerThanAnyWrite, ours)
}

// Package atomicfile replaces files so that a reader, or a crash, finds either
// the old contents or the new, never a part.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Write replaces the file at path with the given parts, one after another.
func Write(path string, parts ...[]byte) error { return write(path, parts, true) }

// WriteQuickly is Write without waiting for the disk. The file is safe from a
// crash of the program, though not from a power cut in the next seconds.
func WriteQuickly(path string, data []byte) error { return write(path, [][]byte{data}, false) }

func write(path string, parts [][]byte, sync bool) error {
	mode := fs.FileMode(0o644)
	if stat, err := os.Stat(path); err == nil {
		if !stat.Mode().IsRegular() {
			return writeThrough(path, parts)
		}
		mode = stat.Mode().Perm()
		if target, err := filepath.EvalSymlinks(path); err == nil {
			path = target
		}
	}
	temp, err := createBeside(path)
	if err != nil {
		return err
	}
	if err = writeAll(temp, parts); err == nil && sync {
		err = temp.Sync()
	}
	if err = errors.Join(err, temp.Close()); err == nil {
		_ = os.Chmod(temp.Name(), mode) // some file systems have no modes
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
		return blame(path, err)
	}
	return nil
}

// Check reports now whether Write could create path, for callers that must
// not find out after hours of work.
func Check(path string) error {
	if stat, err := os.Stat(path); err == nil && !stat.Mode().IsRegular() {
		return writeThrough(path, nil)
	}
	temp, err := createBeside(path)
	if err != nil {
		return err
	}
	return errors.Join(temp.Close(), os.Remove(temp.Name()))
}

// RemoveStale removes what killed writers of path left behind, once it is old
// enough that no living writer can own it.
func RemoveStale(path string, age time.Duration) {
	entries, _ := os.ReadDir(filepath.Dir(path))
	for _, entry := range entries {
		if left, _ := filepath.Match(tempPattern(path), entry.Name()); left {
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > age {
				_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
			}
		}
	}
}

func tempPattern(path string) string { return "." + filepath.Base(path) + ".*.tmp" }

func createBeside(path string) (*os.File, error) {
	temp, err := os.CreateTemp(filepath.Dir(path), tempPattern(path))
	if err != nil {
		return nil, blame(path, err)
	}
	return temp, nil
}

// writeThrough serves devices and pipes, which a rename would destroy.
func writeThrough(path string, parts [][]byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(writeAll(f, parts), f.Close())
}

func writeAll(f *os.File, parts [][]byte) error {
	for _, part := range parts {
		if _, err := f.Write(part); err != nil {
			return err
		}
	}
	return nil
}

// blame names the file that the user asked for, not the temporary one.
func blame(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

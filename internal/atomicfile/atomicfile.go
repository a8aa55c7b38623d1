// Package atomicfile replaces files so that a reader, or a crash, finds either
// the old contents or the new, never a part.
package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with the given parts, one after another.
func Write(path string, parts ...[]byte) error {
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
	err = errors.Join(writeAll(temp, parts), temp.Sync(), temp.Close())
	if err == nil {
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

func createBeside(path string) (*os.File, error) {
	temp, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*.tmp")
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

// Package atomicfile replaces files so that a reader, or a crash, finds either
// the old contents or the new, never a part.
package atomicfile

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

// Write replaces the file at path with the given parts, one after another.
func Write(path string, parts ...[]byte) error { return write(path, parts, true) }

// WriteQuickly is Write without waiting for the disk. The file is safe from a
// crash of the program, though not from a power cut in the next seconds.
func WriteQuickly(path string, data []byte) error { return write(path, [][]byte{data}, false) }

func write(path string, parts [][]byte, sync bool) error {
	old, statErr := os.Stat(path)
	if statErr == nil {
		// Such as /dev/stdout, which may lead to a file that is being appended to.
		if out, err := os.Stdout.Stat(); err == nil && os.SameFile(old, out) {
			return writeAll(os.Stdout, parts)
		}
		if !old.Mode().IsRegular() {
			return writeThrough(path, parts)
		}
		if target, err := filepath.EvalSymlinks(path); err == nil {
			path = target
		}
	}
	temp, err := createBeside(path)
	if err != nil {
		return err
	}
	if statErr == nil {
		_ = temp.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	if err = writeAll(temp, parts); err == nil && sync {
		err = temp.Sync()
	}
	if err = errors.Join(err, temp.Close()); err == nil {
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
		if left, _ := filepath.Match(tempName(path, "*"), entry.Name()); left {
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > age {
				_ = os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
			}
		}
	}
}

func tempName(path, tag string) string { return "." + filepath.Base(path) + "." + tag + ".tmp" }

// createBeside leaves the mode to the umask, which os.CreateTemp does not.
func createBeside(path string) (*os.File, error) {
	name := filepath.Join(filepath.Dir(path), tempName(path, strconv.FormatUint(rand.Uint64(), 36)))
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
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

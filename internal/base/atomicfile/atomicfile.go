// Package atomicfile replaces files so that a reader, or a crash, finds either
// the old contents or the new, never a part.
package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/project/2048/internal/base/errs"
)

// Write replaces the file at path with the given parts, one after another. It
// waits a while for a file that another program holds. If the contents are
// written but cannot take the file's place, they are kept beside it, and the error says where.
func Write(path string, parts ...[]byte) error { return WriteFrom(path, join(parts...)) }

// WriteFrom is Write for contents too large to hold, which fill writes once.
func WriteFrom(path string, fill func(io.Writer) error) error {
	if err := checkWritable(path); err != nil {
		return err
	}
	RemoveStale(path, time.Hour)
	return writer{rename: os.Rename, patience: 2 * time.Second, durable: true}.write(path, fill)
}

// WriteQuickly is Write for contents that the caller can write again. It hardly
// waits, keeps nothing after a failure, and is safe from a crash of the program,
// though not from a power cut in the next seconds.
func WriteQuickly(path string, data []byte) error {
	return writer{rename: os.Rename, patience: 100 * time.Millisecond}.write(path, join(data))
}

type writer struct {
	rename func(from, to string) error
	// patience is how long to keep trying a rename.
	patience time.Duration
	// durable contents are synced, and kept if they cannot be put in place.
	durable bool
}

func (w writer) write(path string, fill func(io.Writer) error) error {
	if IsStream(path) {
		return writeThrough(path, fill)
	}
	path = followLinks(path)
	old, statErr := os.Stat(path)
	temp, err := createBeside(path)
	if err != nil {
		return err
	}
	if statErr == nil {
		_ = temp.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	err = fill(temp)
	if err == nil && w.durable {
		err = temp.Sync()
	}
	err = errors.Join(err, temp.Close())
	if err != nil {
		_ = os.Remove(temp.Name())
		return blame(path, err)
	}
	return w.replace(path, temp.Name())
}

func (w writer) replace(path, temp string) error {
	err := w.renamePatiently(temp, path)
	if err == nil {
		return nil
	}
	if w.durable && !errors.Is(err, fs.ErrNotExist) {
		return errs.Errorf("%s could not be replaced (%w), so the new file is kept as %s", path, cause(err), w.keep(path, temp))
	}
	_ = os.Remove(temp)
	return blame(path, err)
}

// renamePatiently outwaits a virus scanner or a sync tool: on Windows and on
// its shares, a file that is open cannot be replaced.
func (w writer) renamePatiently(from, to string) error {
	var waited time.Duration
	for pause := time.Millisecond; ; pause *= 2 {
		err := w.rename(from, to)
		if err == nil || errors.Is(err, fs.ErrNotExist) || waited >= w.patience {
			return err
		}
		time.Sleep(pause)
		waited += pause
	}
}

// keep gives finished contents a name beside path that RemoveStale leaves alone, and returns it.
func (w writer) keep(path, temp string) string {
	ext := filepath.Ext(path)
	stem := shorten(strings.TrimSuffix(filepath.Base(path), ext))
	kept := filepath.Join(filepath.Dir(path), stem+".new-"+randomTag()+ext)
	if w.rename(temp, kept) == nil {
		return kept
	}
	// It may be the temporary file that is held.
	if copyFile(temp, kept) != nil {
		_ = os.Remove(kept)
		return temp
	}
	_ = os.Remove(temp)
	return kept
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }()
	target, err := create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Sync(), target.Close())
}

func join(parts ...[]byte) func(io.Writer) error {
	return func(w io.Writer) error {
		for _, part := range parts {
			if _, err := w.Write(part); err != nil {
				return err
			}
		}
		return nil
	}
}

// blame names the file that the user asked for, not the temporary one.
func blame(path string, err error) error {
	return &fs.PathError{Op: "write", Path: path, Err: cause(err)}
}

// cause strips an error of its file names.
func cause(err error) error {
	if named, ok := errors.AsType[*fs.PathError](err); ok {
		return named.Err
	}
	if named, ok := errors.AsType[*os.LinkError](err); ok {
		return named.Err
	}
	return err
}

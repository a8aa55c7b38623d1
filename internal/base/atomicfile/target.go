package atomicfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/project/2048/internal/base/errs"
)

// IsStream reports whether path is a device, a pipe or this program's standard
// output. A rename would destroy such a file, so it is written in place.
func IsStream(path string) bool {
	stat, err := os.Stat(path)
	return err == nil && !stat.IsDir() && (!stat.Mode().IsRegular() || isStandardOutput(stat))
}

func isStandardOutput(stat fs.FileInfo) bool {
	out, err := os.Stdout.Stat()
	return err == nil && os.SameFile(stat, out)
}

func writeThrough(path string, fill func(io.Writer) error) error {
	// /dev/stdout may lead to a file that is being appended to.
	if stat, err := os.Stat(path); err == nil && isStandardOutput(stat) {
		return fill(os.Stdout)
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(fill(f), f.Close())
}

// followLinks returns the file that path leads to, which need not exist.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.EvalSymlinks(filepath.Dir(path)) // the link was just read there
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return path
}

// checkWritable refuses what a rename would replace without a word, or not at all.
func checkWritable(path string) error {
	stat, err := os.Stat(path)
	switch {
	case err != nil:
		return nil // creating the file will tell
	case stat.IsDir():
		return errs.Errorf("%s is a folder: name a file", path)
	case stat.Mode().Perm()&0o200 == 0:
		return errs.Errorf("%s is read-only, so it is not replaced", path)
	}
	return nil
}

// Check reports now whether Write could write a file that is not a stream, for
// callers that must not find out after hours of work.
func Check(path string) error {
	if err := checkWritable(path); err != nil {
		return err
	}
	temp, err := createBeside(followLinks(path))
	if err != nil {
		return err
	}
	return errors.Join(temp.Close(), os.Remove(temp.Name()))
}

package atomicfile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A temporary file is named ".NAME.TAG.tmp", after the file that it will become.
const (
	tempExt = ".tmp"
	// maxStem leaves room for the rest within the 255 bytes that a name may have.
	maxStem = 200
)

func shorten(name string) string {
	if len(name) <= maxStem {
		return name
	}
	return strings.ToValidUTF8(name[:maxStem], "")
}

func randomTag() string { return strings.ToLower(rand.Text()[:12]) }

func createBeside(path string) (*os.File, error) {
	name := "." + shorten(filepath.Base(path)) + "." + randomTag() + tempExt
	temp, err := create(filepath.Join(filepath.Dir(path), name))
	if err != nil {
		return nil, blame(path, err)
	}
	markInUse(temp)
	return temp, nil
}

// create leaves the mode to the umask, which os.CreateTemp does not.
func create(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// targetOf returns the name that a temporary file was to have, or "" for any other file.
func targetOf(name string) string {
	rest, hidden := strings.CutPrefix(name, ".")
	rest, temporary := strings.CutSuffix(rest, tempExt)
	dot := strings.LastIndexByte(rest, '.')
	if !hidden || !temporary || dot < 0 || strings.Trim(rest[dot+1:], "0123456789abcdefghijklmnopqrstuvwxyz") != "" {
		return ""
	}
	return rest[:dot]
}

// RemoveStale removes what killed writers of path left behind, once it is old
// enough that no living writer can own it.
func RemoveStale(path string, age time.Duration) {
	name := shorten(filepath.Base(path))
	RemoveStaleIn(filepath.Dir(path), age, func(target string) bool { return target == name })
}

// RemoveStaleIn is RemoveStale for each name in a directory that ours accepts.
func RemoveStaleIn(dir string, age time.Duration, ours func(name string) bool) {
	f, err := os.Open(dir)
	if err != nil {
		return
	}
	defer func() { _ = f.Close() }()
	names, _ := f.Readdirnames(0)
	for _, name := range names {
		target := targetOf(name)
		if target == "" || !ours(target) {
			continue
		}
		path := filepath.Join(dir, name)
		if stat, err := os.Lstat(path); err == nil && time.Since(stat.ModTime()) > age && !InUse(path) {
			_ = os.Remove(path)
		}
	}
}

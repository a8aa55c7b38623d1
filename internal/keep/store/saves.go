package store

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/base/errs"
)

// MaxNameLength is the most characters in the name of a player or a save.
const MaxNameLength = 64

// CheckName reports a name that is too long or is not text.
func CheckName(name string) error {
	if n := utf8.RuneCountInString(name); n > MaxNameLength {
		return errs.Errorf("a name of %d characters is past the limit of %d", n, MaxNameLength)
	}
	if !utf8.ValidString(name) {
		return errs.New("a name must be UTF-8 text")
	}
	return nil
}

// Save is a game that the player saved under a name.
type Save struct {
	Name, Path string
	Saved      time.Time
}

// maxFileName is the most bytes that common file systems allow in a name.
const maxFileName = 255

// SavePath returns the file of a named save. Whatever a file system might
// refuse or misread in the name is escaped, and a name that is too long is cut short.
func (s *Store) SavePath(name string) string {
	stem := escapeName(name)
	if isTooLong(stem) {
		stem = strings.ToValidUTF8(stem[:maxFileName/2], "") + "~" + digest(name)
	}
	return s.path("saves", stem+recordExt)
}

func isTooLong(stem string) bool { return len(stem)+len(recordExt) > maxFileName }

// namePath returns the file that holds the whole name of a save whose own name is cut short.
func namePath(savePath string) string { return strings.TrimSuffix(savePath, recordExt) + ".name" }

func escapeName(name string) string {
	var escaped strings.Builder
	for i, r := range name {
		reserved := r < utf8.RuneSelf && unicode.IsControl(r) || strings.ContainsRune(`%/\:*?"<>|`, r)
		if reserved || i == 0 && (r == '.' || isDevice(name)) {
			fmt.Fprintf(&escaped, "%%%02X", r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// isDevice reports whether Windows would take a name for a device's.
func isDevice(name string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	return slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(stem, "0123456789 "))
}

// PrepareSave is SavePath for a save that is about to be written.
func (s *Store) PrepareSave(name string) (string, error) {
	path := s.SavePath(name)
	err := os.MkdirAll(s.path("saves"), 0o755)
	if err == nil && isTooLong(escapeName(name)) {
		err = atomicfile.Write(namePath(path), []byte(name))
	}
	return path, err
}

// Saves returns the named saves, the newest first.
func (s *Store) Saves() ([]Save, error) {
	files, err := s.list("saves")
	var saves []Save
	for _, file := range files {
		path := s.path("saves", file)
		stat, err := os.Stat(path)
		if err == nil && strings.HasSuffix(file, recordExt) {
			saves = append(saves, Save{saveName(path), path, stat.ModTime()})
		}
	}
	slices.SortFunc(saves, func(a, b Save) int { return b.Saved.Compare(a.Saved) })
	return saves, err
}

func saveName(path string) string {
	if whole, err := os.ReadFile(namePath(path)); err == nil {
		return string(whole)
	}
	stem := strings.TrimSuffix(filepath.Base(path), recordExt)
	if unescaped, err := url.PathUnescape(stem); err == nil {
		return unescaped
	}
	return stem
}

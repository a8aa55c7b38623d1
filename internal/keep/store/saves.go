package store

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// MaxNameLength is the most characters in the name of a player or a save.
const MaxNameLength = 64

// CheckName reports a name that is too long or is not text.
func CheckName(name string) error {
	if n := utf8.RuneCountInString(name); n > MaxNameLength {
		return fmt.Errorf("a name of %d characters is past the limit of %d", n, MaxNameLength)
	}
	if !utf8.ValidString(name) {
		return errors.New("a name must be UTF-8 text")
	}
	return nil
}

// Save is a game that the player saved under a name.
type Save struct {
	Name, Path string
	Saved      time.Time
}

// SavePath returns the file of a named save. Whatever a file system might
// refuse or misread in the name is escaped.
func (s *Store) SavePath(name string) string {
	var file strings.Builder
	for i, r := range name {
		if r < utf8.RuneSelf && (unicode.IsControl(r) || strings.ContainsRune(`%/\:*?"<>|`, r) || i == 0 && (r == '.' || isDevice(name))) {
			fmt.Fprintf(&file, "%%%02X", r)
		} else {
			file.WriteRune(r)
		}
	}
	return s.path("saves", file.String()+recordExt)
}

// isDevice reports whether Windows would take a name for a device's.
func isDevice(name string) bool {
	stem, _, _ := strings.Cut(strings.ToLower(name), ".")
	return slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(stem, "0123456789 "))
}

// PrepareSave is SavePath for a save that is about to be written.
func (s *Store) PrepareSave(name string) (string, error) {
	return s.SavePath(name), os.MkdirAll(s.path("saves"), 0o755)
}

// Saves returns the named saves, the newest first.
func (s *Store) Saves() ([]Save, error) {
	files, err := s.list("saves")
	var saves []Save
	for _, file := range files {
		name, isRecord := strings.CutSuffix(file, recordExt)
		stat, err := os.Stat(s.path("saves", file))
		if !isRecord || err != nil {
			continue
		}
		if unescaped, err := url.PathUnescape(name); err == nil {
			name = unescaped
		}
		saves = append(saves, Save{name, s.path("saves", file), stat.ModTime()})
	}
	slices.SortFunc(saves, func(a, b Save) int { return b.Saved.Compare(a.Saved) })
	return saves, err
}

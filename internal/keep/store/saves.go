package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/files"
	"github.com/project/2048/internal/keep/format"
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
	Name  string
	Saved time.Time
	file  string
}

const (
	savesDir = "saves"
	// maxFileName is the most bytes that common file systems allow in a name.
	maxFileName = 255
)

// saveFile returns the file of a named save. Whatever a file system might
// refuse or misread in the name is escaped, and a name that is too long is cut short.
func saveFile(name string) string {
	stem := escapeName(name)
	if isTooLong(stem) {
		stem = strings.ToValidUTF8(stem[:maxFileName/2], "") + "~" + digest(name)
	}
	return path.Join(savesDir, stem+recordExt)
}

func isTooLong(stem string) bool { return len(stem)+len(recordExt) > maxFileName }

// nameFile returns the file that holds the whole name of a save whose own name is cut short.
func nameFile(saveFile string) string { return strings.TrimSuffix(saveFile, recordExt) + ".name" }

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

// HasSave reports whether a name is taken, or why that cannot be told.
func (s *Store) HasSave(name string) (taken bool, err error) {
	_, err = s.files.Stat(saveFile(name))
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}

// WriteSave stores a game under a name, in place of any save that has it.
func (s *Store) WriteSave(name string, g *game.Game) error {
	var record bytes.Buffer
	if err := g.Write(&record); err != nil {
		return err
	}
	return s.writeSave(name, record.Bytes(), durable)
}

func (s *Store) writeSave(name string, data []byte, options files.Options) error {
	if isTooLong(escapeName(name)) {
		if err := s.files.Write(nameFile(saveFile(name)), []byte(name), durable); err != nil {
			return err
		}
	}
	return s.files.Write(saveFile(name), data, options)
}

// SaveNamed returns the save with a name, if there is one.
func (s *Store) SaveNamed(name string) (Save, bool) {
	info, err := s.files.Stat(saveFile(name))
	return Save{name, info.Modified, saveFile(name)}, err == nil
}

// ReadSave reads a save, in any known format.
func (s *Store) ReadSave(save Save) (format.Reading, error) {
	data, err := s.read(save.file, format.MaxFileSize)
	if err != nil {
		return format.Reading{}, err
	}
	reading, err := format.Parse(string(data), format.Options{})
	if err != nil {
		return reading, errs.Errorf("%s: %w", s.files.Path(save.file), err)
	}
	return reading, nil
}

// DeleteSave removes a save for good.
func (s *Store) DeleteSave(save Save) error {
	return errors.Join(s.files.Remove(save.file), s.files.Remove(nameFile(save.file)))
}

// Saves returns the named saves, the newest first.
func (s *Store) Saves() ([]Save, error) {
	names, err := s.files.List(savesDir)
	var saves []Save
	for _, name := range names {
		file := path.Join(savesDir, name)
		info, err := s.files.Stat(file)
		if err == nil && strings.HasSuffix(file, recordExt) {
			saves = append(saves, Save{s.saveName(file), info.Modified, file})
		}
	}
	slices.SortFunc(saves, func(a, b Save) int { return b.Saved.Compare(a.Saved) })
	return saves, err
}

func (s *Store) saveName(file string) string {
	if whole, err := s.read(nameFile(file), MaxNameLength*utf8.UTFMax); err == nil {
		return string(whole)
	}
	stem := strings.TrimSuffix(path.Base(file), recordExt)
	if unescaped, err := url.PathUnescape(stem); err == nil {
		return unescaped
	}
	return stem
}

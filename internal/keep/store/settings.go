package store

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/BurntSushi/toml"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

const (
	settingsFile    = "settings.toml"
	settingsVersion = 1
	maxSettingsSize = 1 << 20
)

// Settings is the settings file. It is read as text, because each value has
// the name and the meaning of a flag, and is checked as that flag is.
type Settings struct {
	Values map[string]string
	// Keys lists the keys of each action that the player has rebound.
	Keys map[string][]string
	// Note, if set, says that a part of the file was not read.
	Note error
}

// SettingsPath returns where the settings file is, or would be.
func (s *Store) SettingsPath() string { return s.files.Path(settingsFile) }

// Settings reads the settings file. Having none is no error.
func (s *Store) Settings() (Settings, error) {
	text, err := s.settingsText()
	if err != nil {
		return Settings{}, err
	}
	settings, err := parseSettings(text)
	if err != nil {
		return Settings{}, errs.Errorf("%s: %w", s.SettingsPath(), err)
	}
	if !utf8.ValidString(text) {
		settings.Note = errs.Errorf("%s: %w", s.SettingsPath(), textfile.ErrNotUTF8)
	}
	return settings, nil
}

func (s *Store) settingsText() (string, error) {
	data, err := s.read(settingsFile, maxSettingsSize)
	// A data directory that is not there, or cannot be, must not stop play.
	if err != nil && !s.exists(settingsFile) {
		return "", nil
	}
	return textfile.Decode(data), err
}

func parseSettings(text string) (Settings, error) {
	const unread = "\ufffd"
	settings := Settings{Values: map[string]string{}, Keys: map[string][]string{}}
	var file map[string]any
	if _, err := toml.Decode(strings.ToValidUTF8(text, unread), &file); err != nil {
		return settings, errs.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	if err := checkSettingsVersion(file["version"]); err != nil {
		return settings, err
	}
	delete(file, "version")
	if keys, isTable := file["keys"].(map[string]any); isTable {
		delete(file, "keys")
		for action, bound := range keys {
			list, isList := bound.([]any)
			if !isList {
				list = []any{bound}
			}
			settings.Keys[action] = []string{}
			for _, key := range list {
				settings.Keys[action] = append(settings.Keys[action], fmt.Sprint(key))
			}
		}
	}
	for name, value := range file {
		switch value.(type) {
		case string, bool, int64, float64:
		default:
			return settings, errs.Errorf("%s has the wrong type: it takes one value, such as \"text\", 4 or true, and not a list, a table or a date", name)
		}
		if written := fmt.Sprint(value); utf8.ValidString(text) || !strings.Contains(written, unread) {
			settings.Values[strings.ReplaceAll(name, "_", "-")] = written
		}
	}
	return settings, nil
}

func checkSettingsVersion(stated any) error {
	version, isWhole := stated.(int64)
	switch {
	case stated == nil || version == settingsVersion:
		return nil
	case !isWhole:
		return errs.Errorf("version has the wrong type: it takes a whole number, as in version = %d", settingsVersion)
	}
	return errs.Errorf("settings version %d is not known here: this 2048 reads version %d", version, settingsVersion)
}

// Remember sets one value in the settings file, and leaves the rest of it,
// comments included, as the player wrote it.
func (s *Store) Remember(name string, value any) error {
	return s.exclusively(func() error {
		data, err := s.read(settingsFile, maxSettingsSize)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		text := textfile.Decode(data)
		if text == "" {
			text = fmt.Sprintf("version = %d\n", settingsVersion)
		}
		setting, err := toml.Marshal(map[string]any{name: value})
		if err != nil {
			return err
		}
		lines := strings.SplitAfter(strings.TrimRight(text, "\n")+"\n", "\n")
		end := slices.IndexFunc(lines, func(line string) bool { return line == "" || strings.HasPrefix(strings.TrimSpace(line), "[") })
		at := slices.IndexFunc(lines[:end], func(line string) bool {
			key, _, _ := strings.Cut(line, "=")
			return strings.ReplaceAll(strings.Trim(key, " \t\"'"), "_", "-") == name
		})
		if at >= 0 {
			lines[at] = strings.TrimSuffix(string(setting), "\n") + trailingComment(lines[at]) + "\n"
		} else {
			lines = slices.Insert(lines, end, string(setting))
		}
		text = strings.Join(lines, "")
		if _, err := parseSettings(text); err != nil {
			return errs.Errorf("%s: %w", s.SettingsPath(), err)
		}
		return s.files.Write(settingsFile, []byte(text), durable)
	})
}

// trailingComment returns the comment after a setting, with the space before it.
// A # may also be inside a string, so the comment starts at the first that follows a whole value.
func trailingComment(line string) string {
	for i, r := range line {
		if r != '#' {
			continue
		}
		if _, err := parseSettings(line[:i]); err == nil {
			value := strings.TrimRight(line[:i], " \t")
			return strings.TrimSuffix(line[len(value):], "\n")
		}
	}
	return ""
}

package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/textfile"
)

const backupVersion = 1

// backup is all of a player's data as one JSON file. It leaves out what is derived, and the web server's secret.
type backup struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Last is the id of the game that resumes.
	Last     string `json:"last,omitempty"`
	Settings string `json:"settings,omitempty"`
	// FirstAttempts has a game's id under the name of each bookmark of a daily game or a challenge.
	FirstAttempts map[string]string `json:"first_attempts,omitempty"`
	Friends       []string          `json:"friends,omitempty"`
	Lessons       []string          `json:"lessons,omitempty"`
	Notes         json.RawMessage   `json:"notes,omitempty"`
	Saves         []backedUpSave    `json:"saves,omitempty"`
	Games         []backedUpGame    `json:"games"`
}

type backedUpGame struct {
	ID         string    `json:"id"`
	Played     time.Time `json:"played"`
	ChosenGoal bool      `json:"chosen_goal,omitempty"`
	Record     string    `json:"record"`
}

type backedUpSave struct {
	Name  string    `json:"name"`
	Saved time.Time `json:"saved"`
	Text  string    `json:"text"`
}

// Export returns a backup. leftOut names whatever could not be read, and the backup has the rest.
func (s *Store) Export() (data []byte, leftOut error) {
	b := backup{Format: format.BackupName, Version: backupVersion, Last: s.LastOwn(), FirstAttempts: map[string]string{}, Games: []backedUpGame{}}
	var settingsErr, lessonsErr error
	b.Settings, settingsErr = s.settingsText()
	b.Lessons, lessonsErr = s.LessonsDone()
	leftOut = errors.Join(
		settingsErr, lessonsErr, s.backUpNotes(&b), s.backUpSaves(&b),
		s.eachFile(gamesDir, func(name string) error { return s.backUpGame(&b, name) }),
		s.eachFile(dailyDir, func(name string) error { return s.backUpAttempt(&b, name) }),
		s.eachFile(challengesDir, func(name string) error { return s.backUpAttempt(&b, name) }),
		s.eachFile(friendsDir, func(name string) error {
			links, err := s.friendsLinks(name)
			b.Friends = append(b.Friends, links...)
			return err
		}))
	data, err := json.MarshalIndent(b, "", " ")
	return append(data, '\n'), errors.Join(leftOut, err)
}

// eachFile passes over hidden files, which are those that are being written.
func (s *Store) eachFile(dir string, use func(name string) error) error {
	names, err := s.files.List(dir)
	slices.Sort(names)
	for _, name := range names {
		if !strings.HasPrefix(name, ".") {
			err = errors.Join(err, use(path.Join(dir, name)))
		}
	}
	return err
}

func (s *Store) backUpGame(b *backup, file string) error {
	id, isRecord := strings.CutSuffix(path.Base(file), recordExt)
	if !isRecord || !isID(id) {
		return nil
	}
	reading, err := s.Read(id)
	if err != nil {
		return err
	}
	b.Games = append(b.Games, backedUpGame{id, s.changed(id).UTC(), s.GoalWasChosen(id), string(journalOf(reading.Game))})
	return errors.Join(reading.Notes...)
}

func (s *Store) backUpAttempt(b *backup, file string) error {
	if id := s.bookmark(file); isID(id) && isAttemptFile(file) {
		b.FirstAttempts[file] = id
	}
	return nil
}

func (s *Store) backUpSaves(b *backup) error {
	saves, err := s.Saves()
	for _, save := range saves {
		reading, unread := s.ReadSave(save)
		var record strings.Builder
		if unread == nil {
			unread = reading.Game.Write(&record)
		}
		if err = errors.Join(err, unread); unread == nil {
			b.Saves = append(b.Saves, backedUpSave{save.Name, save.Saved.UTC(), record.String()})
		}
	}
	return err
}

func (s *Store) backUpNotes(b *backup) error {
	data, err := s.read(notesFile, maxNotesSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	text := []byte(textfile.Decode(data))
	if err := parseDocument(text, notesVersion, new(notesDocument)); err != nil {
		return errs.Errorf("%s: %w", s.files.Path(notesFile), err)
	}
	b.Notes = text
	return nil
}

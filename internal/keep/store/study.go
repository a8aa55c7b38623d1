package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/atomicfile"
)

const studyVersion = 1

// Study is what the coach remembers.
type Study struct {
	Version int `json:"version"`
	// Reviews is keyed by game id.
	Reviews map[string]Reviewed `json:"reviews"`
	Cards   []Card              `json:"cards"`
}

// Reviewed is the outcome of a game's review.
type Reviewed struct {
	Accuracy float64 `json:"accuracy"`
	Moves    int     `json:"moves"`
}

// Card is a position to practise.
type Card struct {
	Board      board.Board `json:"board"`
	FourChance float64     `json:"four_chance"`
	// Streak counts the right answers since the last wrong one.
	Streak int       `json:"streak"`
	Due    time.Time `json:"due"`
}

// Study reads what the coach remembers. Having nothing yet is no error.
func (s *Store) Study() (Study, error) {
	study := Study{Version: studyVersion}
	path := s.path("study.json")
	data, err := os.ReadFile(path)
	if err == nil {
		if err = json.Unmarshal(data, &study); study.Version != studyVersion {
			err = fmt.Errorf("version %d is not known here: this 2048 reads version %d", study.Version, studyVersion)
		}
		if err != nil {
			return Study{}, fmt.Errorf("%s: %w; move the file away to start afresh", path, err)
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return Study{}, err
	}
	if study.Reviews == nil {
		study.Reviews = map[string]Reviewed{}
	}
	return study, nil
}

// ChangeStudy applies a change. A file that cannot be read is left as it is.
func (s *Store) ChangeStudy(change func(*Study)) error {
	return s.exclusively(func() error {
		study, err := s.Study()
		if err != nil {
			return err
		}
		change(&study)
		data, err := json.MarshalIndent(study, "", " ")
		if err != nil {
			return err
		}
		return atomicfile.Write(s.path("study.json"), data)
	})
}

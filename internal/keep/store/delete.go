package store

import (
	"errors"
	"io/fs"
	"os"

	"github.com/project/2048/internal/base/errs"
)

// Delete removes a stored game, and with it its scores and times. It fails with
// ErrBusy while the game is being played, here or elsewhere. A first attempt at
// a daily game or a challenge still counts as made.
func (s *Store) Delete(id string) error {
	if !s.Has(id) {
		return errs.Errorf("there is no stored game with the id %.20q", id)
	}
	claim, err := s.claim(id)
	if err != nil {
		return err
	}
	// The record goes last: while it is there, the index can be put right from it.
	err = s.rewriteIndex(func(line string) string {
		if lineID(line) == id {
			return ""
		}
		return line
	})
	if err == nil {
		err = removeIfThere(s.recordPath(id))
	}
	if err != nil {
		claim.abandon()
		return err
	}
	claim.release()
	return nil
}

// DeleteSave removes one of the Saves.
func (s *Store) DeleteSave(name string) error {
	saves, err := s.Saves()
	if err != nil {
		return err
	}
	for _, save := range saves {
		if save.Name == name {
			return errors.Join(os.Remove(save.Path), removeIfThere(namePath(save.Path)))
		}
	}
	return errs.Errorf("there is no save named %q", name)
}

func removeIfThere(path string) error {
	err := os.Remove(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

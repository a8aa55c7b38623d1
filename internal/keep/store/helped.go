package store

import (
	"errors"
	"path"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/files"
)

// helpedDir has a file for each game that had help while another copy of the
// program was playing it. Only that copy may write the record, so it adds the mark.
const helpedDir = "helped"

// WasHelped reports whether a game has had help that its record may not show yet.
func (s *Store) WasHelped(id string) bool { return s.exists(path.Join(helpedDir, id)) }

// MarkAssisted records help with a stored game. The time when it was played stays as it is.
func (s *Store) MarkAssisted(id string) error {
	mayBeUnindexed := s.exists(path.Join(openDir, id))
	lock, err := s.lockGame(id)
	if errors.Is(err, ErrBusy) {
		return s.files.Write(path.Join(helpedDir, id), nil, files.Options{})
	}
	if err != nil {
		return err
	}
	// A mark adds no result, so the index is as right after it as before.
	if mayBeUnindexed {
		defer lock.Unlock()
	} else {
		defer lock.Remove()
	}
	r, err := s.readRecord(id)
	if err != nil {
		return err
	}
	if r.damaged { // it is left for Resume to keep
		return s.files.Write(path.Join(helpedDir, id), nil, files.Options{})
	}
	r.game.Mark(game.Assisted)
	r.game.NoteHelp()
	return s.files.Write(recordFile(id), journalOf(r.game), files.Options{Durable: true, Modified: s.changed(id)})
}

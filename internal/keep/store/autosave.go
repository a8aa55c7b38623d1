package store

import (
	"bytes"
	"errors"
	"hash/crc32"
	"io/fs"
	"path"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/files"
	"github.com/project/2048/internal/keep/format"
)

// Autosave is a game's record, open for appending, and the sole right to it.
// After any failure to append, as when the record has been deleted or replaced,
// the caller must Rewrite.
type Autosave struct {
	*game.Journal
	store *Store
	id    string
	lock  files.Lock
	// log is nil until the file has first been opened.
	log *checkedLog
}

// checkedLog knows what its file should hold.
type checkedLog struct {
	files.Log
	size     int
	checksum uint32
}

func (l *checkedLog) Write(line []byte) (int, error) {
	n, err := l.Log.Write(line)
	l.size += n
	l.checksum = crc32.Update(l.checksum, crc32.IEEETable, line[:n])
	return n, err
}

func (l *checkedLog) wrote(contents []byte) bool {
	return l != nil && len(contents) == l.size && crc32.ChecksumIEEE(contents) == l.checksum
}

// Create starts the autosave of a game, which must have its ID.
func (s *Store) Create(g *game.Game) (*Autosave, error) {
	lock, err := s.lockGame(g.Info.ID)
	if err != nil {
		return nil, err
	}
	a := &Autosave{store: s, id: g.Info.ID, lock: lock}
	if err := a.Rewrite(g); err != nil {
		a.lock.Unlock()
		return nil, err
	}
	return a, nil
}

// Resumed is a stored game that has been opened for play.
type Resumed struct {
	Game *game.Game
	// Autosave is nil if the record cannot be written, and SaveError says why.
	Autosave  *Autosave
	SaveError error
	// DamagedCopy, if set, is where the record is kept as it was found. Game has the moves before the damage.
	DamagedCopy string
	// Played is when the record was last written.
	Played time.Time
}

// Resume reopens a game if wanted agrees, once it has seen the game, and otherwise
// returns nil. Among its errors are ErrBusy and a *SetAsideError.
func (s *Store) Resume(id string, wanted func(*game.Game) bool) (*Resumed, error) {
	lock, lockErr := s.lockGame(id)
	r, err := s.readRecord(id)
	played := s.changed(id)
	switch {
	case lockErr == nil:
	case err == nil && !wanted(r.game):
		return nil, nil
	case errors.Is(lockErr, ErrBusy):
		return nil, lockErr
	case err != nil:
		return nil, err
	default:
		return &Resumed{Game: r.game, Played: played, SaveError: lockErr}, nil
	}
	switch {
	case isDamage(err):
		defer lock.Remove()
		return nil, s.setAside(id, r.data, err)
	case err != nil:
		lock.Unlock()
		return nil, err
	case !wanted(r.game):
		// The lock's file may be a crashed copy's, whose score is not yet in the index.
		s.indexAndUnlock(lock, r.game)
		return nil, nil
	}
	resumed := &Resumed{Game: r.game, Played: played, Autosave: &Autosave{store: s, id: id, lock: lock}}
	if r.damaged {
		resumed.DamagedCopy, err = s.keepCopy(id, damagedMark, r.data)
	}
	if err == nil {
		err = resumed.Autosave.reopen(r)
	}
	if err != nil {
		s.indexAndUnlock(lock, r.game)
		return &Resumed{Game: r.game, Played: played, SaveError: err}, nil
	}
	return resumed, nil
}

// reopen prepares to append to a record that was read.
func (a *Autosave) reopen(r record) error {
	// A save that was copied here counts its events, so nothing can be added to it.
	header, _, _ := bytes.Cut(r.data, []byte("\nplay"))
	if bytes.Contains(header, []byte("\nevents ")) {
		return a.Rewrite(r.game)
	}
	return a.open(r.data[:r.sound])
}

func (a *Autosave) open(contents []byte) error {
	log, err := a.store.files.OpenLog(recordFile(a.id), int64(len(contents)))
	if err != nil {
		return err
	}
	a.log = &checkedLog{log, len(contents), crc32.ChecksumIEEE(contents)}
	a.Journal = game.ResumeJournal(a.log)
	return nil
}

// Rewrite replaces the record with the whole game. If someone else has put
// other contents in its place, those become a named save.
func (a *Autosave) Rewrite(g *game.Game) error {
	if err := a.renewLock(); err != nil {
		return err
	}
	record := journalOf(g)
	if err := a.keepOtherCopy(record); err != nil {
		return err
	}
	if a.log != nil {
		a.log.Close() // Windows cannot replace an open file
	}
	if err := a.store.files.Write(recordFile(a.id), record, files.Options{}); err != nil {
		return err
	}
	return a.open(record)
}

// renewLock locks the game again if the lock's file has gone, as with the whole directory.
func (a *Autosave) renewLock() error {
	if a.lock.Held() {
		return nil
	}
	a.lock.Unlock()
	lock, err := a.store.lockGame(a.id)
	if err != nil {
		return err
	}
	a.lock = lock
	return nil
}

// keepOtherCopy saves what is in the record's place, unless the new record holds all of it.
func (a *Autosave) keepOtherCopy(record []byte) error {
	found, err := a.store.read(recordFile(a.id), format.MaxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if a.log.wrote(found) || isEarlierCopy(found, record) {
		return nil
	}
	// The name comes from the contents, so that trying again keeps them only once.
	return a.store.writeSave(a.id+"-conflict-"+digest(string(found))[:6], found, durable)
}

func isEarlierCopy(found, record []byte) bool {
	if bytes.HasPrefix(record, found) {
		return true
	}
	g, err := game.Read(bytes.NewReader(found))
	return err == nil && bytes.HasPrefix(record, journalOf(g))
}

// intact reports whether the record holds what was written to it. Unlike an
// append, it notices a change that kept the file's size.
func (a *Autosave) intact() bool {
	found, err := a.store.read(recordFile(a.id), format.MaxFileSize)
	return err == nil && a.log.wrote(found)
}

// Close puts the game in the index and gives up the record.
func (a *Autosave) Close(g *game.Game) error {
	var err error
	if !a.intact() {
		err = a.Rewrite(g)
	}
	if err == nil {
		err = a.log.Sync()
	}
	a.log.Close()
	if indexErr := a.store.index(g, time.Now(), true); indexErr != nil {
		a.lock.Unlock()
		return errors.Join(err, indexErr)
	}
	if err == nil && g.Class() != game.Unaided {
		_ = a.store.files.Remove(path.Join(helpedDir, a.id)) // the record says it now
	}
	a.lock.Remove()
	a.store.sweep()
	return err
}

// Discard removes the record of a game in which nothing happened.
func (a *Autosave) Discard() {
	ours := a.intact()
	a.log.Close()
	if ours {
		_ = a.store.files.Remove(recordFile(a.id)) // an empty game left behind does no harm
	}
	a.lock.Remove()
}

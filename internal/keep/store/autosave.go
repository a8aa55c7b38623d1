package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/atomicfile"
)

// Autosave is a game's record, open for appending, and the sole right to it.
// After any failure to append, as when the record has been deleted or replaced,
// the caller must Rewrite.
type Autosave struct {
	*game.Journal
	store *Store
	claim *claim
	// record is nil until the file has first been opened.
	record *appender
}

// Create starts the autosave of a game, which must have its ID.
func (s *Store) Create(g *game.Game) (*Autosave, error) {
	claim, err := s.claim(g.Info.ID)
	if err != nil {
		return nil, err
	}
	a := &Autosave{store: s, claim: claim}
	if err := a.Rewrite(g); err != nil {
		a.claim.release()
		return nil, err
	}
	return a, nil
}

// Resume reopens a game, if wanted agrees once it has seen it; if not, it
// returns nothing. It fails with ErrBusy or a *SetAsideError. Where the game can
// be read but not written, it returns the game with the error, and no Autosave.
func (s *Store) Resume(id string, wanted func(*game.Game) bool) (*game.Game, *Autosave, error) {
	claim, claimErr := s.claim(id)
	if errors.Is(claimErr, ErrBusy) {
		return nil, nil, claimErr
	}
	g, record, err := s.readWholeLines(id)
	switch {
	case claimErr != nil && err == nil && wanted(g):
		return g, nil, claimErr
	case claimErr != nil:
		return nil, nil, err
	case err != nil:
		defer claim.release()
		return nil, nil, s.setAside(id, err)
	case !wanted(g):
		// The claim may be a crashed copy's, whose score is not yet in the index.
		s.settle(claim, g)
		return nil, nil, nil
	}
	a := &Autosave{store: s, claim: claim}
	if err := a.reopen(g, record); err != nil {
		s.settle(claim, g)
		return g, nil, err
	}
	return g, a, nil
}

// reopen prepares to append to the record that g was read from.
func (a *Autosave) reopen(g *game.Game, record []byte) error {
	// A save that was copied here counts its events, so nothing can be added to it.
	header, _, _ := bytes.Cut(record, []byte("\nplay"))
	if bytes.Contains(header, []byte("\nevents ")) {
		return a.Rewrite(g)
	}
	return a.open(g.Info.ID, record)
}

func (a *Autosave) open(id string, contents []byte) error {
	record, err := openAppender(a.store.recordPath(id), contents)
	if err != nil {
		return err
	}
	a.record = record
	a.Journal = game.ResumeJournal(record)
	return nil
}

// Rewrite replaces the record with the whole game. If someone else has put
// other contents in its place, those become a named save.
func (a *Autosave) Rewrite(g *game.Game) error {
	id := g.Info.ID
	if err := a.renewClaim(id); err != nil {
		return err
	}
	path, err := a.store.prepare("games", id+recordExt)
	if err != nil {
		return err
	}
	record := journalOf(g)
	if err := a.keepOtherCopy(id, record); err != nil {
		return err
	}
	if a.record != nil {
		_ = a.record.file.Close() // Windows cannot replace an open file
	}
	if err := atomicfile.WriteQuickly(path, record); err != nil {
		return err
	}
	return a.open(id, record)
}

// renewClaim claims the game again if the claim's file has gone, as with the whole directory.
func (a *Autosave) renewClaim(id string) error {
	if a.claim.holds() {
		return nil
	}
	a.claim.abandon()
	claim, err := a.store.claim(id)
	if err != nil {
		return err
	}
	a.claim = claim
	return nil
}

// keepOtherCopy saves what is in the record's place, unless the new record holds all of it.
func (a *Autosave) keepOtherCopy(id string, record []byte) error {
	found, err := os.ReadFile(a.store.recordPath(id))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if a.record != nil && a.record.wrote(found) || isEarlierCopy(found, record) {
		return nil
	}
	// The name comes from the contents, so that trying again keeps them only once.
	path, err := a.store.PrepareSave(id + "-conflict-" + digest(string(found))[:6])
	if err != nil {
		return err
	}
	return atomicfile.Write(path, found)
}

func isEarlierCopy(found, record []byte) bool {
	if bytes.HasPrefix(record, found) {
		return true
	}
	g, err := game.Read(bytes.NewReader(found))
	return err == nil && bytes.HasPrefix(record, journalOf(g))
}

// Close puts the game in the index and gives up the record.
func (a *Autosave) Close(g *game.Game) error {
	var err error
	if !a.record.intact() {
		err = a.Rewrite(g)
	}
	if err == nil {
		err = a.record.file.Sync()
	}
	_ = a.record.file.Close() // Sync has told of any failed write
	if indexErr := a.store.index(g, time.Now(), true); indexErr != nil {
		a.claim.abandon()
		return errors.Join(err, indexErr)
	}
	a.claim.release()
	a.store.removeStale()
	return err
}

// Discard removes the record of a game in which nothing happened.
func (a *Autosave) Discard() {
	ours := a.record.intact()
	_ = a.record.file.Close()
	if ours {
		_ = os.Remove(a.record.file.Name()) // an empty game left behind does no harm
	}
	a.claim.release()
}

// MarkAssisted records help that a stored game got from outside its session,
// as by "2048 hint", and reports whether that changed its class. A game that
// is finished, or open elsewhere, is left alone.
func (s *Store) MarkAssisted(id string) (marked bool) {
	if !s.Has(id) {
		return false
	}
	g, a, _ := s.Resume(id, func(g *game.Game) bool { return g.Class() == game.Unaided && !g.Over() })
	if a == nil {
		return false
	}
	g.Mark(game.Assisted)
	markErr := a.Mark(game.Assisted)
	return errors.Join(markErr, a.Close(g)) == nil
}

package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/files"
)

var errNoMoves = errs.New("it holds a position but no moves: play on from it with --load")

// Outcome is what importing a game did.
type Outcome string

// The outcomes.
const (
	Added Outcome = "added"
	// Extended is for a game whose first moves were already stored.
	Extended Outcome = "extended"
	// Known is for a game whose every move was already stored. Nothing changes.
	Known Outcome = "known"
)

// Importer adds games that were played elsewhere, once each.
type Importer struct {
	store *Store
	// unread lists the stored games by fingerprint, until an import may be one of them.
	unread map[uint64][]string
	known  variations
}

// Import calls add with an Importer, while no other copy of the program has
// one. It calls waiting first if another has.
func (s *Store) Import(ctx context.Context, waiting func(), add func(*Importer) error) error {
	lock, err := s.awaitLock(ctx, "import-lock", waiting)
	if err != nil {
		return err
	}
	defer lock.Unlock()
	games, err := s.Summaries()
	if err != nil {
		return err
	}
	im := &Importer{store: s, unread: map[uint64][]string{}}
	for _, g := range games {
		im.unread[g.Origin.Fingerprint] = append(im.unread[g.Origin.Fingerprint], g.ID)
	}
	return add(im)
}

// Add stores a game and returns its id. Games are the same if they have the same
// boards in the same order. The name and the time are for a game that has none.
func (im *Importer) Add(g *game.Game, name string, played time.Time) (string, Outcome, error) {
	whole := withUndoneMoves(g)
	if whole.Len() == 0 {
		return "", "", errNoMoves
	}
	if err := CheckName(g.Info.Name); err != nil {
		return "", "", err
	}
	im.readCandidates(whole)
	if id, known := im.known.continuing(whole); known {
		return id, Known, nil
	}
	if im.isEarlierSave(g) {
		return g.Info.ID, Known, nil
	}
	imported, outcome := im.base(whole, im.beginningOf(whole), name)
	imported.Mark(g.Class())
	for n := imported.Len(); n < whole.Len(); n++ {
		if err := imported.Play(whole.MoveAt(n)); err != nil {
			return "", "", err
		}
	}
	for range g.Undone() {
		imported.Undo()
	}
	if !g.Info.Started.IsZero() {
		played = g.Info.Started.Add(g.Position().Elapsed)
	}
	if err := im.store.put(imported, played); err != nil {
		return "", "", err
	}
	im.known.add(whole, imported.Info.ID)
	return imported.Info.ID, outcome, nil
}

func withUndoneMoves(g *game.Game) *game.Game {
	if g.Undone() == 0 {
		return g
	}
	whole := g.Clone()
	for whole.Undone() > 0 {
		whole.Redo()
	}
	return whole
}

// readCandidates reads the stored games that may begin as g does. Each is read once.
func (im *Importer) readCandidates(g *game.Game) {
	var fingerprints []uint64
	for n := range min(g.Len(), FingerprintMoves) + 1 {
		fingerprints = append(fingerprints, fingerprint(g, n))
	}
	if g.Len() < FingerprintMoves { // it is too short to have the fingerprint of a longer game
		fingerprints = slices.Collect(maps.Keys(im.unread))
	}
	for _, f := range fingerprints {
		for _, id := range im.unread[f] {
			if stored, err := im.store.readRecord(id); err == nil {
				im.known.add(withUndoneMoves(stored.game), id)
			}
		}
		delete(im.unread, f)
	}
}

// beginningOf returns the longest stored game that g goes on from, or nil.
func (im *Importer) beginningOf(g *game.Game) *game.Game {
	id, found := im.known.beginning(g)
	if !found {
		return nil
	}
	r, err := im.store.readRecord(id)
	if err != nil || r.damaged {
		return nil
	}
	stored := withUndoneMoves(r.game)
	// A game that the player dropped after a move or two may match by chance.
	if stored.Len() < FingerprintMoves && !stored.Info.Imported && id != g.Info.ID {
		return nil
	}
	// It may be in play, and have gone another way since it was first read.
	if !strings.HasPrefix(encodeMoves(g), encodeMoves(stored)) {
		return nil
	}
	return stored
}

// isEarlierSave reports whether a stored game's record holds all of g's, though an undo has since led it another way.
func (im *Importer) isEarlierSave(g *game.Game) bool {
	if !isID(g.Info.ID) {
		return false
	}
	stored, err := im.store.readRecord(g.Info.ID)
	return err == nil && bytes.HasPrefix(journalOf(stored.game), journalOf(g))
}

// base returns the game that g's new moves are added to. It is at least
// assisted, since nobody knows what help a game had elsewhere.
func (im *Importer) base(g, stored *game.Game, name string) (*game.Game, Outcome) {
	if stored != nil && stored.Info.Imported {
		return stored, Extended
	}
	info := g.Info
	info.Imported = true
	info.Name = cmp.Or(info.Name, name)
	if !im.isFree(info.ID) {
		info.ID = NewID()
	}
	if stored != nil {
		// The player's own record stays as it is, and the rest is a retry from its end.
		rest := stored.Fork(stored.Len())
		rest.Info = info
		return rest, Extended
	}
	inherited := originOf(g).Inherited
	if inherited >= g.Len() {
		inherited = 0
	}
	fresh := g.Fork(inherited)
	fresh.Info = info
	return fresh, Added
}

// put stores a whole game as last played at a time, without making it the one that resumes.
func (s *Store) put(g *game.Game, played time.Time) error {
	if now := time.Now(); played.After(now) || played.Unix() <= 0 {
		played = now
	}
	lock, err := s.lockGame(g.Info.ID)
	if err != nil {
		return err
	}
	// The index takes its time from the record.
	if err := s.files.Write(recordFile(g.Info.ID), journalOf(g), files.Options{Modified: played}); err != nil {
		lock.Unlock()
		return err
	}
	s.indexAndUnlock(lock, g)
	return nil
}

// isFree reports whether an id is surely no stored game's.
func (im *Importer) isFree(id string) bool {
	if !isID(id) {
		return false
	}
	_, err := im.store.files.Stat(recordFile(id))
	return errors.Is(err, fs.ErrNotExist)
}

package store

import (
	"os"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/base/errs"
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
	// ids lists the stored games by fingerprint, so that few records need be read.
	ids map[uint64][]string
}

// Import calls add with an Importer, while no other copy of the program has one.
func (s *Store) Import(add func(*Importer) error) error {
	return s.holding("import-lock", func() error {
		games, err := s.Summaries()
		if err != nil {
			return err
		}
		im := &Importer{s, map[uint64][]string{}}
		for _, g := range games {
			im.note(g.Origin.Fingerprint, g.ID)
		}
		return add(im)
	})
}

func (im *Importer) note(fingerprint uint64, id string) {
	im.ids[fingerprint] = append(im.ids[fingerprint], id)
}

// Add stores a game and returns its id. Games are the same if they have the same
// boards in the same order. The name and the time are for a game that has none.
func (im *Importer) Add(g *game.Game, name string, played time.Time) (string, Outcome, error) {
	if g.Len() == 0 {
		return "", "", errNoMoves
	}
	stored := im.longestMatch(g)
	if stored != nil && stored.Len() >= g.Len() {
		return stored.Info.ID, Known, nil
	}
	if stored == nil && im.hasAnotherLine(g) {
		return g.Info.ID, Known, nil
	}
	if !g.Info.Started.IsZero() {
		played = g.Info.Started.Add(g.Position().Elapsed)
	}
	imported, outcome := im.base(g, stored, name)
	imported.Mark(g.Class())
	for n := imported.Len(); n < g.Len(); n++ {
		if err := imported.Play(g.MoveAt(n)); err != nil {
			return "", "", err
		}
	}
	if err := im.store.put(imported, played); err != nil {
		return "", "", err
	}
	im.note(fingerprint(imported), imported.Info.ID)
	return imported.Info.ID, outcome, nil
}

// base returns the game that g's new moves are added to. It is at least
// assisted, since nobody knows what help a game had elsewhere.
func (im *Importer) base(g, stored *game.Game, name string) (*game.Game, Outcome) {
	if stored != nil && stored.Info.Imported {
		return stored, Extended
	}
	info := g.Info
	info.Imported = true
	if info.Name == "" || CheckName(info.Name) != nil {
		info.Name = name
	}
	if !isID(info.ID) || im.store.Has(info.ID) {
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

// longestMatch returns the longest stored game that agrees with g as far as both go, or nil.
func (im *Importer) longestMatch(g *game.Game) (longest *game.Game) {
	for _, id := range im.ids[fingerprint(g)] {
		stored, _, err := im.store.readWholeLines(id)
		if err != nil {
			continue
		}
		for stored.Undone() > 0 {
			stored.Redo()
		}
		if agree(g, stored) && (longest == nil || stored.Len() > longest.Len()) {
			longest = stored
		}
	}
	return longest
}

func agree(a, b *game.Game) bool {
	if a.At(0).Board != b.At(0).Board {
		return false
	}
	for n := range min(a.Len(), b.Len()) {
		first, second := a.MoveAt(n), b.MoveAt(n)
		if first.Direction != second.Direction || first.Spawn != second.Spawn {
			return false
		}
	}
	return true
}

// hasAnotherLine reports whether g is a copy of a stored game that has since gone another way, after an undo.
func (im *Importer) hasAnotherLine(g *game.Game) bool {
	if !isID(g.Info.ID) {
		return false
	}
	stored, _, err := im.store.readWholeLines(g.Info.ID)
	return err == nil && stored.Seed() == g.Seed() && stored.At(0) == g.At(0)
}

// put stores a whole game as last played at a time, without making it the one that resumes.
func (s *Store) put(g *game.Game, played time.Time) error {
	if now := time.Now(); played.After(now) || played.Unix() <= 0 {
		played = now
	}
	claim, err := s.claim(g.Info.ID)
	if err != nil {
		return err
	}
	path, err := s.prepare("games", g.Info.ID+recordExt)
	if err == nil {
		err = atomicfile.WriteQuickly(path, journalOf(g))
	}
	if err != nil {
		claim.release()
		return err
	}
	_ = os.Chtimes(path, played, played) // the index takes its time from the record
	s.settle(claim, g)
	return nil
}

package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/files"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/textfile"
)

var attemptName = textfile.Pattern(`^(daily/\d{4}-\d\d-\d\d|challenges/[0-9a-f]{24})$`)

func isAttemptFile(name string) bool { return attemptName().MatchString(name) }

// Restored counts what became of a backup's games and saves.
type Restored struct {
	// Added counts those that were new, or went further than the stored ones.
	Added int `json:"added"`
	Known int `json:"known"`
}

func (r *Restored) count(outcome Outcome) {
	if outcome == Known {
		r.Known++
	} else {
		r.Added++
	}
}

// Restore adds what a backup has and the store lacks, and takes nothing away. The games are
// the player's own, so they keep their class. It goes on past a fault, and its error names each one.
func (im *Importer) Restore(ctx context.Context, text string) (restored Restored, err error) {
	var b backup
	if err := parseDocument([]byte(text), backupVersion, &b); err != nil {
		return restored, errs.Errorf("the backup cannot be read: %w", err)
	}
	s := im.store
	// A backup's games are not compared with each other, or a copy that was played on would hide its original.
	restoredIDs := map[uint64][]string{}
	defer func() {
		for fingerprint, ids := range restoredIDs {
			im.unread[fingerprint] = append(im.unread[fingerprint], ids...)
		}
	}()
	for _, g := range b.Games {
		parallel.Yield()
		if ctx.Err() != nil {
			return restored, ctx.Err()
		}
		outcome, failure := im.restoreGame(g, restoredIDs)
		if failure != nil {
			err = errors.Join(err, errs.Errorf("game %.20q: %w", g.ID, failure))
			continue
		}
		restored.count(outcome)
	}
	for _, save := range b.Saves {
		outcome, failure := s.restoreSave(save)
		if failure != nil {
			err = errors.Join(err, errs.Errorf("the save %.70q: %w", save.Name, failure))
			continue
		}
		restored.count(outcome)
	}
	s.restoreLast(b.Last)
	return restored, errors.Join(err, s.restoreAttempts(b), s.restoreLearning(b), s.restoreSettings(b.Settings))
}

// restoreGame adds the id of a game that it stores as it is to restoredIDs, under its fingerprint.
func (im *Importer) restoreGame(saved backedUpGame, restoredIDs map[uint64][]string) (Outcome, error) {
	s := im.store
	g, err := game.Read(strings.NewReader(saved.Record))
	if err != nil {
		return "", err
	}
	if !isID(saved.ID) {
		return "", errs.New("that is not the id of a game")
	}
	g.Info.ID = saved.ID
	outcome := Added
	switch {
	case im.isEarlierSave(g):
		return Known, nil
	case im.isLaterSave(g):
		outcome = Extended
	case !im.isFree(g.Info.ID) || s.isSecondAttempt(g):
		return im.restoreAside(g, saved)
	case g.Info.Imported && im.holds(withUndoneMoves(g)):
		return Known, nil
	case s.isRewound(g):
		g.Mark(game.Assisted)
	}
	err = s.put(g, saved.Played)
	if errors.Is(err, ErrBusy) {
		return im.restoreAside(g, saved)
	}
	if err != nil {
		return "", err
	}
	fingerprint := originOf(g).Fingerprint
	restoredIDs[fingerprint] = append(restoredIDs[fingerprint], g.Info.ID)
	if saved.ChosenGoal {
		err = s.ChooseGoal(g.Info.ID)
	}
	return outcome, err
}

// isSecondAttempt reports whether g was begun unaided at a daily game or a challenge that has another first attempt here.
func (s *Store) isSecondAttempt(g *game.Game) bool {
	return link.IsShared(g) && g.BeforeHelp().Class() == game.Unaided && s.wasAttempted(attemptFile(g)) && s.bookmark(attemptFile(g)) != g.Info.ID
}

// isRewound reports whether g is an unfinished first attempt that was deleted here, perhaps after its later tiles were seen.
func (s *Store) isRewound(g *game.Game) bool {
	return link.IsShared(g) && !g.Over() && s.bookmark(attemptFile(g)) == g.Info.ID
}

// holds reports whether a stored game has all of g's moves. A few may match by chance.
func (im *Importer) holds(g *game.Game) bool {
	if g.Len() < FingerprintMoves {
		return false
	}
	im.readCandidates(g)
	_, known := im.known.continuing(g)
	return known
}

// isLaterSave reports whether g's record holds all of the stored one that has its id.
func (im *Importer) isLaterSave(g *game.Game) bool {
	stored, err := im.store.readRecord(g.Info.ID)
	return err == nil && !stored.damaged && bytes.HasPrefix(journalOf(g), journalOf(stored.game))
}

// restoreAside is for a game that was played on in both places, or is in play here.
// It comes in as any other import does, so that its first moves do not count twice.
func (im *Importer) restoreAside(g *game.Game, saved backedUpGame) (Outcome, error) {
	// Help that it had there has shown the tiles of the game here.
	if own, err := im.store.readRecord(g.Info.ID); err == nil && g.Class() != game.Unaided && own.game.Class() == game.Unaided && !own.game.Over() {
		if err := im.store.MarkAssisted(g.Info.ID); err != nil {
			return "", err
		}
	}
	_, outcome, err := im.Add(g, "", saved.Played)
	if errors.Is(err, errNoMoves) {
		return Known, nil
	}
	return outcome, err
}

// restoreSave gives another name to a save whose own is taken by a different one.
func (s *Store) restoreSave(save backedUpSave) (Outcome, error) {
	const mark = 6
	if _, err := game.Read(strings.NewReader(save.Text)); err != nil {
		return "", err
	}
	if err := CheckName(save.Name); err != nil {
		return "", err
	}
	stem := []rune(save.Name)
	other := string(stem[:min(len(stem), MaxNameLength-mark-1)]) + " " + digest(save.Text)[:mark]
	for _, name := range []string{save.Name, other} {
		taken, err := s.HasSave(name)
		if err != nil {
			return "", err
		}
		if !taken {
			return Added, s.writeSave(name, []byte(save.Text), files.Options{Durable: true, Modified: save.Saved})
		}
		if s.saveHolds(name, save.Text) {
			return Known, nil
		}
	}
	return "", errs.New("its name is taken")
}

func (s *Store) saveHolds(name, record string) bool {
	save, _ := s.SaveNamed(name)
	reading, err := s.ReadSave(save)
	var own strings.Builder
	return err == nil && reading.Game.Write(&own) == nil && own.String() == record
}

// restoreLast has the backup's game resume, unless the player has begun one here.
func (s *Store) restoreLast(id string) {
	own, err := s.readRecord(s.LastOwn())
	if s.Has(id) && (err != nil || own.game.Len() == 0) {
		s.SetLast(id, false)
	}
}

func (s *Store) restoreAttempts(b backup) (err error) {
	for _, name := range slices.Sorted(maps.Keys(b.FirstAttempts)) {
		if id := b.FirstAttempts[name]; isAttemptFile(name) && isID(id) && !s.wasAttempted(name) {
			err = errors.Join(err, s.setBookmark(name, id))
		}
	}
	for _, text := range b.Friends {
		l, failure := link.Parse(text)
		if failure == nil {
			failure = s.KeepFriendsResult(l.Game)
		}
		err = errors.Join(err, failure)
	}
	return err
}

// wasAttempted reports whether a bookmark names a game that was moved in, or has been deleted.
func (s *Store) wasAttempted(bookmark string) bool {
	id := s.bookmark(bookmark)
	if !isID(id) {
		return false
	}
	r, err := s.readRecord(id)
	return err != nil || r.game.Len()+r.game.Undone() > 0
}

func (s *Store) restoreLearning(b backup) (err error) {
	for _, id := range b.Lessons {
		err = errors.Join(err, s.FinishLesson(id))
	}
	if b.Notes == nil {
		return err
	}
	var document notesDocument
	if failure := parseDocument(b.Notes, notesVersion, &document); failure != nil {
		return errors.Join(err, errs.Errorf("%s: %w", notesFile, failure))
	}
	theirs := document.notes(notesFile)
	return errors.Join(err, theirs.Problem, s.ChangeCoachNotes(func(notes *CoachNotes) { notes.merge(theirs) }))
}

// merge adds what other notes have. Of two cards for one position it keeps the one that was practised last.
func (notes *CoachNotes) merge(other CoachNotes) {
	addMissing(notes.Reviews, other.Reviews)
	addMissing(notes.Scans, other.Scans)
	addMissing(notes.Ratings, other.Ratings)
	if other.Puzzles.Set > notes.Puzzles.Set {
		notes.Puzzles = other.Puzzles
	}
	for _, drill := range other.Drills {
		if !slices.ContainsFunc(notes.Drills, func(own Drill) bool { return own.Ended.Equal(drill.Ended) && own.Kept == drill.Kept }) {
			notes.Drills = append(notes.Drills, drill)
		}
	}
	slices.SortStableFunc(notes.Drills, func(a, b Drill) int { return a.Ended.Compare(b.Ended) })
	for _, card := range other.Cards {
		i := slices.IndexFunc(notes.Cards, card.IsAt)
		switch {
		case i < 0:
			notes.Cards = append(notes.Cards, card)
		case cmp.Or(card.Answered.Compare(notes.Cards[i].Answered), cmp.Compare(card.Streak, notes.Cards[i].Streak)) > 0:
			notes.Cards[i] = card
		}
	}
}

func addMissing[V any](into, from map[string]V) {
	for key, value := range from {
		if _, has := into[key]; !has {
			into[key] = value
		}
	}
}

// restoreSettings leaves alone any that the player has here.
func (s *Store) restoreSettings(text string) error {
	if text == "" || s.exists(settingsFile) {
		return nil
	}
	if _, err := parseSettings(text); err != nil {
		return errs.Errorf("%s: %w", settingsFile, err)
	}
	return s.files.Write(settingsFile, []byte(text), durable)
}

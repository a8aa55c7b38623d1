package words

import (
	"errors"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/store"
)

// Imported says what importing a game did.
func (s Style) Imported(outcome store.Outcome, id string, score int64) string {
	switch outcome {
	case store.Known:
		return s.T("already here, as game %s", id)
	case store.Extended:
		return s.T("its later moves were added, as game %s with %s points", id, locale.Number(score))
	}
	return s.T("added as game %s, with %s points", id, locale.Number(score))
}

// Unresumed explains why the last game was not resumed.
func (s Style) Unresumed(err error) string {
	if aside, ok := errors.AsType[*store.SetAsideError](err); ok {
		return locale.Printable(s.T("The last game cannot be read (%v). It is kept as %s", aside.Cause, aside.Path))
	}
	if errors.Is(err, store.ErrBusy) {
		return s.T("The last game is open in another window, so this is a new one.")
	}
	return locale.Printable(s.T("The last game cannot be opened: %v", err))
}

// Unsaved warns that the autosave is failing.
func (s Style) Unsaved(err error) string {
	return locale.Printable(s.T("Warning: this game is not being stored: %v", err))
}

// Part names something that a format leaves out.
func (s Style) Part(p format.Part) string {
	return map[format.Part]string{
		format.Score: s.T("the score"), format.MoveCount: s.T("the move count"), format.History: s.T("the moves"),
		format.Undone: s.T("the undone moves"), format.Times: s.T("the exact times"), format.Rules: s.T("the rules"),
		format.Seed: s.T("the seed"), format.Player: s.T("the name, date and class"),
	}[p]
}

// Restored says what a backup brought.
func (s Style) Restored(r store.Restored) string {
	return s.T("Games in the backup: %s new or longer, %s already here.", locale.Number(r.Added), locale.Number(r.Known))
}

package store

import (
	"cmp"
	"os"
	"strings"

	"github.com/project/2048/internal/base/atomicfile"
)

// The file "last" names the game played last and, if that was only watched, the player's own before it.
func (s *Store) last() (played, own string) {
	text, _ := os.ReadFile(s.path("last"))
	played, own, watched := strings.Cut(strings.TrimSpace(string(text)), watchedMark)
	if !watched {
		own = played
	}
	existing := func(id string) string {
		if id = strings.TrimSpace(id); s.Has(id) {
			return id
		}
		return ""
	}
	return existing(played), existing(own)
}

const watchedMark = " after"

// Last returns the id of the game played last, or "" if there is none.
func (s *Store) Last() string {
	played, _ := s.last()
	return played
}

// LastOwn is Last, passing over games that were only watched.
func (s *Store) LastOwn() string {
	_, own := s.last()
	return own
}

// SetLast makes a game the one played last. If that fails, it is still among the unfinished ones.
func (s *Store) SetLast(id string, watched bool) {
	played, own := s.last()
	if watched {
		id += watchedMark + " " + own
	} else if played == id && own == id {
		return
	}
	_ = atomicfile.WriteQuickly(s.path("last"), []byte(id+"\n"))
}

// FirstDaily returns the id of the first attempt at a date's daily game. If
// there has been none, that is the id given.
func (s *Store) FirstDaily(date, id string) string {
	_ = s.exclusively(func() error { // where nothing can be stored, no score is either
		path, err := s.prepare("daily", date)
		if first, readErr := os.ReadFile(path); err != nil || readErr == nil {
			id = cmp.Or(strings.TrimSpace(string(first)), id)
			return err
		}
		return atomicfile.WriteQuickly(path, []byte(id+"\n"))
	})
	return id
}

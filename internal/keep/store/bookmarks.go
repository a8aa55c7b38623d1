package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"strings"

	"github.com/project/2048/internal/base/atomicfile"
)

// watchedMark joins, in the file "last", a game that was only watched to the player's own before it.
const watchedMark = " after"

// last returns the game played last, and the last that was the player's own.
func (s *Store) last() (played, own string) {
	text, _ := os.ReadFile(s.path("last"))
	played, own, watched := strings.Cut(strings.TrimSpace(string(text)), watchedMark)
	if !watched {
		own = played
	}
	return s.ifStored(played), s.ifStored(own)
}

func (s *Store) ifStored(id string) string {
	id = strings.TrimSpace(id)
	if !s.Has(id) {
		return ""
	}
	return id
}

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
	if path, err := s.prepare("last"); err == nil {
		_ = atomicfile.WriteQuickly(path, []byte(id+"\n"))
	}
}

// FirstDaily returns the id of the first attempt at a date's daily game. If
// there has been none, that is the id given.
func (s *Store) FirstDaily(date, id string) string { return s.firstAttempt("daily", date, id) }

// FirstChallenge is FirstDaily for a challenge, whose text may be anything.
func (s *Store) FirstChallenge(text, id string) string {
	return s.firstAttempt("challenges", digest(text), id)
}

func (s *Store) firstAttempt(subdir, name, id string) string {
	first := id
	_ = s.exclusively(func() error { // where nothing can be stored, no score is either
		path, err := s.prepare(subdir, name)
		if err != nil {
			return err
		}
		noted, err := os.ReadFile(path)
		if err != nil {
			return atomicfile.WriteQuickly(path, []byte(id+"\n"))
		}
		first = cmp.Or(strings.TrimSpace(string(noted)), id)
		return nil
	})
	return first
}

// digest stands for a text in a file's name.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:12])
}

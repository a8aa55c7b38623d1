package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"path"
	"strings"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/files"
	"github.com/project/2048/internal/keep/textfile"
)

// A bookmark is a small file that holds a game's id.
const (
	lastFile      = "last"
	dailyDir      = "daily"
	challengesDir = "challenges"
	maxBookmark   = 1 << 10
	// After a game that was only watched, lastFile has its id, watchedMark, and the id of the player's own last game.
	watchedMark = " after"
)

// bookmark returns "" for one that cannot be read.
func (s *Store) bookmark(name string) string {
	text, _ := s.files.Read(name, 0, maxBookmark)
	return strings.TrimSpace(textfile.Decode(text))
}

func (s *Store) setBookmark(name, text string) error {
	return s.files.Write(name, []byte(text+"\n"), files.Options{})
}

// last returns the game played last, and the last that was the player's own.
func (s *Store) last() (played, own string) {
	played, own, watched := strings.Cut(s.bookmark(lastFile), watchedMark)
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
	_ = s.setBookmark(lastFile, id)
}

func attemptFile(g *game.Game) string {
	if g.Info.Challenge != "" {
		return path.Join(challengesDir, digest(g.Info.Challenge))
	}
	return path.Join(dailyDir, g.Info.Daily)
}

// Attempt returns the player's first attempt at the daily game or the challenge that g is an attempt at, or nil.
func (s *Store) Attempt(g *game.Game) *game.Game {
	id := s.bookmark(attemptFile(g))
	if !isID(id) {
		id = s.firstInRecords(g)
	}
	reading, _ := s.Read(id)
	return reading.Game
}

// FirstAttempt returns the id of the first attempt at the daily game or the
// challenge that g is a new attempt at. If there has been none, that is g's own.
func (s *Store) FirstAttempt(g *game.Game) string {
	name := attemptFile(g)
	// The bookmark outlasts a deleted game. Without it, the records tell.
	if noted := s.bookmark(name); isID(noted) {
		return noted
	}
	first := cmp.Or(s.firstInRecords(g), g.Info.ID)
	_ = s.exclusively(func() error { // if this fails, the records tell next time too
		if noted := s.bookmark(name); isID(noted) {
			first = noted // another copy began it meanwhile
			return nil
		}
		return s.setBookmark(name, first)
	})
	return first
}

// PlayedDaily reports whether the player moved in a date's daily game. A game that they have
// deleted counts. One that they began from a link, when the date was past everywhere, does not.
func (s *Store) PlayedDaily(date string) bool {
	const pastEverywhere = 36 * time.Hour
	id := s.bookmark(path.Join(dailyDir, date))
	if !isID(id) {
		return false
	}
	r, err := s.readRecord(id)
	if err != nil {
		return true
	}
	day, _ := time.Parse(time.DateOnly, date)
	return r.game.Len()+r.game.Undone() > 0 && r.game.Info.Started.Before(day.Add(pastEverywhere))
}

// firstInRecords returns the player's first stored attempt at g's daily game or challenge, or "".
// Only that one can be unaided. Someone else's attempt, or a copy of one, does not count.
func (s *Store) firstInRecords(g *game.Game) (id string) {
	games, _ := s.Summaries() // where nothing can be read, no score is stored either
	for _, other := range games {
		if other.Origin.Seed != g.Seed() || other.Imported {
			continue
		}
		r, err := s.readRecord(other.ID)
		isAttempt := err == nil && r.game.Info.Daily == g.Info.Daily && r.game.Info.Challenge == g.Info.Challenge
		unaided := len(other.Results) > 0 && other.Results[0].Class == game.Unaided
		if isAttempt && (id == "" || unaided) {
			id = other.ID
		}
	}
	return id
}

// digest stands for a text in a file's name.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:12])
}

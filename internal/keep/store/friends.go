package store

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/link"
)

// friendsDir has a file for each shared game that friends have sent results of, with a link on each line.
const (
	friendsDir     = "friends"
	maxFriendsSize = 16 << 20
)

func friendsFile(g *game.Game) string { return path.Join(friendsDir, digest(attemptFile(g))) }

func (s *Store) friendsLinks(file string) ([]string, error) {
	data, err := s.read(file, maxFriendsSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Fields(string(data)), err
}

// FriendsResults returns those that were sent of the shared game that g is an attempt at, the latest first.
func (s *Store) FriendsResults(g *game.Game) (results []*game.Game, err error) {
	links, err := s.friendsLinks(friendsFile(g))
	for _, text := range slices.Backward(links) {
		l, unread := link.Parse(text)
		if err = errors.Join(err, unread); unread == nil {
			results = append(results, l.Game)
		}
	}
	return results, err
}

// KeepFriendsResult keeps the game from a result's link, once.
func (s *Store) KeepFriendsResult(g *game.Game) error {
	text, err := link.Link{Game: g, Name: g.Info.Name}.At("")
	if err != nil {
		return err
	}
	return s.exclusively(func() error {
		links, err := s.friendsLinks(friendsFile(g))
		if err != nil || slices.Contains(links, text) {
			return err
		}
		return s.files.Write(friendsFile(g), []byte(strings.Join(append(links, text), "\n")+"\n"), durable)
	})
}

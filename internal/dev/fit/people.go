package main

import (
	"bytes"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/project/2048/game"
)

// played is a game by a person.
type played struct {
	*game.Game
	name, player string
}

// peoplesGames reads the records in a directory, each named PLAYER-NUMBER.2048.
func peoplesGames() (games []played) {
	for _, path := range must(filepath.Glob(filepath.Join(*peopleDir, "*.2048"))) {
		name := strings.TrimSuffix(filepath.Base(path), ".2048")
		player, _, _ := strings.Cut(name, "-")
		g := must(game.Read(bytes.NewReader(must(os.ReadFile(path)))))
		games = append(games, played{g, name, player})
	}
	if len(games) == 0 {
		log.Fatalf("there are no records in %q: name their directory with -people", *peopleDir)
	}
	return games
}

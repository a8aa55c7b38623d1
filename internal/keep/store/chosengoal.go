package store

import (
	"path"

	"github.com/project/2048/internal/keep/files"
)

// chosenGoalDir has an empty file for each game whose usual goal the player asked for by name.
// A record holds the goal, but cannot tell that from a game in which none was chosen.
const chosenGoalDir = "chosen-goal"

// GoalWasChosen reports whether ChooseGoal was called for a game.
func (s *Store) GoalWasChosen(id string) bool {
	return isID(id) && s.exists(path.Join(chosenGoalDir, id))
}

// ChooseGoal notes that the player wants a game judged by its winning tile, and not by their level.
func (s *Store) ChooseGoal(id string) error {
	return s.files.Write(path.Join(chosenGoalDir, id), nil, files.Options{})
}

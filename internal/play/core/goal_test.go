package core_test

import (
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
)

type listedGames []store.Summary

func (games listedGames) Summaries() ([]store.Summary, error) { return games, nil }

func TestTheGoalInPlayFollowsThePlayersOwnFinishedGames(t *testing.T) {
	stored := func(position string, class game.Class) store.Summary {
		return store.Summary{Board: kit.Board(position), Results: []store.Result{{Class: class}}}
	}
	machines := stored("8192,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2", game.Machine)
	unfinished := stored("4096,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Unaided)
	games := listedGames{machines, machines, unfinished, unfinished, stored("512,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2", game.Unaided)}
	rules := kit.Rules("4")
	if got := core.GoalInPlay(rules, games); got.Value() != 1024 {
		t.Errorf("after a 512 the goal is %s", got)
	}
	rules.Goal = 12
	if got := core.GoalInPlay(rules, games); got.Value() != 4096 {
		t.Errorf("with 4096 chosen the goal is %s", got)
	}
}

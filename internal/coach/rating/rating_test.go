package rating_test

import (
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/rating"
	kit "github.com/project/2048/internal/dev/testkit"
)

func personsGame(level board.Tile, seed uint64) *game.Game {
	player := kit.Must(kit.Must(human.BuiltIn()).Player(level))
	dice := human.Dice(seed)
	g := kit.Must(game.New(kit.Rules("4"), seed))
	for !g.Over() {
		kit.Must(g.Move(kit.Must(player.Choose(g.Board(), dice.Roll())), 0))
	}
	return g
}

func randomGame(seed uint64) *game.Game {
	dice := human.Dice(seed)
	g := kit.Must(game.New(kit.Rules("4"), seed))
	for !g.Over() {
		_, _ = g.Move(board.Direction(dice.Roll()%4), 0) // a key may do nothing
	}
	return g
}

func TestRatingsOrderPlayersAndGrowSurerWithMoreGames(t *testing.T) {
	var weaker rating.Rating
	// The typical scores are those of 300 games.
	for _, c := range []struct {
		play    func(seed uint64) *game.Game
		typical int64
	}{
		{randomGame, 950},
		{func(seed uint64) *game.Game { return personsGame(9, seed) }, 4000},
		{func(seed uint64) *game.Game { return personsGame(11, seed) }, 21000},
	} {
		var ratings []rating.Rating
		for seed := range uint64(6) {
			ratings = append(ratings, kit.Must(rating.Of(t.Context(), c.play(seed), 0)))
		}
		all := rating.Combine(ratings)
		if all.Low() <= weaker.High() || all.Score() < c.typical/2 || all.Score() > 2*c.typical || all.Spread >= ratings[0].Spread {
			t.Errorf("a player who typically scores %d is rated %d, from %d to %d", c.typical, all.Score(), all.Low(), all.High())
		}
		weaker = all
	}
}

func TestAFewMovesGiveAnUnsureRating(t *testing.T) {
	g := personsGame(11, 1)
	few, many, all := kit.Must(rating.Of(t.Context(), g.Fork(3), 0)), kit.Must(rating.Of(t.Context(), g.Fork(300), 0)), kit.Must(rating.Of(t.Context(), g, 0))
	if few.Spread < 2*many.Spread || many.Spread <= all.Spread {
		t.Errorf("the ratings are %+v, %+v and %+v", few, many, all)
	}
}

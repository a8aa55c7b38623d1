package stats_test

import (
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/files"
	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/keep/store"
)

const toTheEnd = 10_000

// indexed returns the summaries of games that were played in this order.
func indexed(games ...*game.Game) []store.Summary {
	system := new(memfiles.System)
	for i, g := range games {
		g.Info.ID = store.NewID()
		kit.Check(system.Write("games/"+g.Info.ID+".2048", []byte(kit.Record(g)), files.Options{Modified: time.Unix(int64(i), 0)}))
	}
	return kit.Must(store.New(system).Summaries())
}

func compute(games ...*game.Game) stats.Stats {
	return stats.Compute(indexed(games...), nil, stats.Filter{})
}

// playOn makes so many moves, round the compass the other way from kit.Played.
func playOn(g *game.Game, moves int) *game.Game {
	end := g.Len() + moves
	for i := 0; g.Len() < end && !g.Over(); i++ {
		_, _ = g.Move(board.Direction(3-i%4), time.Second)
	}
	return g
}

func loaded(position string, score int64, moves int) *game.Game {
	return kit.Must(game.From(kit.Rules("4"), game.NewSeed(), game.Position{Board: kit.Board(position), Score: score, Moves: moves}))
}

func TestALoadedPositionCountsOnlyForWhatWasAdded(t *testing.T) {
	for position, want := range map[string]stats.Totals{
		"16384,0,0,0/0,0,0,0/0,0,0,0/0,0,2,2":   {Games: 1, BestScore: 4, Moves: 1},
		"1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0": {Games: 1, BestScore: 2048, Moves: 1, Wins: 1},
	} {
		got := compute(playOn(loaded(position, 200_000, 8000), 1))
		if got.Totals != want || len(got.Groups[0].LargestTiles)+len(got.Groups[0].Scores) > 0 {
			t.Errorf("%s: got %+v, want %+v", position, got.Groups[0], want)
		}
	}
}

func TestARetryOfALostGameChangesNothing(t *testing.T) {
	lost := kit.Played("4", 1, toTheEnd)
	want := compute(lost)
	games := []*game.Game{lost}
	for n := 1; n < lost.Len(); n += 5 {
		retry := playOn(lost.Fork(n), toTheEnd)
		games = append(games, retry, playOn(retry.Fork(retry.Len()-3), toTheEnd))
	}
	if got := compute(games...); got.Totals != want.Totals || len(got.Groups) != 1 {
		t.Errorf("got %+v, want %+v", got.Totals, want.Totals)
	}
}

func TestAGameCarriedOnFromASaveIsOneWholeGame(t *testing.T) {
	saved := kit.Played("4", 1, 40)
	rest := playOn(saved.Fork(40), toTheEnd)
	end := rest.Position()
	want := stats.Totals{Games: 1, Finished: 1, PlayedOut: 1, BestScore: end.Score, MeanScore: float64(end.Score), Moves: int64(end.Moves)}
	if got := compute(saved, rest); got.Totals != want || got.Groups[0].Class != game.Assisted {
		t.Errorf("got %+v, want %+v", got.Totals, want)
	}
}

func TestSomeoneElsesMovesDoNotCount(t *testing.T) {
	// The player has begun the same daily game, another way.
	own := playOn(kit.Played("4", 1, 0), 10)
	theirs := kit.Played("4", 1, 60)
	got := compute(own, playOn(theirs.Fork(60), 5), playOn(theirs.Fork(60), 2))
	if got.Games != 2 || got.Moves != 15 {
		t.Errorf("got %+v", got.Totals)
	}
}

func TestTheSameSeedPlayedTwiceIsTwoGames(t *testing.T) {
	if got := compute(kit.Played("4", 1, toTheEnd), kit.Played("4", 1, toTheEnd)); got.Games != 2 || got.PlayedOut != 2 {
		t.Errorf("got %+v", got.Totals)
	}
}

func TestTheMeanIsOfGamesThatWereWonOrLost(t *testing.T) {
	rules := kit.Rules("4")
	rules.Goal = 5
	won := playOn(kit.Must(game.New(rules, 2)), 70)
	speedrun := playOn(kit.Must(game.New(rules, 3)), 70)
	speedrun.Info.Speedrun = 5
	lost := kit.Played("4", 1, toTheEnd)
	got := compute(kit.Played("4", 4, 3), won, speedrun, lost)
	want := float64(won.Position().Score+lost.Position().Score) / 2
	if won.Over() || got.MeanScore != want || got.Games != 4 || got.PlayedOut != 2 || got.Wins != 2 {
		t.Errorf("got %+v, want the mean %v", got.Totals, want)
	}
}

func TestAResultCutOffByHelpIsNotInItsClassesMean(t *testing.T) {
	helped := kit.Played("4", 1, 10)
	helped.Mark(game.Assisted)
	got := stats.Compute(indexed(playOn(helped, toTheEnd)), nil, stats.Filter{Class: new(game.Unaided)})
	if got.Games != 1 || got.PlayedOut != 0 {
		t.Errorf("got %+v", got.Totals)
	}
}

package arena

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
)

// Bench is a set of games to play. They are games of package game, so they
// have the rules and the spawns that a person's have.
type Bench struct {
	Rules game.Rules
	// Game i, counted from 0, has the seed Seed+i.
	Seed  uint64
	Games int
	// Start, if set, is where every game begins.
	Start *game.Position
	// KeepWorst is how many games, those with the lowest scores, the result keeps whole.
	KeepWorst int
	// StopAt, unless 0, ends a game when it has this tile.
	StopAt  board.Tile
	Threads int
	// Progress hears the number of games finished, from any thread.
	Progress func(games int)
}

// Outcome is how one game ended.
type Outcome struct {
	Seed    uint64
	Score   int64
	Largest board.Tile
	Moves   int
	// hash covers every move and spawn.
	hash uint64
}

// Result is how the games of a bench ended, in the order of their seeds.
type Result struct {
	Outcomes []Outcome
	Elapsed  time.Duration
	// Worst has the games that KeepWorst asked for, the lowest score first.
	Worst []*game.Game
}

// Run plays the games, with a new player for each thread.
func (b Bench) Run(ctx context.Context, newPlayer func() (Player, error)) (Result, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	var players []Player
	defer func() { closeAll(players) }()
	for range min(b.Threads, b.Games) {
		player, err := newPlayer()
		if err != nil {
			return Result{}, err
		}
		players = append(players, player)
		if err := ctx.Err(); err != nil {
			return Result{}, err
		}
	}
	var finished atomic.Int64
	worst := worstGames{limit: b.KeepWorst}
	outcomes := make([]Outcome, b.Games)
	start := time.Now()
	err := parallel.For(b.Games, len(players), func(worker, i int) error {
		g, err := b.play(ctx, players[worker], i)
		if err != nil {
			cancel(err)
			return context.Cause(ctx)
		}
		outcomes[i] = outcomeOf(g)
		worst.offer(g)
		b.Progress(int(finished.Add(1)))
		return nil
	})
	return Result{outcomes, time.Since(start), worst.games}, err
}

// closeAll closes the players together, since each bot may take a moment to end.
func closeAll(players []Player) {
	var closing sync.WaitGroup
	for _, player := range players {
		closing.Go(player.Close)
	}
	closing.Wait()
}

func (b Bench) newGame(seed uint64) (*game.Game, error) {
	if b.Start != nil {
		return game.From(b.Rules, seed, *b.Start)
	}
	return game.New(b.Rules, seed)
}

func (b Bench) play(ctx context.Context, player Player, i int) (*game.Game, error) {
	g, err := b.newGame(b.Seed + uint64(i))
	if err != nil {
		return nil, err
	}
	g.Mark(game.Machine)
	if p, ok := player.(*person); ok {
		p.game = g.Seed()
	}
	for !Finished(g, b.StopAt) {
		d, err := player.Choose(ctx, g.Position(), b.Rules)
		err = cmp.Or(err, ctx.Err())
		if err == nil {
			_, err = g.Move(d, 0)
		}
		if err != nil {
			return nil, errs.Errorf("game %d (seed %d), move %d: %w", i+1, g.Seed(), g.Len()+1, err)
		}
	}
	End(player, g)
	return g, ctx.Err()
}

func outcomeOf(g *game.Game) Outcome {
	hash := fnv.New64a()
	record := make([]byte, 4)
	for n := range g.Len() {
		m := g.MoveAt(n)
		_, _ = hash.Write(append(record[:0], byte(m.Direction), byte(m.Spawn.Cell.Row), byte(m.Spawn.Cell.Col), byte(m.Spawn.Tile)))
	}
	return Outcome{g.Seed(), g.Position().Score, g.Board().Max(), g.Len(), hash.Sum64()}
}

// worstGames keeps the games with the lowest scores, in whatever order they finish.
type worstGames struct {
	limit int
	mu    sync.Mutex
	games []*game.Game
}

func (w *worstGames) offer(g *game.Game) {
	w.mu.Lock()
	defer w.mu.Unlock()
	place, _ := slices.BinarySearchFunc(w.games, g, func(a, b *game.Game) int {
		return cmp.Or(cmp.Compare(a.Position().Score, b.Position().Score), cmp.Compare(a.Seed(), b.Seed()))
	})
	w.games = slices.Insert(w.games, place, g)
	w.games = w.games[:min(len(w.games), w.limit)]
}

// Finished reports whether a program should stop playing: the game is lost, is
// as long as a game may be, or has the tile stopAt, unless that is 0.
func Finished(g *game.Game, stopAt board.Tile) bool {
	return g.Over() || g.Position().Moves >= game.MaxMoves || stopAt != 0 && g.Board().Max() >= stopAt
}

// Signature changes if any move of any game does.
func (r Result) Signature() string {
	hash := fnv.New64a()
	for _, o := range r.Outcomes {
		_, _ = fmt.Fprint(hash, o.hash, " ")
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// Moves returns the number of moves in all the games.
func (r Result) Moves() (moves int64) {
	for _, o := range r.Outcomes {
		moves += int64(o.Moves)
	}
	return moves
}

// Reached returns the share of the games that made each tile, from 4 to the
// largest that any made.
func (r Result) Reached() map[int64]float64 {
	reached := map[int64]float64{}
	for _, o := range r.Outcomes {
		for t := board.Tile(2); t <= o.Largest; t++ {
			reached[t.Value()]++
		}
	}
	for tile := range reached {
		reached[tile] /= float64(len(r.Outcomes))
	}
	return reached
}

// Scores returns each game's score.
func (r Result) Scores() []float64 {
	scores := make([]float64, len(r.Outcomes))
	for i, o := range r.Outcomes {
		scores[i] = float64(o.Score)
	}
	return scores
}

// Differences returns, seed by seed, how much more r scored than other.
func (r Result) Differences(other Result) []float64 {
	differences := r.Scores()
	for i, o := range other.Outcomes {
		differences[i] -= float64(o.Score)
	}
	return differences
}

// Estimate returns the mean of some samples, and half the width of its 95%
// interval by Student's t. One sample gives a width of 0.
func Estimate(samples []float64) (mean, margin float64) {
	n := float64(len(samples))
	for _, x := range samples {
		mean += x
	}
	mean /= n
	if len(samples) < 2 {
		return mean, 0
	}
	var squares float64
	for _, x := range samples {
		squares += (x - mean) * (x - mean)
	}
	return mean, studentT(len(samples)-1) * math.Sqrt(squares/(n-1)/n)
}

// studentT is the 97.5th percentile: tabled, then by a series good to 0.01.
func studentT(freedom int) float64 {
	if tabled := []float64{12.706, 4.303, 3.182, 2.776, 2.571}; freedom <= len(tabled) {
		return tabled[freedom-1]
	}
	f := float64(freedom)
	return 1.96 + 2.372/f + 2.823/(f*f) + 2.556/(f*f*f)
}

// Package train teaches a value network by letting it play against chance.
package train

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/project/2048/internal/think/ntuple"
)

// Config says how to learn.
type Config struct {
	// Rate is the share of each error that an update corrects.
	Rate float64
	// Lambda, from 0 to 1, is how much a position learns from the rest of the
	// game rather than from the next position alone.
	Lambda float64
	// Restarts is how often a lost game is tried again from its middle.
	Restarts int
	// Rehearsals is how often, after a game that made 8192, the making of 32768 is practised.
	Rehearsals int
	// CornerBonus is added, when choosing, to each move that leaves the largest
	// tile in a corner. Left to itself a young network often settles on keeping
	// it mid-edge, which does as well up to 8192 and then hardly ever merges on.
	CornerBonus int
	Threads     int
	Seed        uint64
	// Portable turns off the assembly kernel.
	Portable bool
}

// Tally sums up games. Scores and tiles come from first attempts only.
type Tally struct {
	Games, Moves, Score int64
	// Largest counts the games by the exponent of their largest tile.
	Largest [16]int64
}

// Since returns the tally of the games played after an earlier one.
func (t Tally) Since(earlier Tally) Tally {
	t.Games -= earlier.Games
	t.Moves -= earlier.Moves
	t.Score -= earlier.Score
	for i := range t.Largest {
		t.Largest[i] -= earlier.Largest[i]
	}
	return t
}

// MeanScore returns the mean score of the games.
func (t Tally) MeanScore() float64 { return float64(t.Score) / float64(max(1, t.Games)) }

// Reached returns the share of the games that made the tile with this exponent.
func (t Tally) Reached(exponent int) float64 {
	var games int64
	for _, n := range t.Largest[exponent:] {
		games += n
	}
	return float64(games) / float64(max(1, t.Games))
}

// Trainer trains one network. Tally may be called while Run is at work.
type Trainer struct {
	net    *ntuple.Network
	config Config
	mu     sync.Mutex
	tally  Tally
}

// New returns a trainer for net.
func New(net *ntuple.Network, config Config) *Trainer { return &Trainer{net: net, config: config} }

// Tally returns the sums of all the games that this trainer has finished.
func (t *Trainer) Tally() Tally {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.tally
}

// Run learns from the given number of games, or until ctx ends. The network is
// at rest when it returns, and may be saved.
func (t *Trainer) Run(ctx context.Context, games int64) {
	before := t.Tally()
	t.play(ctx, games, func() student {
		return &learner{net: t.net.Learner(t.config.Rate, t.config.Portable), lambda: float32(t.config.Lambda), shared: t.config.Threads > 1}
	})
	done := t.Tally().Since(before)
	t.net.Games += done.Games
	t.net.Moves += done.Moves
}

// play spreads games over the threads, each with a student of its own.
func (t *Trainer) play(ctx context.Context, games int64, newStudent func() student) {
	var started atomic.Int64
	var threads sync.WaitGroup
	for range t.config.Threads {
		threads.Go(func() {
			p := newPlayer(t.net, t.config, newStudent())
			for ctx.Err() == nil {
				game := started.Add(1)
				if game > games {
					return
				}
				t.count(p.play(t.config.Seed, uint64(t.net.Games+game)))
			}
		})
	}
	threads.Wait()
}

func (t *Trainer) count(o outcome) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.tally.Games++
	t.tally.Moves += o.moves
	t.tally.Score += o.score
	t.tally.Largest[o.largest]++
}

package main

import (
	"math/rand/v2"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/risk"
)

const (
	// roundSize is how many boards are played before the network learns from them. With many more, news travels too slowly.
	roundSize = 8192
	// repeats is how often each is learned. Two keep both cores busy.
	repeats = 2
)

// trainer has one core play a round while another learns the round before. They
// share nothing until both are done, so no lock is needed, and a run can be repeated.
type trainer struct {
	net     *risk.Network
	player  *player
	learner *learner
	// played is the round that has yet to be learned.
	played, spare []sample
}

func newTrainer(c *checkpoint, teacher teacher, seed uint64) *trainer {
	net := c.network()
	grid := bitboard.NewGrid(board.Size{Rows: 4, Cols: 4})
	random := rand.New(rand.NewPCG(seed, uint64(c.Samples)))
	return &trainer{
		net:     net,
		player:  &player{net: net, teacher: teacher, typical: &c.Typical, grid: grid, random: random, starts: newStarts(&c.shelves, grid, random)},
		learner: &learner{model: &c.model, reader: risk.TheReader(), random: rand.New(rand.NewPCG(random.Uint64(), 0))},
	}
}

func (t *trainer) round(pace float64) {
	l := t.learner
	l.pace = float32(pace)
	together(func() { t.spare = t.player.play(t.spare[:0], roundSize) }, func() { l.study(t.played, repeats) })
	t.played, t.spare = t.spare, t.played

	half := len(l.changed) / 2
	together(func() { l.publish(t.net, l.changed[:half]) }, func() { l.publish(t.net, l.changed[half:]) })
	l.changed = l.changed[:0]
	l.copyHeads(t.net)
}

func together(first, second func()) {
	var other sync.WaitGroup
	other.Go(first)
	second()
	other.Wait()
}

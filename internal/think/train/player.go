package train

import (
	"math"
	"math/rand/v2"

	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/ntuple"
)

// shortestRestart is the length of an attempt below which its middle is as
// lost as its end, so that playing it again teaches nothing.
const shortestRestart = 20

// player plays the move that the network values most, and has a student learn from it.
type player struct {
	eval      *ntuple.Evaluator
	student   student
	grid      *bitboard.Grid
	random    rand.PCG
	fourBelow uint64
	config    Config
	// path holds the boards of this attempt, each after its slide.
	path []bitboard.Board
}

// A student watches a player.
type student interface {
	// consider is called while the weights of the legal slides are on their
	// way from memory, so work done in it costs almost no time.
	consider(slides *ntuple.Evaluator)
	// played reports which of those was chosen, its points, and the points expected after it.
	played(slides *ntuple.Evaluator, chosen int, gained, value int32)
	// stopped reports the points still to come where an attempt ends: 0 at a loss.
	stopped(worth int32)
}

// outcome is how a game went.
type outcome struct {
	// score and largest are those of the first attempt, which is an ordinary game.
	score   int64
	largest uint8
	// moves counts those of every attempt.
	moves int64
}

func newPlayer(net *ntuple.Network, config Config, s student) *player {
	return &player{
		eval: net.Evaluator(config.Portable), student: s, grid: bitboard.NewGrid(net.Size),
		config: config, fourBelow: uint64(net.FourChance / 100 * (1 << 32)),
	}
}

// play plays one game. After a loss it tries again from the middle of the last
// attempt, so that the late positions, which decide the score, get far more
// practice than ordinary games give them.
func (p *player) play(seed, game uint64) outcome {
	// This generator is not the game's, so no seed of a bench is ever trained on.
	p.random.Seed(seed, game)
	result := outcome{score: p.playOut(p.spawn(0), math.MaxInt)}
	result.largest = p.path[len(p.path)-1].Max()
	result.moves = int64(len(p.path))
	scenes := p.rehearsals()
	for range p.config.Restarts {
		if len(p.path) < shortestRestart {
			break
		}
		p.playOut(p.path[len(p.path)/2], math.MaxInt)
		result.moves += int64(len(p.path))
	}
	for _, s := range scenes {
		p.playOut(s.after, s.moves)
		result.moves += int64(len(p.path))
	}
	return result
}

// playOut plays from a board that awaits its spawn to the loss, or for so many moves.
func (p *player) playOut(after bitboard.Board, moves int) (score int64) {
	p.path = p.path[:0]
	var slides bitboard.Slides
	var values [4]int32
	legalBoards := make([]bitboard.Board, 4)
	for {
		b := p.spawn(after)
		p.grid.Slide(b, &slides)
		legal := 0
		for d := range 4 {
			legalBoards[legal], slides.Gained[legal] = slides.After[d], slides.Gained[d]
			if slides.After[d] != b {
				legal++
			}
		}
		if legal == 0 {
			p.student.stopped(0)
			return score
		}
		p.eval.Start(legalBoards[:legal])
		p.student.consider(p.eval)
		p.eval.Finish(values[:legal])
		// Each value carries its place in its low bits, so that the choice
		// needs no branch.
		best := int32(math.MinInt32)
		for i := range legal {
			value := values[i] + slides.Gained[i]
			if p.config.CornerBonus != 0 && p.grid.Cornered(legalBoards[i]) {
				value += int32(p.config.CornerBonus)
			}
			best = max(best, value<<2|int32(i))
		}
		if len(p.path) == moves {
			p.student.stopped(slides.Gained[best&3] + values[best&3])
			return score
		}
		after = legalBoards[best&3]
		score += int64(slides.Gained[best&3])
		p.path = append(p.path, after)
		p.student.played(p.eval, int(best&3), slides.Gained[best&3], values[best&3])
	}
}

func (p *player) spawn(b bitboard.Board) bitboard.Board {
	return p.grid.Spawn(b, p.random.Uint64(), p.fourBelow)
}

package train

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/internal/think/ntuple"
)

const (
	episodeMoves = 96
	// lastMergesShare of the episodes start where a guide left off, with the large tiles yet to merge.
	lastMergesShare = 0.45
	lastMergesMoves = 64
	// wildShare of the episodes start with large tiles out of place.
	wildShare = 0.2
	// unluckyShare of them draw each spawn in proportion to the risk that it
	// adds, and so meet the boards of lost games far more often than play does.
	unluckyShare = 0.4
	// In those, randomShare of the moves are made at random.
	randomShare = 0.03

	// A board with more than crowdedCells empty has spawns tried on only sampledCells.
	crowdedCells = 3
	sampledCells = 2
)

// RiskConfig says how a risk network learns.
type RiskConfig struct {
	Rate, Lambda float64
	// Haste is a discount on each move beyond the usual one. A young network loses every
	// game, so it can tell boards apart only by how soon.
	Haste float64
	// Guides are the tables of the endgames that have books.
	Guides []*formation.Table
	Seed   uint64
}

// RiskTally counts, by the large tiles of the stretch, the moves made in tidy
// episodes with fair spawns, and the games that they can be expected to lose.
type RiskTally struct{ Moves, Losses [8]float64 }

// RiskTrainer teaches a risk network on one goroutine.
//
// A board learns from the mean over all its spawns, not from the one that was
// drawn. Losses are so rare that drawn ones would be mostly noise; and it
// leaves the trainer free to draw whichever spawns teach most.
type RiskTrainer struct {
	Tally RiskTally
	// Usage, if set, counts the weights that are read, and nothing is learned.
	Usage ntuple.Usage

	net     *ntuple.Network
	config  RiskConfig
	eval    *ntuple.Evaluator
	learner *ntuple.Learner
	risks   *ntuple.RiskTable
	grid    *bitboard.Grid
	random  *rand.Rand
	starts  *starts
	// goals has boards on which a guide has just made its goal.
	goals []bitboard.Board
	moves int64

	replies  bitboard.Replies
	values   [bitboard.Illegal + 1]int32
	outcomes [bitboard.MaxSpawns]spawnOutcome
	path     []riskStep
	features [episodeMoves + 1]ntuple.Features
}

// spawnOutcome is a spawn's chance, the place of the best reply to it, and the risk after that.
type spawnOutcome struct {
	chance, risk float64
	reply        uint8
}

// riskStep is a board of an episode. Its features are kept beside it.
type riskStep struct {
	// expected is the mean risk a move later, and next the risk of the board that did follow.
	expected, next float64
	// weight is how much news of that board changes the mean.
	weight float64
}

// NewRiskTrainer returns a trainer for a risk network.
func NewRiskTrainer(net *ntuple.Network, config RiskConfig) *RiskTrainer {
	t := &RiskTrainer{
		net: net, config: config, eval: net.Evaluator(false), learner: net.Learner(config.Rate, false),
		risks: ntuple.Risks(), grid: bitboard.NewGrid(net.Size), random: rand.New(rand.NewPCG(config.Seed, uint64(net.Moves))),
	}
	t.values[bitboard.Illegal] = math.MaxInt32
	t.starts = newStarts(t.grid, t.random)
	return t
}

// Run plays episodes until they have made so many moves, or ctx ends. It returns how many they made.
func (t *RiskTrainer) Run(ctx context.Context, moves int64) int64 {
	for t.moves = 0; t.moves < moves && ctx.Err() == nil; {
		wild := t.random.Float64() < wildShare
		after := t.starts.deal(wild)
		length := episodeMoves
		if len(t.goals) > 0 && t.random.Float64() < lastMergesShare {
			after = t.goals[t.random.IntN(len(t.goals))]
			length = lastMergesMoves
		}
		g, guided := t.play(after, length, wild, t.random.Float64() < unluckyShare)
		t.learn()
		t.moves += int64(len(t.path))
		if !guided {
			continue
		}
		if won := t.follow(g); won != 0 {
			t.goals = shelve(t.goals, won, t.random)
		}
	}
	return t.moves
}

// play plays an episode from a board that awaits its spawn. It stops early at a loss, or where a guide can take over.
func (t *RiskTrainer) play(after bitboard.Board, length int, wild, unlucky bool) (guide, bool) {
	sum := after.Sum()
	shelving := &t.starts.tidy
	if wild {
		shelving = &t.starts.wild
	}
	t.eval.Start([]bitboard.Board{after})
	t.eval.CopyFeatures(&t.features[0], 0)
	t.path = t.path[:0]
	for len(t.path) < length && sum < shelves<<shelfShift {
		if g, ok := t.guideFor(after); ok {
			return g, true
		}
		expected, lost := t.weigh(after, sum)
		if !wild && !unlucky {
			t.Tally.Moves[ntuple.LargeTiles(sum)]++
			t.Tally.Losses[ntuple.LargeTiles(sum)] += lost
		}
		spawn, weight := t.draw(expected, unlucky)
		drawn := t.outcomes[spawn]
		if drawn.reply == bitboard.Illegal {
			t.path = append(t.path, riskStep{expected: expected})
			return guide{}, false
		}
		reply := drawn.reply
		if unlucky && t.random.Float64() < randomShare {
			if explore := t.replies.Places[spawn][t.random.IntN(4)]; explore != bitboard.Illegal {
				reply = explore
			}
		}
		if reply != drawn.reply {
			weight = 0
		}
		t.path = append(t.path, riskStep{expected, t.risk(t.values[reply]), weight})
		t.eval.CopyFeatures(&t.features[len(t.path)], int(reply))
		t.learner.Expect(&t.features[len(t.path)])

		after = t.replies.After[reply]
		left := sum >> shelfShift
		sum += 2 << (spawn % 2)
		if shelf := sum >> shelfShift; shelf != left && shelf < shelves && !unlucky && (wild || merged(after)) {
			shelving[shelf] = shelve(shelving[shelf], after, t.random)
		}
	}
	return guide{}, false
}

func (t *RiskTrainer) risk(value int32) float64 { return float64(t.risks.Of(value)) / ntuple.Certain }

// weigh fills in the outcomes of a board's spawns. It returns their mean risk,
// and the chance that the spawn itself ends the game.
func (t *RiskTrainer) weigh(after bitboard.Board, sum int) (expected, lost float64) {
	r := &t.replies
	t.grid.Replies(after, t.someCells(after), r)
	if boards := r.Boards(); len(boards) > 0 {
		t.eval.Start(boards)
		t.eval.Finish(t.values[:len(boards)])
		if t.Usage != nil {
			t.Usage.Add(t.eval)
		}
	}
	perCell := 2 / float64(r.Spawns)
	chances := [2]float64{perCell * (1 - t.net.FourChance/100), perCell * t.net.FourChance / 100}
	discount := (1 - t.config.Haste) * float64(ntuple.Discount(ntuple.Certain, sum)) / ntuple.Certain
	for spawn, places := range r.Places[:r.Spawns] {
		// Each value carries its place in its low bits, so that the choice needs no branch.
		best := int64(math.MaxInt64)
		for _, place := range places {
			best = min(best, int64(t.values[place])<<8|int64(place))
		}
		o := spawnOutcome{chance: chances[spawn%2], risk: discount * t.risk(int32(best>>8)), reply: uint8(best)}
		if o.reply == bitboard.Illegal {
			o.risk = 1
			lost += o.chance
		}
		t.outcomes[spawn] = o
		expected += o.chance * o.risk
	}
	return expected, lost
}

// someCells picks the cells on which to try spawns. With more than a few
// empty, where the spawn falls matters too little to try them all.
func (t *RiskTrainer) someCells(after bitboard.Board) bitboard.Board {
	empty := t.grid.Empty(after)
	if bits.OnesCount64(uint64(empty)) <= crowdedCells {
		return empty
	}
	filled := after
	for range sampledCells {
		filled = t.grid.Spawn(filled, t.random.Uint64(), 0)
	}
	return filled ^ after
}

// draw picks a spawn. The weight undoes the bias of an unlucky draw.
func (t *RiskTrainer) draw(expected float64, unlucky bool) (spawn int, weight float64) {
	left := t.random.Float64()
	for spawn = range t.replies.Spawns {
		o := &t.outcomes[spawn]
		bias := 1.0
		if unlucky {
			bias = o.risk / expected
		}
		weight = min(1/bias, 1.5)
		left -= o.chance * bias
		if left < 0 {
			break
		}
	}
	return spawn, weight
}

// learn goes through the episode backwards, so that news travels its whole length.
func (t *RiskTrainer) learn() {
	if t.Usage != nil {
		return
	}
	news := 0.0
	for i, step := range slices.Backward(t.path) {
		features := &t.features[i]
		target := min(max(step.expected+step.weight*news, 0), 1)
		risk := t.risk(t.learner.Value(features))
		t.correct(features, risk, target)
		if i > 0 {
			news = t.config.Lambda*target + (1-t.config.Lambda)*risk - t.path[i-1].next
		}
	}
}

func (t *RiskTrainer) correct(features *ntuple.Features, risk, target float64) {
	// An error in the risk is one in the log odds times the risk's slope. Dividing
	// by only the root of that keeps one rare loss from undoing a small risk.
	slope := math.Sqrt(risk*(1-risk)+0.002) / 2
	t.learner.Correct(features, float32(ntuple.OddsUnit*min(max((target-risk)/slope, -4), 4)))
}

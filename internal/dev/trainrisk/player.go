package main

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/internal/think/risk"
)

const (
	episodeMoves = 48
	// lambda is the share that a board learns from moves beyond the next.
	lambda = 0.4

	// In an unlucky episode, each spawn is drawn in proportion to the risk that it adds, and some moves are
	// made at random. They are more in danger, where a way out may be missed only because it was never practised.
	unluckyShare = 0.4
	leastSlips   = 0.08
	mostSlips    = 0.4
	slipsByRisk  = 4

	// An accident is kept to start from again, unless it is all but mended or all but lost.
	leastAccident = 0.01
	worstAccident = 0.6

	// A board with more than crowdedCells empty has spawns tried on only sampledCells.
	crowdedCells = 3
	sampledCells = 2

	// lastSum ends the game, since a packed board cannot hold much more.
	lastSum = (risk.Segments - 1) << risk.SegmentShift

	four = formation.FourChance / 100.0
)

// player plays short episodes by the network, and says what each board's risk should have been.
//
// That is the mean over all its spawns, and not the risk after the one that was drawn. Losses
// are so rare that drawn ones would be mostly noise, and the player is left free to draw those that teach most.
type player struct {
	net     *risk.Network
	typical *[risk.Stages]float32
	eval    *risk.Evaluator
	grid    *bitboard.Grid
	random  *rand.Rand
	starts  *starts
	teacher teacher

	replies  bitboard.Replies
	values   [bitboard.Illegal + 1]int32
	outcomes [bitboard.MaxSpawns]outcome
	path     []step
}

// outcome is a spawn's chance, the place of the best reply to it, and the risk after that.
type outcome struct {
	chance, risk float64
	reply        uint8
}

// step is a board of an episode.
type step struct {
	after bitboard.Board
	// expected is the mean risk a move later, and next the risk of the board that did follow.
	expected, next float64
	// weight is how much news of that board changes the mean.
	weight float64
}

// play adds episodes to samples until there are enough.
func (p *player) play(samples []sample, enough int) []sample {
	p.eval = p.net.Evaluator(false)
	for len(samples) < enough {
		of := tidy
		switch draw := p.random.Float64(); {
		case draw < *wildShare:
			of = wild
		case draw < *wildShare+*snakeShare:
			of = snaking
		}
		p.episode(p.starts.deal(of), of, p.random.Float64() < unluckyShare)
		samples = p.appendSamples(samples)
	}
	return samples
}

// episode plays from a board that awaits its spawn.
func (p *player) episode(after bitboard.Board, of school, unlucky bool) {
	p.path = p.path[:0]
	led := p.random.Float64() < *ledShare
	for sum := after.Sum(); len(p.path) < episodeMoves && sum < lastSum; {
		expected := p.weigh(after, sum)
		spawn, weight := p.draw(unlucky)
		reply := p.outcomes[spawn].reply
		if reply == bitboard.Illegal {
			p.path = append(p.path, step{after: after, expected: expected})
			return
		}
		if led {
			if taught, ok := p.teacher.reply(after, &p.replies, spawn); ok && taught != reply {
				reply = taught
				weight = 0
			}
		}
		danger := p.outcomes[spawn].risk - float64(p.typical[stageOf(risk.Segment(sum))])
		if unlucky && p.random.Float64() < min(leastSlips+slipsByRisk*danger, mostSlips) {
			if slip := p.replies.Places[spawn][p.random.IntN(4)]; slip != bitboard.Illegal && slip != reply {
				reply = slip
				weight = 0
			}
		}
		next := riskOf(p.values[reply])
		left := risk.Segment(sum)
		sum += 2 << (spawn % 2)
		if segment := risk.Segment(sum); segment != left {
			weight *= risk.Par / float64(p.net.Pars[segment])
			p.enter(segment, p.replies.After[reply], next, of, unlucky)
		}
		p.path = append(p.path, step{after, expected, next, weight})
		after = p.replies.After[reply]
	}
}

// enter notes a board with which an episode has come into a segment.
func (p *player) enter(segment int, after bitboard.Board, itsRisk float64, of school, unlucky bool) {
	if of == wild || unlucky || isOverdue(after, segment) {
		excess := itsRisk - float64(p.typical[stageOf(segment)])
		if excess > leastAccident && itsRisk < worstAccident {
			p.starts.shelve(wild, segment, after)
		}
		return
	}
	p.starts.shelve(of, segment, after)
	if of != tidy {
		return
	}
	// These steps come to rest where the typical risk is the wanted quantile.
	const step, most = 0.02, 0.9
	typical := float64(p.typical[stageOf(segment)])
	change := *quantile
	if itsRisk < typical {
		change--
	}
	odds := typical / (1 - typical) * (1 + step*change)
	p.typical[stageOf(segment)] = float32(min(odds/(1+odds), most))
}

func riskOf(value int32) float64 { return 1 - float64(value)/risk.Par }

// weigh fills in the outcomes of a board's spawns. It returns their mean risk.
func (p *player) weigh(after bitboard.Board, sum int) (expected float64) {
	r := &p.replies
	p.grid.Replies(after, p.someCells(after), r)
	if boards := r.Boards(); len(boards) > 0 {
		p.eval.Values(boards, p.values[:])
	}
	perCell := 2 / float64(r.Spawns)
	chances := [2]float64{perCell * (1 - four), perCell * four}
	for spawn, places := range r.Places[:r.Spawns] {
		// Each value carries its place in its low bits, so that the choice needs no branch.
		var best int64
		for _, place := range places {
			best = max(best, int64(p.values[place])<<8|int64(place))
		}
		o := outcome{chance: chances[spawn%2], risk: 1, reply: uint8(best)}
		switch next := sum + 2<<(spawn%2); {
		case o.reply == bitboard.Illegal:
		case next >= lastSum:
			o.risk = 0
		default:
			o.risk = riskOf(p.net.Rebase(int32(best>>8), next, sum))
		}
		p.outcomes[spawn] = o
		expected += o.chance * o.risk
	}
	return expected
}

// someCells picks the cells on which to try spawns. With more than a few
// empty, where the spawn falls matters too little to try them all.
func (p *player) someCells(after bitboard.Board) bitboard.Board {
	empty := p.grid.Empty(after)
	if bits.OnesCount64(uint64(empty)) <= crowdedCells {
		return empty
	}
	filled := after
	for range sampledCells {
		filled = p.grid.Spawn(filled, p.random.Uint64(), 0)
	}
	return filled ^ after
}

// draw picks a spawn. The weight undoes the bias of an unlucky draw.
func (p *player) draw(unlucky bool) (spawn int, weight float64) {
	const mostWeight = 1.5
	outcomes := p.outcomes[:p.replies.Spawns]
	bias := func(o outcome) float64 {
		if unlucky {
			return max(o.risk, 1e-6)
		}
		return 1
	}
	var total float64
	for _, o := range outcomes {
		total += o.chance * bias(o)
	}
	left := p.random.Float64() * total
	for spawn = range outcomes {
		left -= outcomes[spawn].chance * bias(outcomes[spawn])
		if left < 0 {
			break
		}
	}
	return spawn, min(total/bias(outcomes[spawn]), mostWeight)
}

// appendSamples goes through the episode backwards, so that news travels along it.
func (p *player) appendSamples(samples []sample) []sample {
	news := 0.0
	for i, s := range slices.Backward(p.path) {
		target := min(max(s.expected+lambda*s.weight*news, 0), 1)
		samples = append(samples, sample{s.after, float32(target)})
		if i > 0 {
			news = target - p.path[i-1].next
		}
	}
	return samples
}

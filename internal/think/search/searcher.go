// Package search is expectimax on packed boards, over any evaluator.
//
// A node's value depends on its board, its depth and the Plan alone, never on
// the path to it, and chances and values are integers. So tables can outlive a
// search and threads can split one freely, and every CPU gets the same result.
package search

import (
	"math"

	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/risk"
)

const (
	// certain is a spawn's chance of 1.
	certain = 1 << 16
	// MaxDepth is the most moves that a search can look ahead.
	MaxDepth = 31

	// A searcher keeps 3 MiB of nodes. The last level's nodes, and the evaluator's
	// answers, are cheap to find again, so their tables stay in the CPU's cache.
	nodeBits     = 17
	lastNodeBits = 11
	leafBits     = 13
	// hashFactor is 2^64 over the golden ratio.
	hashFactor = 0x9e3779b97f4a7c15
)

// Plan says what a search looks at.
type Plan struct {
	// FourChance is the percentage of new tiles that are 4s.
	FourChance float64
	// Selective leaves out the moves that look clearly worse than another, and
	// looks one move less far after a rare 4.
	Selective bool
}

// Statistics count a search's work.
type Statistics struct {
	// Nodes is the number of boards whose spawns were tried, and Leaves of those given to the evaluator.
	Nodes, Leaves int64
	// Hits is the number of nodes that the table of those already seen spared.
	Hits int64
}

// Result is what a search found of one board.
type Result struct {
	Value int32
	// Size counts the nodes of its tree, as though no table had spared any. It
	// is 0 for a board that was not searched.
	Size uint32
}

// searcher is one goroutine's search.
type searcher struct {
	Stopper
	Statistics
	grid *bitboard.Grid
	eval Evaluator
	unit Unit
	// risks is the evaluator's network, if its unit is Survival.
	risks *risk.Network

	// chances are those of a 2 and of a 4.
	chances   [2]int64
	selective bool
	// planKey tells this plan's nodes from those of others in the table.
	planKey uint32

	nodes     [1 << nodeBits]node
	lastNodes [1 << lastNodeBits]node
	leaves    [1 << leafBits]leaf
	// levels has the replies being searched at each depth.
	levels [MaxDepth + 1]level
	// unknown is a batch of leaves that are not in the table, with their places and values.
	unknown       [bitboard.Illegal + 1]bitboard.Board
	unknownPlaces [bitboard.Illegal + 1]uint8
	unknownValues [bitboard.Illegal + 1]int32
}

type node struct {
	after bitboard.Board
	key   uint32
	Result
}

type leaf struct {
	after bitboard.Board
	value int32
}

// level is a node's replies, and what each is worth with its own points. An illegal one is worth 0.
type level struct {
	bitboard.Replies
	values [bitboard.Illegal + 1]int32
	// depths says how far to look after each, and is empty at the last level.
	depths []uint8
}

func (s *searcher) setPlan(plan Plan) {
	s.chances = plan.chances()
	s.selective = plan.Selective
	s.planKey = uint32(s.chances[1]) * 2 * (MaxDepth + 1)
	if plan.Selective {
		s.planKey += MaxDepth + 1
	}
}

func (p Plan) chances() [2]int64 {
	four := int64(math.Round(p.FourChance / 100 * certain))
	return [2]int64{certain - four, four}
}

// value values a board that awaits its spawn, by looking depth moves ahead.
func (s *searcher) value(after bitboard.Board, depth int) Result {
	if depth > 0 {
		return s.expect(after, depth)
	}
	s.Leaves++
	s.unknown[0] = after
	s.eval.Values(s.unknown[:1], s.unknownValues[:1])
	return Result{Value: s.unknownValues[0]}
}

func (s *searcher) expect(after bitboard.Board, depth int) Result {
	key := s.planKey + uint32(depth)
	hash := (uint64(after) + uint64(key)) * hashFactor
	seen := &s.nodes[hash>>(64-nodeBits)]
	if depth == 1 {
		seen = &s.lastNodes[hash>>(64-lastNodeBits)]
	}
	if seen.after == after && seen.key == key {
		s.Hits++
		return seen.Result
	}
	if s.Stopped() {
		return Result{}
	}
	l := &s.levels[depth]
	s.open(after, depth, l)
	size := uint64(1)
	for place, further := range l.depths {
		if further > 0 {
			size += s.follow(l, place)
		}
	}
	result := s.close(after, l, size)
	if s.err == nil {
		*seen = node{after, key, result}
	}
	return result
}

// follow searches on from a reply, and returns the size of that tree.
func (s *searcher) follow(l *level, place int) uint64 {
	result := s.expect(l.After[place], int(l.depths[place]))
	l.values[place] = s.worth(l.Gained[place], result.Value)
	return uint64(result.Size)
}

// open lists a node's replies, and says how far to look after each. Those with
// no further to look get their values.
func (s *searcher) open(after bitboard.Board, depth int, l *level) {
	s.Nodes++
	s.grid.Replies(after, s.grid.Empty(after), &l.Replies)
	if depth == 1 || s.selective {
		s.evaluate(l)
	}
	l.depths = l.depths[:0]
	if depth == 1 {
		return
	}
	l.depths = append(l.depths, make([]uint8, len(l.Boards()))...)
	for spawn := range l.Spawns {
		tile := spawn % 2
		if s.chances[tile] == 0 {
			continue
		}
		further := uint8(depth - 1)
		least := int32(0)
		if s.selective {
			least = s.unit.Rival(l.best(spawn))
			if 4*s.chances[tile] < certain {
				further--
			}
		}
		for d, place := range l.Places[spawn] {
			switch {
			case place == bitboard.Illegal:
			case l.values[place] < least:
				l.Places[spawn][d] = bitboard.Illegal
			default:
				l.depths[place] = further
			}
		}
	}
}

// close returns the mean, over a node's spawns, of the best reply to each.
func (s *searcher) close(after bitboard.Board, l *level, size uint64) Result {
	var twos, fours int64
	for spawn := 0; spawn < l.Spawns; spawn += 2 {
		twos += int64(l.best(spawn))
		fours += int64(l.best(spawn + 1))
	}
	cells := int64(l.Spawns / 2)
	if s.unit == Survival {
		sum := after.Sum()
		twos = cells * int64(s.risks.Rebase(int32(twos/cells), sum+2, sum))
		fours = cells * int64(s.risks.Rebase(int32(fours/cells), sum+4, sum))
	}
	weight := certain * cells
	mean := (s.chances[0]*twos + s.chances[1]*fours + weight/2) / weight
	return Result{int32(mean), uint32(min(size, math.MaxUint32))}
}

func (l *level) best(spawn int) int32 {
	p := &l.Places[spawn]
	return max(l.values[p[0]], l.values[p[1]], l.values[p[2]], l.values[p[3]])
}

// worth is the value of a slide that gains some points, and leaves a board of some value.
func (s *searcher) worth(gained, value int32) int32 {
	if s.unit == Points {
		return gained + value
	}
	return value
}

// evaluate gives each reply the evaluator's value. Neighbouring nodes share
// many replies, so it asks only about those that it has not just seen.
func (s *searcher) evaluate(l *level) {
	var count uint8
	for place, reply := range l.Boards() {
		seen := &s.leaves[reply*hashFactor>>(64-leafBits)]
		l.values[place] = s.worth(l.Gained[place], seen.value)
		s.unknown[count] = reply
		s.unknownPlaces[count] = uint8(place)
		// Adding a 0 or a 1 spares a branch that could not be predicted.
		var missed uint8
		if seen.after != reply {
			missed = 1
		}
		count += missed
	}
	if count == 0 {
		return
	}
	s.Leaves += int64(count)
	s.eval.Values(s.unknown[:count], s.unknownValues[:count])
	for i, reply := range s.unknown[:count] {
		place, value := s.unknownPlaces[i], s.unknownValues[i]
		s.leaves[reply*hashFactor>>(64-leafBits)] = leaf{reply, value}
		l.values[place] = s.worth(l.Gained[place], value)
	}
}

// Rival returns the least value with which a move may yet prove better than
// one that has the value best.
func (u Unit) Rival(best int32) int32 {
	if u == Points {
		return best - best/32
	}
	// Its odds of losing may be 5/2 of the best move's.
	lost := int64(max(risk.Par-best, 0))
	return int32(int64(best) * (int64(best) + lost) / (int64(best) + lost*5/2 + 1))
}

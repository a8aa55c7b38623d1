package ntuple

import (
	"math/bits"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/bitboard"
)

// staging lets one set of tables serve the whole game. It does three things
// with the tiles that count as large.
//
// It closes the gaps between them, so that 16384-2048-512 reads as
// 2048-1024-512. Boards with as many large tiles are played alike, and late
// ones, which are rare, use what the early ones taught.
//
// That hides their size, and so what merging them is worth. But those points
// need no learning: they follow from the tiles. A board's value gets the
// points that large merges have usually earned by its stage, less those that
// its own tiles have earned. Without this the learner puts off its largest merges.
//
// The stage is the sum of all the tiles, in units of the smallest large one.
// No slide changes it, so a stage that is poorly known scares no move away.
// Its bits are the large tiles that the board adds up to, and they count as
// present when gaps are closed. So a board reads alike just before and just
// after a large merge, which would otherwise be put off whenever it showed a gap.
//
// The tables by exponent hold bytes, because the assembly reads them by shuffles.
type staging struct {
	// largeBit gives a large tile's bit in a set of them, and relabel maps
	// exponents for each such set.
	largeBit [16]uint8
	relabel  [128][16]uint8
	// halfLow and halfHigh are the two bytes of half a tile's number.
	halfLow, halfHigh     [16]uint8
	stageShift, lastStage uint32
	// earned is what merging large tiles has earned to make a tile, in earnedUnit.
	earned        [16]uint8
	earnedUnit    uint32
	usuallyEarned [128]int32

	// These say the same of each pair of cells, for the portable kernel.
	// byteTotals has half their sum in its low half, and earned in its high half.
	byteTotals  [256]uint64
	byteLarge   [256]uint8
	byteRelabel [128][256]uint8
}

// summarize returns a board's byteTotals added up, and its set of large tiles.
func (s *staging) summarize(b bitboard.Board) (totals uint64, large uint8) {
	for range 4 {
		totals += s.byteTotals[uint8(b)] + s.byteTotals[uint8(b>>8)]
		large |= s.byteLarge[uint8(b)] | s.byteLarge[uint8(b>>8)]
		b >>= 16
	}
	return totals, large
}

// relabeled closes the gaps in a set of large tiles.
func (s *staging) relabeled(b bitboard.Board, large uint8) (closed bitboard.Board) {
	if large&(large+1) == 0 {
		return b
	}
	labels := &s.byteRelabel[large%128]
	for range 4 {
		row := bitboard.Board(labels[uint8(b)]) | bitboard.Board(labels[uint8(b>>8)])<<8
		closed = closed>>16 | row<<48
		b >>= 16
	}
	return closed
}

func (s *staging) setByteTables() {
	for pair := range 256 {
		for nth, e := range [2]int{pair % 16, pair / 16} {
			s.byteTotals[pair] += uint64(1<<e/2) | uint64(s.earned[e])<<32
			s.byteLarge[pair] |= s.largeBit[e]
			for set := range s.relabel {
				s.byteRelabel[set][pair] |= s.relabel[set][e] << (4 * nth)
			}
		}
	}
}

func (s *staging) setStages(from int) error {
	first := len(s.largeBit)
	if from != 0 {
		if from < 512 || from > 32768 || from&(from-1) != 0 {
			return errs.Errorf("stages from %d: use a tile from 512 to 32768, or 0 for no stages", from)
		}
		first = bits.TrailingZeros(uint(from))
	}
	stages := 1 << (len(s.largeBit) - first)
	s.stageShift = uint32(first - 1)
	s.lastStage = uint32(stages - 1)
	s.earnedUnit = 2 << first
	for e := range s.largeBit {
		half := 1 << e / 2
		s.halfLow[e], s.halfHigh[e] = uint8(half), uint8(half>>8)
		if e >= first {
			s.largeBit[e] = 1 << (e - first)
			s.earned[e] = uint8((e - first) << (e - first) / 2)
		}
		for set := range stages {
			s.relabel[set][e] = uint8(min(e, first) + bits.OnesCount8(uint8(set)&(max(1, s.largeBit[e])-1)))
		}
	}
	for stage := 1; stage < stages; stage++ {
		s.usuallyEarned[stage] = s.usuallyEarned[stage-1] + int32(from*(bits.Len(uint(stage))-1))
	}
	s.setByteTables()
	return nil
}

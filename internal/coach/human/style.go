package human

import (
	"math"
	"math/bits"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// What a person notices in one row or column, read away from the heavy corner.
const (
	rise      = iota // how far the tiles climb, in doublings
	zigzag           // the lesser of the climb and the fall
	gaps             // empty cells
	pairs            // equal tiles that a slide would merge
	pairSize         // their exponents
	steps            // neighbours of which one is twice the other
	roughness        // the differences between neighbours
	locked           // 1 if no slide along the line changes it
	mass             // the sum of the exponents
	measures
)

var measureNames = [measures]string{"rise", "zigzag", "gaps", "pairs", "pair size", "steps", "roughness", "locked", "mass"}

// The lines of a framed board that have weights of their own.
const (
	homeRow = iota
	secondRow
	outerRows
	homeColumn
	outerColumns
	roles
)

var (
	roleNames   = [roles]string{"home row", "second row", "outer rows", "home column", "outer columns"}
	rowRoles    = [4]int{homeRow, secondRow, outerRows, outerRows}
	columnRoles = [4]int{homeColumn, outerColumns, outerColumns, outerColumns}
)

// The features of a move that follow those of its lines.
const (
	directions  = roles * measures // four with the home row loose, then four with it locked
	keptCorner  = directions + 8   // the corner's tile is no smaller than it was
	keptHomeRow = keptCorner + 1   // the home row is unchanged
	gainSize    = keptHomeRow + 1  // the bits in the points gained

	// Features is how many numbers describe a move.
	Features = gainSize + 1
)

// FeatureNames names the numbers that Describe returns.
func FeatureNames() (names []string) {
	for _, role := range roleNames {
		for _, measure := range measureNames {
			names = append(names, role+": "+measure)
		}
	}
	for _, state := range []string{"home row loose", "home row locked"} {
		for _, d := range board.Directions() {
			names = append(names, state+": "+d.String())
		}
	}
	return append(names, "kept the corner", "kept the home row", "size of the gain")
}

func measure(line uint16) (m [measures]int) {
	fall, previous, unpaired := 0, 0, 0
	cells := cellsOf(line)
	for i, tile := range cells {
		m[mass] += tile
		if i > 0 {
			m[rise] += max(0, tile-cells[i-1])
			fall += max(0, cells[i-1]-tile)
		}
		if tile == 0 {
			m[gaps]++
			continue
		}
		if previous != 0 {
			difference := max(tile-previous, previous-tile)
			m[roughness] += difference
			if difference == 1 {
				m[steps]++
			}
		}
		previous = tile
		if tile == unpaired {
			m[pairs]++
			m[pairSize] += tile
			unpaired = 0
		} else {
			unpaired = tile
		}
	}
	m[zigzag] = min(m[rise], fall)
	if isLocked(line) {
		m[locked] = 1
	}
	return m
}

func isLocked(line uint16) bool {
	c := cellsOf(line)
	return min(c[0], c[1], c[2], c[3]) > 0 && c[0] != c[1] && c[1] != c[2] && c[2] != c[3]
}

func directionFeature(before bitboard.Board, d board.Direction) int {
	if isLocked(uint16(before)) {
		return directions + 4 + int(d)
	}
	return directions + int(d)
}

// Describe returns what a person notices about a move on a framed board. It is
// for fitting: in play, a style's tables give the weighted sum at once.
func Describe(before, after bitboard.Board, d board.Direction, gained int32) (f [Features]float64) {
	columns := after.Turn(board.Transpose)
	for i := range 4 {
		row, column := measure(uint16(after>>(16*i))), measure(uint16(columns>>(16*i)))
		for m := range measures {
			f[rowRoles[i]*measures+m] += float64(row[m])
			f[columnRoles[i]*measures+m] += float64(column[m])
		}
	}
	f[directionFeature(before, d)] = 1
	if after.Cell(0) >= before.Cell(0) {
		f[keptCorner] = 1
	}
	if uint16(after) == uint16(before) {
		f[keptHomeRow] = 1
	}
	f[gainSize] = float64(bits.Len32(uint32(gained)))
	return f
}

// styleUnit is the score of a weight of 1. Scores are integers, so that every CPU gets the same.
const styleUnit = 1024

// style says how much people like a move.
type style struct {
	weights [Features]int32
	lines   [roles][1 << 16]int16
}

func newStyle(weights [Features]float64) *style {
	s := new(style)
	for i, w := range weights {
		s.weights[i] = int32(math.Round(w * styleUnit))
	}
	for line := range 1 << 16 {
		m := measure(uint16(line))
		for role := range roles {
			var score int32
			for i, amount := range m {
				score += s.weights[role*measures+i] * int32(amount)
			}
			s.lines[role][line] = int16(min(max(score, math.MinInt16), math.MaxInt16))
		}
	}
	return s
}

// score is the weighted sum of what Describe returns.
func (s *style) score(before, after bitboard.Board, d board.Direction, gained int32) int32 {
	score := s.weights[directionFeature(before, d)] + s.weights[gainSize]*int32(bits.Len32(uint32(gained)))
	columns := after.Turn(board.Transpose)
	for i := range 4 {
		score += int32(s.lines[rowRoles[i]][uint16(after>>(16*i))])
		score += int32(s.lines[columnRoles[i]][uint16(columns>>(16*i))])
	}
	if after.Cell(0) >= before.Cell(0) {
		score += s.weights[keptCorner]
	}
	if uint16(after) == uint16(before) {
		score += s.weights[keptHomeRow]
	}
	return score
}

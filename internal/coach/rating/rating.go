// Package rating estimates, from the moves of one 4×4 game, the typical score of someone who plays like that.
//
// One judge serves every level: the share of the expected points that each move
// gives up, by the light network. docs/internals/coach.md says how the estimate was fitted.
package rating

import "math"

// Rating is a typical score, which is the geometric mean of a player's scores.
type Rating struct {
	// Doublings is the base-2 logarithm of the score, and Spread its standard error.
	Doublings, Spread float64
}

// rangeSpreads makes a range that holds the truth about four times in five.
const rangeSpreads = 1.28

// Score returns the rating, and Low and High the ends of its range. Each has two significant digits.
func (r Rating) Score() int64 { return round(r.Doublings) }

// Low is the bottom of the rating's range.
func (r Rating) Low() int64 { return round(r.Doublings - float64(rangeSpreads*r.Spread)) }

// High is the top of the rating's range.
func (r Rating) High() int64 { return round(r.Doublings + float64(rangeSpreads*r.Spread)) }

func round(doublings float64) int64 {
	score, unit := math.Exp2(doublings), int64(1)
	for score >= 100 {
		score /= 10
		unit *= 10
	}
	return int64(math.Round(score)) * unit
}

// Combine returns the rating that several games give together. Each counts by how sure it is.
func Combine(ratings []Rating) Rating {
	// styleSpread is the part of the error that every game of one player shares, and so no number of games removes.
	const styleSpread = 0.3
	var sum, weights float64
	surest := math.Inf(1)
	for _, r := range ratings {
		weight := 1 / (r.Spread * r.Spread)
		sum += float64(weight * r.Doublings)
		weights += weight
		surest = min(surest, r.Spread)
	}
	return Rating{sum / weights, min(surest, math.Sqrt(1/weights+styleSpread*styleSpread))}
}

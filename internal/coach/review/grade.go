package review

// Grade is the verdict on a move.
type Grade uint8

// The grades, from no choice at all to the worst.
const (
	Forced Grade = iota
	Best
	Good
	Inaccuracy
	Mistake
	Blunder
)

var gradeNames = [...]string{"forced", "best", "good", "inaccuracy", "mistake", "blunder"}

func (g Grade) String() string { return gradeNames[g] }

// MarshalText writes the grade's name.
func (g Grade) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// A move is measured by the share that it gives up of the points still to
// come. That is close to the chance that it throws the game away, so it means
// the same early and late, and on every board.
//
// The program in the directory fit derives these figures from simulated players.
const (
	// TieBelow covers the rounding between moves that are equal by symmetry.
	TieBelow       = 1e-6
	inaccuracyFrom = 0.012
	mistakeFrom    = 0.037
	blunderFrom    = 0.19
	// halfAccuracy is the share at which a move's accuracy is 50.
	halfAccuracy = 0.0004
)

func gradeOf(share float64) Grade {
	switch {
	case share >= blunderFrom:
		return Blunder
	case share >= mistakeFrom:
		return Mistake
	case share >= inaccuracyFrom:
		return Inaccuracy
	case share >= TieBelow:
		return Good
	}
	return Best
}

// accuracyOf runs from 100 for the best move toward 0.
func accuracyOf(share float64) float64 { return 100 * halfAccuracy / (halfAccuracy + share) }

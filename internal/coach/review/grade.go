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

// TieBelow covers the rounding between moves that are equal by symmetry.
const TieBelow = 1e-6

// Scale is the cost from which a move gets each grade below the best.
type Scale struct{ Good, Inaccuracy, Mistake, Blunder float64 }

// The scales. docs/internals/coach.md says where they come from.
var (
	// ChanceScale measures the chance of the goal that a move gives up.
	ChanceScale = Scale{Good: TieBelow, Inaccuracy: 0.03, Mistake: 0.07, Blunder: 0.18}
	// RatioScale measures the share that it gives up of the best move's chance with strong play.
	RatioScale = Scale{Good: strongTie, Inaccuracy: 0.01, Mistake: 0.025, Blunder: 0.1}
	// PointsScale measures the share that it gives up of the points still to come.
	PointsScale = Scale{Good: TieBelow, Inaccuracy: 0.012, Mistake: 0.037, Blunder: 0.19}
)

func (s Scale) grade(cost float64) Grade {
	switch {
	case cost >= s.Blunder:
		return Blunder
	case cost >= s.Mistake:
		return Mistake
	case cost >= s.Inaccuracy:
		return Inaccuracy
	case cost >= s.Good:
		return Good
	}
	return Best
}

// Version names a way of working out accuracy. Accuracies of different versions cannot be compared.
type Version int

// The versions.
const (
	ByPoints Version = 1
	ByChance Version = 2
	// ByStrongChance is worked out as ByChance is, from the chances with strong play.
	ByStrongChance Version = 3
)

const (
	// AccurateFrom is the part of the best move's chance that an accurate move keeps.
	AccurateFrom = 0.98
	// halfAccuracy is the share of the points at which a move's accuracy is 50.
	halfAccuracy = 0.0004
)

func (v *Verdict) version() Version {
	switch {
	case v.GoalChance == nil:
		return ByPoints
	case v.IsStrong():
		return ByStrongChance
	}
	return ByChance
}

// accuracy runs from 100 for the best move to 0.
func (v *Verdict) accuracy() float64 {
	switch {
	case v.GoalChance == nil:
		return 100 * halfAccuracy / (halfAccuracy + v.Cost())
	case v.Chance >= AccurateFrom*v.BestChance:
		return 100
	}
	return 0
}

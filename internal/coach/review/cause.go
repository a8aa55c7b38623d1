package review

import (
	"cmp"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/think/bitboard"
)

// A bad move has many true faults, and few of them are why it is bad. So the
// model plays on from it, and from the best move, many times. A fault is a
// cause if its harm comes more often after the move played, and the futures
// in which it comes are worse by enough to account for a good part of the cost.
const (
	futuresPerMove = 96
	// Horizon is the number of moves in a future.
	Horizon = 10
	// causeFrom is the part of a move's cost that a cause must account for.
	causeFrom = 0.25
	// likelierBy is how much more often a cause's harm must come.
	likelierBy = 0.08
	mostCauses = 2
	// secondFrom is the weight that makes a second cause worth telling.
	secondFrom = 0.7
)

// future is one way that the game can go on, in the frame of the position.
type future struct {
	steps []human.Ply
	// boards has the board after each move and its new tile.
	boards []board.Board
	chance float64
}

// at returns the board after so many moves, or the last if the game ended sooner.
func (f *future) at(moves int) board.Board { return f.boards[min(moves, len(f.boards))-1] }

// suspect is a fault that may be a cause.
type suspect struct {
	Reason
	// harm reports whether what is bad about the fault came to pass.
	harm func(*future) bool
	// risk says that the fault is only a likelihood, which the reason must give.
	risk bool
	// clarity favours the faults that a player can see and mend over their effects.
	clarity float64
}

var emptyBoard, _ = board.New(human.Size)

func unpack(packed bitboard.Board) board.Board {
	b := emptyBoard
	for i := range human.Size.Cells() {
		b = b.With(board.Cell{Row: i / 4, Col: i % 4}, board.Tile(packed.Cell(i)))
	}
	return b
}

// futures plays on from a move. The dice depend on the position alone, so that
// a verdict repeats, and every turn or mirror of a position gets the same one.
func (p *position) futures(d board.Direction) []future {
	framed := p.packed.Turn(p.options.Turn)
	seeds := human.Dice(framed)
	futures := make([]future, futuresPerMove)
	for i := range futures {
		f := &futures[i]
		f.steps, f.chance = p.forecast.Follow(framed, d.Turn(p.options.Turn), make([]human.Ply, Horizon), human.Dice(seeds.Roll()))
		f.boards = make([]board.Board, len(f.steps))
		for n, step := range f.steps {
			f.boards[n] = unpack(step.Spawned)
		}
	}
	return futures
}

// explain finds the causes of a bad move, and variations that show the first.
func (p *position) explain(v *Verdict) ([]Reason, *Variations) {
	played, best := p.futures(v.Played), p.futures(v.Best)
	type cause struct {
		suspect
		weight float64
	}
	var causes []cause
	for _, s := range p.suspects(v) {
		often, bestOften, damage := s.try(played, best)
		accounted := min(1, (often-bestOften)*damage/v.Cost())
		if often-bestOften < likelierBy || accounted < causeFrom {
			continue
		}
		if s.risk {
			s.Chance, s.BestChance = often, bestOften
		}
		causes = append(causes, cause{s, accounted * s.clarity})
	}
	slices.SortStableFunc(causes, func(a, b cause) int { return cmp.Compare(b.weight, a.weight) })
	var reasons []Reason
	for _, c := range causes {
		repeats := slices.ContainsFunc(reasons, func(r Reason) bool {
			return r.Kind.Theme() == c.Kind.Theme() || r.Tile != 0 && r.Tile == c.Tile
		})
		if len(reasons) == 0 || !repeats && len(reasons) < mostCauses && c.weight >= secondFrom {
			reasons = append(reasons, c.Reason)
		}
	}
	if len(causes) > 0 {
		played = slices.DeleteFunc(played, func(f future) bool { return !causes[0].harm(&f) })
	}
	return reasons, &Variations{Played: p.line(played), Best: p.line(best)}
}

// try returns how often the harm came after each move, and how much lower the chance was when it did.
func (s suspect) try(played, best []future) (often, bestOften, damage float64) {
	var harmed, spared mean
	count := func(futures []future) float64 {
		before := harmed.count
		for i := range futures {
			if s.harm(&futures[i]) {
				harmed.add(futures[i].chance)
			} else {
				spared.add(futures[i].chance)
			}
		}
		return (harmed.count - before) / float64(len(futures))
	}
	often = count(played)
	bestOften = count(best)
	return often, bestOften, spared.value() - harmed.value()
}

type mean struct{ sum, count float64 }

func (m *mean) add(x float64) {
	m.sum += x
	m.count++
}

func (m *mean) value() float64 { return m.sum / max(1, m.count) }

// Theme returns the same kind for those that would tell a player one thing twice.
func (k ReasonKind) Theme() ReasonKind {
	switch k {
	case MissedCorner, LeftEdge, UnlockedRow, UnlockedColumn, ForcedOff, LooseCorner:
		return LeftCorner
	case RiskedLoss, Crowded:
		return Choked
	case Scattered:
		return BrokeSnake
	case MissedPair, Stalled:
		return MissedMerge
	case LetIn:
		return Buried
	}
	return k
}

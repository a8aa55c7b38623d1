// Package puzzle sets problems such as "make 256 in three moves", which one idea solves.
package puzzle

import (
	"math"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/think/bitboard"
)

const (
	// An answer reaches the aim at least sureFrom of the time, and any other first move at most unlikelyUpTo.
	sureFrom     = 0.9
	unlikelyUpTo = 0.6
	// mostMoves is the longest that a puzzle is, and mostWork bounds the search for one aim.
	mostMoves = 5
	mostWork  = 1500
	// perMove is what each further move adds to the difficulty.
	perMove = 1.25
)

// The bounds of a difficulty.
const (
	Easiest = 1
	Hardest = 10
)

// Puzzle is a position with an aim.
type Puzzle struct {
	Board      board.Board `json:"board"`
	FourChance float64     `json:"four_chance"`
	// Plan compares an answer with the best of the other moves. It is nil if the puzzle only asks for the best move.
	Plan *plan.Plan `json:"plan"`
	// Answers are the first moves that solve it.
	Answers    []board.Direction `json:"answers"`
	Difficulty float64           `json:"difficulty"`
}

// Moves returns the most that a solution may take.
func (p *Puzzle) Moves() int {
	if p.Plan == nil {
		return 1
	}
	return p.Plan.Moves
}

// poser makes puzzles of one board.
type poser struct {
	board      board.Board
	fourChance float64
	// person is the model of an ordinary player, whose first thoughts say how hard an answer is to see.
	person *human.Player
	work   int
}

func newPoser(b board.Board, fourChance float64) (*poser, error) {
	const ordinaryLevel = 10
	model, err := human.BuiltIn()
	if err != nil {
		return nil, err
	}
	person, err := model.Player(ordinaryLevel)
	return &poser{board: b, fourChance: fourChance, person: person}, err
}

// pose returns the shortest puzzle with an aim, of at most so many moves, or nil.
func (p *poser) pose(aim plan.Aim, most int) *Puzzle {
	search := plan.NewSearch(p.board, aim, p.fourChance)
	defer func() { p.work += search.Work + 1 }()
	for moves := 1; moves <= most && search.Work < mostWork; moves++ {
		answers, rival, isClear := sortMoves(search, p.board, moves)
		switch {
		case isClear:
			return p.puzzle(search.Plan(answers[0], rival, moves, taste), answers)
		case aim.Kind.Lasting() == (len(answers) == 0):
			// More moves only make a lasting aim harder, and any other easier.
			return nil
		}
	}
	return nil
}

// sortMoves returns the first moves that reach the aim, and the best of the others. isClear says
// that there are both, that no move lies between them, and that the answers are one idea.
func sortMoves(search *plan.Search, b board.Board, moves int) (answers []board.Direction, rival board.Direction, isClear bool) {
	rivalChance := -1.0
	for m := range b.Moves() {
		chance := search.Chance(m.Direction, moves)
		if chance >= sureFrom {
			answers = append(answers, m.Direction)
		} else if chance > rivalChance {
			rival, rivalChance = m.Direction, chance
		}
	}
	// Two slides along one axis merge the same pairs.
	isOneIdea := len(answers) == 1 || len(answers) == 2 && answers[0]%2 == answers[1]%2
	return answers, rival, isOneIdea && rivalChance >= 0 && rivalChance <= unlikelyUpTo
}

// taste keeps a solution from giving up the corner when it need not.
func taste(after board.Board) float64 {
	if after.Cornered() {
		return 1
	}
	return 0
}

// puzzle rates a plan by its length, and by how unnatural its moves are.
func (p *poser) puzzle(solution *plan.Plan, answers []board.Direction) *Puzzle {
	const perHalving, mostHalvings = 0.5, 8
	natural := p.picked(p.board, answers...)
	if !solution.Kind.Lasting() {
		for i, step := range solution.Steps[1:] {
			natural *= p.picked(solution.Steps[i].Board, step.Direction)
		}
	}
	difficulty := Easiest + perMove*float64(solution.Moves-1) + perHalving*min(-math.Log2(natural), mostHalvings)
	return &Puzzle{p.board, p.fourChance, solution, answers, math.Round(10*difficulty) / 10}
}

// picked returns how often an ordinary player makes one of some moves.
func (p *poser) picked(b board.Board, moves ...board.Direction) (share float64) {
	var options human.Options
	p.person.Weigh(pack(b), &options)
	for i := range options.Len {
		if slices.Contains(moves, options.Played(i)) {
			share += options.Share[i]
		}
	}
	return share
}

func pack(b board.Board) bitboard.Board {
	packed, _ := bitboard.Pack(b)
	return packed
}

// aims returns those that make sense on the board, the weightiest first.
func (p *poser) aims() []plan.Aim {
	_, turn := human.Frame(pack(p.board))
	aims := review.AimsOn(p.board.Turn(turn))
	for i := range aims {
		aims[i] = aims[i].Turn(turn.Inverse())
	}
	return aims
}

// WithAim returns the puzzle of a board with an aim, or nil if that makes none.
func WithAim(b board.Board, fourChance float64, aim plan.Aim) (*Puzzle, error) {
	p, err := newPoser(b, fourChance)
	if err != nil {
		return nil, err
	}
	return p.pose(aim, mostMoves), nil
}

// FromVerdict returns a puzzle that the best move of a verdict solves and the move played does not, or nil.
// It has the aim of the plan that was missed, if that is sure enough. The board must have been judged by chance.
func FromVerdict(b board.Board, fourChance float64, v *review.Verdict) (*Puzzle, error) {
	p, err := newPoser(b, fourChance)
	if err != nil {
		return nil, err
	}
	aims := p.aims()
	if v.Plan != nil {
		aims = slices.Insert(aims, 0, v.Plan.Aim)
	}
	for _, aim := range aims {
		found := p.pose(aim, mostMoves)
		if found != nil && slices.Contains(found.Answers, v.Best) && !slices.Contains(found.Answers, v.Played) {
			return found, nil
		}
	}
	return nil, nil
}

// Turn returns the puzzle under a symmetry.
func (p *Puzzle) Turn(s board.Symmetry) *Puzzle {
	turned := &Puzzle{Board: p.Board.Turn(s), FourChance: p.FourChance, Difficulty: p.Difficulty}
	if p.Plan != nil {
		turned.Plan = p.Plan.Turn(s)
	}
	for _, d := range p.Answers {
		turned.Answers = append(turned.Answers, d.Turn(s))
	}
	return turned
}

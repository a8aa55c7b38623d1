package plan

import (
	"slices"

	"github.com/project/2048/board"
)

// Plan is an aim that one move reaches far more often than another.
type Plan struct {
	Aim
	// Moves counts the first move too.
	Moves int `json:"moves"`
	// Chance is that of the aim after the better move, and PlayedChance after the move Against.
	Chance       float64         `json:"chance"`
	PlayedChance float64         `json:"played_chance"`
	Against      board.Direction `json:"against"`
	// Line is one typical way to the aim, which begins with the better move.
	Line []board.Direction `json:"line"`

	// Start is the position that it is for.
	Start board.Board `json:"-"`
	// Steps has the boards of Line.
	Steps []Step `json:"-"`
}

// Plan compares two first moves over so many moves.
func (s *Search) Plan(better, played board.Direction, moves int, taste Taste) *Plan {
	p := &Plan{Aim: s.aim, Moves: moves, Chance: s.Chance(better, moves), PlayedChance: s.Chance(played, moves), Against: played, Start: s.start}
	p.Steps = s.Line(better, moves, taste)
	for _, step := range p.Steps {
		p.Line = append(p.Line, step.Direction)
	}
	p.Cells = s.tilesThatMatter(p.Steps)
	return p
}

func (s *Search) tilesThatMatter(steps []Step) []Cell {
	cells := s.aim.Cells
	switch s.aim.Kind {
	case Make:
		cells = merging(s.start, steps, func(made board.Tile) bool { return made == s.aim.tile() })
	case Survive, Room:
		cells = merging(s.start, steps, func(board.Tile) bool { return true })
	}
	if len(cells) > 0 {
		return cells
	}
	for c, t := range s.start.All() {
		if t == s.start.Max() {
			cells = append(cells, CellAt(c))
		}
	}
	return cells
}

// Turn returns the plan for the same board under a symmetry.
func (p *Plan) Turn(s board.Symmetry) *Plan {
	turned := *p
	turned.Start = p.Start.Turn(s)
	turned.Against = p.Against.Turn(s)
	turned.Line = nil
	turned.Aim = p.Aim.Turn(s)
	for _, d := range p.Line {
		turned.Line = append(turned.Line, d.Turn(s))
	}
	turned.Steps = turnSteps(p.Steps, s)
	return &turned
}

func turnSteps(steps []Step, s board.Symmetry) []Step {
	turned := slices.Clone(steps)
	for i, step := range steps {
		turned[i] = Step{step.Direction.Turn(s), step.Board.Turn(s)}
	}
	return turned
}

// Turn returns the aim for the same board under a symmetry.
func (a Aim) Turn(s board.Symmetry) Aim {
	a.Cells = slices.Clone(a.Cells)
	for i, c := range a.Cells {
		a.Cells[i] = c.Turn(s)
	}
	return a
}

// Turn returns where a cell goes under a symmetry.
func (c Cell) Turn(s board.Symmetry) Cell {
	const mirror = 5
	if s&board.MirrorLeftRight != 0 {
		c[1] = mirror - c[1]
	}
	if s&board.MirrorUpDown != 0 {
		c[0] = mirror - c[0]
	}
	if s&board.Transpose != 0 {
		c[0], c[1] = c[1], c[0]
	}
	return c
}

package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/wire"
	"github.com/project/2048/internal/show/present"
)

// boardHint is a hint with its board, so that a board that was misread is noticed.
type boardHint struct {
	wire.Hint
	Board board.Board `json:"board"`
}

func (a *app) hintCommand() *cobra.Command {
	cmd := a.sourceCommand("hint", a.T("Value every legal move"), "0,2,0,4/0,0,8,2/16,0,0,0/2,4,2,0 --depth 3")
	search := a.solverFlags(cmd)
	a.fourChanceFlag(cmd, new(float64))
	var formationName string
	a.formationFlag(cmd, &formationName, a.T("give exact chances in the formation with this `NAME`"))
	var goal board.Tile
	a.judgedGoalFlag(cmd, &goal)
	a.strictFlag(cmd)
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := a.sourceOrLast(args)
		if err != nil {
			return err
		}
		fourChance := g.Rules().FourChance
		if formationName != "" {
			return a.hintFormation(cmd, g, formationQuestion{formationName, goal, fourChance, search.Threads})
		}
		s, err := a.newSolver(search)
		if err != nil {
			return err
		}
		defer s.Close()
		a.noteOtherGoal(g.Board(), goal)
		// A position from elsewhere is judged by its next tile, and so the same for everyone.
		goal = core.Config{Store: a.store, Goal: goal}.GoalFor(g)
		judge := review.Judge{Solver: s, FourChance: fourChance, Goal: goal, Points: a.wantsPoints(search)}
		advice, err := judge.Advise(cmd.Context(), g.Board(), search.Limits)
		if err != nil {
			return err
		}
		if err := a.markHinted(g); err != nil {
			return err
		}
		return a.result(boardHint{wire.HintOf(advice), g.Board()}, func() []string {
			if advice.Over {
				return append(present.Grid(g.Board()), a.T("No move is left."))
			}
			lines := append(present.Grid(g.Board()), present.Hint(a.Hint(advice))...)
			if e := advice.Endgame; e != nil {
				lines = append(lines, a.T("To drill it: %s", fmt.Sprintf("2048 endgame --formation %s --goal %d --load %s", e.Formation, e.Goal, g.Board())))
			}
			return lines
		})
	}
	return cmd
}

func (a *app) judgedGoalFlag(cmd *cobra.Command, goal *board.Tile) {
	cmd.Flags().Var(parsed(goal, parseGoal), "goal", a.T("the `TILE` whose chance is judged"))
}

// noteOtherGoal says so if the goal that was asked for is not the one that a board is judged by.
func (a *app) noteOtherGoal(b board.Board, asked board.Tile) {
	switch goal := review.GoalOn(b, asked); {
	case asked == 0 || goal == asked:
	case goal == 0:
		a.note(a.T("chances are known only on 4x4, up to %s, so expected points are the judge", review.MaxGoal-1))
	default:
		a.note(a.T("the nearest goal that can be judged here is %s", goal))
	}
}

// markHinted makes a stored game assisted before its player has help with it, unless play is strict.
func (a *app) markHinted(g *game.Game) error {
	marked, err := core.MarkHelped(a.store, g, a.look.strict)
	if marked {
		a.note(a.T("with this hint, the game counts as assisted from here on"))
	}
	return err
}

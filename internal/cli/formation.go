package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/base/sysmem"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/show/present"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/solver"
)

// usualFormationGoal is the goal of a table when nothing else says which.
const usualFormationGoal board.Tile = 8

func (a *app) formationFlag(cmd *cobra.Command, name *string, usage string) {
	choiceFlag(cmd, name, "formation", usage, formation.Names()...)
}

func formationCache() formation.Cache { return formation.Cache{Dir: disk.CacheDir()} }

func newEndgame(name string, goal board.Tile) (formation.Endgame, error) {
	e, err := formation.New(name, goal)
	if err != nil {
		return e, usageError{err}
	}
	return e, nil
}

// tableUse says how a command comes by a formation's table.
type tableUse struct {
	endgame formation.Endgame
	threads int
	// asked says that the user has asked for the table to be built, however large.
	asked bool
}

// withTable calls use with a table. One that proves damaged is named and built again.
func (a *app) withTable(ctx context.Context, u tableUse, use func(*formation.Table) error) error {
	cache, e := formationCache(), u.endgame
	reader := formation.Reader{Cache: cache, Endgame: e}
	defer reader.Close()
	err := reader.Use(use)
	switch {
	case errors.Is(err, formation.ErrDamaged):
		a.note(a.DamagedTable(cache.Path(e)))
	case !errors.Is(err, fs.ErrNotExist):
		return err
	case !u.asked && !e.Needs().Small():
		return errs.Errorf("the table %s is not built, and takes %s of disk: run 2048 solve --formation %s --goal %s", e, sysmem.Format(e.Needs().Disk), e.Name, e.Goal)
	}
	table, err := a.buildTable(ctx, u)
	if err != nil {
		return err
	}
	defer table.Close()
	return use(table)
}

func (a *app) buildTable(ctx context.Context, u tableUse) (*formation.Table, error) {
	cache, e := formationCache(), u.endgame
	if err := cache.Check(e); err != nil {
		return nil, err
	}
	needs := e.Needs()
	a.note(a.T("building the table %s takes about %s of memory and %s of disk", e, sysmem.Format(needs.Memory), sysmem.Format(needs.Disk)))
	bar := a.progress(a.T("Solving"))
	defer bar.done()
	return cache.Build(ctx, e, formation.Work{Threads: u.threads, Progress: bar.show})
}

type formationSolution struct {
	Formation string      `json:"formation"`
	Goal      int64       `json:"goal"`
	Board     board.Board `json:"board"`
	Chance    float64     `json:"chance"`
	// WinProbability repeats Chance, under the name that small boards give it.
	WinProbability float64 `json:"win_probability"`
	Boards         int64   `json:"boards"`
	Path           string  `json:"path"`
	Bytes          int64   `json:"bytes"`
}

func (a *app) solveFormation(cmd *cobra.Command, name string, goal board.Tile, threads int) error {
	if err := exclusive(cmd, "formation", "size", "four-chance", "opening"); err != nil {
		return err
	}
	if goal == 0 {
		goal = usualFormationGoal
	}
	e, err := newEndgame(name, goal)
	if err != nil {
		return err
	}
	s := formationSolution{Formation: e.Name, Goal: goal.Value(), Board: e.CleanStart(), Path: formationCache().Path(e)}
	err = a.withTable(cmd.Context(), tableUse{e, threads, true}, func(table *formation.Table) error {
		if err := table.Verify(cmd.Context()); err != nil {
			return err
		}
		slides, err := table.Judge(s.Board)
		s.Chance = slides.Chance()
		s.WinProbability = s.Chance
		s.Boards = table.Boards()
		return err
	})
	if err != nil {
		return err
	}
	stat, err := os.Stat(s.Path)
	if err != nil {
		return err
	}
	s.Bytes = stat.Size()
	return a.result(s, func() []string {
		lines := []string{a.T("Perfect play in formation %s makes %s in %.2f%% of games from this start:", e.Name, e.Goal, 100*s.Chance)}
		lines = append(lines, present.Grid(s.Board)...)
		return append(lines, a.T("The table holds %s positions in %s: %s", locale.Number(s.Boards), sysmem.Format(s.Bytes), locale.Printable(s.Path)))
	})
}

// formationHint has the fields of any hint. A table knows no points, so Values is empty.
type formationHint struct {
	Best      *board.Direction            `json:"best"`
	Kind      solver.Kind                 `json:"kind"`
	Depth     int                         `json:"depth"`
	Values    struct{}                    `json:"values"`
	Formation string                      `json:"formation"`
	Goal      int64                       `json:"goal"`
	Chance    float64                     `json:"chance"`
	Chances   map[board.Direction]float64 `json:"chances"`
	Advice    *board.Direction            `json:"advice"`
	Board     board.Board                 `json:"board"`
}

// formationQuestion is what hint's flags ask of a table. A goal of 0 is left to the board.
type formationQuestion struct {
	name       string
	goal       board.Tile
	fourChance float64
	threads    int
}

func (a *app) hintFormation(cmd *cobra.Command, g *game.Game, q formationQuestion) error {
	if err := exclusive(cmd, "formation", "depth", "time", "effort", "net"); err != nil {
		return err
	}
	e, err := endgameOf(g.Board(), q.name, q.goal)
	if err != nil {
		return err
	}
	if err := checkFormationFours(q.fourChance); err != nil {
		return err
	}
	var evaluation endgame.Evaluation
	err = a.withTable(cmd.Context(), tableUse{endgame: e, threads: q.threads}, func(table *formation.Table) (err error) {
		evaluation, err = endgame.Judge(table, g.Board())
		return err
	})
	if err != nil {
		return err
	}
	if err := a.markHinted(g); err != nil {
		return err
	}
	h := formationHint{
		Board: g.Board(), Best: evaluation.Best, Advice: evaluation.Best, Kind: solver.Exact, Formation: e.Name, Goal: e.Goal.Value(),
		Chance: evaluation.Chance, Chances: evaluation.Chances(),
	}
	lines := present.Grid(g.Board())
	if evaluation.Best == nil {
		return a.result(h, func() []string { return append(lines, a.T("No move keeps the formation.")) })
	}
	lines = append(lines, present.Hint(a.FormationHint(endgame.Choice{Formation: e.Name, Goal: e.Goal}, evaluation))...)
	advice, err := a.coachsAdvice(cmd.Context(), g)
	if err != nil {
		return err
	}
	if advice.Goal != 0 && evaluation.Chances()[advice.Move] < evaluation.Chance {
		lines = append(lines, a.OtherAdvice(advice))
	}
	return a.result(h, func() []string { return lines })
}

// coachsAdvice is what a hint would say with no formation named. It is empty for JSON, which has no place for it.
func (a *app) coachsAdvice(ctx context.Context, g *game.Game) (review.Advice, error) {
	if a.json {
		return review.Advice{}, nil
	}
	s, err := a.newSolver(new(solverFlags))
	if err != nil {
		return review.Advice{}, err
	}
	defer s.Close()
	judge := review.Judge{Solver: s, FourChance: g.Rules().FourChance, Goal: core.Config{Store: a.store}.GoalFor(g)}
	return judge.Advise(ctx, g.Board(), solver.Limits{Effort: solver.Quick})
}

func checkFormationFours(percent float64) error {
	if percent != formation.FourChance {
		return errs.Errorf("formation tables are for games in which %d%% of new tiles are 4s, not %v%%", formation.FourChance, percent)
	}
	return nil
}

// endgameOf returns the endgame that a board is in. A goal of 0 is left to the board.
func endgameOf(b board.Board, name string, goal board.Tile) (formation.Endgame, error) {
	if goal == 0 {
		return formation.Find(b, name)
	}
	e, err := newEndgame(name, goal)
	if err != nil {
		return e, err
	}
	_, err = e.Place(b)
	return e.For(b), err
}

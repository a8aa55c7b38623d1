package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/solver"
)

// solverFlags are the flags of the commands that use the solver.
type solverFlags struct {
	solver.Limits
	network, kernel string
	tables          bool
}

func (a *app) solverFlags(cmd *cobra.Command) *solverFlags {
	f := a.judgeFlags(cmd)
	cmd.Flags().Var(parsed(&f.Time, parseTime), "time", a.T("search for this `TIME` a move, such as 50ms"))
	return f
}

// judgeFlags leave out --time, since a grade must not depend on the machine's speed.
func (a *app) judgeFlags(cmd *cobra.Command) *solverFlags {
	f := new(solverFlags)
	cmd.Flags().Var(parsed(&f.Depth, wholeBetween(1, solver.MaxDepth)), "depth", a.T("look `N` moves ahead, the move itself included"))
	choiceFlag(cmd, (*string)(&f.Effort), "effort", a.T("search selectively, with this `EFFORT`"), string(solver.Quick), string(solver.Strong), string(solver.Deep))
	cmd.Flags().BoolVar(&f.tables, "tables", false, a.T("let the solver play from the formation tables that are built"))
	// Every command that has these flags refuses the pair, before it does any work.
	before := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		err := cmp.Or(exclusive(cmd, "depth", "effort"), exclusive(cmd, "depth", "tables"))
		if err != nil || before == nil {
			return err
		}
		return before(cmd, args)
	}
	cmd.Flags().StringVar(&f.network, "net", "", a.T("use the network in `FILE`, made by 2048 train"))
	a.kernelFlag(cmd, &f.kernel)
	a.threadsFlag(cmd, &f.Threads)
	return f
}

func (a *app) kernelFlag(cmd *cobra.Command, kernel *string) {
	*kernel = "auto"
	choiceFlag(cmd, kernel, "kernel", a.T("the `KERNEL` that reads the network"), "auto", "portable")
}

// wantsPoints reports whether the solver's expected points must be found even where
// the coach judges by chance: a program reads them, or the player has tuned the solver.
func (a *app) wantsPoints(f *solverFlags) bool {
	return a.json || f.Depth != 0 || f.Effort != "" || f.Time != 0 || f.network != "" || f.tables
}

func (f *solverFlags) options() solver.Options {
	return solver.Options{Network: f.network, Portable: f.kernel == "portable", CacheDir: disk.CacheDir(), Tables: f.tables}
}

// newSolver returns a solver that waits for its tables, and reports on standard error.
func (a *app) newSolver(f *solverFlags) (*solver.Solver, error) {
	options := f.options()
	bar := a.progress(a.T("Solving"))
	options.Progress = func(_ board.Size, done float64) { bar.show(done) }
	options.Note = func(problem error) { a.note(a.ErrorText(problem)) }
	return solver.New(options)
}

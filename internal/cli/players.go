package cli

import (
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/bot"
	"github.com/project/2048/solver"
)

// playerFlags say who plays in auto and bench.
type playerFlags struct {
	name, bot  string
	botTimeout time.Duration
	stopAt     board.Tile
	search     *solverFlags
}

func (a *app) playerFlags(cmd *cobra.Command) *playerFlags {
	f := &playerFlags{name: arena.SolverName, botTimeout: 5 * time.Second, search: a.solverFlags(cmd)}
	choiceFlag(cmd, &f.name, "player", a.T("the built-in `PLAYER`"), arena.Names()...)
	cmd.Flags().StringVar(&f.bot, "bot", "", a.T("let this shell `COMMAND` play"))
	cmd.Flags().Var(parsed(&f.botTimeout, parseTime), "bot-timeout", a.T("the `TIME` that a bot has for each move"))
	cmd.Flags().Var(parsed(&f.stopAt, parseGoal), "stop-at", a.T("stop a game when it makes this `TILE`"))
	return f
}

func (f *playerFlags) check(cmd *cobra.Command) error {
	for _, name := range []string{"bot", "versus-bot"} {
		if flag := cmd.Flags().Lookup(name); flag != nil && flag.Changed && strings.TrimSpace(flag.Value.String()) == "" {
			return usagef("--%s needs a command", name)
		}
	}
	return exclusive(cmd, "bot", "player")
}

func (f *playerFlags) isSolver() bool { return f.bot == "" && f.name == arena.SolverName }

// player returns a new player. s is needed only if that is the solver.
func (f *playerFlags) player(s *solver.Solver, botErrors io.Writer) (arena.Player, error) {
	switch {
	case f.isSolver():
		return arena.Solver{Solver: s, Limits: f.search.Limits}, nil
	case f.bot != "":
		return bot.Start(f.bot, f.botTimeout, botErrors)
	}
	return arena.Simple(f.name)
}

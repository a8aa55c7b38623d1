package cli

import (
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/session"
	"github.com/project/2048/internal/show/tui"
)

func (a *app) autoCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "auto", Short: a.T("Watch a program play"), Example: "  2048 auto --size 5 --stop-at 4096", Args: noArgs}
	start, who := a.startFlags(cmd), a.playerFlags(cmd)
	start.fresh = true
	var speed int
	games := 1
	a.speedFlag(cmd, &speed)
	cmd.Flags().Var(parsed(&games, wholeBetween(1, maxGames)), "games", a.T("play `N` games, one after another, as lines of text"))
	a.lookFlags(cmd)
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := who.check(cmd); err != nil {
			return err
		}
		if games > 1 || !a.fullScreen() {
			return a.autoPlain(cmd, start, who, games)
		}
		config := tui.Config{Speed: speed, StopAt: who.stopAt}
		if !who.isSolver() {
			var err error
			if config.Player, err = who.player(nil, io.Discard); err != nil {
				return err
			}
			defer config.Player.Close()
		}
		return a.runScreen(cmd.Context(), who.search, config, func(s *session.Session) (tui.Screen, error) {
			s.Watch()
			_, err := a.begin(cmd, start, s)
			return tui.Auto(), err
		})
	}
	return cmd
}

// autoPlain plays at full speed, and prints where each game ends.
func (a *app) autoPlain(cmd *cobra.Command, start *startFlags, who *playerFlags, games int) error {
	solver, err := a.newSolver(who.search)
	if err != nil {
		return err
	}
	defer solver.Close()
	player, err := who.player(solver, a.errs)
	if err != nil {
		return err
	}
	defer player.Close()
	return a.withSession(func(s *session.Session) error {
		s.Watch()
		for i := range games {
			if _, err := a.begin(cmd, start, s); err != nil {
				return err
			}
			g := s.Game()
			for !arena.Finished(g, who.stopAt) {
				d, err := player.Choose(cmd.Context(), g.Position(), g.Rules())
				if err = cmp.Or(err, cmd.Context().Err()); err == nil {
					_, err = s.MachineMove(d)
				}
				if err != nil {
					return fmt.Errorf("game %d, move %d: %w", i+1, g.Position().Moves+1, err)
				}
			}
			if err := a.showGame(g, g.Rules().Goal); err != nil {
				return err
			}
			if start.seed != nil || start.load != "" {
				start.seed = new(g.Seed() + 1)
			}
		}
		return nil
	})
}

package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/tui"
)

func (a *app) autoCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "auto", Short: a.T("Watch a program play"), Example: "  2048 auto --size 5 --stop-at 4096", Args: noArgs}
	start, who := a.startFlags(cmd), a.playerFlags(cmd)
	start.fresh = true
	var config core.Config
	games := 1
	a.speedFlag(cmd, &config.Speed)
	cmd.Flags().Var(parsed(&games, wholeBetween(1, maxGames)), "games", a.T("play `N` games, one after another, as lines of text"))
	a.lookFlags(cmd)
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := who.check(cmd); err != nil {
			return err
		}
		onScreen := games == 1 && a.fullScreen()
		config.StopAt = who.stopAt
		if !who.isSolver() {
			botErrors := a.errs
			if onScreen {
				botErrors = io.Discard
			}
			var err error
			config.Player, err = who.player(nil, botErrors)
			if err != nil {
				return err
			}
			defer config.Player.Close()
		}
		if !onScreen {
			config.Speed = core.FullSpeed
			return a.runPlain(who.search, config, func(sitting *core.App) error { return a.autoPlain(cmd.Context(), sitting, start, games) })
		}
		return a.runScreen(cmd.Context(), who.search, config, func(sitting *core.App) (tui.Screen, error) {
			sitting.Watch()
			_, err := a.begin(start, sitting)
			return tui.Auto(), err
		})
	}
	return cmd
}

// autoPlain prints where each game ends.
func (a *app) autoPlain(ctx context.Context, sitting *core.App, f *startFlags, games int) error {
	start, err := a.readStart(f)
	if err != nil {
		return err
	}
	var work core.Queue
	sitting.Attach(&work)
	sitting.Watch()
	for i := range games {
		if _, err := sitting.Begin(start); err != nil {
			return err
		}
		sitting.StartAutoplay()
		if err := work.Drain(ctx); err != nil {
			return err
		}
		if auto := sitting.Autoplay(); auto.Fault != nil {
			return errs.Errorf("game %d, move %d: %w", i+1, auto.FaultMove, auto.Fault)
		}
		g := sitting.Game()
		if err := a.showGame(g, g.Rules().Goal); err != nil {
			return err
		}
		if start.Seed != nil || start.Loaded != nil {
			start.Seed = new(g.Seed() + 1)
		}
	}
	return nil
}

package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/core"
)

func (a *app) autoCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "auto", Short: a.T("Watch a program play"), Example: "  2048 auto --size 5 --stop-at 4096", Args: noArgs}
	start, who := a.startFlags(cmd), a.playerFlags(cmd)
	start.fresh = true
	var config core.Config
	games := 1
	a.speedFlag(cmd, &config.Speed)
	cmd.Flags().Var(parsed(&games, wholeBetween(1, maxGames)), "games", a.T("play `N` games, one after another, as lines of text"))
	a.lookFlags(cmd, "name")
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
		first, _, err := a.readStart(start)
		if err != nil {
			return err
		}
		if onScreen {
			return a.runScreen(who.search, config, func(app *core.App) error { return app.Watch(first) })
		}
		config.Speed = core.FullSpeed
		return a.runQueued(who.search, config, func(app *core.App, work *core.Queue) error { return a.autoPlain(app, work, first, games) })
	}
	return cmd
}

// autoPlain prints where each game ends.
func (a *app) autoPlain(app *core.App, work *core.Queue, start core.Start, games int) error {
	if start.Loaded != nil { // only the ends are printed, and a misread start would go unseen
		a.note(a.T("starting from %s", start.Loaded.Board()))
	}
	for i := range games {
		if err := app.Watch(start); err != nil {
			return err
		}
		if err := work.Drain(a.ctx, func() { app.Events() }); err != nil {
			return err
		}
		if fault := app.Fault(); fault != nil {
			return errs.Errorf("game %d, move %d: %w", i+1, fault.Move, fault.Err)
		}
		g := app.Game()
		if err := a.showGame(g, g.Rules().Goal); err != nil {
			return err
		}
		if start.Seed != nil || start.Loaded != nil {
			start.Seed = new(g.Seed() + 1)
		}
	}
	return nil
}

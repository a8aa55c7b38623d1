package cli

import (
	"context"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/output"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/wire"
	"github.com/project/2048/internal/show/report"
)

func (a *app) reviewCommand() *cobra.Command {
	cmd := a.sourceCommand("review", a.T("See where a game was lost"), "game.vrs --html game.html")
	var page string
	cmd.Flags().StringVar(&page, "html", "", a.T("write the review to `FILE`, as a web page"))
	var goal board.Tile
	a.judgedGoalFlag(cmd, &goal)
	search := a.judgeFlags(cmd)
	a.lookFlags(cmd)
	a.fourChanceFlag(cmd, new(float64))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, err := outputFile(page, output.Kind{Recognises: report.Recognises, Extensions: []string{".html", ".htm"}}, args)
		if err != nil {
			return err
		}
		g, err := a.sourceWithMoves(args)
		if err != nil {
			return err
		}
		if g.Len() == 0 {
			return review.ErrNoMoves
		}
		if err := core.CheckReview(a.store, g, a.look.strict); err != nil {
			return err
		}
		a.noteOtherGoal(g.At(0).Board, goal)
		// A script that has not asked for the conversation gets the story, and its input is left alone.
		converses := cmd.Flags().Changed("plain") && a.look.plain && !slices.Contains(args, "-") || isTerminal(os.Stdin) && isTerminal(os.Stdout)
		if page == "" && !a.json && converses {
			return a.interact(search, core.Config{Goal: goal}, always(func(app *core.App) { app.OpenReview(g) }))
		}
		s, err := a.newSolver(search)
		if err != nil {
			return err
		}
		defer s.Close()
		config := a.complete(core.Config{Solver: s, Goal: goal, Limits: search.Limits, Points: a.wantsPoints(search)})
		reviewed, err := a.review(cmd.Context(), g, config)
		if err != nil {
			return err
		}
		r := reviewed.Review
		result := wire.ReviewOf(r, reviewed.Rating)
		if page == "" {
			return a.result(result, func() []string { return a.Review(r, reviewed.Rating) })
		}
		config.Style.ASCII = false // whatever the terminal can show
		write := func(w io.Writer) error { return report.Write(cmd.Context(), w, config, reviewed) }
		if file == nil {
			return write(os.Stdout)
		}
		if err := file.WriteFrom(cmd.Context(), write); err != nil {
			return err
		}
		return a.result(result, func() []string { return []string{a.T("Saved as %s.", locale.Printable(page))} })
	}
	return cmd
}

func (a *app) review(ctx context.Context, g *game.Game, config core.Config) (core.Reviewed, error) {
	bar := a.progress(a.T("Reviewing"))
	result, err := config.Review(ctx, g, func(moves int) { bar.show(float64(moves) / float64(g.Len())) })
	bar.done()
	if result.SaveError != nil {
		a.note(a.T("Could not save: %v", result.SaveError))
	}
	return result, err
}

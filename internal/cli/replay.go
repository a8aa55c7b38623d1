package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/wire"
)

func (a *app) speedFlag(cmd *cobra.Command, speed *int) {
	cmd.Flags().Var(parsed(speed, wholeBetween(1, 1_000_000)), "speed", a.T("play `N` moves a second on the full screen"))
}

func (a *app) replayCommand() *cobra.Command {
	cmd := a.sourceCommand("replay", a.T("Step or play through a game"), "game.vrs --speed 10")
	var config core.Config
	a.speedFlag(cmd, &config.Speed)
	a.lookFlags(cmd)
	a.fourChanceFlag(cmd, new(float64))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		g, err := a.sourceWithMoves(args)
		switch {
		case err != nil:
			return err
		case a.fullScreen():
			return a.runScreen(new(solverFlags), config, always(func(app *core.App) { app.OpenReplay(g) }))
		case a.json:
			return cmp.Or(writeBuffered(os.Stdout, func(out io.Writer) { replayJSON(ctx, out, g) }), ctx.Err())
		}
		return cmp.Or(writeBuffered(a.out, func(out io.Writer) { a.replayText(ctx, out, g) }), ctx.Err())
	}
	return cmd
}

// writeBuffered spares write from checking each of its writes: the buffer keeps the first error.
func writeBuffered(w io.Writer, write func(io.Writer)) error {
	out := bufio.NewWriter(w)
	write(out)
	return out.Flush()
}

func (a *app) replayText(ctx context.Context, out io.Writer, g *game.Game) {
	_, _ = fmt.Fprintln(out, strings.Join(a.position(g.At(0)), "\n"))
	for m, p := range g.History() {
		if ctx.Err() != nil {
			return
		}
		_, _ = fmt.Fprintf(out, "\n%s\n%s\n", a.T("Moved %s.", a.Direction(m.Direction)), strings.Join(a.position(p), "\n"))
	}
}

// replayJSON writes its list piece by piece, since a game may have millions of positions.
func replayJSON(ctx context.Context, out io.Writer, g *game.Game) {
	type position struct {
		// Played is the move that led here; the start has none.
		Played *board.Direction `json:"played"`
		wire.Show
	}
	write := func(before string, p position) {
		text, _ := json.Marshal(p) // these types cannot fail
		_, _ = fmt.Fprint(out, before, string(text))
	}
	write("[", position{nil, wire.ShowOf(g.At(0), g.Rules().Goal)})
	for m, p := range g.History() {
		if ctx.Err() != nil {
			return
		}
		write(",\n", position{&m.Direction, wire.ShowOf(p, g.Rules().Goal)})
	}
	_, _ = fmt.Fprintln(out, "]")
}

package cli

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/format"
)

// conversion is the result of convert under --json.
type conversion struct {
	Format  string        `json:"format"`
	LeftOut []format.Part `json:"left_out"`
	// Text is the game, unless it went to File.
	Text string `json:"text,omitempty"`
	File string `json:"file,omitempty"`
}

func (a *app) convertCommand() *cobra.Command {
	cmd := a.sourceCommand("convert", a.T("Write a game in another format"), "game.vrs --to record -o game.2048")
	var to, output string
	choiceFlag(cmd, &to, "to", a.T("the `FORMAT`"), format.Names()...)
	cmd.Flags().StringVarP(&output, "output", "o", "", a.T("write to `FILE`, not to standard output"))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		target, known := format.Named(to)
		if !known {
			return usagef("convert needs --to FORMAT: use one of %s", strings.Join(format.Names(), ", "))
		}
		if err := checkOutputIsNotSource(args, output); err != nil {
			return err
		}
		g, err := a.source(args)
		if err != nil {
			return err
		}
		return a.convert(cmd.Context(), g, target, output)
	}
	return cmd
}

func (a *app) convert(ctx context.Context, g *game.Game, target format.Format, output string) error {
	toFile := output != "" && output != "-"
	result := conversion{Format: target.Name, LeftOut: []format.Part{}}
	data, err := parallel.Await(ctx, func() ([]byte, error) {
		text, leftOut, err := target.Encode(g)
		result.LeftOut = append(result.LeftOut, leftOut...)
		if err != nil || !toFile {
			return text, err
		}
		return target.ForFile(text)
	})
	if err != nil {
		return err
	}
	switch {
	case toFile:
		result.File = output
		err = writeUntilInterrupted(ctx, output, data)
	case a.json:
		result.Text = string(data)
	default:
		err = untilInterrupted(ctx, func() error {
			_, err := os.Stdout.Write(data)
			return err
		})
	}
	if err != nil {
		return err
	}
	a.noteLeftOut(result)
	if !a.json {
		return nil
	}
	return untilInterrupted(ctx, func() error { return a.result(result, nil) })
}

// writeUntilInterrupted replaces a file whole or not at all.
func writeUntilInterrupted(ctx context.Context, path string, data []byte) error {
	if stat, err := os.Stat(path); err == nil && !stat.Mode().IsRegular() {
		return untilInterrupted(ctx, func() error { return atomicfile.Write(path, data) }) // a pipe may never be read
	}
	return atomicfile.WriteFrom(path, func(w io.Writer) error {
		for chunk := range slices.Chunk(data, 1<<20) {
			if _, err := w.Write(chunk); err != nil {
				return err
			}
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		return nil
	})
}

func untilInterrupted(ctx context.Context, write func() error) error {
	_, err := parallel.Await(ctx, func() (struct{}, error) { return struct{}{}, write() })
	return err
}

func (a *app) noteLeftOut(c conversion) {
	if len(c.LeftOut) == 0 {
		return
	}
	parts := make([]string, len(c.LeftOut))
	for i, part := range c.LeftOut {
		parts[i] = a.Part(part)
	}
	a.note(a.T("the %s format leaves out %s", c.Format, strings.Join(parts, a.T(", "))))
}

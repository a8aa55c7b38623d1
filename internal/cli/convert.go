package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/output"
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
	var to, path string
	choiceFlag(cmd, &to, "to", a.T("the `FORMAT`"), format.Names()...)
	cmd.Flags().StringVarP(&path, "output", "o", "", a.T("write to `FILE`, not to standard output"))
	a.fourChanceFlag(cmd, new(float64))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		target, known := format.Named(to)
		if !known {
			return usagef("convert needs --to FORMAT: use one of %s", strings.Join(format.Names(), ", "))
		}
		file, err := outputFile(path, output.Game(target), args)
		if err != nil {
			return err
		}
		g, err := a.sourceOrLast(args)
		if err != nil {
			return err
		}
		return a.convert(cmd.Context(), g, target, file)
	}
	return cmd
}

func (a *app) convert(ctx context.Context, g *game.Game, target format.Format, file *output.File) error {
	toFile := file != nil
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
	if toFile {
		result.File = file.Path
	}
	if a.json && !toFile {
		result.Text = string(data)
	} else {
		err = writeOutput(ctx, file, data)
	}
	if err != nil {
		return err
	}
	a.noteLeftOut(result)
	if !a.json {
		return nil
	}
	return parallel.Wait(ctx, func() error { return a.result(result, nil) })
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

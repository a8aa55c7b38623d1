package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/atomicfile"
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
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		target, known := format.Named(to)
		if !known {
			return usagef("convert needs --to FORMAT: use one of %s", strings.Join(format.Names(), ", "))
		}
		if err := spareSource(args, output); err != nil {
			return err
		}
		g, err := a.source(args)
		if err != nil {
			return err
		}
		data, leftOut, err := target.Encode(g)
		if err != nil {
			return err
		}
		result := conversion{Format: to, LeftOut: append([]format.Part{}, leftOut...)}
		switch {
		case output != "" && output != "-":
			result.File, err = output, atomicfile.Write(output, data)
		case a.json:
			result.Text = string(data)
		default:
			_, err = os.Stdout.Write(data)
		}
		if err != nil {
			return err
		}
		if len(leftOut) > 0 {
			parts := make([]string, len(leftOut))
			for i, part := range leftOut {
				parts[i] = a.Part(part)
			}
			a.note(a.T("the %s format leaves out %s", to, strings.Join(parts, a.T(", "))))
		}
		if !a.json {
			return nil
		}
		return a.result(result, nil)
	}
	return cmd
}
